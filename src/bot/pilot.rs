//! The mind behind one cannon: it glances, waits out its reaction time, plans and acts.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::aim::{self, Stance};
use super::dodge::{self, Danger};
use super::nerve;
use super::picks::Shopper;
use super::sight::{Glance, Sight, Target};
use super::skill::{Greed, Habits};
use crate::game::body::{Body, Serial};
use crate::game::player::REACH;
use crate::game::random::{Generator, Stream};
use crate::game::{Intent, Pick, RunSetup, Seat, Steer};
use crate::rules::{Band, Id, Stat, TICK, TICKS_PER_SECOND, Upgrade};

/// Ticks between glances.
const GLANCE: u32 = 5;
/// How long it reads the offers, so that a watcher can too.
const READING: u32 = 2 * TICKS_PER_SECOND;

/// With this many shots allowed in the air, none is worth saving.
const PLENTY_OF_SHOTS: u32 = 5;

pub(super) struct Pilot {
    habits: Habits,
    seat: Seat,
    dice: Generator,
    /// Seen, but not yet reacted to.
    pending: VecDeque<Glance>,
    seen: Glance,
    target: Option<Serial>,
    aim_error: f32,
    /// Where it is going, and how that spot drifts each tick.
    goal: f32,
    drift: f32,
    pulls: bool,
    lances: bool,
    /// Targets that have a shot on its way, until the tick at which it would see the result.
    shot_at: Vec<(Serial, u32)>,
    next_shot: u32,
    reading: u32,
    misjudgements: Vec<(Serial, f32)>,
}

impl Pilot {
    pub fn new(habits: Habits, seat: Seat, setup: &RunSetup) -> Self {
        Self {
            habits,
            seat,
            dice: Stream::Bot(seat).of(setup.seed, setup.first_wave),
            pending: default(),
            seen: default(),
            target: None,
            aim_error: 0.0,
            goal: 0.0,
            drift: 0.0,
            pulls: false,
            lances: false,
            shot_at: default(),
            next_shot: 0,
            reading: 0,
            misjudgements: default(),
        }
    }

    pub fn choose(&mut self, pick: &Pick, build: &[Id<Upgrade>], sight: &Sight) -> Intent {
        self.reading = (self.reading + 1) % READING;
        if self.reading > 0 {
            return Intent::default();
        }
        let shopper = Shopper {
            rules: &sight.rules,
            loadout: &sight.loadout,
            build,
            greed: self.habits.greed,
        };
        shopper.choose(pick, sight.mode.scrap && sight.scrap.rerolls_left(&sight.rules) > 0)
    }

    pub fn play(&mut self, cannon: &Body, sight: &Sight) -> Intent {
        self.reading = 0;
        if !self.habits.moves {
            return Intent { fire: self.habits.fires, ..default() };
        }
        let now = sight.clock.tick;
        if now.is_multiple_of(GLANCE) {
            self.pending.push_back(sight.look(self.seat));
        }
        // An event waits half a gap for the next glance on average, which is part of the reaction.
        let noticed = self
            .pending
            .pop_front_if(|glance| glance.tick + self.habits.reaction - GLANCE / 2 <= now);
        let fresh = noticed.is_some();
        if let Some(glance) = noticed {
            self.seen = glance;
        }
        let stats = &sight.arsenal[self.seat];
        let stance = Stance {
            x: cannon.at.x,
            speed: stats[Stat::MoveSpeed] * TICK,
            shot_speed: stats[Stat::ShotSpeed] * TICK,
            wind: sight.climate.wind,
            lag: (now - self.seen.tick) as f32,
        };
        if fresh {
            self.plan(cannon, stance, sight);
        }
        self.goal += self.drift;
        let steer = match self.goal - stance.x {
            way if way > stance.speed * 0.6 => Steer::Right,
            way if way < -stance.speed * 0.6 => Steer::Left,
            _ => Steer::Still,
        };
        let sprays = stats.count(Stat::ShotCap) >= PLENTY_OF_SHOTS
            && self.target.is_some()
            && self.habits.greed != Greed::Waits
            && (!self.pulls
                || self.habits.greed == Greed::AlwaysPulls
                || self.is_in_a_hurry(sight));
        let fire = self.trigger(stance, sight) || sprays;
        Intent { steer, fire, lance: self.lances, pull: self.pulls, ..default() }
    }

    fn plan(&mut self, cannon: &Body, stance: Stance, sight: &Sight) {
        self.shot_at.retain(|&(_, until)| until > sight.clock.tick);
        let waits = self.habits.greed == Greed::Waits;
        let wanted =
            |target: &Target| self.is_alive(target) && (!waits || self.is_ripe(target, sight));
        let target = aim::best_target(&self.seen, stance, self.target, wanted, |x, height| {
            sight.is_roofed(self.seat, x, height)
        })
        .copied();
        if target.map(|target| target.serial) != self.target {
            self.target = target.map(|target| target.serial);
            self.aim_error = self.habits.misjudge(&mut self.dice);
        }
        let lowest = self
            .seen
            .targets
            .iter()
            .filter(|target| target.lands)
            .map(|target| target.at.y)
            .fold(f32::MAX, f32::min);
        let low_band = sight.rules.bands.low_below.0;
        let (mut wish, mut drift) = target.map_or((stance.x, 0.0), |target| {
            (stance.lead(&target) + self.aim_error, target.velocity.x)
        });
        if let Some(capsule) =
            self.seen.capsule.filter(|capsule| capsule.y < low_band && lowest > low_band * 0.7)
        {
            (wish, drift) = (capsule.x, 0.0);
        }
        let wish = wish.clamp(-REACH, REACH);

        let dangers = self.dangers(cannon, stance, sight);
        self.goal = dodge::safest(&dangers, stance, wish);
        self.drift = if self.goal == wish && dangers.is_empty() { drift } else { 0.0 };
        let stats = &sight.arsenal[self.seat];
        self.pulls = match self.habits.greed {
            Greed::AlwaysPulls => true,
            Greed::PullsWhenSafe => {
                nerve::may_pull(&self.seen, stance, self.habits.reaction, stats, sight)
            }
            Greed::None | Greed::Waits => false,
        };
        self.lances = self.habits.lances
            && self.seen.lance >= 1.0
            && nerve::lance_pays(&self.seen, stance, stats, sight);
    }

    fn dangers(&mut self, cannon: &Body, stance: Stance, sight: &Sight) -> Vec<Danger> {
        let before = std::mem::take(&mut self.misjudgements);
        let mut dangers = Vec::new();
        for threat in &self.seen.threats {
            let known = before.iter().find(|(serial, _)| *serial == threat.serial);
            let misjudged =
                known.map_or_else(|| self.habits.misjudge(&mut self.dice), |&(_, error)| error);
            self.misjudgements.push((threat.serial, misjudged));
            dangers.extend(Danger::of(threat, cannon, stance.lag, misjudged, sight));
        }
        dangers.sort_by(|a, b| a.remoteness(stance.x).total_cmp(&b.remoteness(stance.x)));
        dangers.truncate(self.habits.attention);
        dangers
    }

    /// Fires when it believes that something is in line, and remembers what it fired at.
    fn trigger(&mut self, stance: Stance, sight: &Sight) -> bool {
        let now = sight.clock.tick;
        if now < self.next_shot || !sight.has_a_shot_to_spare(self.seat) {
            return false;
        }
        let believed = Stance { x: stance.x - self.aim_error, ..stance };
        let first = aim::in_line(&self.seen, believed, |target| self.is_alive(target))
            .min_by(|a, b| a.at.y.total_cmp(&b.at.y).then(a.serial.cmp(&b.serial)));
        let Some(&target) = first.filter(|target| target.vulnerable && self.is_ripe(target, sight))
        else {
            return false;
        };
        self.next_shot =
            now + (1.0 / (sight.arsenal[self.seat][Stat::FireRate] * TICK)).ceil() as u32;
        // A shot into its own bunker only digs a hole for the next.
        if !sight.is_roofed(self.seat, stance.x, target.at.y) {
            self.shot_at.push((
                target.serial,
                now + stance.flight_time(&target) as u32 + self.habits.reaction + GLANCE,
            ));
        }
        // Each shot is a new try: an error that stayed would miss the same target for ever.
        self.aim_error = self.habits.misjudge(&mut self.dice);
        true
    }

    /// A fan that fades with height would waste its Fever on what is still high.
    fn is_in_a_hurry(&self, sight: &Sight) -> bool {
        sight.streak.is_fever() && !sight.arsenal[self.seat].has(Stat::SideRange)
    }

    fn is_alive(&self, target: &Target) -> bool {
        (self.shot_at.iter().filter(|(serial, _)| *serial == target.serial).count() as u32)
            < target.health
    }

    fn is_ripe(&self, target: &Target, sight: &Sight) -> bool {
        let bands = sight.rules.bands.with(&sight.arsenal[self.seat]);
        let is_waited_for = match self.habits.greed {
            Greed::Waits => true,
            // It lets what it is pulling come down, unless that shoots back or Fever is running out.
            Greed::PullsWhenSafe => {
                let can_wait = !target.pressing || sight.arsenal[self.seat].has(Stat::SideRange);
                let will_come =
                    (self.pulls || target.is_arriving) && !target.is_anchored && !target.is_lifted;
                will_come && can_wait && target.role.is_none() && !self.is_in_a_hurry(sight)
            }
            Greed::None | Greed::AlwaysPulls => false,
        };
        !(is_waited_for && target.lands && target.in_slot) || bands.at(target.at.y) == Band::Low
    }
}

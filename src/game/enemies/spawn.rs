//! Builds invaders, formations and bosses from their rules.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::approach::{Approach, Convoy};
use super::formation::MemberOf;
use super::invader::{Dice, furthest_x};
use super::posture::{Doors, Shy};
use super::{Boss, BossPart, Flight, Invader, March, Segment, Slot, Sortie, WavePressure, Weapon};
use crate::game::body::{Body, Serials};
use crate::game::random::Stream;
use crate::game::{Cue, RunSetup, WaveNumber};
use crate::rules::{BossRules, Enemy, Formation, Id, ModeRules, Movement, Rules, field};

/// However many a rules file asks for, no more than this are alive at once.
const MAX_INVADERS: usize = 10_000;

/// How many more invaders may arrive.
pub struct Room(usize);

impl Room {
    pub fn take(&mut self, invaders: usize) -> bool {
        self.0.checked_sub(invaders).inspect(|&left| self.0 = left).is_some()
    }
}

#[derive(SystemParam)]
pub struct Spawner<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub serials: ResMut<'w, Serials>,
    pub cues: MessageWriter<'w, Cue>,
    pub rules: Res<'w, Rules>,
    pub setup: Res<'w, RunSetup>,
    pub mode: Res<'w, ModeRules>,
    wave: Res<'w, WaveNumber>,
    pressure: Res<'w, WavePressure>,
    living: Query<'w, 's, (), With<Invader>>,
}

impl Spawner<'_, '_> {
    /// What is spawned shows here only in a later system, so a caller counts down from it.
    pub fn room(&self) -> Room {
        Room(MAX_INVADERS.saturating_sub(self.living.count()))
    }

    /// An invader that flies by itself. `heading` is -1 for leftward or 1, and `pace` scales its speed.
    pub fn loose(&mut self, kind: Id<Enemy>, at: Vec2, heading: f32, pace: f32, pays: bool) {
        let movement = self.rules.enemies[kind].movement;
        let mut invader = self.invader(kind, at, None, pays);
        match movement {
            Movement::Slither { .. } => {
                invader.insert(Segment::head(heading, at.y - (field::TOP - 30.0)))
            }
            _ => invader.insert(Flight::new(movement, heading, pace)),
        };
    }

    /// An invader that comes in from outside the field: above column `x`, or from a side.
    pub fn single(&mut self, kind: Id<Enemy>, x: f32, pace: f32) {
        let enemy = &self.rules.enemies[kind];
        let half = enemy.size.half();
        let heading = if x > 0.0 { -1.0 } else { 1.0 };
        let mut at = vec2(x.clamp(-furthest_x(half.x), furthest_x(half.x)), field::TOP + half.y);
        match enemy.movement {
            Movement::Cross { height, .. } => {
                at = vec2(-heading * (field::WALL + half.x), height.0);
            }
            Movement::Fall { warning, .. } if warning.ticks() > 0 => {
                self.cues.write(Cue::ColumnMarked { at });
            }
            _ => {}
        }
        self.loose(kind, at, heading, pace, true);
    }

    pub fn formation(&mut self, formation: &Formation) {
        let spacing = vec2(formation.spacing.0.0, -formation.spacing.1.0);
        let depth = formation.rows.len() as f32 * formation.spacing.1.0;
        let rules = self.rules.clone();
        let mut convoy = Convoy::along(formation.enters.as_ref(), formation.leftward, &rules);
        let height =
            if convoy.is_some() { formation.top.0.min(field::CEILING) } else { field::TOP + depth };
        let origin = vec2(formation.x.0, height);
        let mut march = March::of_formation(formation, &rules, origin.y);
        let carrier =
            self.commands.spawn((self.serials.take(), Body::new(origin, Vec2::ZERO))).id();
        let middle = (formation.columns() - 1) as f32 / 2.0;
        for (row, column, letter) in formation.slots() {
            let kind = rules.enemy_by_letter(letter).expect("letters are checked when rules load");
            let home = vec2(column as f32 - middle, row as f32) * spacing;
            let flight = convoy.as_mut().map(|convoy| convoy.send(origin, home));
            self.flying_in(kind, origin + home, None, flight)
                .insert((Slot::new(home, row, column), MemberOf(carrier)));
        }
        march.gathering = convoy.map_or(0, |convoy| convoy.takes);
        self.commands.entity(carrier).insert(march);
    }

    pub fn boss(&mut self, id: Id<BossRules>) {
        let rules = self.rules.clone();
        let boss = &rules.bosses[id];
        let [mut convoy, mut parts_convoy] = [&boss.enters, &boss.parts_enter]
            .map(|path| Convoy::along(path.as_ref(), false, &rules));
        let station = Vec2::Y * boss.height.0;
        let flight = convoy.as_mut().map(|convoy| convoy.send(station, Vec2::ZERO));
        let origin = flight.map_or(vec2(0.0, field::TOP + 70.0), |(_, start)| start);
        let mut march = March::of_boss(boss, if flight.is_some() { station.y } else { origin.y });
        let body = Body::new(origin, vec2(boss.width.0 / 2.0, 0.0));
        let mut hull = self.commands.spawn((
            self.serials.take(),
            body,
            Boss::new(id, boss),
            Name::new("Boss"),
        ));
        if let Some((approach, _)) = flight {
            hull.insert(approach);
        }
        let carrier = hull.id();
        for (part_id, part) in boss.parts.iter() {
            let kind = rules.enemies.id(&part.enemy);
            let home = vec2(part.at.0.0, part.at.1.0);
            let (mut leader, mut head_flight) = (None, None);
            for copy in 0..part.copies.0 {
                let toughness = Some(self.pressure.boss_health.0);
                let tag = BossPart::new(part_id, part);
                if let Movement::Slither { gap, .. } = rules.enemies[kind].movement {
                    let level = (boss.height.0 + home.y).min(field::TOP - 20.0);
                    if leader.is_none() {
                        head_flight = parts_convoy
                            .as_mut()
                            .map(|convoy| convoy.send(Vec2::Y * level, home.with_y(0.0)));
                    }
                    let above = vec2(home.x, field::TOP + gap.0 * (copy + 1) as f32);
                    let (at, descent) =
                        head_flight.map_or((above, above.y - level), |(_, start)| (start, 0.0));
                    let segment =
                        leader.map_or(Segment::head(-home.x.signum(), descent), Segment::behind);
                    let flight = head_flight.filter(|_| leader.is_none());
                    leader = Some(
                        self.flying_in(kind, at, toughness, flight).insert((tag, segment)).id(),
                    );
                } else {
                    let home = Rot2::turn_fraction(copy as f32 / part.copies.0 as f32) * home;
                    let flight = parts_convoy.as_mut().map(|convoy| convoy.send(station, home));
                    self.flying_in(kind, origin + home, toughness, flight).insert((
                        tag,
                        Slot::new(home, 0, 0),
                        MemberOf(carrier),
                    ));
                }
            }
        }
        march.gathering =
            [convoy, parts_convoy].iter().flatten().map(|convoy| convoy.takes).max().unwrap_or(0);
        self.commands.entity(carrier).insert(march);
        self.cues.write(Cue::BossArrived);
    }

    /// With a `flight`, it starts where that does.
    fn flying_in(
        &mut self,
        kind: Id<Enemy>,
        at: Vec2,
        toughness: Option<f32>,
        flight: Option<(Approach, Vec2)>,
    ) -> EntityCommands<'_> {
        let mut invader =
            self.invader(kind, flight.map_or(at, |(_, start)| start), toughness, true);
        if let Some((approach, _)) = flight {
            invader.insert(approach);
        }
        invader
    }

    /// Only the parts of a boss have a `toughness`, and they are armed in any mode.
    fn invader(
        &mut self,
        kind: Id<Enemy>,
        at: Vec2,
        toughness: Option<f32>,
        pays: bool,
    ) -> EntityCommands<'_> {
        let enemy = &self.rules.enemies[kind];
        let serial = self.serials.take();
        let armed = self.mode.attacks || toughness.is_some();
        let health =
            ((enemy.health.0 as f32 * toughness.unwrap_or(1.0)).round() as u32).clamp(1, 1_000_000);
        let invader =
            Invader { kind, health, full_health: health, pays, lands: enemy.movement.lands() };
        let body = Body::new(at, enemy.size.half());
        if !armed {
            return self.commands.spawn((serial, body, invader));
        }
        let mut dice = Dice(Stream::Combat(serial).of(self.setup.seed, *self.wave));
        let weapon = Weapon::new(enemy, &self.rules, &mut dice);
        let sortie = Sortie::new(enemy.movement, &mut dice);
        let doors = enemy.hatch.map(|hatch| Doors::new(hatch, &mut dice));
        let mut entity = self.commands.spawn((serial, body, invader, weapon, dice));
        if let Some(sortie) = sortie {
            entity.insert(sortie);
        }
        entity.insert_if(Shy, || enemy.shy);
        if let Some(doors) = doors {
            entity.insert(doors);
        }
        entity
    }
}

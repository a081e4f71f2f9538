//! Moves what can land: down for the pull, and up for a Lifter or a forgiven landing.

use bevy::prelude::*;

use super::approach::Approach;
use super::formation::{March, Members, Slot};
use super::invader::{Invader, Posture};
use crate::game::arsenal::Arsenal;
use crate::game::body::{Body, in_order};
use crate::game::player::Cannon;
use crate::game::{Cue, Intent, Seat};
use crate::rules::{ModeRules, Rules, Speed, Stat, Stats, Tables, field};

/// Less than this is only rounding.
const MARGIN: f32 = 0.01;

type Carriers<'w, 's> =
    Query<'w, 's, (&'static mut March, &'static mut Body), (Without<Invader>, Without<Cannon>)>;
type Flyers<'w, 's> = Query<
    'w,
    's,
    (&'static Invader, &'static mut Body, &'static mut Posture),
    (Without<Slot>, Without<Cannon>, Without<Approach>),
>;

/// The strip of sky that a cannon's pull reaches.
#[derive(Clone, Copy)]
pub struct Grip {
    x: f32,
    /// None for the whole sky.
    half_width: Option<f32>,
}

impl Grip {
    pub fn of(stats: &Stats, cannon: &Body) -> Self {
        Self { x: cannon.at.x, half_width: stats.has(Stat::Grip).then(|| stats[Stat::Grip] / 2.0) }
    }

    pub fn holds(self, x: f32, half_width: f32) -> bool {
        self.half_width.is_none_or(|own| (x - self.x).abs() <= own + half_width)
    }

    /// A narrow grip moves no whole formation, only what it has torn out, and bosses.
    pub fn holds_carrier(self, march: &March, body: &Body) -> bool {
        let edge = march.lower_edge(body);
        self.half_width.is_none()
            || (march.is_torn || march.is_boss()) && self.holds(edge.center().x, edge.width() / 2.0)
    }
}

pub(super) fn pull(
    mut cannons: Query<(&Seat, &mut Cannon, &Body, &Intent)>,
    mut carriers: Carriers,
    mut flyers: Flyers,
    arsenal: Res<Arsenal>,
    rules: Res<Rules>,
    mode: Res<ModeRules>,
    mut cues: MessageWriter<Cue>,
) {
    carriers.iter_mut().for_each(|(mut march, _)| march.is_dragged = false);
    let pullers = cannons.iter_mut().filter(|(_, cannon, _, intent)| cannon.pulls(intent, &mode));
    let mut whole_sky_step = None;
    for (&seat, mut cannon, body, _) in in_order(pullers, |&(&seat, ..)| seat) {
        let (stats, grip) = (&arsenal[seat], Grip::of(&arsenal[seat], body));
        let speed = Speed(rules.bands.pull_speed.0 + stats[Stat::PullSpeed]).per_tick();
        let mut drag = || drag(grip, speed, &mut carriers, &mut flyers, &rules, &mode);
        // Two cannons that pull the whole sky pull it no faster than one.
        let step =
            if stats.has(Stat::Grip) { drag() } else { *whole_sky_step.get_or_insert_with(drag) };
        if step > 0.0 {
            cannon.strain += if stats.has(Stat::Shock) { step } else { 0.0 };
            cannon.charge_lance(step * stats[Stat::Dynamo] / 100.0, stats, &mut cues);
            cues.write(Cue::Pulled);
        }
    }
}

/// Carriers move as one, so they stay apart. Returns the furthest that anything moved.
fn drag(
    grip: Grip,
    speed: f32,
    carriers: &mut Carriers,
    flyers: &mut Flyers,
    rules: &Tables,
    mode: &ModeRules,
) -> f32 {
    let is_gripped = |invader: &Invader, body: &Body| {
        invader.lands && body.bottom() < field::TOP && grip.holds(body.at.x, body.half.x)
    };
    // What is above an anchored formation stays too, or it would be pulled through it.
    let anchored = carriers.iter().filter(|(march, _)| march.is_anchored);
    let anchorage = anchored.map(|(_, body)| body.at.y).fold(f32::INFINITY, f32::min);
    let gives_way = |march: &March, body: &Body| {
        let is_making_its_entrance = march.is_boss() && march.gathering > 0;
        grip.holds_carrier(march, body)
            && !is_making_its_entrance
            && (march.is_torn || body.at.y < anchorage)
    };
    let carried = carriers.iter().filter(|(march, body)| gives_way(march, body));
    let loose =
        flyers.iter().filter(|(invader, body, _)| !mode.countdown && is_gripped(invader, body));
    let bottoms = carried
        .filter_map(|(march, body)| march.committed_bottom(body))
        .chain(loose.map(|(_, body, _)| body.bottom()));
    let room = bottoms.fold(f32::INFINITY, f32::min) - field::GROUND - rules.bands.drop.0;
    let step = Some(room.min(speed)).filter(|&step| step > MARGIN).unwrap_or(0.0);

    let mut furthest: f32 = 0.0;
    for (mut march, mut body) in carriers.iter_mut().filter(|(march, body)| gives_way(march, body))
    {
        body.at.y -= step;
        (march.dragged, march.is_dragged, furthest) = (march.dragged + step, true, step);
    }
    for (_, mut body, mut posture) in
        flyers.iter_mut().filter(|(invader, body, _)| is_gripped(invader, body))
    {
        // What flies alone gets no countdown, so it is left room to be shot in.
        let own = if mode.countdown {
            (body.bottom() - rules.countdown.loose_floor.0).clamp(0.0, speed)
        } else {
            step
        };
        body.at.y -= own;
        (posture.dragged, furthest) = (posture.dragged + own, furthest.max(own));
    }
    furthest
}

/// A Lifter undoes the pull and no more, so its formation still comes down in the end.
pub(super) fn hoist(
    formations: Query<(&March, &Members)>,
    mut members: Query<(&Posture, &mut Slot)>,
) {
    for (march, living) in formations.iter().filter(|(march, _)| march.has_lifter) {
        let mut found = members.iter_many_mut(living.iter()).matched();
        while let Some((posture, mut slot)) = found.fetch_next() {
            let rise = (march.dragged - slot.lifted).clamp(0.0, posture.lift);
            slot.lifted += rise;
            slot.home.y += rise;
        }
    }
}

pub(in crate::game) fn throw_back(
    mut carriers: Carriers,
    mut invaders: Query<(&Invader, &mut Body, Has<Slot>), Without<Cannon>>,
    rules: Res<Rules>,
) {
    let lift = |top: f32| rules.bands.throw_back.0.min(field::CEILING - top).max(0.0);
    for (mut march, mut body) in &mut carriers {
        // A carrier that is already at the top still has to clear the ground.
        let clear = field::GROUND + 2.0 * rules.bands.drop.0 - (body.at.y + march.extent.min.y);
        body.at.y += lift(body.at.y + march.extent.max.y).max(clear);
        (march.dropping, march.countdown) = (0.0, 0);
    }
    for (_, mut body, _) in
        invaders.iter_mut().filter(|(invader, _, carried)| invader.lands && !carried)
    {
        body.at.y += lift(body.at.y);
    }
}

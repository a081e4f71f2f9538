//! The cannons: how they move, and what a hit costs.

use bevy::prelude::*;
use serde::Serialize;

use super::arsenal::Arsenal;
use super::body::{Body, in_order, least};
use super::messages::{CannonHit, CannonLost};
use super::tick::AddTickMessage;
use super::{AddToChecksum, Cue, Intent, RunPhase, Seat, Tick, TickSystems};
use crate::rules::{ModeRules, Rules, Stat, Stats, TICK, field};

/// The height of a cannon's centre.
pub const CANNON_Y: f32 = field::GROUND + 6.0;
/// How far from the middle a cannon can stand. No invader's centre stays further out.
pub const REACH: f32 = field::WALL - 11.0;

#[derive(Default)]
pub struct PlayerPlugin;

impl Plugin for PlayerPlugin {
    fn build(&self, app: &mut App) {
        app.add_tick_message::<CannonLost>()
            .add_systems(Tick, drive.in_set(TickSystems::Drive))
            .add_systems(Tick, take_hits.in_set(TickSystems::Defend))
            .add_to_checksum::<Cannon>("cannon")
            .add_to_checksum::<Lives>("lives");
    }
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[require(Name::new("Cannon"))]
pub struct Cannon {
    /// Lost with no life left. In co-op it returns at the next wave.
    pub out: bool,
    /// Ticks for which nothing can hit it.
    pub safety: u32,
    /// The share of its barrier that has yet to recharge.
    pub barrier_spent: f32,
    /// Each whole one is a charge.
    pub lance: f32,
    /// How far it has pulled without letting go, if that will send a shock wave.
    pub strain: f32,
}

impl Cannon {
    pub(super) fn charge_lance(&mut self, gain: f32, stats: &Stats, cues: &mut MessageWriter<Cue>) {
        let charged = (self.lance + gain).min(stats.lance_charges());
        if self.lance < 1.0 && charged >= 1.0 {
            cues.write(Cue::LanceReady);
        }
        self.lance = charged;
    }

    pub fn pulls(&self, intent: &Intent, mode: &ModeRules) -> bool {
        mode.pull && intent.pull && !self.out
    }

    /// Whether the next hit will be stopped.
    pub fn has_barrier(&self, stats: &Stats) -> bool {
        stats.has(Stat::Barrier) && self.barrier_spent == 0.0
    }
}

/// The lives that the cannons share, counting the one in play.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Lives(pub u32);

fn drive(
    cannons: Query<(&Seat, &mut Cannon, &mut Body, &Intent)>,
    arsenal: Res<Arsenal>,
    rules: Res<Rules>,
    mode: Res<ModeRules>,
    phase: Res<RunPhase>,
    mut cues: MessageWriter<Cue>,
) {
    for (&seat, mut cannon, mut body, intent) in cannons {
        let stats = &arsenal[seat];
        if cannon.out {
            continue;
        }
        body.at.x =
            (body.at.x + intent.steer.sign() * stats[Stat::MoveSpeed] * TICK).clamp(-REACH, REACH);
        body.half.x = rules.cannon.hitbox.half().x + stats[Stat::Bulk] / 2.0;
        if mode.lance && *phase == RunPhase::Fight {
            cannon.charge_lance(stats[Stat::LanceTrickle] * TICK / 60.0, stats, &mut cues);
        }
        cannon.safety = cannon.safety.saturating_sub(1);
        cannon.barrier_spent = (cannon.barrier_spent - stats[Stat::Barrier] * TICK / 60.0).max(0.0);
    }
}

fn take_hits(
    mut hits: MessageReader<CannonHit>,
    mut cannons: Query<(&mut Cannon, &Seat, &Body)>,
    mut lives: ResMut<Lives>,
    rules: Res<Rules>,
    stats: Res<Stats>,
    mut lost: MessageWriter<CannonLost>,
    mut cues: MessageWriter<Cue>,
) {
    for hit in in_order(hits.read(), |hit| (hit.seat, hit.by)) {
        let Ok((mut cannon, &seat, body)) = cannons.get_mut(hit.cannon) else {
            continue;
        };
        if cannon.safety > 0 || cannon.out {
            continue;
        }
        if stats.has(Stat::Shield) {
            cues.write(Cue::Deflected { at: hit.culprit.at });
            continue;
        }
        cannon.safety = rules.lives.safety.ticks();
        if cannon.has_barrier(&stats) {
            cannon.barrier_spent = 1.0;
            cues.write(Cue::Shielded { at: body.at });
            continue;
        }
        lives.0 = lives.0.saturating_sub(1);
        cannon.out = lives.0 == 0;
        lost.write(CannonLost(hit.culprit));
        cues.write(Cue::CannonLost { at: body.at, seat });
    }
}

/// The cannon in play that is nearest to `x`.
pub(super) fn nearest<'a>(
    cannons: impl IntoIterator<Item = (&'a Cannon, &'a Seat, &'a Body)>,
    x: f32,
) -> Option<Body> {
    let in_play = cannons.into_iter().filter(|(cannon, ..)| !cannon.out);
    least(in_play.map(|(_, seat, &body)| ((body.at.x - x).abs(), seat, body)))
}

//! Bombs in flight.

use bevy::prelude::*;

use crate::game::body::Body;
use crate::game::bomb::Bomb;
use crate::game::climate::Climate;
use crate::game::player::Cannon;
use crate::game::{Intent, Seat};
use crate::rules::{ModeRules, Rules, Stat, Stats, TICK, field};

pub(super) fn fly(
    mut commands: Commands,
    mut bombs: Query<(Entity, &mut Bomb, &mut Body), Without<Cannon>>,
    cannons: Query<(&Seat, &Cannon, &Body, &Intent)>,
    stats: Res<Stats>,
    rules: Res<Rules>,
    mode: Res<ModeRules>,
    climate: Res<Climate>,
) {
    let pullers = cannons.iter().filter(|(_, cannon, _, intent)| cannon.pulls(intent, &mode));
    let puller = pullers
        .min_by_key(|&(seat, ..)| seat)
        .map(|(_, _, body, _)| body.at.x)
        .filter(|_| stats.has(Stat::Undertow));
    for (entity, mut bomb, mut body) in &mut bombs {
        if bomb.range <= 0.0 || body.at.y < field::GROUND || !body.is_on_screen() {
            commands.entity(entity).despawn();
            continue;
        }
        let step = bomb.velocity * (1.0 - stats[Stat::Slow]);
        // A curtain must open to its full width, however slowly it falls.
        let step = if bomb.spreading > 0 { step.with_x(bomb.velocity.x) } else { step };
        body.at += step + Vec2::X * climate.wind;
        if bomb.spreading == 1 {
            bomb.velocity.x = 0.0;
        }
        bomb.spreading = bomb.spreading.saturating_sub(1);
        bomb.range -= step.length();
        if let Some(aside) = puller
            .map(|x| body.at.x - x)
            .filter(|aside| aside.abs() < rules.weapons.undertow_reach.0)
        {
            bomb.velocity.x = aside.signum() * stats[Stat::Undertow] * TICK;
        }
    }
}

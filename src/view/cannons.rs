//! Draws the player's side: cannons, wing drones, shots, the lance and falling pickups.

use bevy::math::ops;
use bevy::prelude::*;

use super::brush::Brush;
use super::{Layer, ViewSystems, seat_ink};
use crate::art::StockSprite;
use crate::art::palette::Ink;
use crate::game::body::Body;
use crate::game::bullets::{Lance, Shot, wing_offset};
use crate::game::pickups::Capsule;
use crate::game::player::Cannon;
use crate::game::{Ending, Intent, RunPhase, Seat};
use crate::rules::{ModeRules, Rules, Stat, Stats, field};
use crate::state::InRun;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (cannons, pull, shots, lances).chain().in_set(ViewSystems::Draw).run_if(in_state(InRun)),
    );
}

fn cannons(
    mut brush: Brush,
    cannons: Query<(&Seat, &Cannon, &Body)>,
    rules: Res<Rules>,
    stats: Res<Stats>,
    phase: Res<RunPhase>,
) {
    for (&seat, cannon, body) in &cannons {
        let at = brush.place(body).with_y(field::GROUND + 7.0);
        let just_hit = matches!(*phase, RunPhase::LifeLost { .. })
            && cannon.safety == rules.lives.safety.ticks();
        if cannon.out || just_hit {
            brush.sprite(StockSprite::CannonWreck, at, Layer::Cannon);
            brush.sprite(StockSprite::Flame, at + vec2(-2.0, 6.0), Layer::Cannon);
            continue;
        }
        brush.sprite(
            [StockSprite::Cannon1, StockSprite::Cannon2][seat as usize],
            at,
            Layer::Cannon,
        );
        for wing in 0..stats.count(Stat::Wings) {
            let bob = ops::sin(brush.now() * 0.1 + wing as f32 * 2.0) * 1.5;
            brush.sprite(
                StockSprite::Wing,
                at + wing_offset(&rules.cannon, wing) + Vec2::Y * bob,
                Layer::Cannon,
            );
        }
        // Safety blinks before it runs out. A barrier, which takes one hit, is fainter.
        let dome = match cannon.safety {
            _ if stats.has(Stat::Shield) => Some(1.0),
            1..40 => brush.blink().then_some(1.0),
            40.. => Some(1.0),
            0 => cannon.has_barrier(&stats).then_some(0.12),
        };
        if let Some(alpha) = dome {
            brush
                .sprite(StockSprite::Shield, at + Vec2::Y * 5.0, Layer::Cannon)
                .color
                .set_alpha(alpha);
        }
        if cannon.lance >= 1.0 {
            for spark in 0..3 {
                let rise = (brush.now() * 0.5 + spark as f32 * 5.0) % 15.0;
                let colour = seat_ink(seat).faded(1.0 - rise / 15.0);
                brush.rect(
                    at + vec2(0.0, 9.0 + rise),
                    vec2(8.0 - (rise / 5.0).floor() * 2.0, 1.0),
                    colour,
                    Layer::Cannon,
                );
            }
        }
    }
}

/// Streaks rush down the whole sky, and the ground lights up.
fn pull(
    mut brush: Brush,
    cannons: Query<(&Seat, &Cannon, &Intent)>,
    mode: Res<ModeRules>,
    phase: Res<RunPhase>,
    ending: Option<Res<Ending>>,
) {
    let puller = cannons.iter().find(|(_, cannon, intent)| intent.pull && !cannon.out);
    let Some((&seat, ..)) =
        puller.filter(|_| mode.pull && *phase == RunPhase::Fight && ending.is_none())
    else {
        return;
    };
    let ink = seat_ink(seat);
    for streak in 0..36 {
        let x = (streak as f32 + 0.5) / 36.0 * field::WIDTH - field::WALL;
        let fallen =
            (brush.now() * (0.016 + (streak % 3) as f32 * 0.004) + streak as f32 * 0.618).fract();
        let y = field::TOP.lerp(field::GROUND + 16.0, fallen * fallen);
        brush.rect(
            vec2(x, y),
            vec2(1.0, 8.0 + 24.0 * fallen),
            ink.faded(0.05 + 0.3 * fallen),
            Layer::Air,
        );
    }
    for (height, alpha) in [(1.0, 0.7), (4.0, 0.14), (10.0, 0.06)] {
        brush.rect(
            vec2(0.0, field::GROUND + height / 2.0),
            vec2(field::WIDTH, height),
            ink.faded(alpha),
            Layer::Air,
        );
    }
}

fn shots(
    mut brush: Brush,
    shots: Query<(&Shot, &Body)>,
    capsules: Query<(&Capsule, &Body)>,
    rules: Res<Rules>,
) {
    for (shot, body) in &shots {
        let at = brush.place(body);
        let way = shot.velocity.normalize_or_zero();
        if way.y > 0.9 {
            brush.sprite(
                if shot.damage > 1 || shot.explosive {
                    StockSprite::ShotHeavy
                } else {
                    StockSprite::Shot
                },
                at,
                Layer::Shot,
            );
        } else {
            // A turned sprite would smear its pixels, so a bouncing shot is a row of dots.
            for (behind, side, ink) in
                [(8.0, 1.0, Ink::TEAL), (4.0, 2.0, Ink::CYAN), (0.0, 3.0, Ink::WHITE)]
            {
                brush.rect(at - way * behind, Vec2::splat(side), ink.colour(), Layer::Shot);
            }
        }
    }
    for (capsule, body) in &capsules {
        let at = brush.place(body);
        brush.named(&rules.pickups[capsule.0].sprite, at, Layer::Shot);
    }
}

fn lances(mut brush: Brush, lances: Query<(&Lance, &Body)>, rules: Res<Rules>) {
    for (lance, body) in &lances {
        let (at, size) = (brush.place(body), body.half * 2.0);
        let life = lance.left as f32 / rules.lance.lasts.ticks().max(1) as f32;
        let width = size.x * (life * 3.0).min(1.0);
        let ink = seat_ink(lance.seat);
        let layers = [
            (width + 16.0, Ink::BLUE.faded(0.12)),
            (width + 4.0, Ink::BLUE.faded(0.6)),
            (width, ink.colour()),
            (width * 0.5, Ink::WHITE.colour()),
        ];
        for (width, colour) in layers {
            brush.rect(at, vec2((width / 2.0).ceil() * 2.0, size.y), colour, Layer::Shot);
        }
        for ring in 0..8 {
            let y = body.bottom() + (brush.now() * 9.0 + ring as f32 * size.y / 8.0) % size.y;
            brush.rect(
                at.with_y(y),
                vec2((width / 2.0).ceil() * 2.0 + 10.0, 2.0),
                Ink::WHITE.faded(0.7),
                Layer::Shot,
            );
        }
    }
}

//! Draws the cannons, with all that is bolted to them.

use bevy::math::ops;
use bevy::prelude::*;

use super::brush::Brush;
use super::layers::Layer;
use super::sheet::Art;
use super::stage::Stage;
use super::{ViewSystems, seat_ink};
use crate::art::StockSprite;

use crate::game::arsenal::Arsenal;
use crate::game::body::Body;
use crate::game::bullets::wing_offset;
use crate::game::bunkers::Bunker;

use crate::art::palette::Ink;
use crate::game::loadout::Loadout;
use crate::game::player::Cannon;
use crate::game::{Players, RunPhase, RunSetup, Seat};
use crate::rules::{CannonKind, Rules, Stat, Stats, Tables, field};
use crate::session::Rival;
use crate::state::InRun;

/// The centre of the canvas that every fitting is drawn on.
const FITTING_HEIGHT: f32 = field::GROUND + 16.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            ghost.run_if(resource_exists::<Rival>),
            cannons,
            turrets.run_if(resource_equals(Stage::Battlefield)),
        )
            .chain()
            .in_set(ViewSystems::Draw)
            .run_if(in_state(InRun)),
    );
}

pub(super) fn hull(rules: &Tables, kind: CannonKind, seat: Seat) -> String {
    let plain = <&str>::from([StockSprite::Cannon1, StockSprite::Cannon2][seat as usize]);
    rules
        .cannons
        .get(&kind)
        .map_or(plain.into(), |model| format!("{}_{}", model.sprite, seat.number()))
}

fn ghost(mut brush: Brush, rival: Res<Rival>, rules: Res<Rules>, art: Res<Art>) {
    let look = art
        .named(&hull(&rules, rival.recording.summary.setup.cannons[0], Seat::First))
        .sprite(0.0, true);
    let Some(ghost) = &rival.ghost else { return };
    for &x in &ghost.places {
        brush.stamp(look.clone(), vec2(x, field::GROUND + 7.0), Layer::Bunker).color =
            Ink::VIOLET.faded(0.6);
    }
    // Thin and dim, so that none is taken for a bomb or for the player's own.
    for &at in &ghost.shots {
        brush.rect(at.round(), vec2(1.0, 5.0), Ink::VIOLET.faded(0.6), Layer::Air);
    }
}

fn turrets(mut brush: Brush, bunkers: Query<(&Bunker, &Body)>, stats: Res<Stats>) {
    for (_, body) in
        bunkers.iter().filter(|(bunker, _)| stats.has(Stat::Turrets) && bunker.cells() > 0)
    {
        brush.sprite(StockSprite::Turret, body.at + Vec2::Y * (body.half.y + 3.0), Layer::Cannon);
    }
}

fn cannons(
    mut brush: Brush,
    cannons: Query<(&Seat, &Cannon, &Body)>,
    rules: Res<Rules>,
    arsenal: Res<Arsenal>,
    loadout: Res<Loadout>,
    setup: Res<RunSetup>,
    phase: Res<RunPhase>,
) {
    for (&seat, cannon, body) in &cannons {
        let at = brush.place(body).with_y(field::GROUND + 7.0);
        let stats = &arsenal[seat];
        let just_hit = matches!(*phase, RunPhase::LifeLost { .. })
            && cannon.safety == rules.lives.safety.ticks();
        if cannon.out || just_hit {
            brush.sprite(StockSprite::CannonWreck, at, Layer::Cannon);
            brush.sprite(StockSprite::Flame, at + vec2(-2.0, 6.0), Layer::Cannon);
            continue;
        }
        for fitting in
            loadout.upgrades.iter().filter_map(|&(id, _)| rules.upgrades[id].fitting.as_ref())
        {
            brush.named(fitting, at.with_y(FITTING_HEIGHT), Layer::Cannon);
        }
        brush.named(&hull(&rules, setup.cannons[seat as usize], seat), at, Layer::Cannon);
        if setup.players == Players::Two {
            // A large build hides most of a hull's colour.
            brush.rect(
                at.with_y(field::GROUND - 2.0),
                vec2(26.0, 2.0),
                seat_ink(seat).colour(),
                Layer::Cannon,
            );
        }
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
            0 => cannon.has_barrier(stats).then_some(0.12),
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

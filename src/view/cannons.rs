//! Draws the player's side: the cannons with all that is bolted to them, and their pull.

use bevy::math::ops;
use bevy::prelude::*;

use super::brush::Brush;
use super::layers::Layer;
use super::{ViewSystems, seat_ink};
use crate::art::StockSprite;
use crate::art::palette::Ink;
use crate::game::arsenal::Arsenal;
use crate::game::body::Body;
use crate::game::bullets::wing_offset;
use crate::game::bunkers::Bunker;
use crate::game::enemies::{Grip, March, Members};
use crate::game::loadout::Loadout;
use crate::game::player::Cannon;
use crate::game::{Ending, Intent, Players, RunPhase, RunSetup, Seat};
use crate::rules::{CannonKind, ModeRules, Rules, Stat, Stats, Tables, field};
use crate::state::InRun;

/// The centre of the canvas that every fitting is drawn on.
const FITTING_HEIGHT: f32 = field::GROUND + 16.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (cannons, turrets, pull, harpoon_lines)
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

/// Streaks rush down the sky that it grips.
fn pull(
    mut brush: Brush,
    cannons: Query<(&Seat, &Cannon, &Body, &Intent)>,
    arsenal: Res<Arsenal>,
    mode: Res<ModeRules>,
    phase: Res<RunPhase>,
    ending: Option<Res<Ending>>,
) {
    let can_pull = mode.pull && *phase == RunPhase::Fight && ending.is_none();
    for (&seat, _, body, _) in
        cannons.iter().filter(|(_, cannon, _, intent)| can_pull && intent.pull && !cannon.out)
    {
        let (ink, grip) = (seat_ink(seat), arsenal[seat][Stat::Grip]);
        let (middle, width) =
            if grip > 0.0 { (brush.place(body).x, grip) } else { (0.0, field::WIDTH) };
        let streaks = if grip > 0.0 { 12 } else { 36 };
        for streak in 0..streaks {
            let x = middle + ((streak as f32 + 0.5) / streaks as f32 - 0.5) * width;
            let fallen = (brush.now() * (0.016 + (streak % 3) as f32 * 0.004)
                + streak as f32 * 0.618)
                .fract();
            let y = field::TOP.lerp(field::GROUND + 16.0, fallen * fallen);
            brush.rect(
                vec2(x, y),
                vec2(1.0, 8.0 + 24.0 * fallen),
                ink.faded(0.05 + 0.3 * fallen),
                Layer::Air,
            );
        }
        if grip > 0.0 {
            brush.rect(vec2(middle, field::GROUND), vec2(grip, 2.0), ink.faded(0.7), Layer::Air);
            brush.rect(
                vec2(middle, (field::TOP + field::GROUND) / 2.0),
                vec2(grip, field::TOP - field::GROUND),
                ink.faded(0.03),
                Layer::Air,
            );
        }
    }
}

/// A taut line from a harpoon to the middle of what it has torn out.
fn harpoon_lines(
    mut brush: Brush,
    cannons: Query<(&Seat, &Body, &Intent)>,
    carriers: Query<(&March, &Body), With<Members>>,
    arsenal: Res<Arsenal>,
) {
    for (&seat, cannon, _) in
        cannons.iter().filter(|&(&seat, _, intent)| intent.pull && arsenal[seat].has(Stat::Grip))
    {
        let grip = Grip::of(&arsenal[seat], cannon);
        for (march, body) in carriers.iter().filter(|(march, body)| grip.holds_carrier(march, body))
        {
            let (from, to) = (brush.place(cannon) + Vec2::Y * 8.0, march.lower_edge(body).center());
            brush.line(from, to, 1.0, Ink::MIST.colour(), Layer::Shot);
            brush.sprite(StockSprite::Hook, to, Layer::Shot);
        }
    }
}

//! Shows each sector's rule on the field: leaves, the belt, the wind and the eclipse.

use bevy::math::ops;
use bevy::prelude::*;

use super::brush::{Brush, ViewTime};
use super::layers::{Layer, ViewSystems};
use super::stage::Stage;
use crate::art::StockSprite;
use crate::art::palette::Ink;
use crate::game::bunkers::CELL;
use crate::game::climate::Climate;
use crate::rules::{ModeRules, Rules, TICK, field};
use crate::state::InRun;

pub(super) fn plugin(app: &mut App) {
    let draw = (leaves, belt, wind, eclipse)
        .chain()
        .run_if(in_state(InRun).and_then(resource_equals(Stage::Battlefield)));
    app.add_systems(Update, draw.in_set(ViewSystems::Draw));
}

/// Brings an x that has left by one wall in by the other.
fn wrapped(x: f32) -> f32 {
    (x + field::WALL).rem_euclid(field::WIDTH) - field::WALL
}

fn leaves(mut brush: Brush, climate: Res<Climate>, rules: Res<Rules>) {
    let count: u8 = if rules.sectors[climate.sector].overgrowth.every.ticks() > 0 { 12 } else { 0 };
    for leaf in (0..count).map(f32::from) {
        let fallen = (brush.now() * (0.0009 + leaf % 3.0 * 0.0002) + leaf * 0.37).fract();
        let x = wrapped(leaf * 97.0 + fallen * 60.0 + ops::sin(brush.now() * 0.03 + leaf) * 9.0);
        brush
            .sprite(StockSprite::Leaf, vec2(x, field::TOP.lerp(field::GROUND, fallen)), Layer::Air)
            .color
            .set_alpha(0.35);
    }
}

fn belt(mut brush: Brush, climate: Res<Climate>, rules: Res<Rules>, mode: Res<ModeRules>) {
    const TOOTH_GAP: f32 = 12.0;
    if !(mode.bunkers && rules.sectors[climate.sector].belt.is_on()) {
        return;
    }
    let y = rules.bunkers.height.0 - rules.bunkers.shape.len() as f32 * CELL / 2.0 - 2.0;
    brush.rect(vec2(0.0, y), vec2(field::WIDTH, 4.0), Ink::BLACK.colour(), Layer::Air);
    for tooth in 0..(field::WIDTH / TOOTH_GAP) as u32 {
        let x = wrapped(tooth as f32 * TOOTH_GAP + climate.belt);
        brush.rect(
            vec2(x, y),
            vec2(6.0, 2.0),
            [Ink::SLATE, Ink::STEEL][tooth as usize % 2].colour(),
            Layer::Air,
        );
    }
}

/// Streaks, each with a bright head, as long and as fast as the wind is strong.
fn wind(mut brush: Brush, climate: Res<Climate>, time: Res<ViewTime>, mut blown: Local<f32>) {
    const STREAKS: u8 = 30;
    let strength = (climate.wind / (40.0 * TICK)).clamp(-1.5, 1.5);
    *blown = wrapped(*blown + strength * time.delta);
    for streak in (0..STREAKS).map(f32::from).filter(|_| strength != 0.0) {
        let head = vec2(
            wrapped(streak * 151.0 + *blown * (2.0 + streak % 3.0)),
            90.0.lerp(field::TOP, streak / f32::from(STREAKS)),
        );
        for (length, alpha) in [(34.0, 0.07), (8.0, 0.2)] {
            let tail = Vec2::X * length * strength;
            brush.rect(
                head - tail / 2.0,
                tail.abs(),
                Ink::MIST.faded(alpha * strength.abs()),
                Layer::Air,
            );
        }
    }
}

/// The moon covers the sun as the bands rise.
fn eclipse(mut brush: Brush, climate: Res<Climate>, rules: Res<Rules>) {
    const SUN: Vec2 = vec2(0.0, 274.0);
    let swing = rules.sectors[climate.sector].eclipse;
    if swing.is_on() {
        let apart = 0.5 - climate.eclipse / swing.reach.0.abs() / 2.0;
        brush.sprite(StockSprite::EclipseSun, SUN, Layer::Air).color.set_alpha(0.5);
        brush.sprite(StockSprite::EclipseMoon, SUN + vec2(22.0, -16.0) * apart, Layer::Air);
    }
}

//! Shows each sector's rule on the field: leaves, the belt, the wind and the eclipse.

use bevy::math::ops;
use bevy::prelude::*;

use super::brush::{Brush, ViewTime};
use super::inks::band_ink;
use super::layers::{Layer, ViewSystems};
use super::stage::Stage;
use crate::art::StockSprite;
use crate::art::palette::Ink;
use crate::game::Clock;
use crate::game::bunkers::CELL;
use crate::game::climate::Climate;
use crate::rules::{Band, ModeRules, Rules, Stats, TICK, field};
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

fn chevron(brush: &mut Brush, tip: Vec2, way: Vec2, colour: Color) {
    for step in (-3..=3_i8).map(f32::from) {
        brush.rect(
            tip + way.perp() * step - way * step.abs(),
            Vec2::splat(2.0),
            colour,
            Layer::Air,
        );
    }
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
    const ROLLER_GAP: f32 = 16.0;
    if !(mode.bunkers && rules.sectors[climate.sector].belt.is_on()) {
        return;
    }
    let y = rules.bunkers.height.0 - rules.bunkers.shape.len() as f32 * CELL / 2.0 - 2.0;
    brush.rect(vec2(0.0, y - 2.0), vec2(field::WIDTH, 8.0), Ink::BLACK.colour(), Layer::Air);
    brush.rect(vec2(0.0, y + 1.0), vec2(field::WIDTH, 2.0), Ink::SLATE.colour(), Layer::Air);
    for roller in 0..(field::WIDTH / ROLLER_GAP) as u32 {
        let hub = vec2((roller as f32 + 0.5) * ROLLER_GAP - field::WALL, y - 3.0);
        for size in [vec2(6.0, 4.0), vec2(4.0, 6.0)] {
            brush.rect(hub, size, Ink::DARK_SLATE.colour(), Layer::Air);
        }
        brush.rect(
            hub + Vec2::from_angle(-climate.belt / 3.0) * 1.6,
            Vec2::splat(2.0),
            Ink::STEEL.colour(),
            Layer::Air,
        );
    }
}

/// Streaks, each with a bright head, as long and as fast as the wind is strong.
fn wind(mut brush: Brush, climate: Res<Climate>, time: Res<ViewTime>, mut blown: Local<f32>) {
    const STREAKS: u8 = 30;
    let strength = (climate.wind / (40.0 * TICK)).clamp(-1.5, 1.5);
    *blown = wrapped(*blown + strength * time.delta);
    for nth in 0..(strength.abs() * 4.0).round() as u32 {
        let way = Vec2::X * strength.signum();
        chevron(
            &mut brush,
            vec2(0.0, field::TOP - 8.0) + way * (8.0 + 9.0 * nth as f32),
            way,
            Ink::MIST.faded(0.6),
        );
    }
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

/// The moon covers the sun as the bands rise, and arrows show which way they are going.
fn eclipse(
    mut brush: Brush,
    clock: Res<Clock>,
    stats: Res<Stats>,
    climate: Res<Climate>,
    rules: Res<Rules>,
) {
    const SUN: Vec2 = vec2(0.0, 274.0);
    let swing = rules.sectors[climate.sector].eclipse;
    if swing.is_on() {
        let apart = 0.5 - climate.eclipse / swing.reach.0.abs() / 2.0;
        brush.sprite(StockSprite::EclipseSun, SUN, Layer::Air).color.set_alpha(0.5);
        brush.sprite(StockSprite::EclipseMoon, SUN + vec2(22.0, -16.0) * apart, Layer::Air);
        let (bands, way) = (
            rules.bands.with(&stats),
            Vec2::Y * (swing.at(clock.tick + 1) - swing.at(clock.tick)).signum(),
        );
        for (band, line) in [(Band::Middle, bands.middle_below.0), (Band::Low, bands.low_below.0)] {
            for ahead in [7.0, 13.0] {
                chevron(
                    &mut brush,
                    vec2(field::WALL - 12.0, line) + way * ahead,
                    way,
                    band_ink(band).faded(0.7),
                );
            }
        }
    }
}

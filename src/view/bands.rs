//! Marks the three bands of the sky. Their lines sag under the pull.

use bevy::prelude::*;

use super::brush::Brush;
use super::inks::band_ink;
use super::layers::{Layer, ViewSystems};
use super::pull::Sag;
use super::stage::Stage;
use crate::rules::{Band, ModeRules, Rules, Stats, field};
use crate::state::InRun;

const DASH_GAP: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw.in_set(ViewSystems::Draw)
            .run_if(in_state(InRun).and_then(resource_equals(Stage::Battlefield))),
    );
}

/// A rail at each wall, a dashed line along the band's top, and a glow that fades below it.
fn draw(
    mut brush: Brush,
    sag: Res<Sag>,
    rules: Res<Rules>,
    stats: Res<Stats>,
    mode: Res<ModeRules>,
) {
    let bands = rules.bands.with(&stats);
    let edges = [field::TOP, bands.middle_below.0, bands.low_below.0, field::GROUND];
    for band in Band::ALL.into_iter().filter(|_| mode.bands) {
        let (ink, top, bottom) = (band_ink(band), edges[band as usize], edges[band as usize + 1]);
        let rail = vec2(1.0 + f32::from(band as u8), top - bottom);
        for side in [-1.0, 1.0] {
            brush.rect(
                vec2(side * (field::WALL - rail.x / 2.0), (top + bottom) / 2.0),
                rail,
                ink.faded(0.2),
                Layer::Air,
            );
        }
        if band == Band::High {
            continue;
        }
        for dash in 0..(field::WIDTH / DASH_GAP) as u32 {
            let x = dash as f32 * DASH_GAP - field::WALL + 3.0;
            brush.rect(
                vec2(x, top - 0.5 - sag.at(x)),
                vec2(5.0, 1.0),
                ink.faded(0.2 + 0.5 * sag.strength),
                Layer::Air,
            );
        }
        for depth in [4.0, 9.0, 16.0] {
            brush.rect(
                vec2(0.0, top - depth / 2.0),
                vec2(field::WIDTH, depth),
                ink.faded(0.007),
                Layer::Air,
            );
        }
    }
}

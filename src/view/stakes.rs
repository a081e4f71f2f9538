//! Draws what height pays and threatens: the dome, a volley's charge, a countdown and Fever.

use bevy::prelude::*;

use super::brush::Brush;
use super::layers::{Layer, ViewSystems};
use super::stage::Stage;
use crate::art::StockSprite;
use crate::art::palette::Ink;
use crate::game::RunPhase;
use crate::game::body::Body;
use crate::game::enemies::volley_muzzles;
use crate::game::enemies::{March, Members, Peril};
use crate::game::streak::Streak;
use crate::game::waves::Dome;
use crate::rules::{ModeRules, Rules, field};
use crate::settings::Settings;
use crate::state::InRun;

const FEVER_INKS: [Ink; 4] = [Ink::YELLOW, Ink::ORANGE, Ink::RED, Ink::VIOLET];

pub(super) fn plugin(app: &mut App) {
    let draw = (fever, dome, charges, countdowns).chain();
    app.add_systems(
        Update,
        draw.in_set(ViewSystems::Draw)
            .run_if(in_state(InRun).and_then(resource_equals(Stage::Battlefield))),
    );
}

/// A line of light with a glint that runs along it. Broken, only its posts are left.
fn dome(mut brush: Brush, dome: Res<Dome>, mode: Res<ModeRules>, rules: Res<Rules>) {
    let height = rules.bands.floor() - 1.0;
    for side in [-1.0, 1.0].into_iter().filter(|_| mode.dome) {
        let post = vec2(side * (field::WALL - 4.0), height);
        let lamp = if dome.is_broken { Ink::RED } else { Ink::WHITE };
        brush.rect(
            post.with_y((height + field::GROUND) / 2.0),
            vec2(2.0, height - field::GROUND),
            Ink::SLATE.colour(),
            Layer::Air,
        );
        brush.rect(post, Vec2::splat(4.0), lamp.colour(), Layer::Air);
    }
    if dome.stands(&mode) {
        for (depth, alpha) in [(1.0, 0.6), (2.0, 0.08), (5.0, 0.025)] {
            brush.rect(
                vec2(0.0, height + 0.5 - depth / 2.0),
                vec2(field::WIDTH - 8.0, depth),
                Ink::CYAN.faded(alpha),
                Layer::Air,
            );
        }
        let glint = (brush.now() * 2.0) % (2.0 * field::WIDTH) - field::WIDTH;
        brush.rect(vec2(glint, height), vec2(18.0, 1.0), Ink::WHITE.colour(), Layer::Air);
    }
}

/// A bar under the formation fills from its middle, and then each muzzle lights.
fn charges(mut brush: Brush, formations: Query<(&March, &Body), With<Members>>, rules: Res<Rules>) {
    for (march, body) in formations.iter().filter(|(march, _)| march.charge > 0.0) {
        let edge = march.lower_edge(&Body { at: brush.place(body), ..*body });
        let at = edge.center() - Vec2::Y * 4.0;
        brush.rect(at, vec2(edge.width(), 1.0), Ink::BOMB.faded(0.15), Layer::Air);
        brush.rect(
            at,
            vec2(edge.width() * march.charge, 2.0),
            Ink::BOMB.faded(0.3 + 0.7 * march.charge),
            Layer::Warning,
        );
        if rules
            .volleys
            .attack
            .as_ref()
            .is_some_and(|attack| march.is_about_to_volley(&rules.attacks[attack]))
        {
            for muzzle in volley_muzzles(edge, &rules.volleys) {
                brush.rect(
                    muzzle.with_y(at.y),
                    vec2(20.0, 6.0),
                    Ink::BOMB.faded(0.25),
                    Layer::Warning,
                );
                brush.sprite(StockSprite::Charge, muzzle.with_y(at.y), Layer::Warning);
            }
        }
    }
}

/// The time that is left, as a bar in the ground that shrinks to its middle.
fn countdowns(mut brush: Brush, peril: Peril, rules: Res<Rules>) {
    if let Some(left) = peril.ticks_to_land() {
        let width = field::WIDTH * left as f32 / rules.countdown.lasts.ticks().max(1) as f32;
        brush.rect(
            vec2(0.0, field::GROUND - 3.0),
            vec2(field::WIDTH, 6.0),
            Ink::BLACK.colour(),
            Layer::Air,
        );
        brush.rect(vec2(0.0, field::GROUND - 3.0), vec2(width, 4.0), Ink::RED.colour(), Layer::Air);
    }
}

/// The sky warms, light rushes up through it, and the walls burn.
fn fever(mut brush: Brush, streak: Res<Streak>, phase: Res<RunPhase>, settings: Res<Settings>) {
    const EMBERS: usize = 28;
    const FLAMES: usize = 30;
    // It fades over its last half second.
    let heat =
        (streak.fever as f32 / 30.0).min(1.0) * if settings.reduced_flashing { 0.5 } else { 1.0 };
    if heat == 0.0 || matches!(*phase, RunPhase::Scene(_) | RunPhase::Pick(_)) {
        return;
    }
    for height in [field::TOP, 220.0, 120.0, 60.0] {
        brush.rect(
            vec2(0.0, height / 2.0),
            vec2(field::WIDTH, height),
            Ink::ORANGE.faded(0.012 * heat),
            Layer::Air,
        );
    }
    for ember in 0..EMBERS {
        let x = (ember as f32 * 0.618).fract() * field::WIDTH - field::WALL;
        let risen =
            (brush.now() * (0.012 + (ember % 4) as f32 * 0.003) + ember as f32 * 0.37).fract();
        let ink = FEVER_INKS[ember % FEVER_INKS.len()];
        brush.rect(
            vec2(x, field::GROUND.lerp(field::TOP, risen)),
            vec2(1.0, 26.0),
            ink.faded(0.22 * heat * (1.0 - risen)),
            Layer::Air,
        );
    }
    for flame in 0..FLAMES {
        let length = field::TOP / FLAMES as f32;
        let width = 5.0 + 3.0 * ops::sin(flame as f32 * 0.9 - brush.now() * 0.25);
        let ink = FEVER_INKS
            [(flame + FLAMES - (brush.now() / 24.0) as usize % FLAMES) / 2 % FEVER_INKS.len()];
        for side in [-1.0, 1.0] {
            let at = vec2(side * (field::WALL - width / 2.0), (flame as f32 + 0.5) * length);
            brush.rect(at, vec2(width, length), ink.faded(0.8 * heat), Layer::Air);
        }
    }
}

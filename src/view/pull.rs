//! Draws the pull: a funnel of light, a sky that rushes down it, and a harpoon's line.

use bevy::ecs::system::SystemParam;
use bevy::math::ops;
use bevy::prelude::*;

use super::brush::{Brush, ViewTime};
use super::inks::seat_ink;
use super::layers::{Layer, ViewSystems};
use crate::art::StockSprite;
use crate::art::palette::Ink;
use crate::game::arsenal::Arsenal;
use crate::game::body::Body;
use crate::game::enemies::{Grip, March, Members};
use crate::game::player::Cannon;
use crate::game::{Ending, Intent, RunPhase, Seat};
use crate::rules::{ModeRules, Stat, field};
use crate::settings::Settings;
use crate::state::InRun;

const MUZZLE: f32 = field::GROUND + 16.0;
/// The funnel is drawn in slices of this height.
const SLICE: f32 = 4.0;
const DEEPEST_SAG: f32 = 20.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sag>()
        .add_systems(Update, bend.in_set(ViewSystems::Prepare).run_if(in_state(InRun)))
        .add_systems(
            Update,
            (funnels, harpoon_lines).chain().in_set(ViewSystems::Draw).run_if(in_state(InRun)),
        )
        .add_systems(OnExit(InRun), |mut sag: ResMut<Sag>| *sag = default());
}

/// How the sky bends toward the cannon that pulls it.
#[derive(Resource, Default)]
pub(super) struct Sag {
    x: f32,
    /// From 0 to 1.
    pub strength: f32,
}

impl Sag {
    /// In pixels. The walls hold its ends.
    pub fn at(&self, x: f32) -> f32 {
        let nearness = (field::WALL - x * (x - self.x).signum())
            / (field::WALL - self.x * (x - self.x).signum());
        DEEPEST_SAG * self.strength * nearness * nearness
    }
}

#[derive(SystemParam)]
struct Pullers<'w, 's> {
    cannons: Query<'w, 's, (&'static Seat, &'static Cannon, &'static Body, &'static Intent)>,
    mode: Res<'w, ModeRules>,
    phase: Res<'w, RunPhase>,
    ending: Option<Res<'w, Ending>>,
}

impl Pullers<'_, '_> {
    fn iter(&self) -> impl Iterator<Item = (Seat, &Body)> {
        let can_pull = *self.phase == RunPhase::Fight && self.ending.is_none();
        let pulling = self
            .cannons
            .iter()
            .filter(move |(_, cannon, _, intent)| can_pull && cannon.pulls(intent, &self.mode));
        pulling.map(|(&seat, _, body, _)| (seat, body))
    }
}

fn bend(mut sag: ResMut<Sag>, pullers: Pullers, time: Res<ViewTime>) {
    let puller = pullers.iter().min_by_key(|&(seat, _)| seat);
    sag.x = puller.map_or(sag.x, |(_, body)| body.at.x);
    sag.strength =
        (sag.strength + if puller.is_some() { 0.12 } else { -0.2 } * time.delta).clamp(0.0, 1.0);
}

fn funnels(
    mut brush: Brush,
    pullers: Pullers,
    arsenal: Res<Arsenal>,
    sag: Res<Sag>,
    settings: Res<Settings>,
) {
    let glare = sag.strength * if settings.reduced_flashing { 0.5 } else { 1.0 };
    for (seat, body) in pullers.iter() {
        let (ink, grip, x) = (seat_ink(seat), arsenal[seat][Stat::Grip], brush.place(body).x);
        let (middle, width) = if grip > 0.0 { (x, grip) } else { (0.0, field::WIDTH) };
        // `across` runs from -1 at its left edge to 1, and `up` from 0 at the muzzle to 1.
        let place = |across: f32, up: f32| {
            let flare = ops::powf(up, if grip > 0.0 { 0.15 } else { 0.7 });
            vec2(x.lerp(middle + across * width / 2.0, flare), MUZZLE.lerp(field::TOP, up))
        };
        let slices = (field::TOP - MUZZLE) / SLICE;
        for up in (0..slices as u32).map(|slice| (slice as f32 + 0.5) / slices) {
            let ([left, right], fade) =
                ([place(-1.0, up), place(1.0, up)], (1.0 - up) * (1.0 - up) * glare);
            brush.rect(
                left.midpoint(right),
                vec2(right.x - left.x, SLICE),
                ink.faded(0.09 * fade),
                Layer::Air,
            );
            for edge in [left, right] {
                brush.rect(edge, vec2(3.0, SLICE), ink.faded(0.6 * fade), Layer::Air);
            }
        }
        for ring in 0..5 {
            let up = 1.0 - (brush.now() * 0.022 + ring as f32 / 5.0).fract();
            for across in (-8..=8_i8).map(|step| f32::from(step) / 8.5) {
                let at = place(across, up * up) - Vec2::Y * (1.0 - across * across) * 26.0 * up;
                brush.rect(
                    at,
                    vec2(2.0 + up * width / 40.0, 2.0),
                    ink.faded(0.55 * (1.1 - up) * glare),
                    Layer::Air,
                );
            }
        }
        for streak in (0..24_u8).map(f32::from) {
            let up = 1.0 - (brush.now() * (0.024 + streak % 3.0 * 0.005) + streak * 0.618).fract();
            brush.rect(
                place(streak / 11.5 - 1.0, up),
                vec2(1.0, 4.0 + 30.0 * up),
                Ink::WHITE.faded(0.4 * (1.0 - up) * glare),
                Layer::Air,
            );
        }
        for (size, colour) in [
            (vec2(12.0, 6.0), ink.colour()),
            (vec2(6.0, 12.0), ink.colour()),
            (Vec2::splat(6.0), Ink::WHITE.colour()),
        ] {
            brush.rect(vec2(x, MUZZLE), size, colour, Layer::Shot);
        }
    }
}

/// A taut line from a harpoon to the middle of what it has torn out.
fn harpoon_lines(
    mut brush: Brush,
    pullers: Pullers,
    carriers: Query<(&March, &Body), With<Members>>,
    arsenal: Res<Arsenal>,
) {
    for (seat, cannon) in pullers.iter().filter(|&(seat, _)| arsenal[seat].has(Stat::Grip)) {
        let grip = Grip::of(&arsenal[seat], cannon);
        for (march, body) in carriers.iter().filter(|(march, body)| grip.holds_carrier(march, body))
        {
            let (from, to) = (brush.place(cannon) + Vec2::Y * 8.0, march.lower_edge(body).center());
            brush.line(from, to, 1.0, Ink::MIST.colour(), Layer::Shot);
            brush.sprite(StockSprite::Hook, to, Layer::Shot);
        }
    }
}

//! What lies behind the fight: the sector, the way to the next, the dawn or the title.

use bevy::math::ops;
use bevy::prelude::*;

use super::backdrops::{Backdrops, Plane};
use super::brush::Brush;
use super::cannons::hull;
use super::layers::{Layer, ViewSystems};
use super::stage::{CURTAIN_UP, Stage, between};
use crate::art::palette::Ink;
use crate::art::{SCREEN, StockBackdrop, StockSprite};
use crate::career::Unlocks;
use crate::framing::Canvas;
use crate::game::waves::{Plan, WaveSource};
use crate::game::{Clock, Pick, RunPhase, Seat, WaveStart};
use crate::rules::field::MIDDLE;
use crate::rules::{Rules, TICKS_PER_SECOND, field};
use crate::settings::{Settings, share};
use crate::state::{GameState, InRun};

/// In Classic, one sky fades into the next for this long.
const WEATHER_TICKS: f32 = 3.0 * TICKS_PER_SECOND as f32;

/// So many rows at the top of the title's sky hold nothing but stars.
const PLAIN_SKY: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    let in_a_run = (draw_field, draw_dawn, dim_for_a_pick).chain();
    let draw = (draw_title.run_if(in_state(GameState::MainMenu)), in_a_run.run_if(in_state(InRun)));
    app.add_systems(Update, draw.in_set(ViewSystems::Draw));
}

fn draw_field(
    mut brush: Brush,
    mut backdrops: Backdrops,
    stage: Res<Stage>,
    plan: Res<Plan>,
    start: Res<WaveStart>,
    clock: Res<Clock>,
    rules: Res<Rules>,
    settings: Res<Settings>,
) {
    let light = 1.0 - 0.85 * share(settings.background_dimming);
    let behind_the_field =
        Rect::from_center_size(SCREEN.as_vec2() / 2.0, vec2(field::WIDTH, field::TOP));
    let mut lay = |name: &str, plane, shift: Vec2, alpha| {
        let (rect, color) = (
            (plane != Plane::Skyline).then_some(behind_the_field),
            Color::srgba(light, light, light, alpha),
        );
        if alpha > 0.0 {
            brush.stamp(
                Sprite { rect, color, ..backdrops.sprite(name, plane) },
                MIDDLE + shift,
                Layer::Backdrop,
            );
        }
    };
    let here = &rules.sectors[plan.sector].backdrop;
    match *stage {
        Stage::Battlefield if plan.source == WaveSource::Rain => {
            let [before, now] = [plan.place.saturating_sub(1), plan.place]
                .map(|nth| StockBackdrop::CLASSIC[nth.min(StockBackdrop::CLASSIC.len() - 1)]);
            let change = between(0.0, WEATHER_TICKS, (clock.tick - start.tick) as f32);
            lay(before.into(), Plane::Whole, Vec2::ZERO, f32::from(change < 1.0));
            lay(now.into(), Plane::Whole, Vec2::ZERO, change);
        }
        Stage::Battlefield => lay(here, Plane::Whole, Vec2::ZERO, 1.0),
        Stage::Journey(progress) => {
            let there = &rules.sectors[plan.next_sector.unwrap_or(plan.sector)].backdrop;
            lay(here, Plane::Sky, Vec2::ZERO, 1.0);
            lay(there, Plane::Sky, Vec2::ZERO, between(0.2, 0.8, progress));
            lay(here, Plane::Skyline, stage.scroll(), 1.0);
            lay(there, Plane::Skyline, stage.scroll() + Vec2::X * SCREEN.x as f32, 1.0);
            rush_past(&mut brush, progress);
        }
        Stage::Dawn(_) => {}
    }
}

fn rush_past(brush: &mut Brush, progress: f32) {
    const LINES: u32 = 26;
    let speed = ops::sin(progress * std::f32::consts::PI);
    for line in (0..LINES).map(|line| line as f32) {
        let x = field::WALL - (progress * (5.0 + line % 4.0) + line * 0.618).fract() * field::WIDTH;
        let y = field::GROUND.lerp(field::TOP, line / LINES as f32);
        brush.rect(
            vec2(x, y),
            vec2(70.0 * speed, 1.0),
            Ink::MIST.faded(0.25 * speed * speed),
            Layer::Air,
        );
    }
}

/// The sun comes up between the sky and the city, and lights both.
fn draw_dawn(
    mut brush: Brush,
    mut backdrops: Backdrops,
    stage: Res<Stage>,
    plan: Res<Plan>,
    rules: Res<Rules>,
) {
    const SUN_X: f32 = 80.0;
    let Stage::Dawn(progress) = *stage else { return };
    let day = EaseFunction::SmoothStep.sample_clamped(between(CURTAIN_UP, 0.95, progress));
    let mut lay = |brush: &mut Brush, name: &str, plane, alpha: f32| {
        if alpha > 0.0 {
            brush
                .stamp(backdrops.sprite(name, plane), MIDDLE, Layer::Backdrop)
                .color
                .set_alpha(alpha);
        }
    };
    for plane in [Plane::Sky, Plane::Skyline] {
        lay(&mut brush, StockBackdrop::BeforeDawn.into(), plane, f32::from(day < 1.0));
        lay(&mut brush, StockBackdrop::Dawn.into(), plane, day * day);
        if plane == Plane::Sky {
            brush.sprite(StockSprite::Sun, vec2(SUN_X, 10.0.lerp(120.0, day)), Layer::Backdrop);
        }
    }
    lay(&mut brush, &rules.sectors[plan.sector].backdrop, Plane::Whole, 1.0 - stage.curtain());
    for bird in (0..9_i8).map(f32::from) {
        let across = (brush.now() * 0.0007 + 0.55 - (bird - 4.0).abs() * 0.016).fract() - 0.5;
        let at = vec2(
            across * SCREEN.x as f32,
            150.0 + bird * 6.0 + ops::sin(brush.now() * 0.03 + bird) * 2.0,
        );
        brush.sprite(StockSprite::Bird, at, Layer::Air).color.set_alpha(between(0.6, 1.0, day));
    }
}

/// Behind the upgrade cards. On the canvas it covers far fewer pixels than it would in the UI.
fn dim_for_a_pick(mut brush: Brush, phase: Res<RunPhase>) {
    if matches!(*phase, RunPhase::Pick(Pick { guard: 0, .. })) {
        brush.rect(MIDDLE, vec2(field::WIDTH, field::TOP), Ink::BLACK.faded(0.7), Layer::Panel);
    }
}

fn draw_title(
    mut brush: Brush,
    mut backdrops: Backdrops,
    canvas: Res<Canvas>,
    unlocks: Unlocks,
    rules: Res<Rules>,
) {
    // The city stands on the foot of the canvas, and on an upright one the night goes on above it.
    let (area, city) = (canvas.area(), backdrops.sprite(StockBackdrop::Title, Plane::Whole));
    let foot = Vec2::Y * area.min.y;
    brush.stamp(city.clone(), foot + MIDDLE, Layer::Backdrop);
    let night = Rect::new(0.0, 0.0, SCREEN.x as f32, PLAIN_SKY);
    for strip in 0..((area.height() - field::TOP) / PLAIN_SKY).ceil() as u32 {
        let at = foot + Vec2::Y * (field::TOP + (strip as f32 + 0.5) * PLAIN_SKY);
        let aside = Vec2::X * ((strip * 84 % 232) as f32 - 116.0);
        brush
            .stamp(Sprite { rect: Some(night), ..city.clone() }, at + aside, Layer::Backdrop)
            .flip_x = strip % 2 == 0;
    }
    // They stand beside the menu, where an upright canvas has no room.
    if canvas.is_upright() {
        return;
    }
    let now = brush.now();
    for (index, name) in
        [StockSprite::Gunner, StockSprite::Diver, StockSprite::Splitter, StockSprite::Drone]
            .into_iter()
            .enumerate()
    {
        for column in 0..4 {
            let sway =
                vec2(ops::sin(now * 0.015) * 14.0, ops::sin(now * 0.04 + column as f32) * 2.0);
            let at = vec2(-272.0 + column as f32 * 28.0, 250.0 - index as f32 * 22.0);
            brush.sprite(name, at + sway, Layer::Invader);
        }
    }
    let patrol = -230.0 + ops::sin(now * 0.015 - 0.6) * 50.0;
    brush.named(
        &hull(&rules, unlocks.chosen_cannons()[0], Seat::First),
        vec2(patrol, field::GROUND + 7.0),
        Layer::Cannon,
    );
}

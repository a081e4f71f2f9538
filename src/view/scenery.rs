//! The backdrop, the three bands, the side panels and the title picture.

use bevy::math::ops;
use bevy::prelude::*;

use super::brush::Brush;
use super::cannons::hull;
use super::layers::Layer;
use super::{ViewSystems, band_ink};
use crate::art::palette::{Ink, Rgba};
use crate::art::{self, Picture, SCREEN, StockBackdrop, StockSprite};
use crate::game::waves::Plan;
use crate::game::{Ending, Outcome, Pick, RunPhase, Seat};
use crate::rules::{Band, Course, ModeRules, Rules, Stats, field};
use crate::settings::{Settings, share};
use crate::state::{GameState, InRun};

const MIDDLE: Vec2 = vec2(0.0, field::TOP / 2.0);
const PANEL_WIDTH: u32 = (SCREEN.x - field::WIDTH as u32) / 2;

pub(super) fn plugin(app: &mut App) {
    let draw = (
        draw_title.run_if(in_state(GameState::MainMenu)),
        (draw_field, dim_for_a_pick).run_if(in_state(InRun)),
    );
    app.init_resource::<Scenery>()
        .add_systems(Update, bake.in_set(ViewSystems::Prepare))
        .add_systems(Update, draw.in_set(ViewSystems::Draw));
}

#[derive(Resource)]
pub(super) struct Scenery {
    /// What `backdrop` was baked from.
    recipe: Recipe,
    backdrop: Handle<Image>,
    panel: Handle<Image>,
}

#[derive(Default, PartialEq)]
struct Recipe {
    name: String,
    /// The heights at which the middle and the low band begin.
    bands: Option<[u32; 2]>,
}

impl FromWorld for Scenery {
    fn from_world(world: &mut World) -> Self {
        Self {
            recipe: default(),
            backdrop: default(),
            panel: world.resource_mut::<Assets<Image>>().add(panel()),
        }
    }
}

/// The left panel: dark ribs, and a bevelled edge toward the field.
fn panel() -> Picture {
    Picture::from_fn(uvec2(PANEL_WIDTH, SCREEN.y), |x, y| {
        let ink = match PANEL_WIDTH - 1 - x {
            0 | 5 => Ink::BLACK,
            2 | 3 if y % 36 / 2 == 9 => Ink::STEEL,
            1 => Ink::SLATE,
            2..=4 => Ink::DARK_SLATE,
            _ if y % 4 == 0 && x % 2 == 0 => Ink::BLACK,
            _ => Ink::NIGHT,
        };
        ink.rgba()
    })
}

fn bake(
    mut scenery: ResMut<Scenery>,
    mut images: ResMut<Assets<Image>>,

    rules: Res<Rules>,
    plan: Option<Res<Plan>>,
    mode: Option<Res<ModeRules>>,
    stats: Option<Res<Stats>>,
    ending: Option<Res<Ending>>,
) {
    let won = ending.is_some_and(|ending| ending.outcome == Outcome::Victory);
    let (name, banded) = match plan.zip(mode) {
        None => (StockBackdrop::Title.into(), false),
        Some((_, mode)) if won && mode.course == Course::Campaign => {
            (StockBackdrop::Dawn.into(), false)
        }
        Some((plan, mode)) => (rules.sectors[plan.sector].backdrop.as_str(), mode.bands),
    };
    let bands = stats.filter(|_| banded).map(|stats| rules.bands.with(&stats));
    let bands = bands.map(|bands| [bands.middle_below.0 as u32, bands.low_below.0 as u32]);
    if (scenery.recipe.name.as_str(), scenery.recipe.bands) == (name, bands) {
        return;
    }
    // A stranger's replay may name a backdrop that this version lacks.
    let backdrop =
        [name, StockBackdrop::Title.into()].into_iter().find_map(|name| art::backdrops().get(name));
    let mut picture = backdrop.expect("the title has a backdrop").bake();
    if let Some([middle, low]) = bands {
        let tops = [
            (Band::High, SCREEN.y, middle),
            (Band::Middle, middle, low),
            (Band::Low, low, field::GROUND as u32),
        ];
        tops.into_iter().for_each(|(band, top, bottom)| {
            mark_band(&mut picture, band, top.min(SCREEN.y), bottom)
        });
    }
    scenery.backdrop = images.add(picture);
    scenery.recipe = Recipe { name: name.to_owned(), bands };
}

/// A dashed line along the band's top, a glow that fades below it, and a rail at each wall.
fn mark_band(picture: &mut Picture, band: Band, top: u32, bottom: u32) {
    let ink = band_ink(band).rgba();
    for height in bottom..top {
        let depth = top - 1 - height;
        let row = &mut picture.pixels
            [((SCREEN.y - 1 - height) * SCREEN.x + PANEL_WIDTH) as usize..]
            [..field::WIDTH as usize];
        for (x, pixel) in row.iter_mut().enumerate() {
            let strength = match (band, depth) {
                _ if x.min(field::WIDTH as usize - 1 - x) < 1 + band as usize => 0.45,
                (Band::High, _) => continue,
                (_, 0) if x % 8 < 5 => 0.42,
                (_, ..18) => 0.10 - (depth / 3) as f32 * 0.016,
                _ => continue,
            };
            *pixel = mix(*pixel, ink, strength);
        }
    }
}

fn mix(under: Rgba, over: Rgba, strength: f32) -> Rgba {
    std::array::from_fn(|channel| {
        f32::from(under[channel]).lerp(over[channel].into(), strength) as u8
    })
}

fn draw_field(mut brush: Brush, scenery: Res<Scenery>, settings: Res<Settings>) {
    let light = 1.0 - 0.85 * share(settings.background_dimming);
    let rect = Rect::new(PANEL_WIDTH as f32, 0.0, PANEL_WIDTH as f32 + field::WIDTH, field::TOP);
    let backdrop = Sprite {
        rect: Some(rect),
        color: Color::srgb(light, light, light),
        ..Sprite::from(scenery.backdrop.clone())
    };
    brush.stamp(backdrop, MIDDLE, Layer::Backdrop);
    for side in [-1.0, 1.0] {
        let at = MIDDLE + Vec2::X * side * (field::WALL + PANEL_WIDTH as f32 / 2.0);
        brush.stamp(scenery.panel.clone().into(), at, Layer::Panel).flip_x = side > 0.0;
    }
}

/// Behind the upgrade cards. On the canvas it covers far fewer pixels than it would in the UI.
fn dim_for_a_pick(mut brush: Brush, phase: Res<RunPhase>) {
    if matches!(*phase, RunPhase::Pick(Pick { guard: 0, .. })) {
        brush.rect(MIDDLE, vec2(field::WIDTH, field::TOP), Ink::BLACK.faded(0.7), Layer::Panel);
    }
}

fn draw_title(mut brush: Brush, scenery: Res<Scenery>, settings: Res<Settings>, rules: Res<Rules>) {
    brush.stamp(scenery.backdrop.clone().into(), MIDDLE, Layer::Backdrop);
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
        &hull(&rules, settings.cannon, Seat::First),
        vec2(patrol, field::GROUND + 7.0),
        Layer::Cannon,
    );
}

//! The ribbed panels that fill the canvas beside the field, or above and below it.

use bevy::prelude::*;

use super::brush::Brush;
use super::layers::{Layer, ViewSystems};
use super::stage::Stage;
use crate::art::palette::Ink;
use crate::art::{Picture, SCREEN};
use crate::framing::{Canvas, MOST_HEIGHT};
use crate::rules::field;
use crate::state::InRun;

const SIDE: UVec2 = uvec2((SCREEN.x - field::WIDTH as u32) / 2, SCREEN.y);
const DECK: UVec2 = uvec2(field::WIDTH as u32, (MOST_HEIGHT - field::TOP) as u32);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Panels>()
        .add_systems(Update, draw.in_set(ViewSystems::Draw).run_if(in_state(InRun)));
}

/// The left one, and the lower one. The others are their mirror images.
#[derive(Resource)]
pub(super) struct Panels {
    side: Handle<Image>,
    deck: Handle<Image>,
}

impl FromWorld for Panels {
    fn from_world(world: &mut World) -> Self {
        let mut images = world.resource_mut::<Assets<Image>>();
        let side =
            Picture::from_fn(SIDE, |x, y| bevel(SIDE.x - 1 - x, y).unwrap_or(ribs(x, y)).rgba());
        let deck = Picture::from_fn(DECK, |x, y| bevel(y, x + 12).unwrap_or(ribs(x, y)).rgba());
        Self { side: images.add(side), deck: images.add(deck) }
    }
}

/// The riveted edge toward the field.
fn bevel(depth: u32, along: u32) -> Option<Ink> {
    match depth {
        0 | 5 => Some(Ink::BLACK),
        2 | 3 if along % 36 / 2 == 9 => Some(Ink::STEEL),
        1 => Some(Ink::SLATE),
        2..=4 => Some(Ink::DARK_SLATE),
        _ => None,
    }
}

fn ribs(x: u32, y: u32) -> Ink {
    if y.is_multiple_of(4) && x.is_multiple_of(2) { Ink::BLACK } else { Ink::NIGHT }
}

fn draw(mut brush: Brush, panels: Res<Panels>, canvas: Res<Canvas>, stage: Res<Stage>) {
    for side in [-1.0, 1.0] {
        if canvas.is_upright() {
            let at = field::MIDDLE + Vec2::Y * side * (field::TOP + DECK.y as f32) / 2.0;
            brush.stamp(panels.deck.clone().into(), at, Layer::Panel).flip_y = side > 0.0;
        } else {
            let out = field::WALL + SIDE.x as f32 * (0.5 + stage.curtain());
            let at = field::MIDDLE + Vec2::X * side * out;
            brush.stamp(panels.side.clone().into(), at, Layer::Panel).flip_x = side > 0.0;
        }
    }
}

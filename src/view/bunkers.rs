//! Draws each bunker's cells as lit brickwork.

use bevy::prelude::*;

use super::brush::Brush;
use super::{Layer, ViewSystems};
use crate::art::Picture;
use crate::art::palette::{CLEAR, Ink};
use crate::game::body::Body;
use crate::game::bunkers::{Bunker, CELL};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(ViewSystems::Draw));
}

fn draw(
    mut brush: Brush,
    bunkers: Query<(Ref<Bunker>, &Body)>,
    mut images: ResMut<Assets<Image>>,
    mut painted: Local<Vec<Handle<Image>>>,
) {
    for (bunker, body) in &bunkers {
        let needed = painted.len().max(bunker.place + 1);
        painted.resize(needed, default());
        if bunker.is_changed() {
            painted[bunker.place] = images.add(paint(&bunker, body));
        }
        let sprite = Sprite {
            custom_size: Some(body.half * 2.0),
            ..Sprite::from(painted[bunker.place].clone())
        };
        brush.stamp(sprite, body.at, Layer::Bunker);
    }
}

fn paint(bunker: &Bunker, body: &Body) -> Picture {
    let size = (body.half * 2.0).as_uvec2().max(UVec2::ONE);
    Picture::from_fn(size, |x, y| {
        let pixel = uvec2(x, size.y - 1 - y).as_ivec2();
        let solid =
            |step: IVec2| bunker.is_solid((pixel + step).div_euclid(IVec2::splat(CELL as i32)));
        let mortar = y % 4 == 3 || (x + y / 4 * 4) % 8 == 7;
        if !solid(IVec2::ZERO) {
            return CLEAR;
        }
        let ink = if !solid(IVec2::NEG_Y) || !solid(IVec2::X) {
            Ink::BLACK
        } else if !solid(IVec2::Y) {
            Ink::WHITE
        } else if !solid(IVec2::Y * 3) || !solid(IVec2::NEG_X) {
            Ink::CYAN
        } else if mortar {
            Ink::DEEP_TEAL
        } else {
            Ink::TEAL
        };
        ink.rgba()
    })
}

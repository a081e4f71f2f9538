//! Draws each bunker's cells as lit brickwork.

use bevy::prelude::*;

use super::ViewSystems;
use super::brush::Brush;
use super::layers::Layer;
use super::stage::Stage;
use crate::art::Picture;
use crate::art::palette::{CLEAR, Ink};
use crate::game::body::Body;
use crate::game::bunkers::{Bunker, CELL};
use crate::rules::{Rules, Stat, Stats};
use crate::state::InRun;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(ViewSystems::Draw).run_if(in_state(InRun)));
}

fn draw(
    mut brush: Brush,
    bunkers: Query<(Ref<Bunker>, &Body)>,
    mut images: ResMut<Assets<Image>>,
    stats: Res<Stats>,
    rules: Res<Rules>,
    stage: Res<Stage>,
    mut painted: Local<Vec<Handle<Image>>>,
) {
    for (bunker, body) in bunkers.iter().filter(|_| !stage.is_dawn()) {
        let corner = body.rect().min + stage.scroll();
        let tips = (1..body.half.x as i32).step_by(3).filter(|_| stats.has(Stat::Spikes));
        for cell in tips.filter_map(|x| {
            (0..bunker.rows.len() as i32)
                .rev()
                .map(|y| ivec2(x, y))
                .find(|&cell| bunker.is_solid(cell))
        }) {
            let foot = corner + (cell.as_vec2() + vec2(0.5, 1.0)) * CELL;
            brush.rect(foot + Vec2::Y * 2.0, vec2(1.0, 4.0), Ink::WHITE.colour(), Layer::Bunker);
            brush.rect(foot + Vec2::Y, vec2(3.0, 2.0), Ink::STEEL.colour(), Layer::Bunker);
        }
        let needed = painted.len().max(bunker.place + 1);
        painted.resize(needed, default());
        if bunker.is_changed() {
            painted[bunker.place] = images.add(paint(&bunker, body, rules.bunkers.shape.len()));
        }
        let sprite = Sprite {
            custom_size: Some(body.half * 2.0),
            ..Sprite::from(painted[bunker.place].clone())
        };
        brush.stamp(sprite, body.at + stage.scroll(), Layer::Bunker);
    }
}

/// What stands above its `built` rows has grown there.
fn paint(bunker: &Bunker, body: &Body, built: usize) -> Picture {
    let size = (body.half * 2.0).as_uvec2().max(UVec2::ONE);
    let [light, brick, joint] = match bunker.raised_at {
        Some(_) => [Ink::YELLOW, Ink::ORANGE, Ink::RED],
        None => [Ink::CYAN, Ink::TEAL, Ink::DEEP_TEAL],
    };
    Picture::from_fn(size, |x, y| {
        let pixel = uvec2(x, size.y - 1 - y).as_ivec2();
        let solid =
            |step: IVec2| bunker.is_solid((pixel + step).div_euclid(IVec2::splat(CELL as i32)));
        let mortar = y % 4 == 3 || (x + y / 4 * 4) % 8 == 7;
        if !solid(IVec2::ZERO) {
            return CLEAR;
        }
        let ink = if pixel.y >= built as i32 * CELL as i32 {
            [Ink::GREEN, Ink::LIME, Ink::GREEN, Ink::FOREST, Ink::GREEN][(x * 2 + y) as usize % 5]
        } else if !solid(IVec2::NEG_Y) || !solid(IVec2::X) {
            Ink::BLACK
        } else if !solid(IVec2::Y) {
            Ink::WHITE
        } else if !solid(IVec2::Y * 3) || !solid(IVec2::NEG_X) {
            light
        } else if mortar {
            joint
        } else {
            brick
        };
        ink.rgba()
    })
}

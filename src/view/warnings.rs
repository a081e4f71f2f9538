//! Draws whatever can hurt the player, and the warning that comes before it.

use bevy::math::ops;
use bevy::prelude::*;

use super::ViewSystems;
use super::brush::Brush;
use super::layers::Layer;
use crate::art::StockSprite;
use crate::art::palette::Ink;
use crate::game::body::Body;
use crate::game::bomb::Bomb;
use crate::game::enemies::{Flight, Peril, Sortie, SortieStep, Weapon};
use crate::game::{Culprit, Ending, Outcome};
use crate::rules::{BombShape, Rules, field};
use crate::state::InRun;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        attacks,
        sorties,
        marked_columns,
        landing_alarm,
        bombs,
        culprit.run_if(resource_exists::<Ending>),
    );
    app.add_systems(Update, systems.chain().in_set(ViewSystems::Draw).run_if(in_state(InRun)));
}

fn bombs(mut brush: Brush, bombs: Query<(&Bomb, &Body)>) {
    for (bomb, body) in &bombs {
        let name = match bomb.shape {
            BombShape::Round => StockSprite::Bomb,
            BombShape::Needle => StockSprite::BombNeedle,
            BombShape::Spit => StockSprite::BombSpit,
            BombShape::Pearl => StockSprite::BombPearl,
        };
        brush.sprite(name, brush.place(body), Layer::Bomb);
    }
}

fn attacks(mut brush: Brush, armed: Query<(&Weapon, &Body)>, rules: Res<Rules>) {
    for (weapon, body) in &armed {
        if weapon.is_warning() {
            brush.sprite(
                StockSprite::Charge,
                brush.place(body) - Vec2::Y * body.half.y,
                Layer::Warning,
            );
        }
        let Some(ray) = weapon.ray(&rules, body) else {
            continue;
        };
        let (at, size) = (brush.place(&ray.body), ray.body.half * 2.0);
        if ray.burning {
            for (width, ink) in [
                (size.x + 2.0, Ink::BOMB_EDGE),
                (size.x - 2.0, Ink::BOMB),
                (size.x / 3.0, Ink::WHITE),
            ] {
                brush.rect(
                    at,
                    size.with_x((width / 2.0).round() * 2.0),
                    ink.colour(),
                    Layer::Warning,
                );
            }
        } else {
            brush.rect(at, size, Ink::BOMB.faded(0.06), Layer::Warning);
            for side in [-0.5, 0.5] {
                let x = at.x + side * size.x;
                dashes(
                    &mut brush,
                    vec2(x, at.y + size.y / 2.0),
                    vec2(x, field::GROUND),
                    Ink::BOMB.colour(),
                    Layer::Warning,
                );
            }
        }
    }
}

/// A dotted line that runs toward `to`.
fn dashes(brush: &mut Brush, from: Vec2, to: Vec2, colour: Color, layer: Layer) {
    const GAP: f32 = 9.0;
    let size = if from.x == to.x { vec2(1.0, 4.0) } else { Vec2::splat(2.0) };
    for dash in 0..(from.distance(to) / GAP).min(100.0) as u32 {
        brush.rect(
            from.move_towards(to, dash as f32 * GAP + brush.now() * 0.6 % GAP),
            size,
            colour,
            layer,
        );
    }
}

fn sorties(mut brush: Brush, raiders: Query<(&Sortie, &Body)>) {
    for (sortie, body) in &raiders {
        if let SortieStep::Warning { aim, .. } = sortie.step {
            let at = brush.place(body);
            brush.sprite(StockSprite::Alert, at + Vec2::Y * (body.half.y + 7.0), Layer::Warning);
            if sortie.hunts {
                dashes(&mut brush, at, aim, Ink::BOMB.colour(), Layer::Warning);
            }
        }
    }
}

fn marked_columns(mut brush: Brush, flyers: Query<(&Flight, &Body)>) {
    for (_, body) in flyers.iter().filter(|(flight, _)| flight.wait > 0) {
        let top = body.at.with_y(field::TOP - 8.0).round();
        brush.sprite(StockSprite::Marker, top, Layer::Warning);
        dashes(&mut brush, top, top.with_y(field::GROUND), Ink::ORANGE.faded(0.4), Layer::Air);
    }
}

/// The ground glows under whatever is about to land.
fn landing_alarm(mut brush: Brush, peril: Peril) {
    let pulse = 0.7 + 0.3 * ops::sin(brush.now() * 0.2);
    for body in peril.about_to_land() {
        let at = brush.place(body);

        for (spread, height, alpha) in [(2.0, 2.0, 1.0), (5.0, 6.0, 0.3), (8.0, 14.0, 0.1)] {
            let size = vec2((body.half.x + spread) * 2.0, height);
            brush.rect(
                vec2(at.x, field::GROUND + height / 2.0 - 1.0),
                size,
                Ink::RED.faded(alpha * pulse),
                Layer::Air,
            );
        }
    }
}

/// Brackets close in on what ended the run.
fn culprit(mut brush: Brush, ending: Res<Ending>) {
    let Some(Culprit { at, .. }) = ending.culprit.filter(|_| ending.outcome != Outcome::Victory)
    else {
        return;
    };
    let reach = 16.0 + if brush.blink() { 0.0 } else { 2.0 };
    for corner in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)] {
        for arm in [vec2(8.0, 2.0), vec2(2.0, 8.0)] {
            brush.rect(
                at.round() + corner * (reach - arm / 2.0),
                arm,
                Ink::WHITE.colour(),
                Layer::Warning,
            );
        }
    }
}

//! A boss's death: it shudders and burns, light breaks out of it, and it flies apart.

use bevy::math::ops;
use bevy::prelude::*;

use super::brush::Brush;
use super::layers::{Layer, ViewSystems};
use super::sheet::Art;
use super::stage::between;
use crate::art::StockSprite;
use crate::art::palette::Ink;
use crate::game::body::Body;
use crate::game::wreck::Wreck;
use crate::game::{RunPhase, Scene};
use crate::rules::{Rules, field};
use crate::settings::{Settings, share};
use crate::state::InRun;

/// About the side of a fragment.
const FRAGMENT: f32 = 14.0;
const RAYS: u8 = 11;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(ViewSystems::Draw).run_if(in_state(InRun)));
}

fn draw(
    mut brush: Brush,
    wreck: Single<(&Wreck, &Body)>,
    phase: Res<RunPhase>,
    art: Res<Art>,
    rules: Res<Rules>,
    settings: Res<Settings>,
) {
    let ((wreck, body), progress) = (*wreck, phase.progress(Scene::Death).unwrap_or(0.0));
    let (burnt, blown) =
        (between(0.0, Wreck::DETONATION, progress), between(Wreck::DETONATION, 1.0, progress));
    let glare = if settings.reduced_flashing { 0.3 } else { 1.0 };
    let shudder = Vec2::from_angle(progress * 900.0) * 3.0 * burnt * share(settings.screen_shake);
    let hull = rules.bosses[wreck.boss].hull.iter().map(|hull| (hull, body.at));
    let pieces = wreck.pieces.iter().map(|&(kind, at)| (&rules.enemies[kind].sprite, at));
    let color = Color::srgba(1.0, 1.0 - 0.45 * burnt, 1.0 - 0.7 * burnt, 1.0 - blown * blown);
    for (name, at) in hull.chain(pieces) {
        let sprite = Sprite { color, ..art.named(name).sprite(0.0, false) };
        if blown > 0.0 {
            scatter(&mut brush, &sprite, at, body.at, blown);
            continue;
        }
        let half = art.named(name).size() / 2.0;
        brush.stamp(sprite, at + shudder, Layer::Hull);
        for flame in (0..(burnt * half.x / 5.0).ceil() as u32).map(|flame| flame as f32) {
            brush.sprite(
                StockSprite::Flame,
                at + vec2(ops::sin(flame * 2.4), ops::sin(flame * 5.1)) * half * 0.7,
                Layer::Invader,
            );
        }
    }
    for ray in (0..RAYS).map(f32::from).filter(|_| blown == 0.0) {
        let grown = between(0.0, 0.3, burnt - 0.2 - ray * 0.05);
        let way = Rot2::turn_fraction(ray * 0.382 + burnt * 0.04) * Vec2::X;
        for step in (0..(grown * 60.0) as u32).map(|step| step as f32) {
            let ink = if step < 20.0 { Ink::WHITE } else { Ink::YELLOW };
            brush.rect(
                body.at + way * (8.0 + step * 3.0),
                Vec2::splat(3.0 + step / 14.0),
                ink.faded(0.5 * glare * (1.0 - step / 60.0)),
                Layer::Effect,
            );
        }
    }
    if blown > 0.0 && !settings.reduced_flashing {
        let flash = 1.0 - between(0.0, 0.3, blown);
        brush.rect(
            Vec2::Y * field::TOP / 2.0,
            vec2(field::WIDTH, field::TOP),
            Ink::WHITE.faded(0.5 * flash * flash),
            Layer::Effect,
        );
    }
}

/// Cuts a sprite into squares, and throws each away from `centre`.
fn scatter(brush: &mut Brush, sprite: &Sprite, at: Vec2, centre: Vec2, blown: f32) {
    let whole = sprite.rect.unwrap_or_default();
    let cuts = (whole.size() / FRAGMENT).ceil().max(Vec2::splat(2.0)).as_uvec2();
    let size = (whole.size() / cuts.as_vec2()).floor();
    for nth in 0..cuts.element_product() {
        let corner = whole.min + uvec2(nth % cuts.x, nth / cuts.x).as_vec2() * size;
        let home = at + (corner + size / 2.0 - whole.center()) * vec2(1.0, -1.0);
        let thrown = (home - centre).normalize_or(Vec2::Y) * 110.0
            + Vec2::from_angle(nth as f32 * 2.4) * 70.0;
        let place = home + thrown * blown.sqrt() - Vec2::Y * 150.0 * blown * blown;
        if place.y > field::GROUND {
            brush.stamp(
                Sprite { rect: Some(Rect::from_corners(corner, corner + size)), ..sprite.clone() },
                place,
                Layer::Hull,
            );
        }
    }
}

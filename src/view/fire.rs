//! Draws what the player's side fires, and the pickups that fall toward it.

use bevy::prelude::*;

use super::Art;
use super::brush::Brush;
use super::inks::seat_ink;
use super::layers::{Layer, ViewSystems};
use crate::art::StockSprite;
use crate::art::palette::Ink;
use crate::game::arsenal::Arsenal;
use crate::game::body::{Body, Serial};
use crate::game::bullets::{Lance, ShockWave, Shot};
use crate::game::loadout::Loadout;
use crate::game::pickups::Capsule;
use crate::game::{Players, RunSetup};
use crate::rules::{Rules, field};
use crate::state::InRun;

/// How many ticks of an evolved shot's flight glow behind it, and how brightly.
const TRAIL: [(f32, f32, f32); 2] = [(0.0, 3.0, 0.5), (3.0, 9.0, 0.14)];
/// A lance is white only this wide, so that a broad one hides no bomb and dazzles nobody.
const WIDEST_CORE: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    let draw = (shots, capsules, lances, shock_waves).chain();
    app.add_systems(Update, draw.in_set(ViewSystems::Draw).run_if(in_state(InRun)));
}

fn shots(
    mut brush: Brush,
    shots: Query<(&Serial, &Shot, &Body)>,
    loadout: Res<Loadout>,
    setup: Res<RunSetup>,
    rules: Res<Rules>,
    art: Res<Art>,
) {
    let evolved = Vec::from_iter(
        loadout.upgrades.iter().filter_map(|&(id, _)| rules.upgrades[id].shot.as_deref()),
    );
    for (serial, shot, body) in &shots {
        let (at, way) = (brush.place(body), shot.velocity.normalize_or_zero());
        let model = rules.cannons.get(&setup.cannons[shot.seat as usize]);
        let sprite = match () {
            _ if shot.is_splinter => StockSprite::ShotSplinter.into(),
            // Each evolution has its turn.
            _ if !evolved.is_empty() => evolved[serial.0 as usize % evolved.len()],
            _ if shot.damage > 1 || shot.explosive => StockSprite::ShotHeavy.into(),
            _ => model.map_or(StockSprite::Shot.into(), |model| model.shot.as_str()),
        };
        for (from, to, alpha) in TRAIL.into_iter().filter(|_| !evolved.is_empty()) {
            let [from, to] = [from, to].map(|ticks| at - shot.velocity * ticks);
            if to.y > field::GROUND {
                brush.line(from, to, 3.0, art.named(sprite).colour.with_alpha(alpha), Layer::Air);
            }
        }
        if way.y > 0.8 {
            let fade =
                shot.ceiling.map_or(1.0, |ceiling| ((ceiling - at.y) / 40.0).clamp(0.15, 1.0));
            let is_co_op = setup.players == Players::Two;
            let look = art.named(sprite).sprite(brush.now(), is_co_op);
            brush.stamp(look, at, Layer::Shot).color = if is_co_op {
                seat_ink(shot.seat).faded(fade)
            } else {
                Color::WHITE.with_alpha(fade)
            };
        } else {
            // A turned sprite would smear its pixels, so a bouncing shot is a row of dots.
            for (behind, side, ink) in
                [(8.0, 1.0, Ink::TEAL), (4.0, 2.0, Ink::CYAN), (0.0, 3.0, Ink::WHITE)]
            {
                brush.rect(at - way * behind, Vec2::splat(side), ink.colour(), Layer::Shot);
            }
        }
    }
}

fn capsules(mut brush: Brush, capsules: Query<(&Capsule, &Body)>, rules: Res<Rules>) {
    for (capsule, body) in &capsules {
        let at = brush.place(body);
        brush.named(&rules.pickups[capsule.0].sprite, at, Layer::Shot);
    }
}

fn lances(
    mut brush: Brush,
    lances: Query<(&Lance, &Body)>,
    rules: Res<Rules>,
    arsenal: Res<Arsenal>,
) {
    for (lance, body) in &lances {
        let (at, size) = (brush.place(body), body.half * 2.0);
        let life = lance.left as f32 / rules.lance.ticks_with(&arsenal[lance.seat]).max(1) as f32;
        let width = size.x * (life * 3.0).min(1.0);
        let layers = [
            (width + 16.0, Ink::BLUE.faded(0.12)),
            (width, seat_ink(lance.seat).faded(0.25)),
            ((width + 4.0).min(3.0 * WIDEST_CORE), Ink::BLUE.faded(0.6)),
            (width.min(2.0 * WIDEST_CORE), seat_ink(lance.seat).colour()),
            ((width * 0.5).min(WIDEST_CORE), Ink::WHITE.colour()),
        ];
        for (width, colour) in layers {
            brush.rect(at, vec2((width / 2.0).ceil() * 2.0, size.y), colour, Layer::Shot);
        }
        for ring in 0..8 {
            let y = body.bottom() + (brush.now() * 9.0 + ring as f32 * size.y / 8.0) % size.y;
            brush.rect(
                at.with_y(y),
                vec2((width / 2.0).ceil() * 2.0 + 10.0, 2.0),
                Ink::WHITE.faded(0.7),
                Layer::Shot,
            );
        }
    }
}

fn shock_waves(mut brush: Brush, waves: Query<(&ShockWave, &Body)>) {
    for (wave, body) in &waves {
        let fade = (1.3 - body.half.x / wave.reach).min(1.0);
        for (behind, side, ink) in
            [(0.0, 3.0, Ink::WHITE), (5.0, 3.0, Ink::CYAN), (12.0, 2.0, Ink::BLUE)]
        {
            let radius = (body.half.x - behind).max(0.0);
            let dots = (radius * 0.7).ceil();
            for dot in 0..=dots as u32 {
                let way = Rot2::turn_fraction(dot as f32 / dots.max(1.0) / 2.0) * Vec2::X;
                brush.rect(body.at + way * radius, Vec2::splat(side), ink.faded(fade), Layer::Shot);
            }
        }
    }
}

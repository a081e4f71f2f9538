//! The points that float up from kills. Those close together add up instead of piling up.

use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::brush::ViewTime;
use super::inks::band_ink;
use super::layers::{Layer, ViewSystems};
use super::lettering::Typeface;
use crate::art::palette::Ink;
use crate::game::Cue;
use crate::rules::{Band, Rules, Stats, field};
use crate::state::InRun;
use crate::words::Words;

const LIFE_TICKS: f32 = 48.0;
const RISE: f32 = 0.25;
/// A number takes in the points that are scored this near to it.
const REACH: Vec2 = vec2(56.0, 30.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (add_up, show).chain().in_set(ViewSystems::Prepare).run_if(in_state(InRun)),
    );
}

#[derive(Component)]
#[require(Name::new("Number"), DespawnOnExit::<InRun>(InRun), Text2d)]
struct Number {
    points: u64,
    band: Band,
    at: Vec2,
    /// Ticks since it last grew.
    age: f32,
}

impl Number {
    /// The low band has one total, however far apart its kills are.
    fn takes_in(&self, other: &Self) -> bool {
        match (self.band, other.band) {
            (Band::Low, Band::Low) => true,
            (_, Band::Low) => false,
            _ => (self.at - other.at).abs().cmplt(REACH).all(),
        }
    }

    fn typeface(&self) -> Typeface {
        if self.band == Band::Low { Typeface::Heading(2) } else { Typeface::Body }
    }
}

fn add_up(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    mut shown: Query<&mut Number>,
    rules: Res<Rules>,
    stats: Res<Stats>,
) {
    let mut fresh: Vec<Number> = Vec::new();
    for cue in cues.read() {
        let Cue::Scored { at, points: points @ 1.., band } = *cue else { continue };
        // The low band is read fastest, so its total stands above it.
        let at = if band == Band::Low {
            at.with_y(rules.bands.with(&stats).low_below.0 + 2.0)
        } else {
            at
        };
        let new = Number { points, band, at, age: 0.0 };
        let older = shown
            .iter_mut()
            .map(Mut::into_inner)
            .chain(&mut fresh)
            .find(|older| older.takes_in(&new));
        match older {
            Some(older) => (older.points, older.age) = (older.points.saturating_add(points), 0.0),
            None => fresh.push(new),
        }
    }
    for number in fresh {
        // Not a `Text2dShadow`: that shares its text's depth, and can be drawn over it.
        let shadow = (
            Text2d::default(),
            number.typeface(),
            TextColor(Ink::BLACK.colour()),
            Anchor::BOTTOM_LEFT,
            Transform::from_xyz(0.0, -1.0, -0.5),
        );
        commands.spawn((
            number.typeface(),
            TextColor(band_ink(number.band).colour()),
            children![shadow],
            Anchor::BOTTOM_LEFT,
            number,
        ));
    }
}

fn show(
    mut commands: Commands,
    numbers: Query<(Entity, &mut Number, &Children, &mut Transform)>,
    mut texts: Query<&mut Text2d>,
    words: Res<Words>,
    time: Res<ViewTime>,
) {
    for (entity, mut number, shadow, mut transform) in numbers {
        number.age += time.delta;
        let digits = words.grouped(number.points);
        let corner =
            number.typeface().corner_on_the_field(&digits, number.at + Vec2::Y * number.age * RISE);
        transform.translation = corner
            .with_y(corner.y.min(field::TOP - 12.0))
            .round()
            .extend(Layer::Score as u8 as f32);
        for layer in shadow.iter().chain([entity]) {
            if let Ok(text) = texts.get_mut(layer) {
                text.map_unchanged(|text| &mut text.0).clone_from_if_neq(&digits);
            }
        }
        if number.age >= LIFE_TICKS {
            commands.entity(entity).despawn();
        }
    }
}

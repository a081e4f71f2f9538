//! Immediate-mode sprites, in the manner of Bevy's gizmos.
//!
//! Systems say each frame what is there, and a few meshes show it. The view so keeps
//! no copy of the field that a seek, a restart or a new wave could leave stale.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::layers::Layer;
use super::sheet::Clip;
use super::{Art, ViewSystems};
use crate::art::StockSprite;
use crate::game::Ending;
use crate::game::body::Body;
use crate::rules::TICKS_PER_SECOND;
use crate::session::{GetReady, HitStop, Transport};
use crate::state::GameState;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stamps>().init_resource::<ViewTime>().add_systems(
        Update,
        (advance_time, |mut stamps: ResMut<Stamps>| stamps.list.clear())
            .before(ViewSystems::Prepare),
    );
}

/// The view's own clock. It runs on after a run ends, and stops for a pause.
#[derive(Resource, Default)]
pub(super) struct ViewTime {
    /// Both in ticks.
    pub now: f32,
    pub delta: f32,
    /// How far the picture is from the tick before to the last one, from 0 to 1.
    between: f32,
}

pub struct Stamp {
    pub sprite: Sprite,
    pub at: Vec2,
    pub(super) layer: Layer,
}

/// What is in this frame. Within a layer, the later covers the earlier.
#[derive(Resource, Default)]
pub struct Stamps {
    pub list: Vec<Stamp>,
    /// Moves everything on the field, but not the panels.
    pub shake: Vec2,
}

#[derive(SystemParam)]
pub(super) struct Brush<'w> {
    stamps: ResMut<'w, Stamps>,
    time: Res<'w, ViewTime>,
    art: Res<'w, Art>,
}

impl<'w> Brush<'w> {
    pub fn now(&self) -> f32 {
        self.time.now
    }

    /// On and off, slowly enough to be safe at any size.
    pub fn blink(&self) -> bool {
        self.now() % 24.0 < 14.0
    }

    /// Where a body is in this frame, which falls between two ticks.
    pub fn place(&self, body: &Body) -> Vec2 {
        body.was.lerp(body.at, self.time.between).round()
    }

    pub fn stamp(&mut self, sprite: Sprite, at: Vec2, layer: Layer) -> &mut Sprite {
        let size = sprite.custom_size.or(sprite.rect.map(|rect| rect.size())).unwrap_or_default();
        let shake = if matches!(layer, Layer::Panel | Layer::Backdrop) {
            Vec2::ZERO
        } else {
            self.stamps.shake
        };
        // Edges, not centres, must fall on whole pixels.
        let at = (at - size / 2.0).round() + size / 2.0 + shake;
        &mut self.stamps.list.push_mut(Stamp { sprite, at, layer }).sprite
    }

    pub fn clip(&mut self, clip: &Clip, at: Vec2, layer: Layer) -> &mut Sprite {
        self.stamp(clip.sprite(self.now(), false), at, layer)
    }

    pub fn sprite(&mut self, sprite: StockSprite, at: Vec2, layer: Layer) -> &mut Sprite {
        self.named(sprite.into(), at, layer)
    }

    pub fn named(&mut self, name: &str, at: Vec2, layer: Layer) -> &mut Sprite {
        self.stamp(self.art.named(name).sprite(self.now(), false), at, layer)
    }

    /// In upright steps, since a turned sprite would smear its pixels.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color, layer: Layer) {
        let steps = ((to - from).abs().min_element() / width).ceil().clamp(1.0, 40.0);
        for step in 0..steps as u32 {
            let size = ((to - from).abs() / steps).ceil().max(Vec2::splat(width));
            self.rect(from.lerp(to, (step as f32 + 0.5) / steps), size, color, layer);
        }
    }

    pub fn rect(&mut self, centre: Vec2, size: Vec2, color: Color, layer: Layer) {
        let pixel = self.art.clip(StockSprite::Pixel).sprite(0.0, true);
        self.stamp(
            Sprite { color, custom_size: Some(size.round().max(Vec2::ONE)), ..pixel },
            centre,
            layer,
        );
    }
}

fn advance_time(
    mut view: ResMut<ViewTime>,
    time: Res<Time>,
    fixed: Res<Time<Fixed>>,
    state: Res<State<GameState>>,
    transport: Option<Res<Transport>>,
    ending: Option<Res<Ending>>,
    stop: Res<HitStop>,
    wait: Option<Res<GetReady>>,
) {
    /// Wrapping keeps an `f32` precise however long the game stays open.
    const WRAP: f32 = 86_400.0;
    let held = *state == GameState::Playing
        && (Transport::is_held(transport) || stop.ticks > 0 || wait.is_some());
    view.delta = if held || *state == GameState::Paused {
        0.0
    } else {
        time.delta_secs() * TICKS_PER_SECOND as f32
    };
    view.now = (view.now + view.delta) % WRAP;
    view.between = if *state == GameState::Playing && !held && ending.is_none() {
        fixed.overstep_fraction()
    } else {
        1.0
    };
}

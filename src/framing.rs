//! The canvas's shape, and where it lies in the window.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use crate::art::SCREEN;
use crate::rules::field;
use crate::settings::Settings;
use crate::state::FrameSystems;

/// Upright, the canvas is as wide as the field, and as high as the window allows.
const LEAST_HEIGHT: f32 = 560.0;
pub const MOST_HEIGHT: f32 = 860.0;
/// Above the field, for the score and the meters.
const HEADROOM: f32 = 84.0;
/// Most of any spare height goes below the field, where a thumb hides nothing.
const SPARE_ABOVE: f32 = 0.2;

#[derive(Default)]
pub struct FramingPlugin;

impl Plugin for FramingPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Canvas>()
            .init_resource::<Placement>()
            .add_systems(PreUpdate, follow_window.before(FrameSystems::Listen));
    }
}

/// The grid of pixels that the field and the UI share.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Canvas {
    pub size: Vec2,
    /// From the top of the canvas to the top of the field.
    pub headroom: f32,
}

impl Default for Canvas {
    fn default() -> Self {
        Self { size: SCREEN.as_vec2(), headroom: 0.0 }
    }
}

impl Canvas {
    fn for_window(window: Vec2) -> Self {
        if window.x >= window.y {
            return Self::default();
        }
        let wanted = (field::WIDTH * window.y / window.x).clamp(LEAST_HEIGHT, MOST_HEIGHT);
        // Even, so that its middle lies between two pixels.
        let height = (wanted / 2.0).floor() * 2.0;
        let headroom = HEADROOM + ((height - LEAST_HEIGHT) * SPARE_ABOVE).round();
        Self { size: vec2(field::WIDTH, height), headroom }
    }

    pub fn is_upright(self) -> bool {
        self.size.y > self.size.x
    }

    /// In the field's own coordinates.
    pub fn area(self) -> Rect {
        let top = field::TOP + self.headroom;
        Rect::new(-self.size.x / 2.0, top - self.size.y, self.size.x / 2.0, top)
    }
}

/// In the window's physical pixels.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub corner: Vec2,
    pub scale: f32,
    /// Physical pixels to a logical one.
    density: f32,
}

impl Default for Placement {
    fn default() -> Self {
        Self { corner: Vec2::ZERO, scale: 1.0, density: 1.0 }
    }
}

impl Placement {
    pub fn new(window: &Window, settings: &Settings) -> Self {
        let size = window.physical_size().as_vec2();
        let canvas = Canvas::for_window(size).size;
        let fit = (size / canvas).min_element();
        let scale = if settings.whole_scales && fit >= 1.0 { fit.floor() } else { fit.max(0.01) };
        let corner = ((size - canvas * scale) / 2.0).floor();
        Self { corner, scale, density: window.scale_factor() }
    }

    /// From the window's logical pixels.
    pub fn on_canvas(self, in_window: Vec2) -> Vec2 {
        (in_window * self.density - self.corner) / self.scale
    }
}

fn follow_window(
    window: Single<&Window, With<PrimaryWindow>>,
    settings: Res<Settings>,
    mut canvas: ResMut<Canvas>,
    mut placement: ResMut<Placement>,
) {
    canvas.set_if_neq(Canvas::for_window(window.physical_size().as_vec2()));
    placement.set_if_neq(Placement::new(&window, &settings));
}

//! The 640x360 canvas. The field and the UI are both drawn on it, so they share one grid of pixels.

use bevy::camera::RenderTarget;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use crate::art::SCREEN;
use crate::art::palette::Ink;
use crate::rules::field;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Canvas>();
}

#[derive(Resource)]
pub struct Canvas {
    pub image: Handle<Image>,
}

impl FromWorld for Canvas {
    fn from_world(world: &mut World) -> Self {
        let texture =
            Image::new_target_texture(SCREEN.x, SCREEN.y, TextureFormat::Rgba8UnormSrgb, None);
        let image = world.resource_mut::<Assets<Image>>().add(texture);
        world.spawn((
            Name::new("Canvas camera"),
            plain_camera(-1),
            IsDefaultUiCamera,
            RenderTarget::from(image.clone()),
            Transform::from_xyz(0.0, field::TOP / 2.0, 0.0),
        ));
        Self { image }
    }
}

pub(super) fn plain_camera(order: isize) -> impl Bundle {
    let camera = Camera { order, clear_color: Ink::BLACK.colour().into(), ..default() };
    (Camera2d, camera, Msaa::Off, Tonemapping::None)
}

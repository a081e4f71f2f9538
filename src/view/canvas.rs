//! The canvas as a texture, and the camera that draws the field and the UI on it.

use bevy::camera::RenderTarget;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::image::ToExtents;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use crate::art::SCREEN;
use crate::art::palette::Ink;
use crate::framing::Canvas;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CanvasImage>()
        .add_systems(Update, reshape.run_if(resource_changed::<Canvas>));
}

#[derive(Resource)]
pub(super) struct CanvasImage(pub Handle<Image>);

impl FromWorld for CanvasImage {
    fn from_world(world: &mut World) -> Self {
        let texture =
            Image::new_target_texture(SCREEN.x, SCREEN.y, TextureFormat::Rgba8UnormSrgb, None);
        let image = world.resource_mut::<Assets<Image>>().add(texture);
        world.spawn((
            Name::new("Canvas camera"),
            Camera2d,
            Camera { order: -1, clear_color: Ink::BLACK.colour().into(), ..default() },
            Msaa::Off,
            Tonemapping::None,
            IsDefaultUiCamera,
            RenderTarget::from(image.clone()),
        ));
        Self(image)
    }
}

fn reshape(
    canvas: Res<Canvas>,
    image: Res<CanvasImage>,
    mut images: ResMut<Assets<Image>>,
    mut camera: Single<&mut Transform, With<IsDefaultUiCamera>>,
) -> Result {
    images
        .get_mut(&image.0)
        .ok_or("the canvas has no image")?
        .resize(canvas.size.as_uvec2().to_extents());
    camera.translation = canvas.area().center().extend(0.0);
    Ok(())
}

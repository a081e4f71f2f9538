//! Shows the canvas in a window of any size, with sharp and even pixels.

use bevy::asset::uuid_handle;
use bevy::camera::visibility::RenderLayers;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::AsBindGroup;
use bevy::shader::ShaderRef;
use bevy::sprite_render::{Material2d, Material2dPlugin};
use bevy::window::PrimaryWindow;

use super::batches::BatchesPlugin;
use super::canvas::plain_camera;
use super::{Canvas, ViewSystems};
use crate::art::SCREEN;
use crate::settings::Settings;

const WINDOW_LAYER: RenderLayers = RenderLayers::layer(1);
const SHADER: Handle<Shader> = uuid_handle!("6f0c1c52-5d0b-4a8e-9a53-0d8f3b7c21e4");

/// Needs a renderer, which the rest of the view does not.
pub struct ProjectionPlugin;

impl Plugin for ProjectionPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((BatchesPlugin, Material2dPlugin::<SharpPixels>::default()))
            .add_systems(Startup, spawn_projection)
            .add_systems(Update, fit_window.in_set(ViewSystems::Show));
    }
}

/// Where the canvas lies in the window, in the window's physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub corner: Vec2,
    pub scale: f32,
}

impl Placement {
    pub fn new(window: &Window, settings: &Settings) -> Self {
        let size = window.physical_size().as_vec2();
        let fit = (size / SCREEN.as_vec2()).min_element();
        let scale = if settings.whole_scales && fit >= 1.0 { fit.floor() } else { fit.max(0.01) };
        Self { corner: ((size - SCREEN.as_vec2() * scale) / 2.0).floor(), scale }
    }

    pub fn on_canvas(self, in_window: Vec2) -> Vec2 {
        (in_window - self.corner) / self.scale
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct SharpPixels {
    #[texture(0)]
    #[sampler(1)]
    canvas: Handle<Image>,
}

impl Material2d for SharpPixels {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }
}

#[derive(Component)]
struct Projected;

fn spawn_projection(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mut images: ResMut<Assets<Image>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<SharpPixels>>,
    mut shaders: ResMut<Assets<Shader>>,
) -> Result {
    shaders.insert(
        &SHADER,
        Shader::from_wesl(include_str!("sharp_pixels.wesl"), "sharp_pixels.wesl"),
    )?;
    images.get_mut(&canvas.image).ok_or("the canvas has no image")?.sampler =
        ImageSampler::linear();
    commands.spawn((Name::new("Window camera"), plain_camera(0), WINDOW_LAYER));
    commands.spawn((
        Name::new("Canvas"),
        Projected,
        Mesh2d(meshes.add(Rectangle::from_size(SCREEN.as_vec2()))),
        MeshMaterial2d(materials.add(SharpPixels { canvas: canvas.image.clone() })),
        WINDOW_LAYER,
    ));
    Ok(())
}

fn fit_window(
    window: Single<&Window, With<PrimaryWindow>>,
    settings: Res<Settings>,
    mut picture: Single<&mut Transform, With<Projected>>,
) {
    let Placement { corner, scale } = Placement::new(&window, &settings);
    // An odd margin leaves it half a pixel off the window's centre.
    let centre = corner + (SCREEN.as_vec2() * scale - window.physical_size().as_vec2()) / 2.0;
    let (offset, scale) = (centre / window.scale_factor(), scale / window.scale_factor());
    picture
        .set_if_neq(Transform::from_xyz(offset.x, -offset.y, 0.0).with_scale(Vec3::splat(scale)));
}

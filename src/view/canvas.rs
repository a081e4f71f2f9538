//! The 640x360 canvas, and how it is shown in a window of any size with sharp, even pixels.

use bevy::camera::RenderTarget;
use bevy::camera::visibility::RenderLayers;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::window::PrimaryWindow;

use super::ViewSystems;
use crate::art::SCREEN;
use crate::art::palette::Ink;
use crate::rules::field;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<UiScale>()
        .init_resource::<Canvas>()
        .add_systems(Update, fit_window.in_set(ViewSystems::Show));
}

#[derive(Resource)]
pub struct Canvas {
    /// The node that lies over the canvas. The UI goes inside it, in the same 640x360 units.
    pub stage: Entity,
}

#[derive(Component)]
struct Stage;

/// The canvas as the window shows it.
#[derive(Component)]
struct Projected;

const WINDOW_LAYER: RenderLayers = RenderLayers::layer(1);

impl FromWorld for Canvas {
    fn from_world(world: &mut World) -> Self {
        let texture =
            Image::new_target_texture(SCREEN.x, SCREEN.y, TextureFormat::Rgba8UnormSrgb, None);
        let image = world.resource_mut::<Assets<Image>>().add(texture);
        let plain = || (Camera2d, Msaa::Off, Tonemapping::None);
        let camera = |order| Camera { order, clear_color: Ink::BLACK.colour().into(), ..default() };
        world.spawn((
            plain(),
            camera(-1),
            RenderTarget::from(image.clone()),
            Transform::from_xyz(0.0, field::TOP / 2.0, 0.0),
        ));
        // The UI stays on the window's camera, where it gets the mouse.
        world.spawn((plain(), camera(0), IsDefaultUiCamera, WINDOW_LAYER));
        world.spawn((Projected, Sprite::from(image), WINDOW_LAYER));
        let node = Node {
            position_type: PositionType::Absolute,
            width: px(SCREEN.x),
            height: px(SCREEN.y),
            ..default()
        };
        Self { stage: world.spawn((Stage, node)).id() }
    }
}

/// The largest whole scale that fits. Only a window smaller than the canvas gets a fraction.
fn scale_for(window: UVec2) -> f32 {
    let fit = (window.as_vec2() / SCREEN.as_vec2()).min_element();
    if fit >= 1.0 { fit.floor() } else { fit.max(0.25) }
}

fn fit_window(
    window: Single<&Window, (With<PrimaryWindow>, Changed<Window>)>,
    mut stage: Single<&mut Node, With<Stage>>,
    mut picture: Single<&mut Transform, With<Projected>>,
    mut ui_scale: ResMut<UiScale>,
) {
    let scale = scale_for(window.physical_size());
    let margin =
        ((window.physical_size().as_vec2() - SCREEN.as_vec2() * scale) / 2.0).floor() / scale;
    let wanted = scale / window.scale_factor();
    // An odd margin leaves it half a pixel off the window's centre.
    let offset = (margin + SCREEN.as_vec2() / 2.0) * wanted - window.size() / 2.0;
    **picture = Transform::from_xyz(offset.x, -offset.y, 0.0).with_scale(Vec3::splat(wanted));
    if (ui_scale.0, stage.left, stage.top) != (wanted, px(margin.x), px(margin.y)) {
        (ui_scale.0, stage.left, stage.top) = (wanted, px(margin.x), px(margin.y));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn common_windows_get_the_largest_whole_scale_that_fits() {
        let sizes = [(1280, 720), (1366, 768), (1920, 1080), (3440, 1440), (1080, 1920)];
        assert_eq!(sizes.map(|size| scale_for(size.into())), [2.0, 2.0, 3.0, 4.0, 1.0]);
    }
}

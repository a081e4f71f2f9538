//! Shows the canvas in a window of any size, with sharp and even pixels.
//!
//! The window's camera has a schedule of one pass. A 2D camera would fill the window twice: once in
//! a texture of its own, and once to copy that.

use bevy::asset::uuid_handle;
use bevy::camera::visibility::RenderLayers;
use bevy::core_pipeline::FullscreenShader;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::camera::CameraRenderGraph;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::binding_types::{sampler, texture_2d};
use bevy::render::render_resource::{
    BindGroupEntries, BindGroupLayoutDescriptor, BindGroupLayoutEntries, CachedRenderPipelineId,
    FragmentState, PipelineCache, RenderPassDescriptor, RenderPipelineDescriptor,
    SamplerBindingType, ShaderStages, TextureSampleType,
};
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::texture::GpuImage;
use bevy::render::view::ViewTarget;
use bevy::render::{Extract, RenderApp};

use super::batches::BatchesPlugin;
use super::canvas::CanvasImage;
use crate::art::palette::Ink;
use crate::framing::{Canvas, Placement};

const SHADER: Handle<Shader> = uuid_handle!("6f0c1c52-5d0b-4a8e-9a53-0d8f3b7c21e4");

/// Needs a renderer, which the rest of the view does not.
pub struct ProjectionPlugin;

impl Plugin for ProjectionPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(BatchesPlugin).add_systems(Startup, spawn_camera);
        app.sub_app_mut(RenderApp)
            .add_systems(ExtractSchedule, extract)
            .add_systems(Project, project);
    }
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Project;

/// In the render world.
#[derive(Resource)]
struct Slide {
    image: AssetId<Image>,
    /// In the window's physical pixels.
    corner: Vec2,
    size: Vec2,
}

fn spawn_camera(
    mut commands: Commands,
    canvas: Res<CanvasImage>,
    mut images: ResMut<Assets<Image>>,
    mut shaders: ResMut<Assets<Shader>>,
) -> Result {
    let shader = Shader::from_wesl(include_str!("sharp_pixels.wesl"), "sharp_pixels.wesl");
    shaders.insert(&SHADER, shader)?;
    images.get_mut(&canvas.0).ok_or("the canvas has no image")?.sampler = ImageSampler::linear();
    commands.spawn((
        Name::new("Window camera"),
        Camera::default(),
        CameraRenderGraph::new(Project),
        Projection::from(OrthographicProjection::default_2d()),
        RenderLayers::none(),
        Msaa::Off,
    ));
    Ok(())
}

fn extract(
    mut commands: Commands,
    image: Extract<Res<CanvasImage>>,
    canvas: Extract<Res<Canvas>>,
    placement: Extract<Res<Placement>>,
) {
    let (corner, size) = (placement.corner, canvas.size * placement.scale);
    commands.insert_resource(Slide { image: image.0.id(), corner, size });
}

fn bindings() -> BindGroupLayoutDescriptor {
    let canvas = texture_2d(TextureSampleType::Float { filterable: true });
    let entries = (canvas, sampler(SamplerBindingType::Filtering));
    BindGroupLayoutDescriptor::new(
        "canvas",
        &BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries),
    )
}

fn project(
    window: ViewQuery<&ViewTarget>,
    slide: Res<Slide>,
    images: Res<RenderAssets<GpuImage>>,
    pipelines: Res<PipelineCache>,
    triangle: Res<FullscreenShader>,
    mut queued: Local<Option<CachedRenderPipelineId>>,
    mut context: RenderContext,
) {
    let window = window.into_inner();
    let (Some(format), Some(canvas)) = (window.out_texture_view_format(), images.get(slide.image))
    else {
        return;
    };
    let id = *queued.get_or_insert_with(|| {
        let fragment =
            FragmentState { shader: SHADER, targets: vec![Some(format.into())], ..default() };
        pipelines.queue_render_pipeline(RenderPipelineDescriptor {
            layout: vec![bindings()],
            vertex: triangle.to_vertex_state(),
            fragment: Some(fragment),
            ..default()
        })
    });
    let group = context.render_device().create_bind_group(
        None,
        &pipelines.get_bind_group_layout(&bindings()),
        &BindGroupEntries::sequential((&canvas.texture_view, &canvas.sampler)),
    );
    let target = [window.out_texture_color_attachment(Some(Ink::BLACK.colour().into()))];
    let mut pass = context
        .command_encoder()
        .begin_render_pass(&RenderPassDescriptor { color_attachments: &target, ..default() });
    if let Some(pipeline) = pipelines.get_render_pipeline(id) {
        pass.set_viewport(slide.corner.x, slide.corner.y, slide.size.x, slide.size.y, 0.0, 1.0);
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &group, &[]);
        pass.draw(0..3, 0..1);
    }
}

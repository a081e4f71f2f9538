//! Turns each frame's stamps into a few meshes: one for each run of them that shares a texture.
//!
//! A `Sprite` entity takes a material of its own for each colour and size, and here most of those
//! change in every frame.

use bevy::asset::{RenderAssetUsages, uuid_handle};
use bevy::camera::visibility::NoFrustumCulling;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::render::render_resource::AsBindGroup;
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dPlugin};

use super::brush::{Stamp, Stamps};
use super::layers::{Layer, ViewSystems};

const SHADER: Handle<Shader> = uuid_handle!("0b7d6e1a-39c4-4f5e-8d27-5a91c3e2f640");
/// As shares of a stamp's size, from its top left.
const CORNERS: [Vec2; 4] = [vec2(0.0, 0.0), vec2(0.0, 1.0), vec2(1.0, 1.0), vec2(1.0, 0.0)];
/// A new entity is drawn a frame late, so more than any scene needs are there from the start.
const BATCHES: usize = 48;

/// Needs a renderer.
pub struct BatchesPlugin;

impl Plugin for BatchesPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(Material2dPlugin::<Tinted>::default())
            .add_systems(Startup, spawn_batches)
            .add_systems(Update, fill_batches.in_set(ViewSystems::Show));
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
struct Tinted {
    #[texture(0)]
    sheet: Handle<Image>,
}

impl Material2d for Tinted {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

#[derive(Component)]
#[require(Name::new("Batch"), NoFrustumCulling, Visibility::Hidden)]
struct Batch;

fn spawn_batches(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Tinted>>,
    mut shaders: ResMut<Assets<Shader>>,
    images: Res<Assets<Image>>,
) -> Result {
    shaders.insert(&SHADER, Shader::from_wesl(include_str!("stamps.wesl"), "stamps.wesl"))?;
    let blank = [Stamp { sprite: default(), at: Vec2::ZERO, layer: Layer::Backdrop }];
    for _ in 0..BATCHES {
        commands.spawn((
            Batch,
            Mesh2d(meshes.add(mesh(&blank, &images))),
            MeshMaterial2d(materials.add(Tinted::default())),
        ));
    }
    Ok(())
}

fn fill_batches(
    mut stamps: ResMut<Stamps>,
    batches: Query<
        (&Mesh2d, &MeshMaterial2d<Tinted>, &mut Transform, &mut Visibility),
        With<Batch>,
    >,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Tinted>>,
    images: Res<Assets<Image>>,
) -> Result {
    stamps.list.sort_by_key(|stamp| stamp.layer);
    // Floating text is drawn between the layers, so no batch may span it.
    let kind = |stamp: &Stamp| (stamp.sprite.image.id(), stamp.layer > Layer::Score);
    let mut runs = stamps.list.chunk_by(|a, b| kind(a) == kind(b)).enumerate();
    for (shape, material, mut transform, mut visibility) in batches {
        let run = runs.next();
        visibility.set_if_neq(if run.is_some() { Visibility::Visible } else { Visibility::Hidden });
        let Some((nth, run)) = run else { continue };
        let Stamp { sprite, layer, .. } = &run[0];
        transform.set_if_neq(Transform::from_xyz(
            0.0,
            0.0,
            f32::from(*layer as u8) + nth as f32 / BATCHES as f32,
        ));
        meshes.insert(&shape.0, mesh(run, &images))?;
        if materials.get(&material.0).is_none_or(|tinted| tinted.sheet != sprite.image) {
            materials.insert(&material.0, Tinted { sheet: sprite.image.clone() })?;
        }
    }
    Ok(())
}

fn mesh(run: &[Stamp], images: &Assets<Image>) -> Mesh {
    let whole = Rect::from_corners(
        Vec2::ZERO,
        images.get(&run[0].sprite.image).map_or(Vec2::ONE, Image::size_f32),
    );
    let vertices = run.iter().flat_map(|Stamp { sprite, at, .. }| {
        let source = sprite.rect.unwrap_or(whole);
        let size = sprite.custom_size.unwrap_or(source.size())
            * Vec2::select(BVec2::new(sprite.flip_x, !sprite.flip_y), Vec2::NEG_ONE, Vec2::ONE);
        let colour = sprite.color.to_linear().to_f32_array();
        CORNERS.map(|corner| {
            ((at + (corner - 0.5) * size).extend(0.0), source.min + corner * source.size(), colour)
        })
    });
    let (positions, pixels, colours): (Vec<_>, Vec<_>, Vec<_>) = vertices.collect();
    let indices =
        (0..run.len() as u32).flat_map(|nth| [0, 1, 2, 0, 2, 3].map(|corner| 4 * nth + corner));
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, pixels)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
        .with_inserted_indices(Indices::U32(indices.collect()))
}

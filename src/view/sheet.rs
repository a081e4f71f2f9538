//! Packs every sprite into one texture at start-up, so that none is loaded in the middle of play.

use std::collections::{BTreeMap, HashMap};

use bevy::prelude::*;

use crate::art::{self, Drawing, Picture, StockSprite, palette};
use crate::rules::Rules;
use crate::state::{InRun, RunSystems};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Art>()
        .add_systems(
            OnEnter(InRun),
            add_own_sprites.after(RunSystems::Start).before(RunSystems::Use),
        )
        .add_systems(OnExit(InRun), |mut art: ResMut<Art>| art.own.clear());
}

#[derive(Resource)]
pub struct Art {
    built_in: Sheet,
    /// The sprites that the current rules add.
    own: Sheet,
}

type Sheet = HashMap<String, Clip>;

/// A sprite's frames in the texture. Each is followed by its white silhouette.
#[derive(Clone, Debug)]
pub struct Clip {
    image: Handle<Image>,
    frames: Vec<[Rect; 2]>,
    ticks_per_frame: f32,
    /// The colour that it has most of, for its debris.
    pub colour: Color,
}

impl Clip {
    pub fn size(&self) -> Vec2 {
        self.frames[0][0].size()
    }

    pub fn ticks(&self) -> f32 {
        self.frames.len() as f32 * self.ticks_per_frame
    }

    pub fn sprite(&self, age: f32, white: bool) -> Sprite {
        let frame = self.frames[(age / self.ticks_per_frame) as usize % self.frames.len()];
        Sprite { image: self.image.clone(), rect: Some(frame[usize::from(white)]), ..default() }
    }

    /// Its first frame, for the UI.
    pub fn image_node(&self) -> ImageNode {
        ImageNode { image: self.image.clone(), rect: Some(self.frames[0][0]), ..default() }
    }

    /// The same, at its own size.
    pub fn icon(&self) -> (ImageNode, Node) {
        (
            self.image_node(),
            Node {
                width: px(self.size().x),
                height: px(self.size().y),
                flex_shrink: 0.0,
                ..default()
            },
        )
    }
}

impl Art {
    fn find(&self, name: &str) -> Option<&Clip> {
        self.own.get(name).or_else(|| self.built_in.get(name))
    }

    pub fn clip(&self, sprite: StockSprite) -> &Clip {
        self.named(sprite.into())
    }

    /// For a name from the rules. A stranger's replay may name a sprite that this version lacks. It then shows as a Drone.
    pub fn named(&self, name: &str) -> &Clip {
        self.find(name).unwrap_or_else(|| &self.built_in[<&str>::from(StockSprite::Drone)])
    }

    /// A look such as `bulwark_hurt`, if the sprite has it.
    pub fn variant(&self, name: &str, variant: &str) -> Option<&Clip> {
        self.find(&format!("{name}_{variant}"))
    }
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        Self { built_in: pack(art::sprites(), &mut world.resource_mut()), own: Sheet::new() }
    }
}

fn add_own_sprites(rules: Res<Rules>, mut art: ResMut<Art>, mut images: ResMut<Assets<Image>>) {
    art.own = pack(&art::own_sprites(&rules.sprites).unwrap_or_default(), &mut images);
}

fn pack(grids: &BTreeMap<String, Drawing>, images: &mut Assets<Image>) -> Sheet {
    let frames = grids.values().flat_map(|grid| &grid.frames);
    let pictures: Vec<Image> =
        frames.flat_map(|frame| [frame.clone(), frame.silhouette()]).map(Image::from).collect();
    let mut builder = TextureAtlasBuilder::default();
    builder.padding(UVec2::ONE).initial_size(UVec2::splat(1024)).max_size(UVec2::splat(4096));
    for picture in &pictures {
        builder.add_texture(None, picture);
    }
    let Some(Ok((layout, _, texture))) = (!pictures.is_empty()).then(|| builder.build()) else {
        return Sheet::new();
    };
    let image = images.add(texture);
    let mut places = layout.textures.chunks(2).map(|pair| [pair[0].as_rect(), pair[1].as_rect()]);
    let clips = grids.iter().map(|(name, grid)| {
        let frames = places.by_ref().take(grid.frames.len()).collect();
        (
            name.clone(),
            Clip {
                image: image.clone(),
                frames,
                ticks_per_frame: grid.ticks_per_frame as f32,
                colour: main_colour(&grid.frames[0]),
            },
        )
    });
    clips.collect()
}

/// Weighted by brightness, so that outlines and shadows do not win.
fn main_colour(picture: &Picture) -> Color {
    let mut weights: BTreeMap<palette::Rgba, u32> = BTreeMap::new();
    for &pixel @ [red, green, blue, _] in &picture.pixels {
        *weights.entry(pixel).or_default() += u32::from(red.max(green).max(blue)).pow(2) >> 8;
    }
    let [red, green, blue, _] =
        weights.into_iter().max_by_key(|&(_, weight)| weight).unwrap_or_default().0;
    Color::srgb_u8(red, green, blue)
}

//! Bakes a sky, its stars and a skyline into one picture, which is far cheaper to draw than layers.

use std::collections::BTreeMap;

use bevy::math::{IVec2, ivec2};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::Deserialize;

use super::palette::{self, Ink, Rgba};
use super::{Drawing, Picture, SCREEN};
use crate::assets::{self, BuiltIn};

const BAYER: [[u32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
const SKY_HEIGHT: u32 = 336;

pub static BACKDROPS: BuiltIn<BTreeMap<String, Backdrop>> = BuiltIn::new(|| {
    let scenery: BTreeMap<String, Drawing> = assets::toml("art/scenery.toml")?;
    let designs: BTreeMap<String, BackdropDesign> = assets::toml("art/backdrops.toml")?;
    let resolved = designs.into_iter().map(|(name, design)| {
        let backdrop = design.resolve(&scenery);
        Ok((name.clone(), backdrop.map_err(|mistake| format!("the backdrop {name}: {mistake}"))?))
    });
    resolved.collect()
});

pub fn backdrops() -> &'static BTreeMap<String, Backdrop> {
    BACKDROPS.get()
}

pub struct Backdrop {
    sky: Vec<Rgba>,
    stars: u32,
    /// Each with its top left corner.
    pieces: Vec<(Picture, IVec2)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BackdropDesign {
    /// Palette letters from the top of the screen to the ground.
    sky: String,
    stars: u32,
    layers: Vec<Piece>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Piece {
    sprite: String,
    x: i32,
    y: i32,
}

impl BackdropDesign {
    /// Looks every name up now, so that a mistyped one cannot wait for its sector.
    fn resolve(self, scenery: &BTreeMap<String, Drawing>) -> Result<Backdrop, String> {
        let sky: Option<Vec<Rgba>> = self.sky.chars().map(palette::rgba).collect();
        let sky = sky.filter(|sky| !sky.is_empty()).ok_or("its sky must be palette letters")?;
        let pieces = self.layers.iter().map(|Piece { sprite, x, y }| {
            let drawing = scenery.get(sprite).ok_or(format!("no scenery is named `{sprite}`"))?;
            let picture = drawing.frames[0].clone();
            let top = SCREEN.y as i32 - y - picture.size.y as i32;
            Ok((picture, ivec2(*x, top)))
        });
        Ok(Backdrop { sky, stars: self.stars, pieces: pieces.collect::<Result<_, String>>()? })
    }
}

impl Backdrop {
    pub fn bake(&self) -> Picture {
        self.paint_skyline(self.sky())
    }

    /// For a scene that moves it against the sky.
    pub fn skyline(&self) -> Picture {
        self.paint_skyline(Picture::from_fn(SCREEN, |_, _| palette::CLEAR))
    }

    pub fn sky(&self) -> Picture {
        let stops = &self.sky;
        let last = stops.len() as u32 - 1;
        let mut picture = Picture::from_fn(SCREEN, |x, y| {
            let sixteenths = y * last * 16 / SKY_HEIGHT + BAYER[y as usize % 4][x as usize % 4];
            stops[(sixteenths / 16).min(last) as usize]
        });
        let mut scatter = Xoshiro256PlusPlus::seed_from_u64(self.stars.into());
        for star in 0..self.stars {
            let ink = if star % 4 == 0 { Ink::STEEL } else { Ink::SLATE };
            picture.pixels[scatter.random_range(0..SCREEN.x * SCREEN.y * 2 / 3) as usize] =
                ink.rgba();
        }
        picture
    }

    fn paint_skyline(&self, mut picture: Picture) -> Picture {
        for (piece, corner) in &self.pieces {
            picture.paint(piece, *corner);
        }
        picture
    }
}

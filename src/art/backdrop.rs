//! Bakes a sky, its stars and a skyline into one picture, which is far cheaper to draw than layers.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use bevy::math::ivec2;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::Deserialize;

use super::palette::{self, Ink};
use super::{Grid, Picture, SCREEN};

const BAYER: [[u32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
const SKY_HEIGHT: u32 = 336;

static SCENERY: LazyLock<BTreeMap<String, Grid>> =
    LazyLock::new(|| super::built_in(include_str!("../../assets/art/scenery.toml")));

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Backdrop {
    /// Palette letters from the top of the screen to the ground.
    sky: String,
    stars: u32,
    layers: Vec<Layer>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Layer {
    sprite: String,
    x: i32,
    y: i32,
}

impl Backdrop {
    pub fn bake(&self) -> Picture {
        let stops: Vec<_> = self.sky.chars().filter_map(palette::rgba).collect();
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
        for layer in &self.layers {
            let piece = &SCENERY[&layer.sprite].frames[0];
            picture.paint(piece, ivec2(layer.x, SCREEN.y as i32 - layer.y - piece.size.y as i32));
        }
        picture
    }
}

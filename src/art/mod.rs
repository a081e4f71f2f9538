//! The game's pictures as data: pixel grids, backdrops and lettering, read from `assets/art`.

mod backdrop;
mod font;
mod grid;
pub mod palette;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;

pub use backdrop::Backdrop;
pub use font::{EM, Face, faces};
pub use grid::{Grid, Picture};

/// The whole screen, in art pixels.
pub const SCREEN: bevy::math::UVec2 = bevy::math::uvec2(640, 360);
/// How much a rules file may add to the built-in sprites.
pub const MAX_ADDED_PIXELS: usize = 1_000_000;

static SPRITE_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art/sprites");

pub fn sprites() -> &'static BTreeMap<String, Grid> {
    static SPRITES: LazyLock<BTreeMap<String, Grid>> = LazyLock::new(|| {
        let texts = SPRITE_FILES.files().filter_map(|file| file.contents_utf8());
        texts.flat_map(built_in::<BTreeMap<String, Grid>>).collect()
    });
    &SPRITES
}

pub fn backdrops() -> &'static BTreeMap<String, Backdrop> {
    static BACKDROPS: LazyLock<BTreeMap<String, Backdrop>> =
        LazyLock::new(|| built_in(include_str!("../../assets/art/backdrops.toml")));
    &BACKDROPS
}

fn built_in<T: DeserializeOwned>(text: &str) -> T {
    toml::from_str(text).unwrap_or_else(|error| panic!("assets/art: {error}"))
}

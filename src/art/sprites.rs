//! The built-in sprites, and those that a rules file adds.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Drawing;
use crate::assets::{self, BuiltIn};
use crate::toml_file::{self, Mistake};

const MAX_OWN_PIXELS: usize = 1_000_000;

pub static SPRITES: BuiltIn<BTreeMap<String, Drawing>> = BuiltIn::new(|| {
    let mut sprites = BTreeMap::new();
    for path in assets::paths_in("art/sprites/") {
        sprites.append(&mut assets::toml(&path)?);
    }
    Ok(sprites)
});

pub fn sprites() -> &'static BTreeMap<String, Drawing> {
    SPRITES.get()
}

/// Reads the `sprites` table of a rules file.
pub fn own_sprites(table: &toml::Table) -> Result<BTreeMap<String, Drawing>, Mistake> {
    #[derive(Deserialize)]
    struct SpritesTable {
        sprites: BTreeMap<String, Drawing>,
    }
    let file = toml::Table::from_iter([("sprites".into(), table.clone().into())]);
    let SpritesTable { sprites } = toml_file::typed(file)?;
    if sprites.values().map(Drawing::pixel_count).sum::<usize>() > MAX_OWN_PIXELS {
        return Err(Mistake::at(&["sprites"], format!("more than {MAX_OWN_PIXELS} pixels in all")));
    }
    Ok(sprites)
}

//! The palette, and names for the colours that code uses.

use std::collections::BTreeMap;

use bevy::color::{Color, ColorToPacked, Srgba};

use crate::assets::{self, BuiltIn};

pub type Rgba = [u8; 4];
pub const CLEAR: Rgba = [0; 4];

pub static PALETTE: BuiltIn<[Option<Rgba>; 128]> = BuiltIn::new(|| {
    let hex: BTreeMap<char, String> = assets::toml("art/palette.toml")?;
    Ok(std::array::from_fn(|index| match char::from(index as u8) {
        '.' => Some(CLEAR),
        letter => Some(Srgba::hex(hex.get(&letter)?).ok()?.to_u8_array()),
    }))
});

pub fn rgba(letter: char) -> Option<Rgba> {
    *PALETTE.get().get(letter as usize)?
}

/// A colour of the palette, by its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink(char);

impl Ink {
    pub const BLACK: Self = Self('k');
    pub const NIGHT: Self = Self('n');
    pub const DUSK: Self = Self('d');
    pub const DARK_SLATE: Self = Self('m');
    pub const SLATE: Self = Self('s');
    pub const STEEL: Self = Self('g');
    pub const MIST: Self = Self('l');
    pub const WHITE: Self = Self('w');
    pub const DEEP_TEAL: Self = Self('t');
    pub const TEAL: Self = Self('T');
    pub const CYAN: Self = Self('c');
    pub const BLUE: Self = Self('b');
    pub const FOREST: Self = Self('f');
    pub const GREEN: Self = Self('G');
    pub const LIME: Self = Self('L');
    pub const YELLOW: Self = Self('y');
    pub const ORANGE: Self = Self('o');
    pub const RED: Self = Self('r');
    pub const VIOLET: Self = Self('v');
    pub const BOMB: Self = Self('x');
    pub const BOMB_EDGE: Self = Self('X');

    pub fn rgba(self) -> Rgba {
        rgba(self.0).expect("every named ink is in the palette")
    }

    pub fn colour(self) -> Color {
        Srgba::from_u8_array(self.rgba()).into()
    }

    pub fn faded(self, alpha: f32) -> Color {
        Srgba { alpha, ..Srgba::from_u8_array(self.rgba()) }.into()
    }
}

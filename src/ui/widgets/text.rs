//! Text in the game's two fonts.

use bevy::prelude::*;

use super::boxes::spread;
use crate::art::palette::Ink;
use crate::text::printable;
use crate::view::Typeface;

/// About the width of a heading's letter at scale 1.
const HEADING_ADVANCE: usize = 8;

fn set(text: &str, typeface: Typeface, layout: TextLayout) -> impl Bundle + use<> {
    (Text(printable(text)), typeface, layout)
}

fn wrapping(justify: Justify) -> TextLayout {
    TextLayout::new(justify, LineBreak::WordOrCharacter)
}

/// One line that never breaks, for a key or a number.
pub fn value<T: AsRef<str>>(text: T, ink: Ink) -> impl Bundle + use<T> {
    (set(text.as_ref(), Typeface::Body, TextLayout::no_wrap()), TextColor(ink.colour()))
}

/// Breaks only where it has no room.
pub fn label<T: AsRef<str>>(text: T, ink: Ink) -> impl Bundle + use<T> {
    (set(text.as_ref(), Typeface::Body, wrapping(Justify::Left)), TextColor(ink.colour()))
}

/// Centred, on as many lines as it takes.
pub fn paragraph<T: AsRef<str>>(text: T, ink: Ink) -> impl Bundle + use<T> {
    (set(text.as_ref(), Typeface::Body, wrapping(Justify::Center)), TextColor(ink.colour()))
}

pub fn heading<T: AsRef<str>>(text: T, scale: u8, ink: Ink) -> impl Bundle + use<T> {
    let shadow = TextShadow { offset: Vec2::Y * f32::from(scale), color: Ink::BLACK.colour() };
    let capitals = text.as_ref().to_uppercase();
    let text = set(&capitals, Typeface::Heading(scale), wrapping(Justify::Center));
    (text, TextColor(ink.colour()), shadow)
}

/// The largest heading, up to `scale`, that has room on one line of `width`.
pub fn fitted_heading(text: String, scale: u8, width: usize, ink: Ink) -> impl Bundle {
    let scale = fitting_scale(&text, scale, width);
    heading(text, scale, ink)
}

pub fn fitting_scale(text: &str, largest: u8, width: usize) -> u8 {
    let advances = text.chars().map(|letter| {
        HEADING_ADVANCE / if matches!(letter, ',' | '.' | '\u{202f}') { 2 } else { 1 }
    });
    (width / advances.sum::<usize>().max(1)).clamp(1, largest.into()) as u8
}

/// A name on the left and its value on the right.
pub fn pair(name: String, shown: String, ink: Ink) -> impl Bundle {
    (spread(), children![label(name, Ink::STEEL), value(shown, ink)])
}

/// Touches the text only if it differs, because each touch lays the screen out again.
pub fn write(text: Mut<Text>, words: &str) {
    text.map_unchanged(|text| &mut text.0).set_if_neq(printable(words));
}

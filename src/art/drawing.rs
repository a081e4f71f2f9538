//! Turns rows of palette letters into pixels.

use bevy::math::{IVec2, UVec2, uvec2};

use serde::Deserialize;

use super::palette::{self, CLEAR, Rgba};

/// The whole screen, in art pixels.
pub const SCREEN: UVec2 = uvec2(640, 360);
const MAX_FRAMES: usize = 16;

/// An animated sprite.
#[derive(Debug, Deserialize)]
#[serde(try_from = "Source")]
pub struct Drawing {
    pub ticks_per_frame: u32,
    pub frames: Vec<Picture>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Source {
    ticks: Option<std::num::NonZeroU32>,
    #[serde(default)]
    mirror: bool,
    frames: Vec<String>,
}

impl Drawing {
    pub fn pixel_count(&self) -> usize {
        self.frames.iter().map(|frame| frame.pixels.len()).sum()
    }
}

impl TryFrom<Source> for Drawing {
    type Error = String;

    fn try_from(source: Source) -> Result<Self, String> {
        let frames = source.frames.iter().map(|rows| Picture::parse(rows, source.mirror));
        let frames = frames.collect::<Result<Vec<_>, _>>()?;
        if !(1..=MAX_FRAMES).contains(&frames.len())
            || frames.iter().any(|frame| frame.size != frames[0].size)
        {
            return Err(format!("a sprite needs 1 to {MAX_FRAMES} frames of one size"));
        }
        Ok(Self { ticks_per_frame: source.ticks.map_or(12, Into::into), frames })
    }
}

/// Pixels in rows, from the top.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub size: UVec2,
    pub pixels: Vec<Rgba>,
}

impl Picture {
    pub fn from_fn(size: UVec2, mut colour: impl FnMut(u32, u32) -> Rgba) -> Self {
        let pixels = (0..size.x * size.y).map(|index| colour(index % size.x, index / size.x));
        Self { size, pixels: pixels.collect() }
    }

    fn parse(rows: &str, mirror: bool) -> Result<Self, String> {
        let mut picture = Self { size: UVec2::ZERO, pixels: Vec::new() };
        for row in rows.split_whitespace() {
            let mirrored = row.chars().rev().filter(|_| mirror);
            for letter in row.chars().chain(mirrored) {
                let colour = palette::rgba(letter)
                    .ok_or_else(|| format!("`{letter}` is not in the palette"))?;
                picture.pixels.push(colour);
            }
            let width = row.len() as u32 * if mirror { 2 } else { 1 };
            if picture.size.y > 0 && width != picture.size.x {
                return Err(format!(
                    "row {} is not as long as the one above it",
                    picture.size.y + 1
                ));
            }
            picture.size = uvec2(width, picture.size.y + 1);
        }
        if picture.pixels.is_empty() || picture.size.cmpgt(SCREEN).any() {
            return Err("a frame must be from 1x1 to 640x360 pixels".into());
        }
        Ok(picture)
    }

    /// Paints `other` with its top left corner at `corner`, clipped at the edges.
    pub fn paint(&mut self, other: &Self, corner: IVec2) {
        for (y, row) in (corner.y..).zip(other.pixels.chunks(other.size.x as usize)) {
            for (x, &pixel) in (corner.x..).zip(row) {
                if pixel != CLEAR
                    && (0..self.size.x as i32).contains(&x)
                    && (0..self.size.y as i32).contains(&y)
                {
                    self.pixels[(y * self.size.x as i32 + x) as usize] = pixel;
                }
            }
        }
    }

    /// The same outline, filled with white.
    pub fn silhouette(&self) -> Self {
        let fill = |&pixel: &Rgba| if pixel == CLEAR { CLEAR } else { [u8::MAX; 4] };
        Self { size: self.size, pixels: self.pixels.iter().map(fill).collect() }
    }
}

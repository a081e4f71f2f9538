//! Builds TrueType fonts from pixel grids, because Bevy's text takes font files.

use std::collections::BTreeMap;
use std::error::Error;

use kurbo::{BezPath, Rect, Shape};
use serde::Deserialize;
use write_fonts::FontBuilder;
use write_fonts::tables::cmap::Cmap;
use write_fonts::tables::glyf::{GlyfLocaBuilder, Glyph, SimpleGlyph};
use write_fonts::tables::head::Head;
use write_fonts::tables::hhea::Hhea;
use write_fonts::tables::hmtx::{Hmtx, LongMetric};
use write_fonts::tables::maxp::Maxp;
use write_fonts::tables::name::{Name, NameRecord};
use write_fonts::types::{GlyphId, NameId};

use crate::assets::{self, BuiltIn};

/// The font size, and line height, at which one cell of a glyph is one pixel.
pub const EM: f32 = 10.0;
const ROWS_BELOW_BASELINE: f64 = 2.0;
const UNITS_PER_PIXEL: i16 = 64;

/// A grid of `#` and `.` for each character.
#[derive(Deserialize)]
pub struct Face(BTreeMap<char, String>);

static FACES: BuiltIn<BTreeMap<String, Face>> = BuiltIn::new(|| assets::toml("art/fonts.toml"));

pub fn faces() -> &'static BTreeMap<String, Face> {
    FACES.get()
}

pub fn can_print(letter: char) -> bool {
    faces()["text"].has(letter)
}

impl Face {
    pub fn has(&self, letter: char) -> bool {
        self.0.contains_key(&letter)
    }

    pub fn to_truetype(&self, family: &str) -> Result<Vec<u8>, Box<dyn Error>> {
        // Glyph 0 is what a font shows for a character that it lacks.
        let grids = [&self.0[&char::REPLACEMENT_CHARACTER]].into_iter().chain(self.0.values());
        let mut outlines = GlyfLocaBuilder::new();
        let mut metrics = Vec::new();
        for grid in grids {
            let outline =
                SimpleGlyph::from_bezpath(&trace(grid)).map_err(|error| format!("{error:?}"))?;
            let width = grid.lines().next().map_or(0, str::len) as u16;
            metrics.push(LongMetric::new((width + 1) * UNITS_PER_PIXEL as u16, outline.bbox.x_min));
            outlines.add_glyph(&Glyph::from(outline))?;
        }
        let (glyf, loca, loca_format) = outlines.build();
        let count = metrics.len() as u16;
        let head = Head {
            units_per_em: EM as u16 * UNITS_PER_PIXEL as u16,
            index_to_loc_format: loca_format as i16,
            ..Head::default()
        };
        let hhea = Hhea {
            ascender: (8 * UNITS_PER_PIXEL).into(),
            descender: (-2 * UNITS_PER_PIXEL).into(),
            number_of_h_metrics: count,
            ..Hhea::default()
        };
        let name = NameRecord::new(3, 1, 0x409, NameId::FAMILY_NAME, family.to_owned().into());
        Ok(FontBuilder::new()
            .add_table(&head)?
            .add_table(&hhea)?
            .add_table(&Maxp::new(count))?
            .add_table(&Hmtx::new(metrics, Vec::new()))?
            .add_table(&Cmap::from_mappings(self.0.keys().copied().zip((1..).map(GlyphId::new)))?)?
            .add_table(&Name::new(vec![name]))?
            .add_table(&glyf)?
            .add_table(&loca)?
            .build())
    }
}

/// One square for each lit cell.
fn trace(grid: &str) -> BezPath {
    let mut path = BezPath::new();
    for (row, cells) in grid.lines().rev().enumerate() {
        for (column, _) in cells.match_indices('#') {
            let (x, y) = (column as f64, row as f64 - ROWS_BELOW_BASELINE);
            let cell = Rect::new(x, y, x + 1.0, y + 1.0).scale_from_origin(UNITS_PER_PIXEL.into());
            path.extend(cell.path_elements(0.0));
        }
    }
    path
}

//! A uniform grid that finds a bullet's first target without trying them all.

use bevy::prelude::*;

use crate::game::body::Body;
use crate::game::sweep::{Hit, first_touch, overlaps};

/// Below this many bullets, sorting targets into cells costs more than it saves.
const FEW_BULLETS: usize = 8;
const MAX_CELLS_PER_SIDE: f32 = 64.0;
/// Keeps rounding from hiding a touch at the very edge of a box.
const SLACK: f32 = 0.01;

pub struct TargetGrid<'a> {
    targets: &'a [Body],
    corner: Vec2,
    cells_per_pixel: Vec2,
    size: UVec2,
    /// Where each cell's entries start. Cells run in rows, so neighbours' entries are adjacent.
    starts: Vec<u32>,
    entries: Vec<(Rect, u32)>,
    /// The largest target. Each is filed under its low corner only, so searches reach back this far.
    largest: Vec2,
}

impl<'a> TargetGrid<'a> {
    pub fn new(targets: &'a [Body], bullets: usize) -> Self {
        let boxes = targets.iter().zip(0..).map(|(body, index)| (body.swept(), index));
        let mut grid = Self {
            targets,
            corner: Vec2::ZERO,
            cells_per_pixel: Vec2::ZERO,
            size: UVec2::ONE,
            starts: vec![0, targets.len() as u32],
            entries: boxes.collect(),
            largest: Vec2::ZERO,
        };
        if bullets >= FEW_BULLETS && !targets.is_empty() {
            grid.sort_into_cells();
        }
        grid
    }

    /// The first target on the bullet's way for which `counts` holds. Ties go to the lower index.
    pub fn first_hit(&self, bullet: &Body, counts: impl Fn(usize) -> bool) -> Option<Hit> {
        let swept = bullet.swept();
        let swept = Rect { min: swept.min - SLACK, max: swept.max + SLACK };
        let (low, high) = (self.cell(swept.min - self.largest), self.cell(swept.max));
        let mut first: Option<Hit> = None;
        for row in (low.y..=high.y).map(|y| (y * self.size.x) as usize) {
            let span = self.starts[row + low.x as usize] as usize
                ..self.starts[row + high.x as usize + 1] as usize;
            for &(area, index) in &self.entries[span] {
                let index = index as usize;
                if overlaps(area, swept)
                    && counts(index)
                    && let Some(along) = first_touch(bullet, &self.targets[index])
                    && first.is_none_or(|first| (along, index) < (first.along, first.index))
                {
                    first = Some(Hit { index, along });
                }
            }
        }
        first
    }

    /// Of the points within `sight` above `from`, the one that is least out of a shot's way. Ties go
    /// to the lower index.
    pub fn least_detour(&self, from: Vec2, sight: Vec2) -> Option<Vec2> {
        /// A pixel aside weighs as much as this many ahead.
        const ASIDE: f32 = 2.0;
        let mut best: Option<(f32, u32, Vec2)> = None;
        for y in self.cell(from).y..=self.cell(from + sight).y {
            let nearest = if y == 0 {
                0.0
            } else {
                self.corner.y + y as f32 / self.cells_per_pixel.y - from.y
            };
            let reach = best
                .map_or(sight.x, |(cost, ..)| sight.x.min((cost - nearest.max(0.0)) / ASIDE))
                + SLACK;
            if reach < 0.0 {
                break;
            }
            let [low, high] = [-reach, reach]
                .map(|aside| (y * self.size.x + self.cell(from + Vec2::X * aside).x) as usize);
            for &(area, index) in
                &self.entries[self.starts[low] as usize..self.starts[high + 1] as usize]
            {
                let way = area.min - from;
                let cost = way.x.abs() * ASIDE + way.y;
                if way.y > 0.0
                    && way.abs().cmplt(sight).all()
                    && best.is_none_or(|(least, first, _)| (cost, index) < (least, first))
                {
                    best = Some((cost, index, way));
                }
            }
        }
        best.map(|(.., way)| way)
    }

    fn cell(&self, point: Vec2) -> UVec2 {
        ((point - self.corner) * self.cells_per_pixel).as_uvec2().min(self.size - 1)
    }

    /// A counting sort by cell.
    fn sort_into_cells(&mut self) {
        let mut corners = Rect::EMPTY;
        for (area, _) in &self.entries {
            corners = corners.union_point(area.min);
            self.largest = self.largest.max(area.size());
        }
        let extent = corners.size().max(Vec2::ONE);
        // Columns are cheap to cross and rows are not, so cells are narrow.
        let wanted = (extent / self.largest.max(Vec2::ONE) * vec2(2.0, 1.0)).ceil();
        let most = (2.0 * (self.entries.len() as f32).sqrt()).ceil().min(MAX_CELLS_PER_SIDE);
        let size = wanted.clamp(Vec2::ONE, Vec2::splat(most));
        (self.corner, self.cells_per_pixel, self.size) =
            (corners.min, size / extent, size.as_uvec2());

        let cells = self.entries.iter().map(|(area, _)| self.cell(area.min));
        let cells: Vec<usize> =
            cells.map(|cell| (cell.y * self.size.x + cell.x) as usize).collect();
        self.starts = vec![0; self.size.element_product() as usize + 1];
        for &cell in &cells {
            self.starts[cell] += 1;
        }
        for cell in 1..self.starts.len() {
            self.starts[cell] += self.starts[cell - 1];
        }
        for (entry, cell) in self.entries.clone().into_iter().zip(cells) {
            self.starts[cell] -= 1;
            self.entries[self.starts[cell] as usize] = entry;
        }
    }
}

//! Bunkers: grids of small cells that erode and mend.

use bevy::prelude::*;
use serde::Serialize;

use super::arsenal::Arsenal;
use super::body::{Body, in_order};
use super::climate::Climate;
use super::messages::Erosion;
use super::player::Cannon;
use super::tick::{AddTickMessage, armed_with};
use super::{AddToChecksum, Clock, Cue, Intent, Seat, Tick, TickSystems};
use crate::rules::{BunkerRules, Rules, Stat, Stats, TICKS_PER_SECOND};

/// The side of a cell in pixels.
pub const CELL: f32 = 2.0;

#[derive(Default)]
pub struct BunkersPlugin;

impl Plugin for BunkersPlugin {
    fn build(&self, app: &mut App) {
        app.add_tick_message::<Erosion>()
            .add_systems(
                Tick,
                (
                    erode_and_mend,
                    overgrow.run_if(is_time_to_grow),
                    strip.run_if(armed_with(&[Stat::Bare])),
                )
                    .chain()
                    .in_set(TickSystems::Defend),
            )
            .add_systems(
                Tick,
                raise.run_if(armed_with(&[Stat::Builds])).in_set(TickSystems::Aftermath),
            )
            .add_systems(Tick, carry.in_set(TickSystems::Carry))
            .add_to_checksum::<Bunker>("bunker");
    }
}

#[derive(Component, Clone, Debug, PartialEq, Serialize)]
#[require(Name::new("Bunker"))]
pub struct Bunker {
    /// Its place in the rules' list. Those that a cannon has raised come after them.
    pub place: usize,
    /// One bit for each cell, with the bottom row first.
    pub rows: Vec<u32>,
    pub raised_at: Option<f32>,
}

impl Bunker {
    pub fn all_whole(rules: &BunkerRules) -> Vec<Self> {
        (0..rules.at.len())
            .map(|place| Self { place, rows: whole_rows(rules).collect(), raised_at: None })
            .collect()
    }

    /// A belt carries only the city's own.
    pub fn x(&self, rules: &BunkerRules, belt: f32) -> f32 {
        self.raised_at.unwrap_or_else(|| rules.at[self.place].0 + belt)
    }

    pub fn body(&self, rules: &BunkerRules, belt: f32) -> Body {
        let cells = vec2(columns(rules) as f32, self.rows.len() as f32);
        let grown = (self.rows.len() - rules.shape.len()) as f32 * CELL;
        Body::new(vec2(self.x(rules, belt), rules.height.0 + grown / 2.0), cells * CELL / 2.0)
    }

    pub fn rebuild(&mut self, rules: &BunkerRules) {
        self.rows = whole_rows(rules).collect();
    }

    /// The centre of the highest solid cell in `area`.
    pub fn solid_within(&self, body: &Body, area: Rect) -> Option<Vec2> {
        let cells =
            (0..self.rows.len() as i32).rev().flat_map(|y| (0..32).map(move |x| ivec2(x, y)));
        cells
            .filter(|&cell| self.is_solid(cell))
            .map(|cell| centre(body, cell))
            .find(|&centre| area.contains(centre))
    }

    pub fn cells(&self) -> u32 {
        self.rows.iter().map(|row| row.count_ones()).sum()
    }

    pub fn is_solid(&self, cell: IVec2) -> bool {
        (0..32).contains(&cell.x)
            && self.rows.get(cell.y as usize).is_some_and(|row| row >> cell.x & 1 == 1)
    }

    /// How far along the way from `from` to `to` the first solid cell is, from 0 to 1.
    pub fn first_solid(&self, body: &Body, from: Vec2, to: Vec2) -> Option<f32> {
        let steps = (from.distance(to) / (CELL / 2.0)).ceil().max(1.0);
        let solid = |along: &f32| {
            self.is_solid(((from.lerp(to, *along) - body.rect().min) / CELL).floor().as_ivec2())
        };
        (0..=steps as u32).map(|step| step as f32 / steps).find(solid)
    }

    /// Removes every cell for whose centre `covered` holds.
    fn without(&self, body: &Body, covered: impl Fn(Vec2, IVec2) -> bool) -> Self {
        let rows = (0..).zip(&self.rows).map(|(y, &row)| {
            let gone =
                |&x: &i32| row >> x & 1 == 1 && covered(centre(body, ivec2(x, y)), ivec2(x, y));
            (0..32).filter(gone).fold(row, |row, x| row & !(1 << x))
        });
        Self { rows: rows.collect(), ..*self }
    }

    /// Restores up to `cells` cells, from the bottom up.
    fn mended(&self, rules: &BunkerRules, mut cells: u32) -> Self {
        let rows = self.rows.iter().zip(whole_rows(rules)).map(|(&row, whole)| {
            let mut row = row;
            while cells > 0 && whole & !row != 0 {
                row |= 1 << (whole & !row).trailing_zeros();
                cells -= 1;
            }
            row
        });
        Self { rows: rows.collect(), ..*self }
    }
}

fn centre(bunker: &Body, cell: IVec2) -> Vec2 {
    bunker.rect().min + (cell.as_vec2() + 0.5) * CELL
}

fn columns(rules: &BunkerRules) -> usize {
    rules.shape.iter().map(|row| row.chars().count()).max().unwrap_or(0)
}

fn whole_rows(rules: &BunkerRules) -> impl Iterator<Item = u32> {
    rows_of(&rules.shape)
}

fn rows_of(shape: &[String]) -> impl Iterator<Item = u32> {
    let bits =
        |row: &String| row.chars().rev().fold(0, |bits, cell| bits << 1 | u32::from(cell == '#'));
    shape.iter().rev().map(bits)
}

/// Taking cells away gives the same result in any order.
fn erode_and_mend(
    mut erosions: MessageReader<Erosion>,
    mut bunkers: Query<(&mut Bunker, &Body)>,
    rules: Res<Rules>,
    stats: Res<Stats>,
    clock: Res<Clock>,
) {
    for erosion in erosions.read() {
        let (Erosion::Crater { bunker, .. } | Erosion::Grind { bunker, .. }) = *erosion;
        let Ok((mut bunker, body)) = bunkers.get_mut(bunker) else {
            continue;
        };
        let eroded = bunker.without(body, |centre, cell| match *erosion {
            Erosion::Grind { area, .. } => area.contains(centre),
            // Every other cell goes from further off, which leaves a ragged rim.
            Erosion::Crater { at, .. } => {
                centre.distance(at) < rules.bunkers.crater.0 + ((cell.x + cell.y) % 2) as f32 * CELL
            }
        });
        bunker.set_if_neq(eroded);
    }
    let every = rules.bunkers.mend_every.ticks().max(1);
    if stats.has(Stat::Mend) && clock.tick.is_multiple_of(every) {
        let cells = (stats.count(Stat::Mend) * every).div_ceil(TICKS_PER_SECOND);
        for (mut bunker, _) in &mut bunkers {
            let mended = bunker.mended(&rules.bunkers, cells);
            bunker.set_if_neq(mended);
        }
    }
}

fn carry(bunkers: Query<(&Bunker, &mut Body)>, climate: Res<Climate>, rules: Res<Rules>) {
    for (bunker, mut body) in bunkers {
        body.at.x = bunker.x(&rules.bunkers, climate.belt);
    }
}

fn is_time_to_grow(climate: Res<Climate>, rules: Res<Rules>, clock: Res<Clock>) -> bool {
    let every = rules.sectors[climate.sector].overgrowth.every.ticks();
    every > 0 && clock.tick.is_multiple_of(every)
}

/// Each row gains one cell that touches what stands already.
fn overgrow(
    bunkers: Query<(&mut Bunker, &mut Body), Without<Cannon>>,
    climate: Res<Climate>,
    rules: Res<Rules>,
) {
    let within = (1_u64 << columns(&rules.bunkers)) - 1;
    let vines =
        rows_of(&rules.sectors[climate.sector].overgrowth.shape).map(|row| row & within as u32);
    let wild = Vec::from_iter(whole_rows(&rules.bunkers).chain(vines));
    for (mut bunker, mut body) in
        bunkers.into_iter().filter(|(bunker, _)| bunker.raised_at.is_none())
    {
        let row = |y: usize| bunker.rows.get(y).copied().unwrap_or(0);
        let rows = wild.iter().enumerate().map(|(y, wild)| {
            let support = y.checked_sub(1).map_or(u32::MAX, row) | row(y);
            let room = wild & !row(y) & (support | support << 1 | support >> 1);
            row(y) | room.isolate_lowest_one()
        });
        let grown = Bunker { rows: rows.collect(), ..*bunker };
        if bunker.set_if_neq(grown) {
            *body = bunker.body(&rules.bunkers, climate.belt);
        }
    }
}

fn strip(bunkers: Query<&mut Bunker>) {
    for mut bunker in
        bunkers.into_iter().filter(|bunker| bunker.raised_at.is_none() && bunker.cells() > 0)
    {
        bunker.rows.fill(0);
    }
}

/// What the lance key does for a cannon that builds.
fn raise(
    mut commands: Commands,
    mut cannons: Query<(&Seat, &mut Cannon, &Body, &Intent)>,
    mut bunkers: Query<(&mut Bunker, &mut Body), Without<Cannon>>,
    arsenal: Res<Arsenal>,
    rules: Res<Rules>,
    mut cues: MessageWriter<Cue>,
) {
    let builders = cannons.iter_mut().filter(|(seat, cannon, _, intent)| {
        arsenal[**seat].has(Stat::Builds) && intent.lance && cannon.lance >= 1.0 && !cannon.out
    });
    let mut places = bunkers.count()..;
    for (_, mut cannon, body, ..) in in_order(builders, |&(&seat, ..)| seat) {
        let new = |place| Bunker {
            place,
            rows: whole_rows(&rules.bunkers).collect(),
            raised_at: Some(body.at.x),
        };
        let raised = || bunkers.iter().filter(|(bunker, _)| bunker.raised_at.is_some());
        let is_full = raised().count() >= rules.weapons.most_raised.0 as usize;
        // It takes the place of one that stands there already, or else of the most worn of too many.
        let here = bunkers.iter().filter(|(_, wall)| (wall.at.x - body.at.x).abs() < wall.half.x);
        let worn =
            raised().filter(|_| is_full).min_by_key(|(bunker, _)| (bunker.cells(), bunker.place));
        let here = here.min_by_key(|(bunker, _)| bunker.place);
        if here.is_some_and(|(bunker, _)| bunker.rows == new(0).rows) {
            continue;
        }
        cannon.lance -= 1.0;
        let replaced = here.or(worn).map(|(bunker, _)| bunker.place);

        let built = new(replaced.or_else(|| places.next()).unwrap_or_default());
        let wall = built.body(&rules.bunkers, 0.0);
        cues.write(Cue::Raised { at: wall.at });
        match bunkers.iter_mut().find(|(bunker, _)| bunker.place == built.place) {
            Some((mut bunker, mut body)) => (*bunker, *body) = (built, wall),
            None => _ = commands.spawn((wall, built)),
        }
    }
}

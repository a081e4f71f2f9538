//! Whether an invader can be hurt, and whether it has a clear line to attack.

use bevy::prelude::*;
use rand::RngExt;
use serde::Serialize;

use super::invader::Dice;
use super::{Boss, Invader, Members, Posture, Slot};
use crate::rules::{Hatch, Rules};

#[derive(Component, Serialize)]
pub(super) struct Doors {
    open: u32,
    cycle: u32,
    elapsed: u32,
}

impl Doors {
    pub fn new(hatch: Hatch, dice: &mut Dice) -> Self {
        // Doors that never open would make a wave endless.
        let open = hatch.open.ticks().max(1);
        let cycle = open + hatch.shut.ticks();
        Self { open, cycle, elapsed: dice.random_range(0..cycle) }
    }
}

pub(super) fn work_hatches(mut hatches: Query<(&mut Doors, &mut Posture)>) {
    for (mut doors, mut posture) in &mut hatches {
        doors.elapsed = (doors.elapsed + 1) % doors.cycle;
        posture.shut = doors.elapsed >= doors.open;
    }
}

#[derive(Clone, Copy, Default)]
struct Column {
    bottom_row: usize,
    has_warden: bool,
}

pub(super) fn read_formations(
    formations: Query<&Members, (Changed<Members>, Without<Boss>)>,
    mut members: Query<(&Invader, &Slot, &mut Posture)>,
    rules: Res<Rules>,
) {
    for living in &formations {
        let mut columns: Vec<Column> = Vec::new();
        for (invader, slot, _) in members.iter_many(living.iter()) {
            columns.resize(columns.len().max(slot.column + 2), Column::default());
            let column = &mut columns[slot.column];
            column.bottom_row = column.bottom_row.max(slot.row);
            column.has_warden |= rules.enemies[invader.kind].wards;
        }
        let mut found = members.iter_many_mut(living.iter());
        while let Some((_, slot, mut posture)) = found.fetch_next() {
            let own = columns[slot.column];
            let beside = columns[slot.column.saturating_sub(1)].has_warden
                || columns[slot.column + 1].has_warden;
            posture.covered = slot.row < own.bottom_row;
            // A Warden's column is never shielded, so every Warden can be reached.
            posture.warded = beside && !own.has_warden;
        }
    }
}

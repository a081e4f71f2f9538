//! What an invader's doors and neighbours do for it: shield it, hoist it or block its line of fire.

use bevy::prelude::*;
use rand::RngExt;
use serde::Serialize;

use super::invader::Dice;
use super::{Boss, Invader, March, Members, Posture, Slot};
use crate::game::body::Body;
use crate::rules::{Band, Hatch, Rules, Speed, Stats};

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

#[derive(Component, Serialize)]
pub(super) struct Shy;

pub(super) fn hide_up_high(
    shy: Query<(&Body, &mut Posture), With<Shy>>,
    rules: Res<Rules>,
    stats: Res<Stats>,
) {
    for (body, mut posture) in shy {
        posture.aloof = rules.bands.with(&stats).at(body.at.y) == Band::High;
    }
}

#[derive(Clone, Copy, Default)]
struct Column {
    bottom_row: usize,
    has_warden: bool,
    lift: f32,
}

pub(super) fn read_formations(
    formations: Query<(&mut March, &Members), (Changed<Members>, Without<Boss>)>,
    mut members: Query<(&Invader, &Slot, &mut Posture)>,
    rules: Res<Rules>,
) {
    for (mut march, living) in formations {
        march.is_anchored = false;
        let mut columns: Vec<Column> = Vec::new();
        for (invader, slot, _) in members.iter_many(living.iter()).matched() {
            columns.resize(columns.len().max(slot.column + 2), Column::default());
            let column = &mut columns[slot.column];
            column.bottom_row = column.bottom_row.max(slot.row);
            let enemy = &rules.enemies[invader.kind];
            column.has_warden |= enemy.wards;
            column.lift = column.lift.max(enemy.lifts.map_or(0.0, Speed::per_tick));
            march.is_anchored |= enemy.anchors;
        }
        march.has_lifter = columns.iter().any(|column| column.lift > 0.0);
        let mut found = members.iter_many_mut(living.iter()).matched();
        while let Some((_, slot, mut posture)) = found.fetch_next() {
            let own = columns[slot.column];
            let beside = [columns[slot.column.saturating_sub(1)], columns[slot.column + 1]];
            posture.lift = beside.iter().fold(own.lift, |lift, column| lift.max(column.lift));
            posture.covered = slot.row < own.bottom_row;
            // A Warden's column is never shielded, so every Warden can be reached.
            posture.warded = beside.iter().any(|column| column.has_warden) && !own.has_warden;
        }
    }
}

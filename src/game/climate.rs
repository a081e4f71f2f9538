//! The rule of the sector in play: its wind, its belt and its eclipse, as they stand in this tick.

use bevy::prelude::*;

use super::{Clock, Tick, TickSystems};
use crate::rules::{Id, Rules, Sector, TICK, Tables};

#[derive(Default)]
pub struct ClimatePlugin;

impl Plugin for ClimatePlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(Tick, change.in_set(TickSystems::Climate));
    }
}

/// It follows from the sector and the clock alone.
#[derive(Resource, Clone, Copy, Debug)]
pub struct Climate {
    pub sector: Id<Sector>,
    /// Pixels a tick.
    pub wind: f32,
    /// How far the bunkers have been carried.
    pub belt: f32,
    /// How far the bands have risen, in whole pixels.
    pub eclipse: f32,
}

impl Climate {
    pub fn new(rules: &Tables, sector: Id<Sector>, tick: u32) -> Self {
        let Sector { wind, belt, eclipse, .. } = rules.sectors[sector];
        Self {
            sector,
            wind: wind.at(tick) * TICK,
            belt: belt.at(tick),
            eclipse: eclipse.at(tick).round(),
        }
    }
}

fn change(mut climate: ResMut<Climate>, rules: Res<Rules>, clock: Res<Clock>) {
    *climate = Climate::new(&rules, climate.sector, clock.tick);
}

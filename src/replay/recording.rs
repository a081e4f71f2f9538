//! What a recording holds.

use super::Summary;
use crate::game::{Intent, Seat, WaveStart};
use crate::rules::{Rules, TICKS_PER_SECOND};

/// A day of play.
pub const MAX_TICKS: u32 = 24 * 3600 * TICKS_PER_SECOND;
/// In the units of [`bulk`], none of which takes 200 bytes in a file.
const ROOM_FOR_WAVES: usize = 80_000;

#[derive(Clone, Debug)]
pub struct Recording {
    pub summary: Summary,
    /// With the twists of its setup.
    pub rules: Rules,
    /// In order of their ticks. The first and the last are always there, and the rest while there
    /// is room: they only make seeking quick.
    pub waves: Vec<WaveStart>,
    /// One for each cannon for each tick.
    pub intents: Vec<Intent>,
    /// The ticks on which a life was lost.
    pub deaths: Vec<u32>,
}

impl Recording {
    /// The intent for the tick that brings the clock to `tick`.
    pub fn intent(&self, tick: u32, seat: Seat) -> Intent {
        let index = (tick as usize - 1) * self.summary.setup.players.count() + seat as usize;
        self.intents.get(index).copied().unwrap_or_default()
    }

    /// The last wave that had begun by `tick`.
    pub fn wave_at(&self, tick: u32) -> &WaveStart {
        &self.waves[self.waves.partition_point(|wave| wave.tick <= tick) - 1]
    }

    /// Forgets every second earlier start when they take too much room, so a file always fits its limit.
    pub fn add_wave(&mut self, start: WaveStart) {
        while self.waves.len() > 1 && self.waves.iter().map(bulk).sum::<usize>() > ROOM_FOR_WAVES {
            let mut keep = [true, false].into_iter().cycle();
            self.waves.retain(|_| keep.next() == Some(true));
        }
        self.waves.push(start);
    }

    /// Forgets everything after `tick`.
    pub fn truncate(&mut self, tick: u32) {
        self.intents.truncate(tick as usize * self.summary.setup.players.count());
        self.waves.retain(|wave| wave.tick <= tick);
        self.deaths.retain(|&death| death <= tick);
    }
}

fn bulk(start: &WaveStart) -> usize {
    let carried = start.loadout.upgrades.len() + start.loadout.boosts.len() + start.bunkers.len();
    8 + carried + start.invaders.len() + start.shots.len()
}

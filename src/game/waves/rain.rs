//! Classic's rain of single invaders, cut into waves that the player never notices.

use crate::game::WaveNumber;
use crate::rules::{TICKS_PER_SECOND, Tables};

pub(super) const WAVE_TICKS: u32 = 30 * TICKS_PER_SECOND;

/// The tick at which each one comes, and its pace.
pub(super) fn drops(rules: &Tables, number: WaveNumber) -> impl Iterator<Item = (u32, f32)> {
    let classic = &rules.classic;

    let seconds = move |tick: u32| {
        (number.index() as f64 * f64::from(WAVE_TICKS) + f64::from(tick))
            / f64::from(TICKS_PER_SECOND)
    };
    // The integral of a rate that rises steadily. One is due each time it passes a whole number.
    let fallen = move |tick| {
        let time = seconds(tick);
        (f64::from(classic.per_second.0)
            * time
            * (1.0 + f64::from(classic.per_second_gain.0) * time / 120.0))
            .ceil()
    };
    let due = (0..WAVE_TICKS).filter(move |&tick| fallen(tick + 1) > fallen(tick));
    due.map(move |tick| {
        let pace = classic.speed.0 * (1.0 + classic.speed_gain.0 * seconds(tick) as f32 / 60.0);
        (tick, pace)
    })
}

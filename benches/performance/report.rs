//! Timing, and the rows of the table.

use std::hint::black_box;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

static HAS_MISSED: AtomicBool = AtomicBool::new(false);

pub fn has_missed() -> bool {
    HAS_MISSED.load(Ordering::Relaxed)
}

/// The median of as many calls as fit in a second, and of at least five.
pub fn time<T>(mut call: impl FnMut() -> T) -> Duration {
    let (start, mut times) = (Instant::now(), Vec::new());
    while times.len() < 5 || start.elapsed() < Duration::from_secs(1) {
        let before = Instant::now();
        black_box(call());
        times.push(before.elapsed());
    }
    percentile(times, 50.0)
}

/// The median for each case. They take turns, so that a slow spell of the machine falls on all alike.
pub fn in_turns<T: Copy, const N: usize>(
    rounds: usize,
    cases: [T; N],
    mut time: impl FnMut(T) -> Duration,
) -> [Duration; N] {
    let rounds: Vec<_> = (0..rounds).map(|_| cases.map(&mut time)).collect();
    std::array::from_fn(|case| percentile(rounds.iter().map(|round| round[case]).collect(), 50.0))
}

pub fn percentile(mut times: Vec<Duration>, percent: f64) -> Duration {
    times.sort();
    times[((times.len() - 1) as f64 * percent / 100.0).round() as usize]
}

/// The game's time beside a baseline, of which it may take `most` times as long.
pub fn against(what: &str, game: Duration, (name, baseline): (&str, Duration), most: f64) {
    let ratio = game.div_duration_f64(baseline);
    let verdict = verdict(ratio <= most);
    println!(
        "| {what} | {game:.1?} | {name}: {baseline:.1?} | {ratio:.2} | ≤ {most} | {verdict} |"
    );
}

pub fn within(what: &str, value: f64, most: f64, unit: &str) {
    println!("| {what} | {value:.1}{unit} | | | ≤ {most}{unit} | {} |", verdict(value <= most));
}

pub fn plain(what: &str, time: Duration) {
    println!("| {what} | {time:.1?} | | | | |");
}

fn verdict(holds: bool) -> &'static str {
    HAS_MISSED.fetch_or(!holds, Ordering::Relaxed);
    if holds { "holds" } else { "MISSED" }
}

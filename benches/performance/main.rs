//! Measures the game beside its baselines, and prints the tables of `docs/performance.md`.
//!
//! `cargo bench --features bench-peer --bench performance -- --help`

mod collision;
mod commands;
mod report;
mod scenes;
mod simulation;
mod sound;
#[path = "../../tests/game/support/sound_server.rs"]
mod sound_server;
mod window;

use clap::{Parser, ValueEnum};

#[derive(Parser)]
struct Args {
    /// Only these parts. With none, all but `soak`
    parts: Vec<Part>,
    /// A process can open one window in its life, so the benchmark runs itself for each
    #[arg(long, hide = true)]
    scene: Option<scenes::Scene>,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Simulation,
    Collision,
    Commands,
    /// Launch, frame time, latency, rest and memory. Like the next three, it needs Linux and a display
    Window,
    /// A sector with its boss, in real time
    Pacing,
    /// From a key to its sound, and underruns. It needs PulseAudio and xdotool too
    Sound,
    /// Memory over 30 minutes of play
    Soak,
}

fn main() {
    let args = Args::parse();
    if let Some(scene) = args.scene {
        return scenes::show(scene);
    }
    let wanted = |part: &&Part| {
        if args.parts.is_empty() { **part != Part::Soak } else { args.parts.contains(part) }
    };
    println!("| What | Game | Baseline | Ratio | Target | |\n|{}", " --- |".repeat(6));
    for part in Part::value_variants().iter().filter(wanted) {
        match part {
            Part::Simulation => simulation::measure(),
            Part::Collision => collision::measure(),
            Part::Commands => commands::measure(),
            Part::Window => window::measure(),
            Part::Pacing => window::pacing(),
            Part::Sound => sound::measure(),
            Part::Soak => window::soak(),
        }
    }
}

//! Measures the game beside its baselines, and prints the tables of `docs/performance.md`.
//!
//! `cargo bench --bench performance -- --help`

mod collision;
mod commands;
#[cfg(feature = "bench-peer")]
mod peer;
mod report;
mod scenes;
mod simulation;
mod sound;
#[path = "../../tests/game/support/sound_server.rs"]
mod sound_server;
mod window;

use std::process::ExitCode;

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
    #[cfg(feature = "bench-peer")]
    Peer,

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

fn main() -> ExitCode {
    let args = Args::parse();
    if let Some(scene) = args.scene {
        scenes::show(scene);
        return ExitCode::SUCCESS;
    }
    let wanted = |part: &&Part| {
        if args.parts.is_empty() { **part != Part::Soak } else { args.parts.contains(part) }
    };
    println!("| What | Game | Baseline | Ratio | Target | |\n|{}", " --- |".repeat(6));
    for part in Part::value_variants().iter().filter(wanted) {
        match part {
            Part::Simulation => simulation::measure(),
            Part::Collision => collision::measure(),
            #[cfg(feature = "bench-peer")]
            Part::Peer => peer::measure(),
            Part::Commands => commands::measure(),
            Part::Window => window::measure(),
            Part::Pacing => window::pacing(),
            Part::Sound => sound::measure(),
            Part::Soak => window::soak(),
        }
    }
    if report::has_missed() { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

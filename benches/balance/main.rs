//! Plays the bot over many seeds and prints the tables of `docs/balance.md`.
//!
//! `cargo bench --bench balance -- --help`

mod builds;
mod campaign;
mod career;
mod farming;
mod modes;
mod trial;
mod upgrades;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use groundfall::mods;

use trial::Trials;

#[derive(Parser)]
struct Args {
    /// Only these parts
    parts: Vec<Part>,
    /// Tune on seeds below 1000, and leave the default ones fresh
    #[arg(long, default_value_t = 70_001)]
    first_seed: u64,
    #[arg(long, default_value_t = 100)]
    runs: u64,
    /// Try the changes in a rules file, with no rebuild
    #[arg(long)]
    rules: Option<PathBuf>,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Skills,
    Waves,
    Greed,
    Farming,
    Cannons,
    Builds,
    Upgrades,
    Classic,
    Endless,
    CoOp,
    Threat,
    Rush,
    /// Only when it is named
    Medals,
}

fn main() -> ExitCode {
    let args = Args::parse();
    let rules = match args.rules.as_deref().map(mods::load).transpose() {
        Ok(rules) => rules.unwrap_or_default(),
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    };
    let mut trials = Trials::new(rules, args.first_seed..args.first_seed + args.runs);
    for part in Part::value_variants()
        .iter()
        .filter(|part| args.parts.is_empty() && **part != Part::Medals || args.parts.contains(part))
    {
        match part {
            Part::Skills => campaign::skills(&mut trials),
            Part::Waves => campaign::waves(&mut trials),
            Part::Greed => campaign::greed(&mut trials),
            Part::Farming => farming::measure(&mut trials),
            Part::Cannons => builds::cannons(&mut trials),
            Part::Builds => builds::builds(&mut trials),
            Part::Upgrades => upgrades::compare(&mut trials),
            Part::Classic => modes::classic(&mut trials),
            Part::Endless => modes::endless(&mut trials),
            Part::CoOp => modes::co_op(&mut trials),
            Part::Threat => career::threats(&mut trials),
            Part::Rush => career::rush(&mut trials),
            Part::Medals => career::medals(&mut trials),
        }
    }
    trials.conclude()
}

//! Two ways in: [`TestGame`] is the whole game behind its keyboard, and [`Arena`] is one wave.

mod arena;
mod devices;
mod game;
mod screen;
#[cfg(target_os = "linux")]
pub mod sound_server;

use std::path::{Path, PathBuf};

use groundfall::bot::Skill;
use groundfall::game::{RunSetup, Seed, WaveNumber};
use groundfall::headless;
use groundfall::replay::{Owner, Recording};
use groundfall::rules::Rules;
use proptest::test_runner::{Config, RngSeed};

pub use arena::{Arena, FIRE, LANCE, LEFT, PULL, RIGHT, SKIP, STILL};
pub use game::TestGame;

pub const SECOND: u32 = groundfall::rules::TICKS_PER_SECOND;
pub const MINUTE: u32 = 60 * SECOND;

/// The same cases in every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn campaign(seed: u64, first_wave: u32) -> RunSetup {
    RunSetup { seed: Seed(seed), first_wave: WaveNumber(first_wave), ..RunSetup::default() }
}

pub fn bot_recording(setup: RunSetup, skill: Skill, max_ticks: u32) -> Recording {
    headless::play(&mut headless::bot_run(Rules::default(), setup, skill), max_ticks)
}

/// As a person's would be, with no mark.
pub fn friends_run(name: &str, seed: u64, max_ticks: u32) -> Recording {
    let mut run = bot_recording(campaign(seed, 1), Skill::Daring, max_ticks);
    (run.summary.marks, run.summary.owner) =
        (Default::default(), Some(Owner { profile: 77, name: name.into() }));
    run
}

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Sorted, and empty if the folder is missing.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten();
    let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

/// Creates the folders on the way.
pub fn put(path: &Path, bytes: impl AsRef<[u8]>) {
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, bytes).unwrap();
}

/// As Windows PowerShell redirects text: with a BOM and CRLF.
pub fn utf_16(text: &str) -> Vec<u8> {
    let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

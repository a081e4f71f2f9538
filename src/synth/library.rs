//! The sounds and tunes in `assets/sound`, built into the program and parsed once.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::effect::Effect;
use super::sound::Sound;
use super::tune::{Instruments, Tune};

macro_rules! embed {
    ($name:literal) => {
        include_str!(concat!("../../assets/sound/", $name, ".toml"))
    };
}

macro_rules! embed_by_name {
    ($($name:literal),*) => {
        &[$(($name, embed!($name))),*]
    };
}

const TUNE_FILES: &[(&str, &str)] = embed_by_name![
    "title",
    "harbour",
    "gardens",
    "foundry",
    "spires",
    "citadel",
    "boss",
    "last_boss",
    "defeat",
    "victory"
];

// The files are part of the build and the tests read them all, so a mistake in one is a bug.
pub static INSTRUMENTS: LazyLock<Instruments> = LazyLock::new(|| {
    toml::from_str(embed!("instruments")).unwrap_or_else(|error| panic!("instruments: {error}"))
});

pub static LIBRARY: LazyLock<Library> = LazyLock::new(|| Library {
    effects: toml::from_str(embed!("effects")).unwrap_or_else(|error| panic!("effects: {error}")),
    tunes: TUNE_FILES
        .iter()
        .map(|&(name, text)| match Tune::parse(text, &INSTRUMENTS) {
            Ok(tune) => (name, tune),
            Err(error) => panic!("{name}: {error}"),
        })
        .collect(),
});

pub struct Library {
    pub effects: HashMap<Effect, Sound>,
    pub tunes: HashMap<&'static str, Tune>,
}

/// The names of all the tunes, jingles included.
pub fn tune_names() -> Vec<String> {
    TUNE_FILES.iter().map(|&(name, _)| name.into()).collect()
}

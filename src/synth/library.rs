//! The sounds and tunes in `assets/sound`.

use std::collections::{BTreeMap, HashMap};

use strum::IntoEnumIterator;

use super::effect::SoundEffect;
use super::sound::Sound;
use super::tune::{Instruments, Tune};
use crate::assets::{self, BuiltIn};

pub static INSTRUMENTS: BuiltIn<Instruments> =
    BuiltIn::new(|| assets::toml("sound/instruments.toml"));

pub static LIBRARY: BuiltIn<Library> = BuiltIn::new(|| {
    let instruments = INSTRUMENTS.reload()?;
    let effects: HashMap<SoundEffect, Sound> = assets::toml("sound/effects.toml")?;
    if let Some(effect) = SoundEffect::iter().find(|effect| !effects.contains_key(effect)) {
        return Err(format!("assets/sound/effects.toml lacks {effect:?}"));
    }
    let tunes = tune_names().into_iter().map(|name| {
        let path = format!("sound/{name}.toml");
        let tune = Tune::parse(&assets::text(&path)?, instruments);
        Ok((name, tune.map_err(|error| format!("assets/{path}: {error}"))?))
    });
    Ok(Library { effects, tunes: tunes.collect::<Result<_, String>>()? })
});

pub struct Library {
    pub(super) effects: HashMap<SoundEffect, Sound>,
    pub(super) tunes: BTreeMap<String, Tune>,
}

/// The names of all the tunes, jingles included.
pub fn tune_names() -> Vec<String> {
    let files = assets::paths_in("sound/");
    let names =
        files.filter_map(|path| Some(path["sound/".len()..].strip_suffix(".toml")?.to_owned()));
    names.filter(|name| !["effects", "instruments"].contains(&name.as_str())).collect()
}

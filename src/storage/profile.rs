//! Who plays from this folder, and how far they have come.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;

use bevy::prelude::Resource;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::text_file;
use super::troubles::Troubles;
use crate::game::WaveNumber;
use crate::notice::Unreadable;
use crate::replay::Owner;
use crate::rules::{Course, Label, Listing, Tables};
use crate::toml_file::{self, Mistake};

#[derive(Resource, Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The furthest campaign wave.
    pub reached: WaveNumber,
    /// The names of the lessons that are no longer shown.
    pub learned: BTreeSet<String>,
}

impl Progress {
    /// For Practice. A run plays only some of a sector's waves, so reaching it opens all but its boss.
    pub fn open_waves<'a>(&self, rules: &'a Tables) -> impl Iterator<Item = Listing> + 'a {
        let furthest = self.reached.0.max(1);
        let sector =
            rules.places(Course::Campaign).take(furthest as usize).last().map(|(sector, _)| sector);
        rules.campaign_waves().filter(move |listing| {
            listing.number <= furthest
                || Some(listing.sector) == sector && rules.waves[listing.wave].boss.is_none()
        })
    }
}

/// Goes on each run as it is stored.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct PlayerName(pub String);

#[derive(Default, Deserialize)]
#[serde(default)]
struct ProfileFile {
    id: Option<u64>,
    name: Label,
}

pub(super) fn load_progress(path: &Path, troubles: &mut Troubles) -> Progress {
    load(path, troubles)
}

/// Progress only grows, whichever copy of the game writes last.
pub(super) fn save_progress(
    path: &Path,
    progress: &Progress,
    troubles: &mut Troubles,
) -> io::Result<()> {
    let stored = load_progress(path, troubles);
    let reached = progress.reached.max(stored.reached).0.into();
    let learned = Vec::from_iter(progress.learned.union(&stored.learned).cloned()).into();
    text_file::edit(
        path,
        &[(vec!["reached".into()], Some(reached)), (vec!["learned".into()], Some(learned))],
    )
}

/// Makes the profile if there is none. A run is worth more than its label, so this never fails.
pub(super) fn owner(path: &Path, known: Option<u64>, troubles: &mut Troubles) -> Owner {
    let ProfileFile { id, name } = load(path, troubles);
    // TOML's whole numbers have a sign.
    let profile = id.or(known).unwrap_or_else(|| rand::random::<u64>() >> 1);
    if id.is_none() {
        text_file::edit(path, &[(vec!["id".into()], Some((profile as i64).into()))]).ok();
    }
    Owner { profile, name: name.0 }
}

pub(super) fn load_name(path: &Path, troubles: &mut Troubles) -> PlayerName {
    PlayerName(load::<ProfileFile>(path, troubles).name.0)
}

pub(super) fn save_name(path: &Path, name: &PlayerName) -> io::Result<()> {
    text_file::edit(path, &[(vec!["name".into()], Some(name.0.clone().into()))])
}

pub(super) fn load_id(path: &Path, troubles: &mut Troubles) -> Option<u64> {
    load::<ProfileFile>(path, troubles).id
}

pub(super) fn load<T: DeserializeOwned + Default>(path: &Path, troubles: &mut Troubles) -> T {
    let mut load = || -> Result<Option<T>, Mistake> {
        let text = match text_file::read(path) {
            Ok(text) => text,
            Err(error) => {
                troubles.leave_alone(path, Unreadable::Other(error.to_string()));
                return Ok(None);
            }
        };
        let mut table = toml_file::parse(&text)?;
        if let Err(newer) = text_file::check_version(&mut table) {
            troubles.leave_alone(path, newer);
            return Ok(None);
        }
        toml_file::typed(table).map(Some).map_err(|mistake| mistake.locate(&text))
    };
    let loaded = load().unwrap_or_else(|mistake| {
        troubles.set_aside(path, Unreadable::Other(mistake.to_string()));
        None
    });
    loaded.unwrap_or_default()
}

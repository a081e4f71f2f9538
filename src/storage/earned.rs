//! What the player has earned. It only ever grows, so any two copies of it can be merged.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::PathBuf;

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::text_file::{self, Edit};

use crate::rules::{Difficulty, Medal, Threat};

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Earned {
    pub feats: BTreeSet<String>,
    /// The keys of the words that name them, such as `enemy-drone`.
    pub met: BTreeSet<String>,
    /// Whose runs are the player's own. TOML's whole numbers have a sign.
    pub profiles: BTreeSet<i64>,
    /// The highest level that is open.
    pub threat: BTreeMap<Difficulty, Threat>,
    /// Both by the key of the wave.
    pub medals: BTreeMap<String, Medal>,
    pub best: BTreeMap<String, u32>,
}

impl Earned {
    pub fn merge(&mut self, other: Self) {
        self.feats.extend(other.feats);
        self.met.extend(other.met);
        self.profiles.extend(other.profiles);
        raise(&mut self.threat, other.threat);
        raise(&mut self.medals, other.medals);
        raise(&mut self.best, other.best);
    }

    pub(super) fn write(&self, files: &[PathBuf]) -> io::Result<()> {
        let table = toml::Table::try_from(self).map_err(io::Error::other)?;
        let edits = table.into_iter().flat_map(|(key, value)| -> Vec<Edit> {
            match value {
                toml::Value::Table(entries) => entries
                    .into_iter()
                    .map(|(name, value)| (vec![key.clone(), name], Some(value)))
                    .collect(),
                list => vec![(vec![key], Some(list))],
            }
        });
        let edits = Vec::from_iter(edits);
        // One that cannot be written must not keep it out of the other.
        let results = Vec::from_iter(files.iter().map(|file| text_file::edit(file, &edits)));
        results.into_iter().collect()
    }
}

fn raise<K: Ord, V: Ord + Copy>(own: &mut BTreeMap<K, V>, other: BTreeMap<K, V>) {
    for (key, value) in other {
        own.entry(key).and_modify(|known| *known = value.max(*known)).or_insert(value);
    }
}

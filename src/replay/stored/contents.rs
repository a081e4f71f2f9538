//! The packed part of a file.

use serde::{Deserialize, Deserializer, Serialize};

use super::{StoredIntent, StoredWave};
use crate::game::Intent;
use crate::replay::{FileError, Recording, Summary};
use crate::rules::Rules;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StoredContents {
    pub rules: String,
    #[serde(deserialize_with = "waves")]
    pub waves: Vec<StoredWave>,
    /// Each intent that occurs, once.
    #[serde(deserialize_with = "super::bounded::list")]
    pub palette: Vec<StoredIntent>,
    /// For each tick and cannon, a place in the palette: two bytes, little-endian.
    #[serde(with = "serde_bytes")]
    pub intents: Vec<u8>,
    pub deaths: Vec<u32>,
}

impl From<&Recording> for StoredContents {
    fn from(recording: &Recording) -> Self {
        let mut palette: Vec<Intent> = Vec::new();
        let places = recording.intents.iter().map(|intent| {
            palette.iter().position(|known| known == intent).unwrap_or_else(|| {
                palette.push(*intent);
                palette.len() - 1
            })
        });
        Self {
            intents: places.flat_map(|place| (place as u16).to_le_bytes()).collect(),
            palette: palette.into_iter().map(Into::into).collect(),
            rules: recording.rules.text().to_owned(),
            waves: recording.waves.iter().map(Into::into).collect(),
            deaths: recording.deaths.clone(),
        }
    }
}

impl StoredContents {
    pub fn into_recording(self, summary: Summary) -> Result<Recording, FileError> {
        let rules = Rules::from_text(&self.rules)
            .map_err(|mistake| FileError::Newer(format!("in its rules, {mistake}")))?;
        let palette: Vec<Intent> = self.palette.into_iter().map(Into::into).collect();
        let (places, _) = self.intents.as_chunks();
        let intents = places
            .iter()
            .map(|&place| palette.get(usize::from(u16::from_le_bytes(place))).copied());
        Ok(Recording {
            rules: summary.setup.twisted(&rules),
            summary,
            waves: self.waves.into_iter().map(Into::into).collect(),
            intents: intents
                .collect::<Option<_>>()
                .ok_or_else(|| FileError::damaged("an intent is missing"))?,
            deaths: self.deaths,
        })
    }
}

fn waves<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<StoredWave>, D::Error> {
    super::bounded::weighed(from, |wave: &StoredWave| {
        let standing = wave.bunkers.len() + wave.raised.len() + wave.cannons.len();
        8 + standing + wave.invaders.len() + wave.shots.len()
    })
}

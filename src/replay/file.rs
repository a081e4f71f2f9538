//! The recording's file format, which `docs/formats.md` describes. Files may come from strangers.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Recording, Summary};
use crate::game::{Intent, SIMULATION_VERSION, WaveStart};
use crate::rules::{Rules, TICKS_PER_SECOND};

pub const EXTENSION: &str = "gfr";
const MAGIC: [u8; 8] = *b"GNDFALL\n";
const FORMAT_VERSION: u16 = 1;
/// The magic, the version, and the summary with its checksum fit in this many bytes.
const HEAD_BYTES: u64 = 256;
const MAX_FILE_BYTES: u64 = 8 << 20;
const MAX_UNPACKED_BYTES: u64 = 32 << 20;
const MAX_RULES_BYTES: usize = 4 << 20;
/// A day of play.
pub const MAX_TICKS: u32 = 24 * 3600 * TICKS_PER_SECOND;

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("it is not a Groundfall recording")]
    WrongKind,
    #[error("it is from a newer version of Groundfall; update the game to open it")]
    Newer,
    #[error("it is past the limit of {0}")]
    TooLarge(&'static str),
    #[error("it is damaged: {0}")]
    Damaged(String),
}

#[derive(Serialize, Deserialize)]
struct Contents {
    rules: String,
    waves: Vec<WaveStart>,
    intents: Vec<Intent>,
    deaths: Vec<u32>,
}

impl Recording {
    pub fn to_bytes(&self) -> Vec<u8> {
        let contents = (self.rules.text(), &self.waves, &self.intents, &self.deaths);
        let summary = encode(&self.summary);
        let head = [
            &MAGIC[..],
            &FORMAT_VERSION.to_le_bytes(),
            &summary,
            &crc32fast::hash(&summary).to_le_bytes(),
        ]
        .concat();
        let mut packer = GzEncoder::new(head, Compression::default());
        packer
            .write_all(&encode(&contents))
            .and_then(|()| packer.finish())
            .expect("writing to memory cannot fail")
    }

    /// Replaces the file in one step, so that a crash leaves the old one or the new one.
    pub fn write(&self, path: &Path) -> io::Result<()> {
        crate::files::write_atomically(path, &self.to_bytes())
    }

    pub fn read(path: &Path) -> Result<Self, FileError> {
        Self::from_bytes(&read_up_to(File::open(path)?, MAX_FILE_BYTES + 1)?)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        let (summary, packed) = split_head(bytes)?;
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(FileError::TooLarge("8 MiB"));
        }
        let unpacked =
            read_up_to(GzDecoder::new(packed), MAX_UNPACKED_BYTES + 1).map_err(damaged)?;
        if unpacked.len() as u64 > MAX_UNPACKED_BYTES {
            return Err(FileError::TooLarge("32 MiB unpacked"));
        }
        let (Contents { rules, waves, intents, deaths }, _) = decode(&unpacked)?;
        if rules.len() > MAX_RULES_BYTES {
            return Err(FileError::TooLarge("4 MiB of rules"));
        }
        let rules = Rules::from_text(&rules)
            .map_err(|mistake| damaged(format!("its rules have a mistake: {mistake}")))?;
        let recording = Self { summary, rules, waves, intents, deaths };
        recording.check().map_err(damaged)?;
        Ok(recording)
    }

    fn check(&self) -> Result<(), &'static str> {
        let Summary { setup, ticks, .. } = &self.summary;
        let in_order = self.waves.is_sorted_by(|a, b| a.tick < b.tick)
            && self.waves.last().is_some_and(|last| last.tick <= *ticks);
        if self.intents.len() != *ticks as usize * setup.players.count() {
            Err("its length and its intents disagree")
        } else if !in_order || self.waves[0].tick != 0 || self.deaths.len() > 2 * *ticks as usize {
            Err("its waves are out of order")
        } else if !(1..=setup.mode.last_start(&self.rules).0).contains(&setup.first_wave.0) {
            Err("it starts from a wave that does not exist")
        } else if !self.waves.iter().all(|wave| wave.is_sound(&self.rules, setup)) {
            Err("a wave starts from values that no run can reach")
        } else {
            Ok(())
        }
    }
}

/// Reads the first few bytes only.
pub fn read_summary(path: &Path) -> Result<Summary, FileError> {
    Ok(split_head(&read_up_to(File::open(path)?, HEAD_BYTES)?)?.0)
}

fn split_head(bytes: &[u8]) -> Result<(Summary, &[u8]), FileError> {
    let rest = bytes.strip_prefix(&MAGIC).ok_or(FileError::WrongKind)?;
    let (version, rest) = rest.split_first_chunk().ok_or_else(cut_short)?;
    if u16::from_le_bytes(*version) > FORMAT_VERSION {
        return Err(FileError::Newer);
    }
    let (summary, after): (Summary, _) = decode(rest)?;
    let (checksum, packed) = after.split_first_chunk().ok_or_else(cut_short)?;
    if u32::from_le_bytes(*checksum) != crc32fast::hash(&rest[..rest.len() - after.len()]) {
        Err(damaged("its summary fails its checksum"))
    } else if summary.simulation > SIMULATION_VERSION {
        Err(FileError::Newer)
    } else if summary.ticks > MAX_TICKS {
        Err(FileError::TooLarge("24 hours of play"))
    } else {
        Ok((summary, packed))
    }
}

fn read_up_to(source: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("a recording is plain data")
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<(T, &[u8]), FileError> {
    postcard::take_from_bytes(bytes).map_err(|error| match error {
        postcard::Error::DeserializeUnexpectedEnd => cut_short(),
        _ => damaged("it holds a value that no recording has"),
    })
}

fn cut_short() -> FileError {
    damaged("it is cut short")
}

fn damaged(cause: impl ToString) -> FileError {
    FileError::Damaged(cause.to_string())
}

//! The frame of a recording's file, which `docs/formats.md` describes.

use std::io::{self, Read, Write};
use std::path::Path;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::stored::{StoredContents, StoredSummary};
use super::{FileError, Recording, Summary, soundness, version_1};
use crate::platform::{open, read_up_to, write_atomically};

pub const EXTENSION: &str = "gfr";
const MAGIC: [u8; 8] = *b"GNDFALL\n";
const VERSION: u16 = 2;
/// Everything before the packed part fits in this many bytes.
const HEAD_BYTES: u64 = 4096;
/// Packed or unpacked. The limits on ticks, rules and wave starts together stay under it.
const MAX_BYTES: u64 = 64 << 20;

struct Head<'a> {
    version: u16,
    summary: Summary,
    packed: &'a [u8],
}

impl Recording {
    pub fn to_bytes(&self) -> Vec<u8> {
        let summary = encode(&StoredSummary::from(self.summary.clone()));
        let head = [
            &MAGIC[..],
            &VERSION.to_le_bytes(),
            &(summary.len() as u16).to_le_bytes(),
            &summary,
            &crc32fast::hash(&summary).to_le_bytes(),
        ];
        let mut packer = GzEncoder::new(head.concat(), Compression::default());
        packer
            .write_all(&encode(&StoredContents::from(self)))
            .and_then(|()| packer.finish())
            .expect("writing to memory cannot fail")
    }

    /// Replaces the file in one step, so that a crash leaves the old one or the new one.
    pub fn write(&self, path: &Path) -> io::Result<()> {
        write_atomically(path, &self.to_bytes())
    }

    pub fn read(path: &Path) -> Result<Self, FileError> {
        Self::from_bytes(&read_up_to(open(path)?, MAX_BYTES + 1)?)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        let Head { version, summary, packed } = split_head(bytes)?;
        if bytes.len() as u64 > MAX_BYTES {
            return Err(FileError::TooLarge("64 MiB"));
        }
        let unpacked =
            read_up_to(GzDecoder::new(packed), MAX_BYTES + 1).map_err(FileError::damaged)?;
        if unpacked.len() as u64 > MAX_BYTES {
            return Err(FileError::TooLarge("64 MiB unpacked"));
        }
        let recording = match version {
            1 => version_1::recording(summary, &unpacked)?,
            _ => decode::<StoredContents>(&unpacked)?.into_recording(summary)?,
        };
        soundness::check(&recording).map_err(FileError::damaged)?;
        Ok(recording)
    }
}

/// Reads the first few bytes only.
pub fn read_summary(path: &Path) -> Result<Summary, FileError> {
    let mut head = Vec::with_capacity(HEAD_BYTES as usize);
    open(path)?.take(HEAD_BYTES).read_to_end(&mut head)?;
    Ok(split_head(&head)?.summary)
}

fn split_head(bytes: &[u8]) -> Result<Head<'_>, FileError> {
    let rest = bytes.strip_prefix(&MAGIC).ok_or(FileError::WrongKind)?;
    let (&version, rest) = rest.split_first_chunk().ok_or_else(FileError::cut_short)?;
    let version = u16::from_le_bytes(version);
    let (summary, packed) = match version {
        0 => return Err(FileError::damaged("it has no version")),
        1 => version_1::split_head(rest)?,
        VERSION => split_summary(rest)?,
        _ => return Err(FileError::Newer(format!("format {version}"))),
    };
    Ok(Head { version, summary, packed })
}

fn split_summary(bytes: &[u8]) -> Result<(Summary, &[u8]), FileError> {
    let split = || {
        let (&length, rest) = bytes.split_first_chunk()?;
        let (summary, rest) = rest.split_at_checked(u16::from_le_bytes(length).into())?;
        Some((summary, rest.split_first_chunk()?))
    };
    let (summary, (&crc, packed)) = split().ok_or_else(FileError::cut_short)?;
    if u32::from_le_bytes(crc) != crc32fast::hash(summary) {
        return Err(FileError::bad_summary());
    }
    Ok((decode::<StoredSummary>(summary)?.try_into()?, packed))
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(value, &mut bytes).expect("a recording is plain data");
    bytes
}

/// The bytes have passed their checksum, so a name or a value that is unknown here is a newer one.
fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, FileError> {
    ciborium::from_reader(bytes).map_err(|error| match error {
        ciborium::de::Error::Semantic(_, unknown) => {
            FileError::Newer(unknown.split(", expected").next().unwrap_or_default().to_owned())
        }
        _ => FileError::impossible(),
    })
}

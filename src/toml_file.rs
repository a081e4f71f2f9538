//! Reads the TOML that players edit, and says where a mistake is.

use std::fmt;
use std::io;
use std::path::Path;

use serde::de::{DeserializeOwned, IntoDeserializer};
use serde::{Deserialize, Deserializer, Serialize};
use serde_path_to_error::Segment;
use toml::de::{DeTable, DeValue};

use crate::platform;

/// What is wrong in a file, and where.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mistake {
    pub line: Option<usize>,
    /// The path to the value: table keys and array positions.
    pub key: Vec<String>,
    pub message: String,
}

impl Mistake {
    pub fn at(key: &[&str], message: impl Into<String>) -> Self {
        Self {
            line: None,
            key: key.iter().map(ToString::to_string).collect(),
            message: message.into(),
        }
    }

    /// Adds the line of the deepest part of the key that `text` has.
    pub fn locate(mut self, text: &str) -> Self {
        let Ok(root) = DeTable::parse(text) else {
            return self;
        };
        let mut value = &DeValue::Table(root.into_inner());
        for part in &self.key {
            let by_position = || value.get(part.parse::<usize>().ok()?);
            let Some(inner) = value.get(part.as_str()).or_else(by_position) else {
                break;
            };
            self.line = Some(line_at(text, inner.span().start));
            value = inner.get_ref();
        }
        self
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        if !self.key.is_empty() {
            write!(f, "{}: ", self.key.join("."))?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Mistake {}

impl From<io::Error> for Mistake {
    fn from(error: io::Error) -> Self {
        Self::at(&[], error.to_string())
    }
}

/// The largest file that is read at all.
pub const MAX_BYTES: u64 = 1 << 20;

pub fn read(path: &Path) -> io::Result<String> {
    let bytes = platform::read_up_to(platform::open(path)?, MAX_BYTES + 1)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(io::Error::other("the file is larger than the limit of 1 MiB"));
    }
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.into_owned()),
        (_, _, true) => Err(io::Error::other("the file is not UTF-8 text; save it as UTF-8")),
    }
}

pub fn parse(text: &str) -> Result<toml::Table, Mistake> {
    text.parse().map_err(|error: toml::de::Error| {
        let offset = error.span().map(|span| span.start);
        let cause = offset.and_then(|offset| typing_slip(text, offset));
        Mistake {
            line: offset.map(|offset| line_at(text, offset)),
            ..Mistake::at(&[], cause.unwrap_or(error.message()))
        }
    })
}

/// What a word processor or another country's habits leave at the place of a syntax error.
fn typing_slip(text: &str, offset: usize) -> Option<&'static str> {
    let line = text.lines().nth(line_at(text, offset) - 1)?;
    // Inside straight quotes or a comment, any character is at home.
    let bare: String = line.split(['"', '\'']).step_by(2).collect();
    let bare = bare.split('#').next()?;
    let outside_lists = bare.split(['[', ']']).step_by(2);
    let has_decimal_comma = outside_lists
        .flat_map(|part| part.as_bytes().windows(3))
        .any(|three| matches!(three, [b'0'..=b'9', b',', b'0'..=b'9']));
    let curly = ['“', '”', '„', '‘', '’', '‚', '«', '»'];
    if bare.contains(curly) || line.trim_end().ends_with(curly) && !line.contains('#') {
        Some("these are curly quotes; use straight ones, as in \"text\"")
    } else if has_decimal_comma {
        Some("a number has a comma in it; write a half as 0.5, and a thousand as 1000")
    } else if bare.contains(['−', '–', '—']) {
        Some("this is a dash; for a minus, use -")
    } else if bare.contains(|letter: char| letter.is_whitespace() && !letter.is_ascii()) {
        Some("this line has a non-breaking space; use an ordinary one")
    } else {
        None
    }
}

/// The name that `wrong` is most likely a slip for.
pub fn closest<'a>(wrong: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let wrong = wrong.trim().to_lowercase();
    let slips = names.into_iter().filter(|name| name.len().abs_diff(wrong.len()) <= 2);
    let slips = slips.map(|name| (strsim::osa_distance(&wrong, &name.to_lowercase()), name));
    slips
        .min()
        .filter(|&(slips, name)| slips <= name.len().div_ceil(4).min(2))
        .map(|(_, name)| name)
}

/// Gives a table its types. A mistake has a key, but no line until [`Mistake::locate`].
pub fn typed<T: DeserializeOwned>(table: toml::Table) -> Result<T, Mistake> {
    serde_path_to_error::deserialize(table).map_err(|error| Mistake {
        line: None,
        key: error.path().iter().map(key_part).collect(),
        message: error.inner().message().to_owned(),
    })
}

/// An enum as the key of a table. Read as a bare enum, it would be missing from a [`Mistake`]'s key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Word<T>(pub T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Word<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::deserialize(String::deserialize(deserializer)?.into_deserializer()).map(Self)
    }
}

impl<T> std::borrow::Borrow<T> for Word<T> {
    fn borrow(&self) -> &T {
        &self.0
    }
}

fn key_part(segment: &Segment) -> String {
    match segment {
        Segment::Seq { index } => index.to_string(),
        other => other.to_string(),
    }
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

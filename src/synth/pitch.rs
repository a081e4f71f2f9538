//! Note names, and the frequencies that they stand for.

use std::str::FromStr;

use bevy::math::ops;
use serde::Deserialize;
use thiserror::Error;

pub const OCTAVE: i32 = 12;

/// A note, numbered in semitones as MIDI does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Pitch(pub i32);

#[derive(Debug, Error)]
#[error("`{0}` is not a note such as C4, F#5 or Bb2")]
pub struct BadPitch(String);

impl Pitch {
    pub const MIDDLE_C: Self = Self(60);
    const CONCERT_A: Self = Self(69);

    pub fn hertz(self) -> f32 {
        440.0 * ratio((self.0 - Self::CONCERT_A.0) as f32)
    }

    /// The lowest pitch, from this one up, that is a whole number of octaves from `class`.
    pub fn next(self, class: i32) -> Self {
        Self(self.0 + (class - self.0).rem_euclid(OCTAVE))
    }
}

impl Default for Pitch {
    fn default() -> Self {
        Self::MIDDLE_C
    }
}

impl FromStr for Pitch {
    type Err = BadPitch;

    fn from_str(text: &str) -> Result<Self, BadPitch> {
        split_class(text)
            .and_then(|(class, octave)| {
                let octave: u8 = octave.parse().ok().filter(|octave| *octave <= 9)?;
                Some(Self(class + (i32::from(octave) + 1) * OCTAVE))
            })
            .ok_or_else(|| BadPitch(text.to_owned()))
    }
}

impl TryFrom<String> for Pitch {
    type Error = BadPitch;

    fn try_from(text: String) -> Result<Self, BadPitch> {
        text.parse()
    }
}

/// The ratio between two frequencies that lie `semitones` apart.
pub fn ratio(semitones: f32) -> f32 {
    ops::exp2(semitones / OCTAVE as f32)
}

/// Reads a leading letter and accidental as semitones above C, and returns the rest with it.
pub fn split_class(text: &str) -> Option<(i32, &str)> {
    let (letter, rest) = text.split_at_checked(1)?;
    let natural = match letter {
        "C" => 0,
        "D" => 2,
        "E" => 4,
        "F" => 5,
        "G" => 7,
        "A" => 9,
        "B" => 11,
        _ => return None,
    };
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_give_equal_tempered_frequencies() {
        for (name, hertz) in [("A4", 440.0), ("Bb2", 116.54), ("F#5", 739.99)] {
            let pitch: Pitch = name.parse().unwrap();
            assert!((pitch.hertz() - hertz).abs() < 0.01, "{name}");
        }
    }

    #[test]
    fn other_words_are_not_notes() {
        for text in ["", "C", "H4", "c4", "C10", "é4"] {
            assert!(text.parse::<Pitch>().is_err(), "{text}");
        }
    }
}

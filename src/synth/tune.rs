//! Turns a tune's file into sections of timed notes, ready for the sequencer.

use std::collections::BTreeMap;

use serde::Deserialize;
use thiserror::Error;

use super::chord::Chord;
use super::notation::{NotationError, Phrase, Symbol, parse_chords};
use super::pitch::{OCTAVE, Pitch};
use super::sound::Sound;

/// The gain of a note that is marked with `?`.
const SOFT: f32 = 0.5;

/// Instruments and drums, by name.
pub type Instruments = BTreeMap<String, Sound>;

pub struct Tune {
    pub steps_per_second: f32,
    pub sections: Vec<Section>,
    /// Indices into `sections`, in playing order.
    pub form: Vec<usize>,
    /// Where in `form` to go on from after its end. A jingle has no such place.
    pub loop_start: Option<usize>,
}

pub struct Section {
    pub steps: u32,
    /// One for each step.
    pub chords: Vec<Chord>,
    /// In order of their starts.
    pub notes: Vec<Note>,
}

pub struct Note {
    pub start: u32,
    pub sound: &'static Sound,
    pub pitch: Pitch,
    /// How long it is held. A drum rings for as long as it likes.
    pub steps: Option<f32>,
    pub gain: f32,
    pub pan: f32,
    pub echo: f32,
    /// The danger at which it starts to be heard, unless it always is.
    pub danger: Option<f32>,
}

#[derive(Debug, Error)]
pub enum TuneError {
    #[error(transparent)]
    Toml(#[from] toml::de::Error),
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error("there is no {0} called `{1}`")]
    Unknown(&'static str, String),
    #[error("there is nothing to play")]
    Empty,
    #[error("{part} steps do not repeat to fill the {section} of the chords")]
    PartLength { part: u32, section: u32 },
    #[error("{0}: {1}")]
    Within(String, Box<Self>),
}

impl TuneError {
    fn within(self, name: &str) -> Self {
        Self::Within(name.to_owned(), Box::new(self))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TuneFile {
    bpm: f32,
    beats: u32,
    steps_per_beat: u32,
    #[serde(default)]
    once: Vec<String>,
    #[serde(default)]
    repeat: Vec<String>,
    tracks: BTreeMap<String, Track>,
    sections: BTreeMap<String, SectionFile>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Track {
    instrument: String,
    gain: Option<f32>,
    pan: f32,
    echo: f32,
    danger: Option<f32>,
    /// The share of each note's length that is left silent.
    detach: f32,
    /// The bottom of the octave that chord roots are placed in.
    low: Pitch,
    /// Whether all chord tones go in that octave, so that they move little between chords.
    fold: bool,
    /// The track that this one follows, a chord tone below.
    under: Option<String>,
    /// What it plays in a section that gives it no part.
    pattern: String,
}

#[derive(Deserialize)]
struct SectionFile {
    chords: String,
    #[serde(flatten)]
    parts: BTreeMap<String, String>,
}

impl Tune {
    pub fn parse(text: &str, instruments: &'static Instruments) -> Result<Self, TuneError> {
        let file: TuneFile = toml::from_str(text)?;
        let sections = file.sections.iter().map(|(name, section)| {
            file.arrange(section, instruments).map_err(|error| error.within(name))
        });
        let form = file.once.iter().chain(&file.repeat).map(|name| {
            let index = file.sections.keys().position(|key| key == name);
            index.ok_or_else(|| TuneError::Unknown("section", name.clone()))
        });
        Ok(Self {
            steps_per_second: file.bpm / 60.0 * file.steps_per_beat as f32,
            sections: sections.collect::<Result<_, _>>()?,
            form: form.collect::<Result<_, _>>()?,
            loop_start: (!file.repeat.is_empty()).then_some(file.once.len()),
        })
    }
}

impl TuneFile {
    fn bar_steps(&self) -> u32 {
        self.beats * self.steps_per_beat
    }

    fn track(&self, name: &str) -> Result<&Track, TuneError> {
        let track = self.tracks.get(name);
        track.ok_or_else(|| TuneError::Unknown("track", name.to_owned()))
    }

    fn arrange(
        &self,
        section: &SectionFile,
        instruments: &'static Instruments,
    ) -> Result<Section, TuneError> {
        let chords = parse_chords(&section.chords, self.bar_steps())?;
        if chords.is_empty() {
            return Err(TuneError::Empty);
        }
        for name in section.parts.keys() {
            self.track(name)?;
        }
        let mut notes = Vec::new();
        for (name, track) in &self.tracks {
            let played = self
                .part(section, track.under.as_ref().unwrap_or(name))
                .and_then(|part| track.play(&part, &chords, instruments));
            notes.extend(played.map_err(|error| error.within(name))?);
        }
        notes.sort_by_key(|note| note.start);
        Ok(Section { steps: chords.len() as u32, chords, notes })
    }

    fn part<'a>(&'a self, section: &'a SectionFile, track: &str) -> Result<Phrase<'a>, TuneError> {
        let pattern = &self.track(track)?.pattern;
        let text = section.parts.get(track).unwrap_or(pattern);
        Ok(Phrase::parse(text, self.bar_steps())?)
    }
}

impl Track {
    /// Repeats `part` until it fills `chords`, which holds one chord for every step.
    fn play(
        &self,
        part: &Phrase,
        chords: &[Chord],
        instruments: &'static Instruments,
    ) -> Result<Vec<Note>, TuneError> {
        let section = chords.len() as u32;
        if part.steps > 0 && !section.is_multiple_of(part.steps) {
            return Err(TuneError::PartLength { part: part.steps, section });
        }
        let mut notes = Vec::new();
        for timed in &part.symbols {
            let (name, steps) = match timed.symbol {
                Symbol::Drum(name) => (name, None),
                Symbol::Note(_) | Symbol::Tone(..) => {
                    let held = timed.steps as f32 * (1.0 - self.detach);
                    (self.instrument.as_str(), Some(held))
                }
            };
            let sound = instruments
                .get(name)
                .ok_or_else(|| TuneError::Unknown("instrument", name.to_owned()))?;
            let starts = (timed.start..section).step_by(part.steps as usize);
            notes.extend(starts.map(|start| Note {
                start,
                sound,
                pitch: self.pitch(timed.symbol, chords[start as usize]),
                steps,
                gain: self.gain.unwrap_or(1.0) * if timed.soft { SOFT } else { 1.0 },
                pan: self.pan,
                echo: self.echo,
                danger: self.danger,
            }));
        }
        Ok(notes)
    }

    fn pitch(&self, symbol: Symbol, chord: Chord) -> Pitch {
        match symbol {
            Symbol::Note(pitch) if self.under.is_some() => chord.harmonise(pitch),
            Symbol::Note(pitch) => pitch,
            Symbol::Tone(degree, octaves) => {
                let mut tone = chord.tone(degree, self.low);
                if self.fold {
                    tone = self.low.next(tone.0);
                }
                Pitch(tone.0 + octaves * OCTAVE)
            }
            Symbol::Drum(_) => Pitch::MIDDLE_C,
        }
    }
}

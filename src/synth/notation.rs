//! Reads the text that parts and chord charts are written in.

use std::num::NonZeroU8;

use thiserror::Error;

use super::chord::{Chord, Degree};
use super::pitch::Pitch;

#[derive(Debug, Error, PartialEq, Eq)]
pub enum NotationError {
    #[error("cannot read `{0}`")]
    Unreadable(String),
    #[error("bar {bar} has {found} steps, not {expected}")]
    BarLength { bar: u32, found: u32, expected: u32 },
    #[error("the chords of bar {0} do not divide it evenly")]
    UnevenChords(u32),
}

/// What one name in a part asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol<'a> {
    Note(Pitch),
    /// A member of whichever chord is sounding, raised by some octaves.
    Tone(Degree, i32),
    Drum(&'a str),
}

/// A symbol and its place in time, counted in steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timed<'a> {
    pub symbol: Symbol<'a>,
    pub start: u32,
    pub steps: u32,
    pub soft: bool,
}

/// What one track plays, in order.
#[derive(Debug, Default)]
pub struct Phrase<'a> {
    pub symbols: Vec<Timed<'a>>,
    pub steps: u32,
}

impl<'a> Phrase<'a> {
    /// Reads bars such as `C5:4 r:2 E5 G5:8 | ~:16`, each of which must last `bar_steps`.
    pub fn parse(text: &'a str, bar_steps: u32) -> Result<Self, NotationError> {
        let mut part = Self::default();
        for (bar, text) in bars(text) {
            let start = part.steps;
            // A length holds until the next one, but not past a bar line, so bars can be moved.
            let mut steps = 1;
            for word in text.split_whitespace() {
                part.read(word, &mut steps)
                    .ok_or_else(|| NotationError::Unreadable(word.to_owned()))?;
            }
            let found = part.steps - start;
            if found != bar_steps {
                return Err(NotationError::BarLength { bar, found, expected: bar_steps });
            }
        }
        Ok(part)
    }

    fn read(&mut self, word: &'a str, steps: &mut u32) -> Option<()> {
        let names = match word.split_once(':') {
            Some((names, length)) => {
                *steps = length.parse::<NonZeroU8>().ok()?.get().into();
                names
            }
            None => word,
        };
        match names {
            "r" => {}
            "~" => self.tie(*steps)?,
            _ => {
                for name in names.split('+') {
                    self.symbols.push(Timed {
                        symbol: symbol(name.trim_end_matches('?'))?,
                        start: self.steps,
                        steps: *steps,
                        soft: name.ends_with('?'),
                    });
                }
            }
        }
        self.steps += *steps;
        Some(())
    }

    /// Lengthens the symbols that have just ended, if there are any.
    fn tie(&mut self, steps: u32) -> Option<()> {
        let now = self.steps;
        let ends_now = |timed: &Timed| timed.start + timed.steps == now;
        self.symbols.last().filter(|timed| ends_now(timed))?;
        for timed in self.symbols.iter_mut().rev().take_while(|m| ends_now(m)) {
            timed.steps += steps;
        }
        Some(())
    }
}

/// Reads a chart such as `Am | F G`, and returns the chord at every step.
pub fn parse_chords(text: &str, bar_steps: u32) -> Result<Vec<Chord>, NotationError> {
    let mut chords = Vec::new();
    for (bar, text) in bars(text) {
        let count = text.split_whitespace().count() as u32;
        if !bar_steps.is_multiple_of(count) {
            return Err(NotationError::UnevenChords(bar));
        }
        for word in text.split_whitespace() {
            let chord =
                Chord::parse(word).ok_or_else(|| NotationError::Unreadable(word.to_owned()))?;
            chords.extend(std::iter::repeat_n(chord, (bar_steps / count) as usize));
        }
    }
    Ok(chords)
}

/// Numbers the bars, which end at a `|` or with the line, and writes out each `%`.
fn bars(text: &str) -> impl Iterator<Item = (u32, &str)> {
    let written = text.split(['|', '\n']).map(str::trim);
    let played = written.filter(|bar| !bar.is_empty()).scan("%", |previous, bar| {
        if bar != "%" {
            *previous = bar;
        }
        Some(*previous)
    });
    (1..).zip(played)
}

fn symbol(name: &str) -> Option<Symbol<'_>> {
    if name.starts_with(char::is_lowercase) {
        return Some(Symbol::Drum(name));
    }
    let figure = name.trim_end_matches('\'');
    let degree = match figure {
        "0" => Degree::Bass,
        "1" => Degree::Root,
        "3" => Degree::Third,
        "5" => Degree::Fifth,
        "7" => Degree::Seventh,
        _ => return name.parse().ok().map(Symbol::Note),
    };
    Some(Symbol::Tone(degree, (name.len() - figure.len()) as i32))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths_carry_over_ties_lengthen_and_bars_repeat() {
        let part = Phrase::parse("r:2 C4 | ~:1 5'+kick?:3 | r:3 D4:1 | %", 4).unwrap();
        let times: Vec<_> = part.symbols.iter().map(|m| (m.start, m.steps)).collect();
        assert_eq!(times, [(2, 3), (5, 3), (5, 3), (11, 1), (15, 1)]);
        assert_eq!(part.symbols[1].symbol, Symbol::Tone(Degree::Fifth, 1));
        assert_eq!(part.symbols[2].symbol, Symbol::Drum("kick"));
        assert!(part.symbols[2].soft);
    }

    #[test]
    fn a_short_bar_is_named() {
        let error = Phrase::parse("C4:4 | C4:3", 4).unwrap_err();
        assert_eq!(error.to_string(), "bar 2 has 3 steps, not 4");
    }

    #[test]
    fn nonsense_is_refused() {
        for text in ["H4:4", "C4:0", "C4:x", "~:4", "r:2 ~", "%", "2:4", "C4+:4"] {
            assert!(Phrase::parse(text, 4).is_err(), "{text}");
        }
        for text in ["C F G", "Cx", "C/G7"] {
            assert!(parse_chords(text, 4).is_err(), "{text}");
        }
    }
}

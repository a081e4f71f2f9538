//! Chord symbols, which let one bass or arpeggio pattern follow any harmony.

use super::pitch::{OCTAVE, Pitch, split_class};

/// A member of a chord.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Degree {
    /// The note after the slash, or else the root.
    Bass,
    Root,
    Third,
    Fifth,
    /// The octave, in a chord without a seventh.
    Seventh,
}

#[derive(Clone, Copy, Debug)]
pub struct Chord {
    root: i32,
    bass: i32,
    /// Semitones from the root to the third, fifth and seventh.
    intervals: [i32; 3],
}

impl Chord {
    /// Reads a symbol such as `Am`, `F#7` or `G/B`.
    pub fn parse(symbol: &str) -> Option<Self> {
        let (root, rest) = split_class(symbol)?;
        let (quality, bass) = match rest.split_once('/') {
            Some((quality, bass)) => {
                let (bass, _) = split_class(bass).filter(|(_, rest)| rest.is_empty())?;
                (quality, bass)
            }
            None => (rest, root),
        };
        let intervals = match quality {
            "" => [4, 7, OCTAVE],
            "m" => [3, 7, OCTAVE],
            "7" => [4, 7, 10],
            "m7" => [3, 7, 10],
            "maj7" => [4, 7, 11],
            "sus4" => [5, 7, OCTAVE],
            "dim" => [3, 6, OCTAVE],
            "dim7" => [3, 6, 9],
            _ => return None,
        };
        Some(Self { root, bass, intervals })
    }

    /// The pitch of `degree`, when the chord is stacked on the first root from `low` up.
    pub fn tone(self, degree: Degree, low: Pitch) -> Pitch {
        let root = low.next(self.root);
        let [third, fifth, seventh] = self.intervals;
        match degree {
            Degree::Bass => low.next(self.bass),
            Degree::Root => root,
            Degree::Third => Pitch(root.0 + third),
            Degree::Fifth => Pitch(root.0 + fifth),
            Degree::Seventh => Pitch(root.0 + seventh),
        }
    }

    /// The highest note of the triad that is at least a minor third below `melody`.
    pub fn harmonise(self, melody: Pitch) -> Pitch {
        let minor_third_below = melody.0 - 3;
        let [root, third, fifth] = self.triad_from(Pitch(minor_third_below - OCTAVE + 1));
        Pitch(root.max(third).max(fifth))
    }

    /// The lowest note of the triad that is not below `pitch`.
    pub fn round_up(self, pitch: Pitch) -> Pitch {
        let [root, third, fifth] = self.triad_from(pitch);
        Pitch(root.min(third).min(fifth))
    }

    fn triad_from(self, low: Pitch) -> [i32; 3] {
        let [third, fifth, _] = self.intervals;
        [0, third, fifth].map(|step| low.next(self.root + step).0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pitch(name: &str) -> Pitch {
        name.parse().unwrap()
    }

    #[test]
    fn a_slash_moves_only_the_bass() {
        let chord = Chord::parse("Gm/Bb").unwrap();
        assert_eq!(chord.tone(Degree::Bass, pitch("C2")), pitch("Bb2"));
        assert_eq!(chord.tone(Degree::Fifth, pitch("C2")), pitch("D3"));
    }

    #[test]
    fn a_harmony_keeps_a_third_or_more_below() {
        let chord = Chord::parse("C").unwrap();
        assert_eq!(chord.harmonise(pitch("G5")), pitch("E5"));
        assert_eq!(chord.harmonise(pitch("F5")), pitch("C5"));
    }
}

//! Walks through a tune, and starts each note when it falls due.

use super::block::SampleRate;
use super::chord::Chord;
use super::pitch::Pitch;
use super::pool::Pool;
use super::tune::{Note, Tune};
use super::voice::Delivery;

/// How much more danger takes a track from its first sound to its full level.
const DANGER_SPAN: f32 = 0.2;

pub struct Sequencer {
    tune: &'static Tune,
    /// An index into the tune's form.
    place: usize,
    /// Steps into the section. Single precision would drift, as each block adds so little.
    step: f64,
    next_note: usize,
}

impl Sequencer {
    pub fn new(tune: &'static Tune) -> Self {
        Self { tune, place: 0, step: 0.0, next_note: 0 }
    }

    pub fn chord(&self) -> Option<Chord> {
        self.tune.sections[*self.tune.form.get(self.place)?].chords.get(self.step as usize).copied()
    }

    /// Plays one block's worth of the tune on `voices`.
    pub fn advance(&mut self, rate: SampleRate, tempo: f32, danger: f32, voices: &mut Pool) {
        let tune = self.tune;
        let Some(&index) = tune.form.get(self.place) else {
            return;
        };
        let section = &tune.sections[index];
        // A jingle comes after the march has stopped, so it keeps its own time.
        let speed = tune.steps_per_second * tune.loop_start.map_or(1.0, |_| tempo);
        self.step += f64::from(speed * rate.block_seconds());

        while let Some(note) = section.notes.get(self.next_note)
            && f64::from(note.start) < self.step
        {
            self.next_note += 1;
            let delivery = delivery(note, speed, danger);
            if delivery.gain > 0.0 {
                voices.play(note.sound, delivery);
            }
        }

        if self.step >= f64::from(section.steps) {
            self.step -= f64::from(section.steps);
            self.next_note = 0;
            self.place += 1;
            if self.place == tune.form.len() {
                self.place = tune.loop_start.unwrap_or(self.place);
            }
        }
    }
}

fn delivery(note: &Note, steps_per_second: f32, danger: f32) -> Delivery {
    let presence =
        note.danger.map_or(1.0, |threshold| ((danger - threshold) / DANGER_SPAN).clamp(0.0, 1.0));
    Delivery {
        semitones: (note.pitch.0 - Pitch::MIDDLE_C.0) as f32,
        gain: note.gain * presence,
        pan: note.pan,
        echo: note.echo,
        seconds: note.steps.map(|steps| steps / steps_per_second),
    }
}

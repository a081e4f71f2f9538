//! A bounded set of voices, where a new note takes the place of the faintest.

use super::block::{Bus, SampleRate};
use super::sound::Sound;
use super::voice::{Delivery, Voice};

pub struct Pool {
    voices: Vec<Voice>,
    /// How many voices may play. As many again may be fading out after giving up their place.
    limit: usize,
    started: u64,
    rate: SampleRate,
}

impl Pool {
    pub fn new(limit: usize, rate: SampleRate) -> Self {
        Self { voices: Vec::with_capacity(2 * limit), limit, started: 0, rate }
    }

    pub fn play(&mut self, sound: &'static Sound, delivery: Delivery) {
        for layer in &sound.layers {
            for index in 0..layer.notes.len() {
                self.started += 1;
                self.admit(Voice::new(layer, index, delivery, self.started, self.rate));
            }
        }
    }

    fn admit(&mut self, voice: Voice) {
        if self.voices.len() == 2 * self.limit {
            return;
        }
        self.voices.push(voice);
        if self.playing().count() > self.limit
            && let Some(faintest) =
                self.playing().min_by(|a, b| a.prominence().total_cmp(&b.prominence()))
        {
            faintest.cut();
            self.voices.retain(|voice| !voice.is_over());
        }
    }

    fn playing(&mut self) -> impl Iterator<Item = &mut Voice> {
        self.voices.iter_mut().filter(|voice| !voice.is_cut())
    }

    /// Fades every voice out at once.
    pub fn cut(&mut self) {
        self.playing().for_each(Voice::cut);
        self.voices.retain(|voice| !voice.is_over());
    }

    /// Drops every voice. This clicks, unless they are already out of earshot.
    pub fn clear(&mut self) {
        self.voices.clear();
    }

    /// Adds the next block of every voice to `bus`.
    pub fn render(&mut self, bus: &mut Bus) {
        self.voices.retain_mut(|voice| {
            voice.render(bus);
            !voice.is_over()
        });
    }
}

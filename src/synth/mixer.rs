//! Takes orders from the game, and mixes music and effects into one stream.

use rand::rngs::Xoshiro128PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};
use strum::EnumCount;

use super::block::{BLOCK_FRAMES, Block, Bus, Ramp, SILENCE, SampleRate};
use super::effect::SoundEffect;
use super::library::{LIBRARY, Library};
use super::limiter::Limiter;
use super::music::Music;
use super::pitch::Pitch;
use super::pool::Pool;
use super::voice::Delivery;

const EFFECT_VOICES: usize = 48;
const MENU_VOICES: usize = 8;
const VOLUME_SECONDS: f32 = 0.015;
/// Copies of an effect that start within this time would only add up to a bang.
const REPEAT_SECONDS: f32 = 0.006;
const MOST_SEMITONES: f32 = 48.0;

/// Something for the [`Mixer`] to do. A number outside its range counts as the nearest end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Order {
    /// Plays an effect. Several orders for one effect at the same instant play it once.
    Play {
        effect: SoundEffect,
        /// From -1, left, to 1, right.
        pan: f32,
        /// On top of the mixer's own small random variation.
        semitones: f32,
    },
    /// Plays a tune. The same name again changes nothing; `None` or an unknown name fades out.
    Music(Option<String>),
    /// Makes the music follow the fight. It glides to the new values.
    Drive {
        /// From 1 to 1.5 times the tune's own tempo.
        tempo: f32,
        /// From 0 to 1: brings in more tracks.
        danger: f32,
    },
    /// Sets both gains, each from 0 to 1.
    Volume { music: f32, effects: f32 },
    /// Pauses or resumes. A pause drops effects and echoes, holds the tune's place, and is exact
    /// silence but for menu effects.
    Hush(bool),
    /// Takes up the library again after it has been reloaded, from the start of the tune.
    Reload,
}

/// An endless stream of stereo sound, which never passes 0.9 of full scale.
pub struct Mixer {
    rate: SampleRate,
    library: &'static Library,
    music: Music,
    tune: Option<String>,
    effects: Pool,
    menu_effects: Pool,
    music_volume: Ramp,
    effects_volume: Ramp,
    limiter: Limiter,
    hushed: bool,
    variation: Xoshiro128PlusPlus,
    blocks_rendered: u64,
    /// The block from which each effect may start again.
    ready_at: [u64; SoundEffect::COUNT],
    block: Block,
    cursor: usize,
}

impl Mixer {
    /// A silent mixer at full volume. The first one parses all the data, so that no order has to.
    pub fn new(rate: SampleRate) -> Self {
        Self {
            rate,
            library: LIBRARY.get(),
            music: Music::new(rate),
            tune: None,
            effects: Pool::new(EFFECT_VOICES, rate),
            menu_effects: Pool::new(MENU_VOICES, rate),
            music_volume: Ramp::at(1.0),
            effects_volume: Ramp::at(1.0),
            limiter: Limiter::new(rate),
            hushed: false,
            variation: Xoshiro128PlusPlus::seed_from_u64(0),
            blocks_rendered: 0,
            ready_at: [0; SoundEffect::COUNT],
            block: SILENCE,
            cursor: BLOCK_FRAMES,
        }
    }

    pub fn rate(&self) -> SampleRate {
        self.rate
    }

    /// Carries out `order`, which is heard within two milliseconds of the stream.
    pub fn apply(&mut self, order: Order) {
        match order {
            Order::Play { effect, pan, semitones } => self.play(effect, pan, semitones),
            Order::Music(name) => {
                self.music.select(name.as_ref().and_then(|name| self.library.tunes.get(name)));
                self.tune = name;
            }
            Order::Reload => {
                self.library = LIBRARY.get();
                self.apply(Order::Music(self.tune.clone()));
            }
            Order::Drive { tempo, danger } => {
                self.music.drive(within(tempo, 1.0, 1.5), within(danger, 0.0, 1.0));
            }
            Order::Volume { music, effects } if self.blocks_rendered == 0 => {
                [self.music_volume, self.effects_volume] =
                    [music, effects].map(|gain| Ramp::at(within(gain, 0.0, 1.0)));
            }
            Order::Volume { music, effects } => {
                self.music_volume.aim(within(music, 0.0, 1.0), self.rate.blocks_in(VOLUME_SECONDS));
                self.effects_volume
                    .aim(within(effects, 0.0, 1.0), self.rate.blocks_in(VOLUME_SECONDS));
            }
            Order::Hush(hushed) => {
                self.hushed = hushed;
                self.music.hush(hushed);
                if hushed {
                    self.effects.cut();
                }
            }
        }
    }

    /// The next left and right samples.
    pub fn next_frame(&mut self) -> [f32; 2] {
        if self.cursor == BLOCK_FRAMES {
            self.block = self.render();
            self.cursor = 0;
        }
        self.cursor += 1;
        self.block[self.cursor - 1]
    }

    fn play(&mut self, effect: SoundEffect, pan: f32, semitones: f32) {
        let pool = if effect.belongs_to_menu() {
            &mut self.menu_effects
        } else if self.hushed {
            return;
        } else {
            &mut self.effects
        };
        let ready_at = &mut self.ready_at[effect as usize];
        if self.blocks_rendered < *ready_at {
            return;
        }
        *ready_at = self.blocks_rendered + self.rate.blocks_in(REPEAT_SECONDS) as u64;

        let sound = &self.library.effects[&effect];
        let variation = sound.vary * self.variation.random_range(-1.0..=1.0_f32);
        let mut semitones = within(semitones, -MOST_SEMITONES, MOST_SEMITONES);
        if let Some(chord) = self.music.chord().filter(|_| sound.in_key) {
            semitones = chord.round_up(Pitch(semitones as i32)).0 as f32;
        }
        let delivery = Delivery {
            semitones: semitones + variation,
            gain: 1.0,
            pan: within(pan, -1.0, 1.0),
            echo: 0.0,
            seconds: None,
        };
        pool.play(sound, delivery);
    }

    fn render(&mut self) -> Block {
        self.blocks_rendered += 1;
        let mut effects = Bus::SILENT;
        self.effects.render(&mut effects);
        self.menu_effects.render(&mut effects);

        let mut mix = SILENCE;
        self.music_volume.mix(&self.music.render(), &mut mix);
        self.effects_volume.mix(&effects.dry, &mut mix);
        self.limiter.process(mix)
    }
}

/// Clamps `value`, taking NaN as zero: in a ramp or the echo, one would never go away.
fn within(value: f32, least: f32, most: f32) -> f32 {
    if value.is_nan() { 0.0 } else { value }.clamp(least, most)
}

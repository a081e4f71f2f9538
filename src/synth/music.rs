//! Plays one tune at a time: changes between them, follows the march, and pauses.

use super::block::{Block, Bus, Ramp, SILENCE, SampleRate};
use super::chord::Chord;
use super::echo::Echo;
use super::pool::Pool;
use super::sequencer::Sequencer;
use super::tune::Tune;

const VOICES: usize = 40;
const CHANGE_SECONDS: f32 = 0.15;
const FADE_OUT_SECONDS: f32 = 0.8;
const HUSH_SECONDS: f32 = 0.02;
/// How long tempo and danger take to change by one.
const GLIDE_SECONDS: f32 = 1.5;

pub struct Music {
    rate: SampleRate,
    /// The tune last asked for. It starts once the one before it has faded.
    wanted: Option<&'static Tune>,
    sequencer: Option<Sequencer>,
    voices: Pool,
    echo: Echo,
    tempo: Ramp,
    danger: Ramp,
    /// Shuts between tunes.
    fade: Ramp,
    /// Shuts during a pause.
    gate: Ramp,
}

impl Music {
    pub fn new(rate: SampleRate) -> Self {
        Self {
            rate,
            wanted: None,
            sequencer: None,
            voices: Pool::new(VOICES, rate),
            echo: Echo::new(rate),
            tempo: Ramp::at(1.0),
            danger: Ramp::at(0.0),
            fade: Ramp::at(1.0),
            gate: Ramp::at(1.0),
        }
    }

    pub fn select(&mut self, tune: Option<&'static Tune>) {
        if tune.map(std::ptr::from_ref) == self.wanted.map(std::ptr::from_ref) {
            return;
        }
        self.wanted = tune;
        if self.sequencer.is_none() {
            self.fade = Ramp::at(0.0);
        } else {
            let seconds = tune.map_or(FADE_OUT_SECONDS, |_| CHANGE_SECONDS);
            self.fade.aim(0.0, self.rate.blocks_in(seconds));
        }
    }

    pub fn drive(&mut self, tempo: f32, danger: f32) {
        self.tempo.aim(tempo, self.rate.blocks_in(GLIDE_SECONDS));
        self.danger.aim(danger, self.rate.blocks_in(GLIDE_SECONDS));
    }

    pub fn chord(&self) -> Option<Chord> {
        self.sequencer.as_ref()?.chord()
    }

    pub fn hush(&mut self, hushed: bool) {
        // A tune that was replaced during the pause must not come back just to fade out.
        if self.gate.is_shut() && self.fade.is_closing() {
            self.fade = Ramp::at(0.0);
        }
        self.gate.aim(if hushed { 0.0 } else { 1.0 }, self.rate.blocks_in(HUSH_SECONDS));
    }

    pub fn render(&mut self) -> Block {
        if self.gate.is_shut() {
            return SILENCE;
        }
        if self.fade.is_shut() {
            self.start_wanted();
        }
        let (tempo, danger) = (self.tempo.advance(), self.danger.advance());
        let mut bus = Bus::SILENT;
        if let Some(sequencer) = &mut self.sequencer {
            sequencer.advance(self.rate, tempo, danger, &mut self.voices);
            self.voices.render(&mut bus);
            self.echo.process(&mut bus);
        }

        let (mut faded, mut output) = (SILENCE, SILENCE);
        self.fade.mix(&bus.dry, &mut faded);
        self.gate.mix(&faded, &mut output);
        if self.gate.is_shut() {
            self.echo.clear();
        }
        output
    }

    fn start_wanted(&mut self) {
        self.sequencer = self.wanted.map(Sequencer::new);
        self.voices.clear();
        self.echo.clear();
        self.fade = Ramp::at(1.0);
    }
}

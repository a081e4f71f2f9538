//! An echo that bounces from left to right, and darkens as it dies away.

use super::block::{Bus, Frame, SampleRate};

const DELAY_SECONDS: f32 = 0.21;
/// How much of a repeat is left each time that it changes sides.
const FEEDBACK: f32 = 0.55;
/// The coefficient of a one-pole low-pass near 3 kHz, which keeps repeats behind the lead.
const BRIGHTNESS: f32 = 0.35;
/// Tails are cut off here, before they decay into denormal numbers, which are slow.
const INAUDIBLE: f32 = 1e-6;

pub struct Echo {
    line: Vec<Frame>,
    cursor: usize,
    darkened: f32,
}

impl Echo {
    pub fn new(rate: SampleRate) -> Self {
        Self {
            line: vec![[0.0; 2]; (DELAY_SECONDS * rate.hertz()) as usize],
            cursor: 0,
            darkened: 0.0,
        }
    }

    pub fn clear(&mut self) {
        self.line.fill([0.0; 2]);
        self.darkened = 0.0;
    }

    /// Takes in what `bus` sends to the echo, and adds the repeats to its dry signal.
    pub fn process(&mut self, bus: &mut Bus) {
        for (frame, sent) in bus.dry.iter_mut().zip(&bus.to_echo) {
            let [left, right] = self.line[self.cursor];
            frame[0] += left;
            frame[1] += right;

            self.darkened += (sent + right * FEEDBACK - self.darkened) * BRIGHTNESS;
            if self.darkened.abs() < INAUDIBLE {
                self.darkened = 0.0;
            }
            self.line[self.cursor] = [self.darkened, left * FEEDBACK];
            self.cursor += 1;
            if self.cursor == self.line.len() {
                self.cursor = 0;
            }
        }
    }
}

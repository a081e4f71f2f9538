//! Random streams. Each derives from the seed and the wave, so none depends on how earlier waves went.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::body::Serial;
use super::{Seat, Seed, WaveNumber};
use crate::rules::{Catalog, Id};

/// Named and portable, unlike `StdRng`.
pub type Generator = Xoshiro256PlusPlus;

#[derive(Clone, Copy, Debug)]
pub enum Stream {
    Layout,
    Columns,
    Offers,
    /// Each invader has its own, so the order in which they draw cannot matter.
    Combat(Serial),
    Bot(Seat),
    /// Goes by the number of the hand, in place of the wave.
    Cards,
    /// Which wave a place in the campaign plays.
    Course,
    Twists,
}

impl Stream {
    pub fn of(self, seed: Seed, wave: WaveNumber) -> Generator {
        let (kind, owner) = match self {
            Self::Layout => (0, 0),
            Self::Columns => (1, 0),
            Self::Offers => (2, 0),
            Self::Combat(serial) => (3, u64::from(serial.0)),
            Self::Bot(seat) => (4, seat as u64),
            Self::Cards => (5, 0),
            Self::Course => (6, 0),
            Self::Twists => (7, 0),
        };
        // An odd multiplier spreads neighbouring seeds apart before the rest is mixed in.
        let spread = seed.0.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Generator::seed_from_u64(spread ^ (kind << 60 | u64::from(wave.0) << 32 | owner))
    }
}

/// One entry. What `IteratorRandom::choose` draws depends on size hints, which nothing promises.
pub fn draw<T>(catalog: &Catalog<T>, generator: &mut Generator) -> Id<T> {
    match catalog.iter().len() {
        1 => Id::at(0),
        count => Id::at(generator.random_range(..count) as u16),
    }
}

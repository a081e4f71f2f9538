//! What tells runs apart, however often their files are copied or continued.

use std::fmt;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

/// Only this many earlier sittings are remembered, which keeps a summary small.
const MOST_EARLIER: usize = 200;
const TIME_FORMAT: &str = "%Y-%m-%d-%H%M%S";

/// One stretch of play, from a start or a Continue. Each has a file of its own, so two open copies
/// of the game never write to the same one. It is the second at which it began, and 32 random bits.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Sitting(pub u64);

impl Sitting {
    pub fn new(began: Timestamp, salt: u32) -> Self {
        Self((began.as_second() as u64) << 32 | u64::from(salt))
    }

    fn now() -> Self {
        Self::new(Timestamp::now(), rand::random())
    }

    /// Whether this is how the game names its files, without their extension.
    pub fn is_name(name: &str) -> bool {
        let parse = || {
            let (time, salt) = name.rsplit_once('-')?;
            let began = Offset::UTC.to_timestamp(DateTime::strptime(TIME_FORMAT, time).ok()?);
            Some(Self::new(began.ok()?, u32::from_str_radix(salt, 16).ok()?))
        };
        parse().is_some_and(|sitting| sitting.to_string() == name)
    }
}

impl fmt::Display for Sitting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let began = Timestamp::from_second((self.0 >> 32) as i64).unwrap_or_default();
        write!(f, "{}-{:08x}", began.strftime(TIME_FORMAT), self.0 as u32)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lineage {
    /// The first sitting, which stands for the whole run.
    pub run: Sitting,
    pub sitting: Sitting,
    /// The sittings before this one, each with the tick from which it was continued.
    pub earlier: Vec<(Sitting, u32)>,
}

impl Lineage {
    pub fn of(sitting: Sitting) -> Self {
        Self { run: sitting, sitting, earlier: Vec::new() }
    }

    pub fn new_run() -> Self {
        Self::of(Sitting::now())
    }

    pub fn continue_from(&mut self, tick: u32) {
        self.earlier.push((self.sitting, tick));
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_EARLIER));
        self.sitting = Sitting::now();
    }
}

/// Whose a run is.
#[derive(Clone, Debug, PartialEq)]
pub struct Owner {
    /// Random, and the same for every run that is played from one data folder.
    pub profile: u64,
    pub name: String,
}

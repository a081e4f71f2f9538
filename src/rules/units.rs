//! Numbers that know their unit and refuse values outside their range.

use serde::{Deserialize, Serialize};

pub const TICKS_PER_SECOND: u32 = 60;
/// The length of a tick in seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

macro_rules! unit {
    ($(#[$doc:meta])* $name:ident, $min:literal ..= $max:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(try_from = "f32")]
        pub struct $name(pub f32);

        impl TryFrom<f32> for $name {
            type Error = String;

            fn try_from(value: f32) -> Result<Self, String> {
                if ($min..=$max).contains(&value) {
                    Ok(Self(value))
                } else {
                    Err(format!("{value} is out of range: use {} to {}", $min, $max))
                }
            }
        }
    };
}

unit!(
    #[doc = "Pixels a second."]
    Speed,
    1.0..=3000.0
);
unit!(
    #[doc = "A stretch of time."]
    #[derive(Default)]
    Seconds,
    0.0..=3600.0
);
unit!(
    #[doc = "A size or height in pixels."]
    Length,
    1.0..=400.0
);
unit!(
    #[doc = "A signed distance in pixels."]
    #[derive(Default)]
    Offset,
    -400.0..=400.0
);
unit!(
    #[doc = "An x or a height, which may lie outside the field."]
    Coordinate,
    -600.0..=600.0
);
unit!(
    #[doc = "An angle, or an angle a second."]
    #[derive(Default)]
    Degrees,
    -720.0..=720.0
);
unit!(
    #[doc = "A multiplier."]
    Factor,
    0.05..=20.0
);
unit!(
    #[doc = "A part of a whole."]
    #[derive(Default)]
    Share,
    0.0..=1.0
);
unit!(
    #[doc = "An addition to one of the cannon's stats."]
    Amount,
    -3000.0..=3000.0
);

impl Speed {
    pub fn per_tick(self) -> f32 {
        self.0 * TICK
    }
}

impl Seconds {
    pub fn ticks(self) -> u32 {
        (self.0 * TICKS_PER_SECOND as f32).round() as u32
    }
}

impl Degrees {
    pub fn radians(self) -> f32 {
        self.0.to_radians()
    }
}

impl Default for Factor {
    fn default() -> Self {
        Self(1.0)
    }
}

/// A whole number from `MIN` to `MAX`, which defaults to `MIN`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Count<const MIN: u32, const MAX: u32>(pub u32);

impl<const MIN: u32, const MAX: u32> TryFrom<i64> for Count<MIN, MAX> {
    type Error = String;

    fn try_from(value: i64) -> Result<Self, String> {
        match u32::try_from(value) {
            Ok(count) if (MIN..=MAX).contains(&count) => Ok(Self(count)),
            _ => Err(format!("{value} is out of range: use {MIN} to {MAX}")),
        }
    }
}

impl<const MIN: u32, const MAX: u32> Default for Count<MIN, MAX> {
    fn default() -> Self {
        Self(MIN)
    }
}

pub type Points = Count<0, 10_000_000>;

/// A width and a height.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Size(pub Length, pub Length);

impl Size {
    pub fn half(self) -> bevy::math::Vec2 {
        bevy::math::vec2(self.0.0, self.1.0) / 2.0
    }
}

/// One line of text that the game shows.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "String")]
pub struct Label(pub String);

impl TryFrom<String> for Label {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text.chars().count() > 80 || text.contains(char::is_control) {
            return Err("use one line of at most 80 characters");
        }
        Ok(Self(text))
    }
}

/// A list of `MIN` to `MAX` items.
#[derive(Clone, Debug, Deserialize, bevy::prelude::Deref)]
#[serde(try_from = "Vec<T>")]
pub struct List<T, const MIN: usize, const MAX: usize>(pub Vec<T>);

impl<T, const MIN: usize, const MAX: usize> TryFrom<Vec<T>> for List<T, MIN, MAX> {
    type Error = String;

    fn try_from(items: Vec<T>) -> Result<Self, String> {
        match items.len() {
            count if (MIN..=MAX).contains(&count) => Ok(Self(items)),
            count => Err(format!("has {count} entries: use {MIN} to {MAX}")),
        }
    }
}

impl<T, const MAX: usize> Default for List<T, 0, MAX> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

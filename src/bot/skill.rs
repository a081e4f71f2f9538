//! The bot's skills. Balance is met by tuning the game, never these.

use rand::RngExt;
use strum::{Display, EnumMessage, VariantArray};

use crate::game::random::Generator;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumMessage, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Skill {
    /// Does nothing.
    Idle,
    /// Stands still and fires.
    Camper,
    Novice,
    Average,
    /// An average player who picks the moments to pull.
    Keen,
    /// Never pulls or uses the lance.
    Expert,
    /// An expert who picks the moments to pull and lance.
    Daring,
    /// An expert who always pulls.
    Reckless,
    /// Plays like `daring`, but waits for invaders to sink instead of pulling them.
    Patient,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Habits {
    /// Ticks between something happening and the bot acting on it.
    pub reaction: u32,
    /// The spread, in pixels, of where it thinks that a target or a bomb will be.
    pub error: f32,
    /// How many threats it keeps track of.
    pub attention: usize,
    pub moves: bool,
    pub fires: bool,
    pub lances: bool,
    pub greed: Greed,
}

impl Habits {
    /// Roughly normal, with `error` as its standard deviation.
    pub fn misjudge(&self, dice: &mut Generator) -> f32 {
        (0..3).map(|_| dice.random_range(-1.0..1.0)).sum::<f32>() * self.error
    }
}

/// What it does about the richer bands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Greed {
    None,
    PullsWhenSafe,
    AlwaysPulls,
    Waits,
}

impl Skill {
    pub(super) fn habits(self) -> Habits {
        let expert = Habits {
            reaction: 11,
            error: 3.0,
            attention: 8,
            moves: true,
            fires: true,
            lances: false,
            greed: Greed::None,
        };
        match self {
            Self::Idle => Habits { moves: false, fires: false, ..expert },
            Self::Camper => Habits { moves: false, ..expert },
            Self::Novice => Habits { reaction: 24, error: 9.0, attention: 2, ..expert },
            Self::Average => {
                Habits { reaction: 17, error: 6.0, attention: 4, lances: true, ..expert }
            }
            Self::Keen => Habits { greed: Greed::PullsWhenSafe, ..Self::Average.habits() },
            Self::Expert => expert,
            Self::Daring => Habits { lances: true, greed: Greed::PullsWhenSafe, ..expert },
            Self::Reckless => Habits { lances: true, greed: Greed::AlwaysPulls, ..expert },
            Self::Patient => Habits { lances: true, greed: Greed::Waits, ..expert },
        }
    }
}

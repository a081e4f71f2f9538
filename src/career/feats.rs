//! The feats, what each one asks, and what some of them open.

use strum::{Display, VariantArray};

use super::deeds::Deeds;
use crate::game::Players;
use crate::rules::{CannonKind, Difficulty, Medal, Mode, Threat};
use crate::storage::Earned;

/// Roughly in the order that they are earned. They are stored by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Feat {
    BottomFeeder,
    Feverish,
    Harbourmaster,
    Needlework,
    CuttingItFine,
    Defuser,
    Fusion,
    Gardener,
    Smelter,
    Steeplejack,
    Daybreak,
    ScrapBaron,
    FullMachine,
    Flawless,
    Untouched,
    Gilded,
    Millionaire,
    Purist,
    Regular,
    LongHaul,
    SideBySide,
    Buckshot,
    Whaler,
    Refraction,
    MasterBuilder,
    Gauntlet,
    HardWon,
    RaisedStakes,
    Stargazer,
    Unbowed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unlock {
    Cannon(CannonKind),
    BossRush,
}

impl Feat {
    pub fn opens(self) -> Option<Unlock> {
        match self {
            Self::BottomFeeder => Some(Unlock::Cannon(CannonKind::Scatter)),
            Self::Harbourmaster => Some(Unlock::Cannon(CannonKind::Harpoon)),
            Self::Needlework => Some(Unlock::Cannon(CannonKind::Prism)),
            Self::Gardener => Some(Unlock::Cannon(CannonKind::Mason)),
            Self::Daybreak => Some(Unlock::BossRush),
            _ => None,
        }
    }

    pub fn is_in(self, earned: &Earned) -> bool {
        earned.feats.contains(&self.to_string())
    }

    pub fn is_done_by(self, deeds: &Deeds, earned: &Earned) -> bool {
        let (done, goal) = self.progress(deeds, earned);
        done >= goal
    }

    /// How much of it is done, out of how much.
    pub fn progress(self, deeds: &Deeds, earned: &Earned) -> (u64, u64) {
        let setup = deeds.setup;
        let cleared_in = |mode| if setup.mode == mode { u64::from(deeds.waves_cleared) } else { 0 };
        let campaign = cleared_in(Mode::Campaign);
        let won = |holds: bool| u64::from(holds && deeds.has_won && setup.mode == Mode::Campaign);
        let won_with = |cannon| won(setup.cannons.contains(&cannon));
        match self {
            Self::BottomFeeder => (deeds.low_kills.into(), 25),
            Self::Feverish => (deeds.fevers.into(), 1),
            Self::Harbourmaster => (campaign, 5),
            Self::Needlework => (deeds.skewers.into(), 3),
            Self::CuttingItFine => (deeds.close_calls.into(), 1),
            Self::Defuser => (deeds.volleys_broken.into(), 5),
            Self::Fusion => (deeds.evolutions.into(), 1),
            Self::Gardener => (campaign, 10),
            Self::Smelter => (campaign, 15),
            Self::Steeplejack => (campaign, 20),
            Self::Daybreak => (won(true), 1),
            Self::ScrapBaron => (deeds.meters_filled.into(), 10),
            Self::FullMachine => (deeds.evolutions.into(), 3),
            Self::Flawless => (deeds.top_grades.into(), 1),
            Self::Untouched => (deeds.waves_unharmed.into(), 10),
            Self::Gilded => {
                (earned.medals.values().filter(|&&medal| medal == Medal::Gold).count() as u64, 10)
            }
            Self::Millionaire => (deeds.score, 1_000_000),
            Self::Purist => (if setup.mode == Mode::Classic { deeds.score } else { 0 }, 100),
            Self::Regular => (cleared_in(Mode::Daily), 5),
            Self::LongHaul => (cleared_in(Mode::Endless), 20),
            Self::SideBySide => (if setup.players == Players::Two { campaign } else { 0 }, 10),
            Self::Buckshot => (won_with(CannonKind::Scatter), 1),
            Self::Whaler => (won_with(CannonKind::Harpoon), 1),
            Self::Refraction => (won_with(CannonKind::Prism), 1),
            Self::MasterBuilder => (won_with(CannonKind::Mason), 1),
            Self::Gauntlet => ((setup.mode == Mode::Rush && deeds.has_won).into(), 1),
            Self::HardWon => (won(setup.difficulty == Difficulty::Hard), 1),
            Self::RaisedStakes => (won(setup.threat >= Threat(1)), 1),
            Self::Stargazer => (won(setup.threat >= Threat(5)), 1),
            Self::Unbowed => (won(setup.threat >= Threat(10)), 1),
        }
    }

    /// Of those still to earn, the one that this run came closest to. The earlier of equals.
    pub fn nearest(deeds: &Deeds, earned: &Earned) -> Option<Self> {
        let open = Self::VARIANTS.iter().copied().filter(|feat| !feat.is_in(earned));
        open.min_by_key(|feat| {
            let (done, goal) = feat.progress(deeds, earned);
            // A mere start on a far goal does not make it near.
            (goal.saturating_sub(done) * 100 / goal).min(75)
        })
    }
}

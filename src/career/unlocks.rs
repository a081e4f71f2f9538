//! What the menus offer.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use strum::VariantArray;

use super::feats::{Feat, Unlock};
use crate::game::RunSetup;
use crate::rules::{CannonKind, Difficulty, Mode, Rules, Threat};
use crate::settings::Settings;
use crate::storage::Earned;

#[derive(SystemParam)]
pub struct Unlocks<'w> {
    earned: Res<'w, Earned>,
    settings: Res<'w, Settings>,
}

impl Unlocks<'_> {
    fn has(&self, unlock: Unlock) -> bool {
        let mut keys = Feat::VARIANTS.iter().filter(|feat| feat.opens() == Some(unlock));
        self.settings.open_everything || keys.all(|feat| feat.is_in(&self.earned))
    }

    pub fn has_mode(&self, mode: Mode) -> bool {
        mode != Mode::Rush || self.has(Unlock::BossRush)
    }

    pub fn cannons(&self) -> Vec<CannonKind> {
        CannonKind::VARIANTS
            .iter()
            .copied()
            .filter(|&cannon| self.has(Unlock::Cannon(cannon)))
            .collect()
    }

    pub fn highest_threat(&self, difficulty: Difficulty) -> Threat {
        let highest = Rules::default().threat.highest();
        // A win on Hard counts for Normal too.
        let won = self.earned.threat.range(difficulty..).map(|(_, &threat)| threat).max();
        match difficulty {
            Difficulty::Easy => Threat(0),
            _ if self.settings.open_everything => highest,
            _ => won.unwrap_or_default().min(highest),
        }
    }

    /// What the settings ask for, as far as it is open. By seat.
    pub fn chosen_cannons(&self) -> [CannonKind; 2] {
        self.settings
            .cannons()
            .map(|cannon| if self.has(Unlock::Cannon(cannon)) { cannon } else { default() })
    }

    pub fn chosen_threat(&self) -> Threat {
        self.settings.threat.min(self.highest_threat(self.settings.difficulty))
    }

    pub fn allow(&self, setup: &RunSetup, rules: &Rules) -> bool {
        let has_cannons = rules.mode(setup.mode).draws_cannon
            || setup.cannons.iter().all(|&cannon| self.has(Unlock::Cannon(cannon)));
        has_cannons
            && self.has_mode(setup.mode)
            && setup.threat <= self.highest_threat(setup.difficulty)
    }
}

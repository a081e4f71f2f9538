//! Lines about feats, medals and rivals that more than one screen shows.

use crate::art::StockSprite;
use crate::art::palette::Ink;
use crate::career::{Deeds, Feat, Unlock};
use crate::game::RunSetup;
use crate::replay::Summary;
use crate::rules::{Medal, MedalTargets, Mode, Rules};
use crate::storage::Earned;
use crate::words::{Words, fl};

impl Words {
    pub(super) fn feat_text(&self, feat: Feat) -> String {
        let (_, goal) = feat.progress(&Deeds::default(), &Earned::default());
        self.get_args(&format!("feat-text-{feat}"), [("goal", self.grouped(goal))].into())
    }

    pub(super) fn unlock(&self, unlock: Unlock) -> String {
        match unlock {
            Unlock::Cannon(cannon) => self.term("cannon", cannon),
            Unlock::BossRush => self.term("mode", Mode::Rush),
        }
    }

    pub(super) fn opened_by(&self, feat: Feat) -> Option<String> {
        Some(fl!(self, "opens", what = self.unlock(feat.opens()?)))
    }

    pub(super) fn threat(&self, setup: &RunSetup) -> Option<String> {
        (setup.threat.0 > 0).then(|| fl!(self, "threat-tag", level = setup.threat.0))
    }

    pub(super) fn twists(&self, setup: &RunSetup, rules: &Rules) -> Vec<String> {
        setup.twists(rules).into_iter().map(|twist| self.twist(rules.untwisted(), twist)).collect()
    }

    pub(super) fn targets(&self, MedalTargets { silver, gold }: MedalTargets) -> String {
        fl!(
            self,
            "practice-targets",
            silver = self.grouped(silver.0.into()),
            gold = self.grouped(gold.0.into())
        )
    }

    /// The player's best at the wave with this key.
    pub(super) fn wave_record(&self, key: &str, earned: &Earned) -> Option<String> {
        let (medal, &points) = earned.medals.get(key).zip(earned.best.get(key))?;
        Some(fl!(
            self,
            "practice-best",
            medal = self.term("medal", medal),
            points = self.grouped(points.into())
        ))
    }

    /// A rival is named, and the player's own best is not.
    pub(super) fn gap(&self, own: u64, theirs: u64, rival: Option<&Summary>) -> (String, Ink) {
        let (points, is_ahead) = (self.grouped(own.abs_diff(theirs)), own >= theirs);
        let line = match rival.map(|rival| self.friend(rival.name())) {
            Some(name) if is_ahead => fl!(self, "ahead-of", points = points, name = name),
            Some(name) => fl!(self, "behind-of", points = points, name = name),
            None if is_ahead => fl!(self, "ahead", points = points),
            None => fl!(self, "behind", points = points),
        };
        (line, if is_ahead { Ink::LIME } else { Ink::RED })
    }
}

pub fn medal_sprite(medal: Medal) -> StockSprite {
    match medal {
        Medal::Bronze => StockSprite::MedalBronze,
        Medal::Silver => StockSprite::MedalSilver,
        Medal::Gold => StockSprite::MedalGold,
    }
}

//! Lines about feats, medals and rivals that more than one screen shows.

use crate::art::StockSprite;
use crate::art::palette::Ink;
use crate::career::{Deeds, Feat, Unlock};
use crate::game::RunSetup;
use crate::replay::Summary;
use crate::rules::{Medal, MedalTargets, Mode, Rules};
use crate::storage::Earned;
use crate::text::grouped;
use crate::words::{Words, fl};

impl Words {
    pub(super) fn feat_text(&self, feat: Feat) -> String {
        let (_, goal) = feat.progress(&Deeds::default(), &Earned::default());
        self.get_args(&format!("feat-text-{feat}"), [("goal", grouped(goal))].into())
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
            silver = grouped(silver.0.into()),
            gold = grouped(gold.0.into())
        )
    }

    /// The player's best at the wave with this key.
    pub(super) fn wave_record(&self, key: &str, earned: &Earned) -> Option<String> {
        let (medal, &points) = earned.medals.get(key).zip(earned.best.get(key))?;
        Some(fl!(
            self,
            "practice-best",
            medal = self.term("medal", medal),
            points = grouped(points.into())
        ))
    }

    pub(super) fn gap(&self, own: u64, theirs: u64) -> (String, Ink) {
        let points = grouped(own.abs_diff(theirs));
        if own >= theirs {
            (fl!(self, "ahead", points = points), Ink::LIME)
        } else {
            (fl!(self, "behind", points = points), Ink::RED)
        }
    }

    pub(super) fn gap_to(&self, rival: &Summary, own: u64, theirs: u64) -> (String, Ink) {
        let (points, name) = (grouped(own.abs_diff(theirs)), self.friend(rival.name()));
        if own >= theirs {
            (fl!(self, "ahead-of", points = points, name = name), Ink::LIME)
        } else {
            (fl!(self, "behind-of", points = points, name = name), Ink::RED)
        }
    }
}

pub fn medal_sprite(medal: Medal) -> StockSprite {
    match medal {
        Medal::Bronze => StockSprite::MedalBronze,
        Medal::Silver => StockSprite::MedalSilver,
        Medal::Gold => StockSprite::MedalGold,
    }
}

//! What the run has earned, and what it came closest to.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::art::palette::Ink;
use crate::career::{Deeds, Feat, NewFeats, Unlocks};
use crate::rules::{Mode, Threat};
use crate::state::RunSource;
use crate::storage::Earned;
use crate::words::{Words, fl};

const MOST_NAMED: usize = 3;

#[derive(SystemParam)]
pub(super) struct Rewards<'w> {
    new: Res<'w, NewFeats>,
    deeds: Res<'w, Deeds>,
    earned: Res<'w, Earned>,
    unlocks: Unlocks<'w>,
    source: Res<'w, State<RunSource>>,
    words: Res<'w, Words>,
}

impl Rewards<'_> {
    pub fn lines(&self) -> Vec<(String, Ink)> {
        let lines =
            [(self.feats(), Ink::YELLOW), (self.opened(), Ink::LIME), (self.next(), Ink::MIST)];
        lines.into_iter().filter_map(|(line, ink)| Some((line?, ink))).collect()
    }

    fn feats(&self) -> Option<String> {
        let (words, new) = (&self.words, &self.new.0);
        let named = new.iter().take(MOST_NAMED).map(|feat| words.term("feat", feat));
        let more = (new.len() > MOST_NAMED)
            .then(|| fl!(words, "more-feats", count = (new.len() - MOST_NAMED)));
        (!new.is_empty()).then(|| fl!(words, "feats-earned", feats = words.tags(named.chain(more))))
    }

    fn opened(&self) -> Option<String> {
        let (words, setup) = (&self.words, self.deeds.setup);
        let Threat(level) = self.unlocks.highest_threat(setup.difficulty);
        let is_new_level = self.deeds.has_won
            && setup.mode == Mode::Campaign
            && level == setup.threat.0.saturating_add(1);
        let unlocks =
            self.new.0.iter().filter_map(|feat| feat.opens()).map(|what| words.unlock(what));
        let things = words
            .tags(unlocks.chain(is_new_level.then(|| fl!(words, "threat-tag", level = level))));
        (!things.is_empty()).then(|| fl!(words, "now-open", things = things))
    }

    fn next(&self) -> Option<String> {
        let Self { deeds, earned, words, .. } = self;
        let feat = Feat::nearest(deeds, earned).filter(|_| *self.source == RunSource::Live)?;
        let (done, goal) = feat.progress(deeds, earned);
        let share = (goal > 1).then(|| {
            fl!(words, "share-done", done = words.grouped(done), goal = words.grouped(goal))
        });
        let facts = [
            Some(fl!(words, "nearest-feat")),
            share,
            words.opened_by(feat),
            Some(words.feat_text(feat)),
        ];
        Some(words.tags(facts.into_iter().flatten()))
    }
}

//! What the run has earned, and what it came closest to.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::art::palette::Ink;
use crate::career::{Deeds, Feat, NewFeats, Unlocks};
use crate::rules::Mode;
use crate::state::RunSource;
use crate::storage::Earned;
use crate::text::grouped;
use crate::words::{Words, fl};

const MOST_NAMED: usize = 2;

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
        let Self { deeds, earned, words, .. } = self;
        // Those that open something come first.
        let mut new = self.new.0.clone();
        new.sort_by_key(|feat| feat.opens().is_none());
        let mut lines = Vec::from_iter(new.iter().take(MOST_NAMED).map(|&feat| {
            let line = [fl!(words, "feat-earned", name = words.term("feat", feat))]
                .into_iter()
                .chain(words.opened_by(feat));
            (words.tags(line), Ink::YELLOW)
        }));
        let more = new
            .len()
            .checked_sub(MOST_NAMED)
            .filter(|&more| more > 0)
            .map(|count| fl!(words, "more-feats", count = count));
        let open = self.unlocks.highest_threat(deeds.setup.difficulty);
        let has_opened = deeds.has_won
            && deeds.setup.mode == Mode::Campaign
            && open.0 == deeds.setup.threat.0.saturating_add(1);
        let news = words.tags(
            more.into_iter().chain(has_opened.then(|| fl!(words, "threat-opened", level = open.0))),
        );
        lines.extend((!news.is_empty()).then_some((news, Ink::YELLOW)));
        lines.extend(Feat::nearest(deeds, earned).filter(|_| *self.source == RunSource::Live).map(
            |feat| {
                let (done, goal) = feat.progress(deeds, earned);
                let share = (goal > 1)
                    .then(|| fl!(words, "share-done", done = grouped(done), goal = grouped(goal)));
                let facts = [fl!(words, "nearest-feat", text = words.feat_text(feat))]
                    .into_iter()
                    .chain(share)
                    .chain(words.opened_by(feat));
                (words.tags(facts), Ink::MIST)
            },
        ));
        lines
    }
}

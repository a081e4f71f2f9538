//! Scrap from each kill fills a meter, and each full meter earns a pick.

use bevy::prelude::*;
use serde::Serialize;

use super::Cue;
use super::messages::Wound;
use super::waves::Plan;
use crate::rules::{ModeRules, Rules, Stat, Stats, Tables};

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Scrap {
    /// How full the meter is, from 0 to 1.
    pub meter: f32,
    /// How many times it has been filled, and how many of those picks are still to take.
    pub filled: u32,
    pub picks: u32,
    /// A boss's prize is still to take.
    pub prize: bool,
    /// In meters, for a wave that has a cap.
    pub from_this_wave: f32,
    pub hands_dealt: u32,
    /// In this sector.
    pub rerolls_used: u32,
}

impl Scrap {
    pub fn rerolls_left(&self, rules: &Tables) -> u32 {
        rules.scrap.rerolls.0.saturating_sub(self.rerolls_used)
    }
}

pub(super) fn collect(
    mut wounds: PopulatedMessageReader<Wound>,
    mut scrap: ResMut<Scrap>,
    rules: Res<Rules>,
    stats: Res<Stats>,
    mode: Res<ModeRules>,
    plan: Res<Plan>,
    mut cues: MessageWriter<Cue>,
) {
    let (bands, by_band) = (rules.bands.with(&stats), rules.scrap.by_band);
    for wound in wounds.read().filter(|_| mode.scrap && mode.upgrades) {
        // Of what depth adds, an invader that sank by itself gives only a share.
        let depth = (bands.middle_below.0 - wound.at.y).max(1.0);
        let earned = rules.scrap.unpulled.0.lerp(1.0, (wound.dragged / depth).min(1.0));
        let pieces = wound.kills(&rules)
            * by_band[0].0.lerp(by_band[bands.at(wound.at.y) as usize].0, earned);

        let full = rules.scrap.full.0 as f32 + rules.scrap.full_gain.0 as f32 * scrap.filled as f32;
        let room = plan.wave.most_scrap.map_or(1.0, |most| most.0 - scrap.from_this_wave);
        let gain = (pieces * (1.0 + stats[Stat::Scrap]) / full).min(room);
        if gain > 0.0 {
            scrap.from_this_wave += gain;
            scrap.meter += gain;
            cues.write(Cue::Scrapped { at: wound.at, pieces });
        }
        if scrap.meter >= 1.0 {
            (scrap.meter, scrap.filled, scrap.picks) =
                (scrap.meter.fract(), scrap.filled + 1, scrap.picks + 1);
            cues.write(Cue::ScrapFull);
        }
    }
}

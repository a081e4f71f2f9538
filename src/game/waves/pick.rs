//! The choice of an upgrade, made with the same intents as everything else.

use bevy::prelude::*;

use super::departure::depart;
use super::plan::Plan;
use crate::game::bunkers::Bunker;
use crate::game::loadout::Loadout;
use crate::game::offers::Dealer;
use crate::game::score::Score;
use crate::game::scrap::Scrap;
use crate::game::{
    Cue, Ending, Intent, LastIntent, Outcome, Pick, RunPhase, RunSetup, Seat, Steer, WaveNumber,
};
use crate::rules::{Id, ModeRules, Rules, Upgrade};

/// What a cleared wave leads to, once its tally has been seen.
pub(super) fn reward(
    mut commands: Commands,
    mut phase: ResMut<RunPhase>,
    mut scrap: ResMut<Scrap>,
    loadout: Res<Loadout>,
    number: Res<WaveNumber>,
    plan: Res<Plan>,
    mode: Res<ModeRules>,
    rules: Res<Rules>,
    setup: Res<RunSetup>,
) {
    let every = rules.pacing.pick_every.0;
    if plan.is_last {
        commands.insert_resource(Ending { outcome: Outcome::Victory, culprit: None });
    } else if mode.upgrades && !mode.scrap && number.0.is_multiple_of(every) {
        let offers = Dealer { rules: &rules, setup: &setup, loadout: &loadout }.after_wave(*number);
        *phase = RunPhase::Pick(Pick::new(offers, number.0 / every - 1, &rules, &setup));
    } else {
        scrap.picks += mode.free_picks.0;
        scrap.prize = mode.upgrades && mode.scrap && plan.wave.boss.is_some();
        commands.run_system_cached(offer_next);
    }
}

/// Follows a cleared wave with each pick that is due, and then with the next wave.
fn offer_next(
    mut commands: Commands,
    mut phase: ResMut<RunPhase>,
    mut scrap: ResMut<Scrap>,
    mut score: ResMut<Score>,
    loadout: Res<Loadout>,
    rules: Res<Rules>,
    setup: Res<RunSetup>,
) {
    let dealer = Dealer { rules: &rules, setup: &setup, loadout: &loadout };
    // The prize comes last, so that the picks before it can complete a pair.
    while scrap.picks > 0 || scrap.prize {
        let is_prize = scrap.picks == 0;
        (scrap.picks, scrap.prize) = (scrap.picks.saturating_sub(1), scrap.prize && !is_prize);
        scrap.hands_dealt += 1;
        let offers = dealer.hand(scrap.hands_dealt, is_prize, &[]);
        if !offers.is_empty() {
            let taken: u32 = loadout.upgrades.iter().map(|&(_, level)| level).sum();
            return *phase =
                RunPhase::Pick(Pick { is_prize, ..Pick::new(offers, taken, &rules, &setup) });
        }
        score.add(rules.pacing.salvage_points.0.into());
    }
    commands.queue(depart);
}

pub(super) fn choose(
    mut commands: Commands,
    mut phase: ResMut<RunPhase>,
    cannons: Query<(&Seat, &Intent, &LastIntent)>,
    mut cues: MessageWriter<Cue>,
) {
    let RunPhase::Pick(pick) = &mut *phase else {
        return;
    };
    if pick.guard > 0 {
        pick.guard -= 1;
        return;
    }
    let Some((_, intent, last)) = cannons.iter().find(|(seat, ..)| **seat == pick.chooser) else {
        return;
    };
    if intent.steer != last.steer && intent.steer != Steer::Still {
        pick.cursor = pick
            .cursor
            .saturating_add_signed(intent.steer.sign() as isize)
            .min(pick.offers.len() - 1);
        cues.write(Cue::OfferChanged);
    }
    // Only a new press counts, so fire that is still held from the fight picks nothing.
    let chosen =
        intent.pick.map(usize::from).or((intent.fire && !last.fire).then_some(pick.cursor));
    if let Some(&upgrade) = chosen.and_then(|offer| pick.offers.get(offer)) {
        commands.run_system_cached_with(take, upgrade);
        commands.run_system_cached(offer_next);
    } else if intent.reroll {
        commands.run_system_cached(reroll);
    }
}

fn reroll(
    mut phase: ResMut<RunPhase>,
    mut scrap: ResMut<Scrap>,
    loadout: Res<Loadout>,
    rules: Res<Rules>,
    setup: Res<RunSetup>,
    mode: Res<ModeRules>,
    mut cues: MessageWriter<Cue>,
) {
    if let RunPhase::Pick(pick) = &mut *phase
        && mode.scrap
        && scrap.rerolls_left(&rules) > 0
    {
        scrap.rerolls_used += 1;
        scrap.hands_dealt += 1;
        let dealer = Dealer { rules: &rules, setup: &setup, loadout: &loadout };
        pick.offers = dealer.hand(scrap.hands_dealt, pick.is_prize, &pick.offers);
        cues.write(Cue::Rerolled);
    }
}

fn take(
    In(upgrade): In<Id<Upgrade>>,
    mut loadout: ResMut<Loadout>,
    mut score: ResMut<Score>,
    bunkers: Query<&mut Bunker>,
    rules: Res<Rules>,
    mut cues: MessageWriter<Cue>,
) {
    if loadout.is_maxed(&rules, upgrade) {
        score.add(rules.pacing.salvage_points.0.into());
        bunkers.into_iter().for_each(|mut bunker| bunker.rebuild(&rules.bunkers));
    } else {
        loadout.raise(upgrade);
    }
    cues.write(Cue::Upgraded { upgrade });
}

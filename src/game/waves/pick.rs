//! The choice of an upgrade, made with the same intents as everything else.

use bevy::prelude::*;

use super::judge::begin_next_wave;
use crate::game::bunkers::Bunker;
use crate::game::loadout::Loadout;
use crate::game::scoring::Score;
use crate::game::{Cue, Intent, LastIntent, RunPhase, Seat, Steer};
use crate::rules::{Id, Rules, Upgrade};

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
        commands.queue(begin_next_wave);
    }
}

fn take(
    In(upgrade): In<Id<Upgrade>>,
    mut loadout: ResMut<Loadout>,
    mut score: ResMut<Score>,
    mut bunkers: Query<&mut Bunker>,
    rules: Res<Rules>,
    mut cues: MessageWriter<Cue>,
) {
    if loadout.is_maxed(&rules, upgrade) {
        score.add(rules.pacing.salvage_points.0.into());
        let whole = Bunker::all_whole(&rules.bunkers);
        for mut bunker in &mut bunkers {
            *bunker = whole[bunker.place].clone();
        }
    } else {
        loadout.raise(upgrade);
    }
    cues.write(Cue::Upgraded { upgrade });
}

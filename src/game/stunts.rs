//! Feats of nerve that have a name on screen: the close call, and the lance that takes many.

use bevy::prelude::*;
use serde::Serialize;

use super::Cue;
use super::body::Serial;
use super::bullets::Lance;
use super::enemies::{March, Members};
use super::messages::{Means, Setback, Wound};
use super::score::Score;
use super::streak::Streak;
use crate::rules::{ModeRules, Rules};

#[derive(Resource, Default, Serialize)]
pub(super) struct CloseCall {
    /// Since a countdown began.
    kills: Option<u32>,
    /// Once a wave.
    is_paid: bool,
}

pub(super) fn close_call(
    mut wounds: MessageReader<Wound>,
    formations: Query<&March, With<Members>>,
    mut call: ResMut<CloseCall>,
    mut score: ResMut<Score>,
    streak: Res<Streak>,
    rules: Res<Rules>,
    mut cues: MessageWriter<Cue>,
) {
    let kills = wounds.read().filter(|wound| wound.fatal && wound.pays).count() as u32;
    call.kills = call.kills.map(|earlier| earlier + kills);
    if formations.iter().any(|march| march.countdown > 0) {
        call.kills.get_or_insert(0);
    } else if call.kills.take().is_some_and(|kills| kills >= rules.countdown.close_call.0)
        && !call.is_paid
    {
        let points =
            u64::from(rules.countdown.close_call_points.0) * u64::from(streak.multiplier());
        call.is_paid = true;
        score.add(points);
        cues.write(Cue::CloseCall { points });
    }
}

/// A count that ends in a landing or a lost life was not survived.
pub(super) fn spoil(_: PopulatedMessageReader<Setback>, mut call: ResMut<CloseCall>) {
    call.kills = None;
}

pub(super) fn skewer(
    mut wounds: PopulatedMessageReader<Wound>,
    mut lances: Query<(&Serial, &mut Lance)>,
    rules: Res<Rules>,
    mode: Res<ModeRules>,
    mut cues: MessageWriter<Cue>,
) {
    for wound in
        wounds.read().filter(|wound| mode.countdown && wound.fatal && wound.means == Means::Lance)
    {
        let own = lances.iter_mut().filter(|(_, lance)| lance.seat == wound.seat);
        if let Some((_, mut lance)) = own.max_by_key(|&(&serial, ..)| serial) {
            lance.kills += 1;
            if lance.kills == rules.countdown.skewer.0 {
                cues.write(Cue::Skewered);
            }
        }
    }
}

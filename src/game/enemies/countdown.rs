//! A formation that reaches the floor stays there for a count, and only then lands.

use bevy::prelude::*;

use super::formation::{March, Members};
use crate::game::Cue;
use crate::game::body::Body;
use crate::game::grace::Grace;
use crate::rules::{ModeRules, Rules, TICKS_PER_SECOND};

/// This close to the floor counts as on it.
const TOUCH: f32 = 0.05;
/// A boss's turning parts rise and fall by up to this much without stopping the count.
const WOBBLE: f32 = 14.0;

pub(super) fn hold_at_the_floor(
    carriers: Query<(&mut March, &mut Body), With<Members>>,
    rules: Res<Rules>,
    mode: Res<ModeRules>,
    grace: Res<Grace>,
    mut cues: MessageWriter<Cue>,
) {
    for (mut march, mut body) in carriers.into_iter().filter(|_| mode.countdown) {
        let height = march.keel.map_or(f32::MAX, |keel| body.at.y + keel - rules.bands.floor());
        if height <= TOUCH {
            body.at.y -= height;
            march.dropping = march.dropping.min(0.0);
        }
        let reach = if march.countdown > 0 && march.is_boss() { WOBBLE } else { TOUCH };
        march.countdown = if height <= reach && march.gathering == 0 && !grace.holds() {
            march.countdown + 1
        } else {
            0
        };
        if march
            .ticks_to_land(&rules)
            .is_some_and(|left| (left + 1).is_multiple_of(TICKS_PER_SECOND))
        {
            cues.write(Cue::Counted);
        }
    }
}

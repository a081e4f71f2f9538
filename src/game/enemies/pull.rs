//! Moves everything that can land at once: down for the pull, up when Easy forgives a landing.

use bevy::prelude::*;

use super::{Invader, March, Slot};
use crate::game::body::Body;
use crate::game::player::Cannon;
use crate::game::{Cue, Intent};
use crate::rules::{ModeRules, Rules, field};

/// Less than this is only rounding.
const MARGIN: f32 = 0.01;

type Carriers<'w, 's> = Query<'w, 's, (&'static mut March, &'static mut Body), Without<Invader>>;
type Flyers<'w, 's> = Query<'w, 's, (&'static Invader, &'static mut Body), Without<Slot>>;

pub(super) fn pull(
    cannons: Query<(&Cannon, &Intent)>,
    mut carriers: Carriers,
    mut flyers: Flyers,
    rules: Res<Rules>,
    mode: Res<ModeRules>,
    mut cues: MessageWriter<Cue>,
) {
    if !mode.pull || !cannons.iter().any(|(cannon, intent)| intent.pull && !cannon.out) {
        return;
    }
    let pulled = |invader: &Invader, body: &Body| invader.lands && body.bottom() < field::TOP;
    let bottoms = carriers.iter().filter_map(|(march, body)| march.committed_bottom(body));
    let bottoms = bottoms.chain(
        flyers
            .iter()
            .filter(|(invader, body)| pulled(invader, body))
            .map(|(_, body)| body.bottom()),
    );
    let lowest = bottoms.fold(f32::INFINITY, f32::min);
    let step = (lowest - field::GROUND - rules.bands.drop.0).min(rules.bands.pull_speed.per_tick());
    if step <= MARGIN {
        return;
    }
    for (_, mut body) in &mut carriers {
        body.at.y -= step;
    }
    for (_, mut body) in flyers.iter_mut().filter(|(invader, body)| pulled(invader, body)) {
        body.at.y -= step;
    }
    cues.write(Cue::Pulled);
}

pub(in crate::game) fn throw_back(
    mut carriers: Carriers,
    mut invaders: Query<(&Invader, &mut Body, Has<Slot>)>,
    rules: Res<Rules>,
) {
    let lift = |top: f32| rules.bands.throw_back.0.min(field::TOP - 10.0 - top).max(0.0);
    for (mut march, mut body) in &mut carriers {
        // A carrier that is already at the top still has to clear the ground.
        let clear = field::GROUND + 2.0 * rules.bands.drop.0 - (body.at.y + march.extent.min.y);
        body.at.y += lift(body.at.y + march.extent.max.y).max(clear);
        march.dropping = 0.0;
    }
    for (_, mut body, _) in
        invaders.iter_mut().filter(|(invader, _, carried)| invader.lands && !carried)
    {
        body.at.y += lift(body.at.y);
    }
}

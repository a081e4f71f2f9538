//! Whatever is above the low band keeps up a steady fire, however few of them are left.

use bevy::prelude::*;

use super::approach::Approach;
use super::boss::BossPart;
use super::invader::{Invader, Posture};
use super::pace::Pace;
use super::weapon::Weapon;
use crate::game::body::{Body, Serial, least};
use crate::game::player::{self, Cannon};
use crate::game::{Clock, Seat, WaveNumber};
use crate::rules::{Band, Rules, Stats};

pub(super) fn is_due(
    rules: Res<Rules>,
    wave: Res<WaveNumber>,
    clock: Res<Clock>,
    pace: Pace,
) -> bool {
    let attack = rules.barrage.attack.as_ref().filter(|_| wave.0 >= rules.barrage.from_wave.0);
    attack.is_some_and(|attack| clock.beats(pace.attacks() / rules.attacks[attack].every.0))
}

/// It falls to the one that is most nearly above a cannon, and has a clear line of fire.
pub(super) fn call(
    invaders: Query<
        (&Serial, &Invader, &Body, &Posture, &mut Weapon, Has<Approach>),
        Without<BossPart>,
    >,
    cannons: Query<(&Cannon, &Seat, &Body)>,
    rules: Res<Rules>,
    stats: Res<Stats>,
) {
    let bands = rules.bands.with(&stats);
    let ready = invaders.into_iter().filter_map(
        |(&serial, invader, body, posture, weapon, is_flying_in)| {
            let has_a_line =
                (is_flying_in || !posture.covered) && !posture.shut && body.is_on_screen();
            let is_ready = invader.lands
                && has_a_line
                && weapon.is_reloading()
                && bands.at(body.bottom() - rules.barrage.headroom.0) != Band::Low;
            let cannon = is_ready.then(|| player::nearest(cannons, body.at.x))??;
            Some(((cannon.at.x - body.at.x).abs(), serial, weapon))
        },
    );
    if let Some((mut weapon, attack)) = least(ready).zip(rules.barrage.attack.as_ref()) {
        weapon.wind_up(rules.attacks.id(attack), &rules);
    }
}

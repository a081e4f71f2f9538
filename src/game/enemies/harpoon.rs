//! A pull with a grip tears the columns above the cannon out of their formation.

use bevy::prelude::*;

use super::formation::{March, MemberOf, Members, Slot};
use super::invader::Invader;
use super::pull::Grip;
use super::spawn::Spawner;
use super::volley;
use crate::game::arsenal::Arsenal;
use crate::game::body::{Body, Serial, in_order, least};
use crate::game::player::Cannon;
use crate::game::{Cue, Intent, Seat};
use crate::rules::Stat;

/// Each haul becomes a formation of its own, so it is counted down and lands like any other.
pub(super) fn tear(
    cannons: Query<(&Seat, &Cannon, &Body, &Intent)>,
    formations: Query<(Entity, &Serial, &March, &Body, &Members)>,
    members: Query<(Entity, &Serial, &Invader, &Body)>,
    arsenal: Res<Arsenal>,
    mut spawner: Spawner,
) {
    let mut taken = Vec::new();
    let pulls = |&(&seat, cannon, _, intent): &(&Seat, &Cannon, &Body, &Intent)| {
        cannon.pulls(intent, &spawner.mode) && arsenal[seat].has(Stat::Grip)
    };
    for (&seat, _, cannon, _) in in_order(cannons.iter().filter(pulls), |&(&seat, ..)| seat) {
        let grip = Grip::of(&arsenal[seat], cannon);
        if formations
            .iter()
            .any(|(_, _, march, body, _)| march.is_torn && grip.holds_carrier(march, body))
        {
            continue;
        }
        let is_whole = |(_, _, march, ..): &(Entity, &Serial, &March, &Body, &Members)| {
            !march.is_torn && !march.is_boss() && march.has_arrived() && !march.is_anchored
        };
        let hauls = formations.iter().filter(is_whole).filter_map(
            |(formation, serial, _, carrier, living)| {
                let gripped = members.iter_many(living.iter()).matched().filter(
                    |&(entity, _, invader, body)| {
                        invader.lands && grip.holds(body.at.x, 0.0) && !taken.contains(&entity)
                    },
                );
                let gripped = in_order(gripped, |&(_, &serial, ..)| serial);
                let lowest = gripped.iter().map(|(.., body)| body.at.y).reduce(f32::min)?;
                Some((lowest, serial, (formation, carrier.at, gripped)))
            },
        );
        if let Some((formation, origin, haul)) = least(hauls) {
            spawner.commands.run_system_cached_with(volley::interrupt, formation);
            let march = March::of_haul(haul.len(), &spawner.rules);
            let carrier = spawner
                .commands
                .spawn((spawner.serials.take(), Body::new(origin, Vec2::ZERO), march))
                .id();
            spawner.cues.write(Cue::Torn { at: haul[0].3.at });
            for (entity, .., body) in haul {
                let home = body.at - origin;
                let mut member = spawner.commands.entity(entity);
                member
                    .insert(MemberOf(carrier))
                    .entry::<Slot>()
                    .and_modify(move |mut slot| slot.home = home);
                taken.push(entity);
            }
        }
    }
}

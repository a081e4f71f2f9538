//! Applies strikes to invaders: wounds, deaths, splits and what they leave behind.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::formation::{March, MemberOf};
use super::invader::Dice;
use super::spawn::Room;
use super::{BossPart, Invader, Posture, Spawner};
use crate::game::Cue;
use crate::game::body::{Body, in_order};
use crate::game::bomb::Bomb;
use crate::game::messages::{CannonHit, Means, Strike, Wound};
use crate::game::pickups::Capsule;
use crate::game::player::{CANNON_Y, REACH};
use crate::game::random::draw;
use crate::rules::{BombShape, Enemy, Id};

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Victim {
    invader: &'static mut Invader,
    body: &'static Body,
    posture: &'static Posture,
    part: Option<&'static BossPart>,
    dice: Option<&'static mut Dice>,
    carrier: Option<&'static MemberOf>,
}

pub(super) fn take_strikes(
    mut strikes: MessageReader<Strike>,
    mut rams: MessageReader<CannonHit>,
    mut invaders: Query<Victim>,
    carriers: Query<&March>,
    mut wounds: MessageWriter<Wound>,
    mut spawner: Spawner,
) {
    let mut room = spawner.room();
    for strike in strikes.read() {
        let Ok(VictimItem { mut invader, body, posture, part, dice, carrier }) =
            invaders.get_mut(strike.invader)
        else {
            continue;
        };
        let damage = strike.damage.min(invader.health);
        if damage == 0 {
            continue;
        }
        invader.health -= damage;
        let (kind, at, fatal) = (invader.kind, body.at, invader.health == 0);
        wounds.write(Wound {
            kind,
            at,
            damage,
            fatal,
            pays: invader.pays,
            diving: posture.diving,
            part: part.map(|part| part.id),
            seat: strike.seat,
            means: strike.means,
            dragged: carrier
                .and_then(|of| carriers.get(of.0).ok())
                .map_or(posture.dragged, |march| march.dragged),
        });
        if fatal {
            spawner.commands.entity(strike.invader).despawn();
            spawner.cues.write(Cue::Killed { at, kind, part: part.is_some() });
        } else {
            spawner.cues.write(Cue::Hurt { invader: strike.invader, at: strike.at });
        }
        // In a mode without attacks, invaders have no dice and no tricks.
        match dice {
            Some(mut dice) if fatal => {
                leave_behind(&invader, at, &mut dice, &mut room, &mut spawner)
            }
            Some(_) if matches!(strike.means, Means::Shot { .. }) => {
                throw_back_shot(kind, strike.at, &mut spawner)
            }
            _ => {}
        }
    }
    for rammer in in_order(rams.read(), |hit| hit.by).into_iter().filter_map(|hit| hit.rammer) {
        if let Ok(VictimItem { mut invader, body, part: None, .. }) = invaders.get_mut(rammer)
            && std::mem::take(&mut invader.health) > 0
        {
            spawner.commands.entity(rammer).despawn();
            spawner.cues.write(Cue::Killed { at: body.at, kind: invader.kind, part: false });
        }
    }
}

fn leave_behind(
    invader: &Invader,
    at: Vec2,
    dice: &mut Dice,
    room: &mut Room,
    spawner: &mut Spawner,
) {
    let rules = spawner.rules.clone();
    let enemy = &rules.enemies[invader.kind];
    for (child, heading) in enemy.splits_into.iter().zip([-1.0, 1.0].into_iter().cycle()) {
        if room.take(1) {
            spawner.loose(
                rules.enemies.id(child),
                at + Vec2::X * heading * rules.invaders.split_offset.0,
                heading,
                1.0,
                invader.pays,
            );
        }
    }
    if enemy.drops_pickup {
        let pickup = draw(&rules.pickups, dice);
        let body =
            Body::new(at.with_x(at.x.clamp(-REACH, REACH)), rules.cannon.pickup_hitbox.half());
        spawner.commands.spawn((spawner.serials.take(), body, Capsule(pickup)));
    }
}

fn throw_back_shot(from: Id<Enemy>, at: Vec2, spawner: &mut Spawner) {
    if let Some(speed) = spawner.rules.enemies[from].reflects {
        // It comes with no warning, so it must take its time.
        let fair_fall = spawner.rules.invaders.fair_fall.ticks().max(1) as f32;
        let speed = speed.per_tick().min((at.y - CANNON_Y) / fair_fall).max(0.2);
        let bomb = Bomb {
            velocity: Vec2::NEG_Y * speed,
            range: f32::MAX,
            shape: BombShape::Needle,
            from,
            spreading: 0,
        };
        spawner.commands.spawn(bomb.at(at, spawner.serials.take(), &spawner.rules));
        spawner.cues.write(Cue::Deflected { at });
    }
}

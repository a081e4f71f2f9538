//! Divers and Hunters: trips out of the formation, at the cannon and back up.

use bevy::prelude::*;
use rand::RngExt;
use serde::Serialize;

use super::approach::Approach;
use super::formation::MemberOf;
use super::invader::{Dice, furthest_x};
use super::pace::Pace;
use super::route::next_waypoint;
use super::{Posture, Slot};
use crate::game::body::Body;
use crate::game::bunkers::Bunker;
use crate::game::player::{self, Cannon};
use crate::game::{Cue, Seat};
use crate::rules::{Movement, Rules, SortieRules, field};

#[derive(Component, Debug, Serialize)]
pub struct Sortie {
    #[serde(skip)]
    rules: SortieRules,
    pub hunts: bool,
    pub step: SortieStep,
}

/// A Diver warns and then closes in. A Hunter closes in and then warns.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum SortieStep {
    Resting { left: f32 },
    Warning { left: u32, aim: Vec2 },
    Closing { velocity: Vec2 },
    Striking { aim: Vec2 },
    Climbing,
}

impl Sortie {
    pub(super) fn new(movement: Movement, dice: &mut Dice) -> Option<Self> {
        let (Movement::Dive(rules) | Movement::Hunt(rules)) = movement else {
            return None;
        };
        Some(Self {
            rules,
            hunts: matches!(movement, Movement::Hunt(_)),
            step: rest(&rules, dice, 1.0),
        })
    }
}

fn rest(rules: &SortieRules, dice: &mut Dice, share: f32) -> SortieStep {
    SortieStep::Resting { left: rules.every.ticks() as f32 * share * dice.random_range(0.25..1.75) }
}

type Raider<'a> =
    (Entity, &'a mut Sortie, &'a mut Body, &'a mut Posture, &'a mut Dice, Option<&'a mut Slot>);

pub(super) fn fly_sorties(
    mut commands: Commands,
    mut raiders: Query<Raider, Without<Approach>>,
    cannons: Query<(&Cannon, &Seat, &Body), Without<Sortie>>,
    bunkers: Query<(&Bunker, &Body), Without<Sortie>>,
    rules: Res<Rules>,
    pace: Pace,
    mut cues: MessageWriter<Cue>,
) {
    let (agility, hunter_rest) = (rules.invaders.dive_agility.0, rules.invaders.hunter_rest.0);
    for (entity, mut sortie, mut body, mut posture, mut dice, mut slot) in &mut raiders {
        let Some(prey) = player::nearest(cannons, body.at.x).map(|cannon| cannon.at) else {
            continue;
        };
        let (rules, hunts, at) = (sortie.rules, sortie.hunts, body.at);
        let speed = rules.speed.per_tick() * pace.strikes();
        let floor = field::GROUND + body.half.y + 1.0;
        let prey = prey.with_y(prey.y.max(floor));
        let warning = SortieStep::Warning { left: rules.warning.ticks(), aim: prey };
        sortie.step = match sortie.step {
            SortieStep::Resting { left } if left > 0.0 || !body.is_on_screen() => {
                SortieStep::Resting { left: left - pace.attacks() }
            }
            SortieStep::Resting { .. } if hunts => {
                commands.entity(entity).remove::<(Slot, MemberOf)>();
                (posture.warded, posture.covered) = (false, false);
                SortieStep::Closing { velocity: Vec2::ZERO }
            }
            SortieStep::Resting { .. } => {
                cues.write(Cue::Warned { at, is_grave: false });
                warning
            }
            SortieStep::Warning { left: left @ 1.., aim } => {
                SortieStep::Warning { left: left - 1, aim }
            }
            SortieStep::Warning { aim, .. } => {
                cues.write(Cue::Dived { at });
                // It peels away from the cannon first, which is what makes the dive a swoop.
                let peel = vec2((at.x - prey.x).signum(), 0.5) * speed;
                if hunts {
                    SortieStep::Striking { aim }
                } else {
                    SortieStep::Closing { velocity: peel }
                }
            }
            SortieStep::Closing { .. } if hunts => {
                let waypoint = next_waypoint(&body, prey, bunkers);
                if waypoint == prey && at.distance(prey) <= rules.commit.0 {
                    cues.write(Cue::Warned { at, is_grave: true });
                    warning
                } else {
                    body.at = at.move_towards(waypoint, speed);
                    sortie.step
                }
            }
            SortieStep::Closing { .. } if at.y - prey.y <= rules.commit.0 => {
                // No flatter than 45 degrees, or there would be nowhere to dodge to.
                let height = (at.y - prey.y).abs();
                SortieStep::Striking {
                    aim: prey.with_x(prey.x.clamp(at.x - height, at.x + height)),
                }
            }
            SortieStep::Closing { velocity } => {
                let wanted = ((prey - at) * vec2(1.6, 1.0)).normalize_or_zero() * speed;
                let velocity = velocity.lerp(wanted, agility);
                body.at += velocity;
                SortieStep::Closing { velocity }
            }
            SortieStep::Striking { aim } => {
                body.at = at.move_towards(aim, rules.strike_speed.per_tick() * pace.strikes());
                if body.at.distance(aim) < 1.0 { SortieStep::Climbing } else { sortie.step }
            }
            SortieStep::Climbing => {
                let perch = rules.perch.0.min(field::CEILING);
                let home = slot
                    .as_ref()
                    .map_or(at.with_y(perch), |slot| slot.at.with_y(slot.at.y.max(perch)));
                // Straight up until clear of the cannon, so that a miss stays a miss.
                let toward = match hunts {
                    _ if at.y < prey.y + 2.0 * body.half.y + 4.0 => at + Vec2::Y * speed,
                    true => next_waypoint(&body, home, bunkers),
                    false => home,
                };
                body.at = at.move_towards(toward, speed);
                let arrived = body.at.distance(home) < speed.max(1.0) * 2.0;
                if arrived {
                    rest(&rules, &mut dice, if hunts { hunter_rest } else { 1.0 })
                } else {
                    SortieStep::Climbing
                }
            }
        };
        let away = matches!(
            sortie.step,
            SortieStep::Closing { .. } | SortieStep::Striking { .. } | SortieStep::Climbing
        );
        posture.diving = away && !hunts && sortie.step != SortieStep::Climbing;
        if let Some(slot) = &mut slot {
            slot.vacant = away;
        }
        let reach = furthest_x(body.half.x);
        let lowest = if away || slot.is_none() {
            floor
        } else {
            rules.perch.0.min(field::CEILING).max(floor)
        };
        body.at = vec2(body.at.x.clamp(-reach, reach), body.at.y.max(lowest));
    }
}

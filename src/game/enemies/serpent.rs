//! Chains of segments that wind down the field. The segment behind a cut becomes a head.

use bevy::prelude::*;
use serde::{Serialize, Serializer};

use super::approach::Approach;
use super::invader::furthest_x;
use super::pace::Pace;
use super::{Boss, Invader, March, Posture};
use crate::game::body::{Body, Serial, in_order};
use crate::rules::{Movement, Rules, field};

#[derive(Component, Clone, Copy, Debug, Serialize)]
pub struct Segment {
    #[serde(serialize_with = "presence")]
    pub leader: Option<Entity>,
    pub heading: f32,
    /// Pixels to go down before it levels out.
    descent: f32,
    direction: Vec2,
}

/// An `Entity` differs from one playing to the next, and a leader is always the segment before.
fn presence<S: Serializer>(leader: &Option<Entity>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bool(leader.is_some())
}

impl Segment {
    pub(super) fn head(heading: f32, descent: f32) -> Self {
        Self { leader: None, heading, descent, direction: Vec2::NEG_Y }
    }

    pub(super) fn behind(leader: Entity) -> Self {
        Self { leader: Some(leader), ..Self::head(1.0, 0.0) }
    }
}

pub(super) fn slither(
    mut segments: Query<(Entity, &Serial, &Invader, &mut Segment, &mut Body, &mut Posture)>,
    boss: Query<&March, With<Boss>>,
    entering: Query<(), With<Approach>>,
    rules: Res<Rules>,
    pace: Pace,
) {
    let haste = boss.single().map_or(1.0, |march| march.haste);
    // Leaders were spawned first, so each has moved before its follower does.
    let order = in_order(
        segments.iter().map(|(entity, &serial, _, segment, ..)| (entity, serial, segment.leader)),
        |&(_, serial, _)| serial,
    );
    for (entity, _, leader) in order {
        let ahead =
            leader.and_then(|leader| segments.get(leader).ok()).map(|(.., body, _)| body.at);
        let Ok((_, _, invader, mut segment, mut body, mut posture)) = segments.get_mut(entity)
        else {
            continue;
        };
        let Movement::Slither { speed, drop, gap } = rules.enemies[invader.kind].movement else {
            continue;
        };
        posture.covered = ahead.is_some();
        if let Some(ahead) = ahead {
            segment.direction = (ahead - body.at).normalize_or(Vec2::NEG_Y);
            segment.heading = segment.direction.x.signum();
            body.at = ahead + (body.at - ahead).clamp_length_max(gap.0);
            continue;
        }
        if entering.contains(entity) {
            segment.direction = body.velocity().normalize_or(Vec2::NEG_Y);
            continue;
        }
        if segment.leader.take().is_some() {
            segment.heading = -segment.heading;
            segment.descent = body.at.y - (field::TOP - 30.0);
            // It rears as it turns. If it dipped, shooting at a head would drive it into the ground.
            segment.direction = vec2(segment.heading, -segment.descent.signum()).normalize();
        }
        let reach = furthest_x(body.half.x);
        if body.at.x * segment.heading >= reach - drop.0.min(reach) / 2.0 {
            segment.heading = -segment.heading;
            segment.descent = segment.descent.max(drop.0 / 2.0);
        }
        let wanted = if segment.descent > 0.0 { Vec2::NEG_Y } else { Vec2::X * segment.heading };
        segment.direction = segment
            .direction
            .lerp(wanted, rules.invaders.slither_agility.0)
            .normalize_or(Vec2::NEG_Y);
        let step = segment.direction * speed.per_tick() * haste * pace.movement();
        segment.descent += step.y;
        body.at = (body.at + step).clamp(vec2(-reach, f32::MIN), vec2(reach, f32::MAX));
    }
}

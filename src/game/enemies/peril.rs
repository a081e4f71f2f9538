//! How close the invaders are to landing. The alarm, its marks and the music all read this.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Flight, Invader};
use crate::game::body::Body;
use crate::rules::{Rules, TICKS_PER_SECOND, field};

/// The alarm goes this many drops above the ground, or this many ticks before a fall ends.
const ALARM_DROPS: f32 = 3.0;
const ALARM_TICKS: f32 = 2.0 * TICKS_PER_SECOND as f32;

#[derive(SystemParam)]
pub struct Peril<'w, 's> {
    invaders: Query<'w, 's, (&'static Invader, &'static Body, Option<&'static Flight>)>,
    rules: Res<'w, Rules>,
}

impl Peril<'_, '_> {
    pub fn about_to_land(&self) -> impl Iterator<Item = &Body> {
        let near = self.invaders.iter().filter(|(invader, body, flight)| {
            let fall = flight.map_or(0.0, |flight| -flight.velocity.y * ALARM_TICKS);
            invader.lands
                && body.bottom() - field::GROUND < fall.max(ALARM_DROPS * self.rules.bands.drop.0)
        });
        near.map(|(_, body, _)| body)
    }

    /// How far the lowest invader that can land has come, from 0 at the top to 1 on the ground.
    pub fn depth(&self) -> f32 {
        let landers = self.invaders.iter().filter(|(invader, ..)| invader.lands);
        let lowest = landers.map(|(_, body, _)| body.bottom()).fold(field::TOP, f32::min);
        ((field::TOP - lowest) / (field::TOP - field::GROUND)).min(1.0)
    }
}

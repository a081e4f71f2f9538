//! How close the invaders are to landing. The alarm, its marks and the music all read this.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::formation::{March, Members};
use super::{Flight, Invader};
use crate::game::body::Body;
use crate::game::grace::Grace;
use crate::rules::{Rules, TICKS_PER_SECOND, field};

/// The alarm goes this many drops above the ground, or this many ticks before a fall ends.
const ALARM_DROPS: f32 = 3.0;
const ALARM_TICKS: f32 = 2.0 * TICKS_PER_SECOND as f32;

#[derive(SystemParam)]
pub struct Peril<'w, 's> {
    invaders: Query<'w, 's, (&'static Invader, &'static Body, Option<&'static Flight>)>,
    formations: Query<'w, 's, &'static March, With<Members>>,
    rules: Res<'w, Rules>,
    grace: Option<Res<'w, Grace>>,
}

impl Peril<'_, '_> {
    pub fn about_to_land(&self) -> impl Iterator<Item = &Body> {
        let near = self.invaders.iter().filter(|(invader, body, flight)| {
            let fall = flight.map_or(0.0, |flight| -flight.velocity.y * ALARM_TICKS);
            let is_spared =
                flight.is_none() && self.grace.as_ref().is_some_and(|grace| grace.holds());
            invader.lands
                && !is_spared
                && body.bottom() - field::GROUND < fall.max(ALARM_DROPS * self.rules.bands.drop.0)
        });
        near.map(|(_, body, _)| body)
    }

    /// The shortest countdown that is running.
    pub fn ticks_to_land(&self) -> Option<u32> {
        self.formations.iter().filter_map(|march| march.ticks_to_land(&self.rules)).min()
    }

    /// The underside of the lowest invader that can land.
    pub fn lowest(&self) -> Option<f32> {
        let landers = self.invaders.iter().filter(|(invader, ..)| invader.lands);
        landers.map(|(_, body, _)| body.bottom()).reduce(f32::min)
    }

    /// How far the lowest invader that can land has come, from 0 at the top to 1 on the ground.
    pub fn depth(&self) -> f32 {
        let lowest = self.lowest().map_or(field::TOP, |lowest| lowest.min(field::TOP));
        ((field::TOP - lowest) / (field::TOP - field::GROUND)).min(1.0)
    }
}

//! One bot with several skills. It sees only what is on the screen, sees it late, and plays
//! through the same intents as a person.

mod aim;
mod dodge;
mod nerve;
mod picks;
mod pilot;
mod sight;
mod skill;

use bevy::prelude::*;

use crate::game::body::Body;
use crate::game::{Intent, IntentSource, RunPhase, RunSetup, Seat, Tick};
use crate::rules::{Id, Upgrade};
use pilot::Pilot;

pub use skill::Skill;

#[derive(Default)]
pub struct BotPlugin;

impl Plugin for BotPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(Tick, play.in_set(IntentSource::Bot).run_if(resource_exists::<Bot>));
    }
}

/// While this exists, it plays every cannon.
#[derive(Resource)]
pub struct Bot {
    pub skill: Skill,
    /// The evolutions that it works toward. With none, any will do.
    pub build: Vec<Id<Upgrade>>,
    pilots: Vec<Pilot>,
}

impl Bot {
    pub fn new(skill: Skill, setup: &RunSetup) -> Self {
        let pilots =
            setup.players.seats().iter().map(|&seat| Pilot::new(skill.habits(), seat, setup));
        Self { skill, build: Vec::new(), pilots: pilots.collect() }
    }
}

fn play(
    mut bot: ResMut<Bot>,
    mut cannons: Query<(&Seat, &Body, &mut Intent)>,
    phase: Res<RunPhase>,
    sight: sight::Sight,
) {
    let Bot { pilots, build, .. } = &mut *bot;
    for (&seat, body, mut intent) in &mut cannons {
        let pilot = &mut pilots[seat as usize];
        *intent = match &*phase {
            RunPhase::Pick(pick) => pilot.choose(pick, build, &sight),
            _ => pilot.play(body, &sight),
        };
    }
}

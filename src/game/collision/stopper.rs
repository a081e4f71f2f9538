//! The one way that the player's weapons destroy a bomb.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::Cue;
use crate::game::body::Body;
use crate::game::messages::BombShot;

#[derive(SystemParam)]
pub(super) struct BombStopper<'w, 's> {
    commands: Commands<'w, 's>,
    stopped: MessageWriter<'w, BombShot>,
    cues: MessageWriter<'w, Cue>,
}

impl BombStopper<'_, '_> {
    pub fn stop(&mut self, bomb: Entity, body: &Body) {
        self.commands.entity(bomb).try_despawn();
        self.stopped.write(BombShot { bomb, at: body.at });
        self.cues.write(Cue::BombStopped { at: body.at });
    }
}

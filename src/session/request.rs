//! What screens, shortcuts and the command line can ask for.

use std::sync::Arc;

use bevy::prelude::*;

use super::RunOrder;
use crate::replay::Recording;
use crate::storage::StoredRun;

#[derive(Message, Clone, Debug)]
pub enum Request {
    Launch(Launch),
    Pause,
    Resume,
    MainMenu,
    Quit,
}

/// How a run begins. As a resource, it waits for `OnEnter(InRun)`.
#[derive(Resource, Clone, Debug)]
pub enum Launch {
    New(RunOrder),
    Demo(RunOrder),
    Continue(Arc<Recording>),
    Watch(Arc<Recording>),
    Race(Arc<Recording>),
    /// This and the rest go on from the run that is on screen.
    Restart,
    RetrySector,
    TakeOver,
}

impl From<Launch> for Request {
    fn from(launch: Launch) -> Self {
        Self::Launch(launch)
    }
}

/// Becomes a [`Request`] once its file has been read.
#[derive(Message, Clone, Debug)]
pub enum OpenStored {
    Continue(Arc<StoredRun>),
    Watch(Arc<StoredRun>),
    Race(Arc<StoredRun>),
}

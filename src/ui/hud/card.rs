//! What the panels are stacked from, and what they know of the run.

use bevy::ecs::spawn::SpawnableList;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::art::palette::Ink;
use crate::replay::{Playback, Recorder, Summary};
use crate::ui::widgets::*;

pub const CARD_WIDTH: f32 = 106.0;

pub fn card_box() -> Node {
    Node {
        width: percent(100),
        padding: UiRect::axes(px(6), px(5)),
        flex_shrink: 0.0,
        ..column(2.0)
    }
}

/// The children of a [`card_box`].
pub fn titled(
    title: String,
    contents: impl SpawnableList<ChildOf> + Send + Sync + 'static,
) -> impl Bundle {
    Children::spawn((
        Spawn(outline(paint(Ink::DUSK))),
        Spawn(heading(title, 1, Ink::STEEL)),
        contents,
    ))
}

pub fn refill(commands: &mut Commands, parent: Entity, children: impl Bundle) {
    commands.entity(parent).despawn_children().insert(children);
}

/// The run on screen is either being recorded or being played back.
#[derive(SystemParam)]
pub struct RunOnScreen<'w> {
    recorder: Option<Res<'w, Recorder>>,
    playback: Option<Res<'w, Playback>>,
}

impl RunOnScreen<'_> {
    pub fn summary(&self) -> Option<&Summary> {
        let recorded = self.recorder.as_ref().map(|recorder| &recorder.summary);
        recorded.or(self.playback.as_ref().map(|playback| &playback.summary))
    }
}

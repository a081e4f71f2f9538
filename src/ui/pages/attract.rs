//! Left alone, the title shows the bot playing.

use std::time::Duration;

use bevy::prelude::*;

use crate::bot::Skill;
use crate::game::WaveNumber;
use crate::input::{Gesture, Press};
use crate::session::{Launch, Request, RunOrder};
use crate::state::FrameSystems;
use crate::ui::menu::MenuPage;

const IDLE: Duration = Duration::from_secs(20);
/// Each demo opens somewhere else, and none gives the late sectors away.
const OPENINGS: [u32; 4] = [4, 8, 5, 14];

pub(super) fn plugin(app: &mut App) {
    let unwatched = |windows: Query<&Window>| windows.iter().any(|window| !window.focused);
    let touched = on_message::<Press>
        .or_eager(on_message::<CursorMoved>)
        .or_eager(on_message::<Gesture>)
        .or_eager(unwatched);
    let wait = (start_waiting.run_if(touched), start_demo_when_idle).chain();
    app.init_resource::<Attract>()
        .add_systems(OnEnter(MenuPage::TITLE), start_waiting)
        .add_systems(
            PreUpdate,
            wait.in_set(FrameSystems::Decide).run_if(in_state(MenuPage::TITLE)),
        );
}

#[derive(Resource, Default)]
struct Attract {
    idle_for: Duration,
    demos_shown: usize,
}

fn start_waiting(mut attract: ResMut<Attract>) {
    attract.idle_for = Duration::ZERO;
}

fn start_demo_when_idle(
    mut attract: ResMut<Attract>,
    time: Res<Time>,
    mut requests: MessageWriter<Request>,
) {
    attract.idle_for += time.delta();
    if attract.idle_for >= IDLE {
        let wave = WaveNumber(OPENINGS[attract.demos_shown % OPENINGS.len()]);
        attract.demos_shown += 1;
        requests
            .write(Launch::Demo(RunOrder { bot: Some(Skill::Daring), wave, ..default() }).into());
    }
}

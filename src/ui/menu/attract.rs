//! Left alone, the title shows the bot playing.

use bevy::prelude::*;

use super::Menu;
use crate::bot::Skill;
use crate::game::WaveNumber;
use crate::input::Press;
use crate::session::{Request, RunOrder};
use crate::state::{GameState, MenuPage};

const IDLE_SECONDS: f32 = 20.0;
/// Each demo opens somewhere else, and none gives the late sectors away.
const OPENINGS: [u32; 4] = [3, 7, 5, 12];

pub(super) fn start_demo_when_idle(
    (mut presses, mut mouse): (MessageReader<Press>, MessageReader<CursorMoved>),
    (menu, state, time): (Res<Menu>, Res<State<GameState>>, Res<Time>),
    windows: Query<&Window>,
    (mut idle, mut demos): (Local<f32>, Local<usize>),
    mut requests: MessageWriter<Request>,
) {
    let touched = presses.read().count() + mouse.read().count() > 0 || state.is_changed();
    let waiting =
        !touched && menu.page() == MenuPage::Title && windows.iter().all(|window| window.focused);
    *idle = if waiting { *idle + time.delta_secs() } else { 0.0 };
    if *idle >= IDLE_SECONDS {
        let wave = WaveNumber(OPENINGS[*demos % OPENINGS.len()]);
        *demos += 1;
        requests.write(Request::Demo(RunOrder { bot: Some(Skill::Daring), wave, ..default() }));
    }
}

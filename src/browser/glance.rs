//! Tells the page what is on screen, since a canvas is blank to a screen reader and to a test.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::game::Clock;
use crate::notice::Notice;
use crate::state::GameState;
use crate::words::Words;

#[wasm_bindgen(raw_module = "./stage.js")]
extern "C" {
    fn describe(state: &str, focus: &str, tick: u32);
    fn announce(notice: &str);
}

pub(super) fn plugin(app: &mut App) {
    let changed = state_changed::<GameState>.or_eager(resource_changed::<InputFocus>);
    app.add_systems(Last, (report.run_if(changed), read_out));
}

fn report(
    state: Res<State<GameState>>,
    focus: Res<InputFocus>,
    names: Query<&Name>,
    clock: Option<Res<Clock>>,
) {
    let focused = focus.get().and_then(|row| names.get(row).ok());
    describe(
        &format!("{:?}", state.get()),
        focused.map_or("", Name::as_str),
        clock.map_or(0, |clock| clock.tick),
    );
}

fn read_out(mut notices: MessageReader<Notice>, words: Res<Words>) {
    notices.read().for_each(|notice| announce(&notice.text(&words)));
}

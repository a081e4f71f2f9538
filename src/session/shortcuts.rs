//! The presses and window events that ask for something outside any menu.

use bevy::input::gamepad::GamepadConnectionEvent;
use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::{QuitAsked, Request};
use crate::framing::Canvas;
use crate::game::Players;
use crate::host::Host;
use crate::input::{Controls, Device, Gesture, PadSeats, PlayerInput, Press};
use crate::settings::{Action, Control, Settings};
use crate::state::{FrameSystems, GameState, RunSource};

pub(super) fn plugin(app: &mut App) {
    let demo = || in_state(RunSource::Demo);
    let shortcuts = (
        toggle_full_screen,
        end_demo.run_if(demo()),
        pause_or_quit.run_if(in_state(GameState::Playing).and_then(not(demo()))),
        resume.run_if(in_state(GameState::Paused)),
        pause_when_interrupted,
        pause_when_turned,
    );
    app.add_systems(PreUpdate, shortcuts.chain().in_set(FrameSystems::Decide));
}

fn toggle_full_screen(mut presses: MessageReader<Press>, mut settings: ResMut<Settings>) {
    for press in presses.read() {
        let alt_enter =
            press.is_fresh() && press.alt && press.control == Control::Key(KeyCode::Enter);
        if alt_enter || press.is_key(KeyCode::F11) {
            settings.full_screen ^= true;
        }
    }
}

fn end_demo(
    mut presses: MessageReader<Press>,
    mut gestures: MessageReader<Gesture>,
    mouse: Res<ButtonInput<MouseButton>>,
    mut requests: MessageWriter<Request>,
) {
    let taps = gestures.read().filter(|gesture| matches!(gesture, Gesture::Tap(_))).count();
    if presses.read().count() + taps + mouse.get_just_pressed().len() > 0 {
        requests.write(Request::MainMenu);
    }
}

fn pause_or_quit(
    mut commands: Commands,
    mut presses: MessageReader<Press>,
    controls: Controls,
    input: Res<PlayerInput>,
    host: Res<Host>,
    source: Res<State<RunSource>>,
    mut requests: MessageWriter<Request>,
) {
    let live = *source == RunSource::Live;
    for press in presses.read() {
        // Where Q is a key to play or to seek with, that wins.
        let is_taken =
            if live { controls.actions(press).next().is_some() } else { press.nav().is_some() };
        let quits = press.is_letter('q') && !is_taken && host.can_quit();
        if press.is_escape() || controls.does(press, Action::Pause) {
            requests.write(Request::Pause);
        } else if quits && input.steers_with_letters {
            commands.insert_resource(QuitAsked);
            requests.write(Request::Pause);
        } else if quits {
            requests.write(Request::Quit);
        }
    }
}

/// From any page, unless the key has a meaning in menus.
fn resume(
    mut presses: MessageReader<Press>,
    controls: Controls,
    mut requests: MessageWriter<Request>,
) {
    let resumes = |press: &&Press| press.is_escape() || controls.does(press, Action::Pause);
    if presses.read().filter(|press| press.nav().is_none()).filter(resumes).count() > 0 {
        requests.write(Request::Resume);
    }
}

fn pause_when_interrupted(
    mut focus: MessageReader<WindowFocused>,
    mut connections: MessageReader<GamepadConnectionEvent>,
    device: Res<Device>,
    seats: Res<PadSeats>,
    controls: Controls,
    source: Res<State<RunSource>>,
    mut requests: MessageWriter<Request>,
) {
    let in_use =
        |pad| *device == Device::Pad(pad) || controls.players() == Players::Two && seats.has(pad);
    let unplugged =
        connections.read().filter(|change| change.disconnected() && in_use(change.gamepad));
    let unplugged = unplugged.count() > 0;
    let blurred = focus.read().last().is_some_and(|change| !change.focused);
    requests.write_batch(match source.get() {
        RunSource::Live if blurred || unplugged => Some(Request::Pause),
        RunSource::Demo if blurred => Some(Request::MainMenu),
        _ => None,
    });
}

/// Hands that turn a phone are not playing.
fn pause_when_turned(
    canvas: Res<Canvas>,
    source: Res<State<RunSource>>,
    mut was_upright: Local<bool>,
    mut requests: MessageWriter<Request>,
) {
    let has_turned =
        std::mem::replace(&mut *was_upright, canvas.is_upright()) != canvas.is_upright();
    requests.write_batch((has_turned && *source == RunSource::Live).then_some(Request::Pause));
}

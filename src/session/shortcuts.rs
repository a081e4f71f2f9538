//! The presses and window events that ask for a transition outside any menu.

use bevy::input::gamepad::GamepadConnectionEvent;
use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::Request;
use crate::game::{Players, RunSetup};
use crate::input::{Device, Helm, Press, Seating};
use crate::settings::Action;
use crate::state::{FrameSystems, GameState, RunSource};

/// Seconds for which the result screen ignores input.
const GUARD: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    let playing = (while_playing, on_interruption).run_if(in_state(GameState::Playing));
    let over = on_result_screen.run_if(in_state(GameState::GameOver));
    app.add_message::<WindowFocused>()
        .init_resource::<QuitAsked>()
        .add_systems(OnEnter(GameState::GameOver), |mut commands: Commands| {
            commands.insert_resource(ResultGuard::Waiting(GUARD))
        })
        .add_systems(OnExit(GameState::Paused), |mut asked: ResMut<QuitAsked>| asked.0 = false)
        .add_systems(PreUpdate, (playing, over).in_set(FrameSystems::Decide));
}

/// Whether it was Q that paused the game.
#[derive(Resource, Default)]
pub struct QuitAsked(pub bool);

/// Keeps hands that are still playing from dismissing the result.
#[derive(Resource, Clone, Copy, PartialEq)]
pub enum ResultGuard {
    Waiting(f32),
    Down,
}

fn while_playing(
    mut presses: MessageReader<Press>,
    mouse: Res<ButtonInput<MouseButton>>,
    (seating, helm, source): (Seating, Res<Helm>, Res<RunSource>),
    mut asked: ResMut<QuitAsked>,
    (mut requests, mut exit): (MessageWriter<Request>, MessageWriter<AppExit>),
) {
    if *source == (RunSource::Bot { demo: true }) {
        if presses.read().count() > 0 || mouse.get_just_pressed().len() > 0 {
            requests.write(Request::MainMenu);
        }
        return;
    }
    for press in presses.read() {
        let actions = seating.actions(press, &helm);
        let bound_to_pause = actions.iter().any(|&(_, action)| action == Action::Pause);
        if bound_to_pause || press.is_key(KeyCode::Escape) || press.is_button(GamepadButton::Start)
        {
            requests.write(Request::Pause);
        } else if press.is_letter('q') && (actions.is_empty() || *source != RunSource::Live) {
            if helm.steers_with_letters && *source == RunSource::Live {
                asked.0 = true;
                requests.write(Request::Pause);
            } else {
                exit.write(AppExit::Success);
            }
        }
    }
}

fn on_interruption(
    mut focus: MessageReader<WindowFocused>,
    mut connections: MessageReader<GamepadConnectionEvent>,
    (device, helm, source, setup): (Res<Device>, Res<Helm>, Res<RunSource>, Res<RunSetup>),
    mut requests: MessageWriter<Request>,
) {
    let in_use =
        |pad| *device == Device::Pad(pad) || setup.players == Players::Two && helm.seats_pad(pad);
    let unplugged =
        connections.read().filter(|change| change.disconnected() && in_use(change.gamepad)).count()
            > 0;
    let blurred = focus.read().last().is_some_and(|change| !change.focused);
    match *source {
        RunSource::Live if blurred || unplugged => {
            requests.write(Request::Pause);
        }
        RunSource::Bot { demo: true } if blurred => {
            requests.write(Request::MainMenu);
        }
        _ => {}
    }
}

fn on_result_screen(
    mut presses: MessageReader<Press>,
    mut guard: ResMut<ResultGuard>,
    (seating, helm, time): (Seating, Res<Helm>, Res<Time<Real>>),
    (mut requests, mut exit): (MessageWriter<Request>, MessageWriter<AppExit>),
) {
    if let ResultGuard::Waiting(left) = *guard {
        let waiting = left > 0.0 || seating.is_held_by_anyone(Action::Fire, &helm);
        *guard = if waiting {
            ResultGuard::Waiting(left - time.delta_secs())
        } else {
            ResultGuard::Down
        };
        return;
    }
    for press in presses.read() {
        if press.is_letter('r') || press.is_button(GamepadButton::Start) {
            requests.write(Request::Restart);
        } else if press.is_letter('c') || press.is_button(GamepadButton::West) {
            requests.write(Request::RetrySector);
        } else if press.is_key(KeyCode::Enter)
            || press.is_key(KeyCode::Escape)
            || press.is_button(GamepadButton::South)
        {
            requests.write(Request::MainMenu);
        } else if press.is_letter('q') {
            exit.write(AppExit::Success);
        }
    }
}

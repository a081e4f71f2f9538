//! Pads, through the messages that real ones send.

use bevy::prelude::GamepadButton::{DPadDown, East, LeftTrigger, South, Start, West};
use bevy::prelude::*;
use groundfall::game::{Intent, Players, RunSetup, Seat, Steer};
use groundfall::input::unnamed_button;
use groundfall::rules::Mode;
use groundfall::session::RunOrder;
use groundfall::state::GameState;

use crate::support::*;

fn playing_with_a_pad() -> (TestGame, Entity) {
    let mut game = TestGame::new();
    let pad = game.plug_in_pad();
    game.tap_button(pad, South);
    (game, pad)
}

fn last_intent(game: &mut TestGame) -> Intent {
    *game.recording().intents.last().unwrap()
}

#[test]
fn a_pad_alone_goes_through_every_state() {
    let mut game = TestGame::new();
    let pad = game.plug_in_pad();
    game.tap_button(pad, DPadDown).assert_shows("South to start").tap_button(pad, South);
    assert_eq!((game.state(), game.get::<RunSetup>().mode), (GameState::Playing, Mode::Classic));
    assert_eq!(game.shots(), 0, "the press that started the run also fired");
    assert_eq!(game.tap_button(pad, Start).state(), GameState::Paused);
    assert_eq!(game.tap_button(pad, Start).state(), GameState::Playing);
    assert_eq!(game.run_to_the_end().tap_button(pad, Start).state(), GameState::Playing);
    assert_eq!(game.run_to_the_end().tap_button(pad, South).state(), GameState::MainMenu);
}

#[test]
fn each_action_has_its_button() {
    let (mut game, pad) = playing_with_a_pad();
    let buttons = [(South, FIRE), (West, LANCE), (LeftTrigger, PULL), (DPadDown, PULL)];
    for (button, intent) in buttons {
        assert_eq!(last_intent(game.tap_button(pad, button)), intent, "{button:?}");
    }
    game.tilt(pad, GamepadAxis::LeftStickX, -0.8).run_frames(1);
    assert_eq!(last_intent(&mut game).steer, Steer::Left);
}

#[test]
fn stick_drift_moves_neither_the_focus_nor_the_cannon() {
    let mut game = TestGame::new();
    let pad = game.plug_in_pad();
    game.tap_button(pad, East).tilt(pad, GamepadAxis::LeftStickX, 0.25).tilt(
        pad,
        GamepadAxis::LeftStickY,
        -0.25,
    );
    assert!(game.run_frames(10).focused_row().starts_with("Start"));
    assert_eq!(game.tap_button(pad, South).run_frames(SECOND).cannon_x(Seat::First), 0.0);
}

#[test]
fn a_flick_of_the_stick_moves_the_focus_by_one_row() {
    let mut game = TestGame::new();
    let pad = game.plug_in_pad();
    game.tap_button(pad, East).tilt(pad, GamepadAxis::LeftStickY, -1.0).run_frames(10);
    assert!(game.focused_row().starts_with("Classic"));
}

#[test]
fn east_goes_back_a_page_but_never_into_the_fight() {
    let (mut game, pad) = playing_with_a_pad();
    game.tap_button(pad, Start).focus("Settings").tap_button(pad, South);
    assert_eq!(game.page(), "Settings");
    game.tap_button(pad, East).tap_button(pad, East);
    assert_eq!((game.state(), game.page()), (GameState::Paused, "Pause"));
}

#[test]
fn unplugging_pauses_only_for_the_pad_in_use() {
    let (mut game, pad) = playing_with_a_pad();
    let spare = game.plug_in_pad();
    assert_eq!(game.unplug(spare).state(), GameState::Playing);
    game.set_button(pad, South, 1.0).run_frames(1);
    assert_eq!(game.unplug(pad).state(), GameState::Paused);

    let another = game.plug_in_pad();
    assert_eq!(game.tap_button(another, Start).state(), GameState::Playing);
    assert_eq!(last_intent(game.run_frames(1)), STILL);
}

#[test]
fn in_co_op_each_pad_drives_its_own_cannon() {
    let mut game = TestGame::ordered(RunOrder { players: Players::Two, ..default() });
    let (second, first) = (game.plug_in_pad(), game.plug_in_pad());
    game.tap_button(second, East).tap_button(first, East);
    game.tilt(first, GamepadAxis::LeftStickX, 1.0).tap_button(second, South);
    assert!(game.recording().intents.ends_with(&[RIGHT, FIRE]));
}

#[test]
fn a_pad_button_can_be_rebound() {
    let (mut game, pad) = playing_with_a_pad();
    game.tap_button(pad, Start).choose("Settings").choose("Controls").choose("Device");
    game.choose("Fire").tap_button(pad, GamepadButton::North).tap_button(pad, Start);
    assert_eq!(game.tap_button(pad, GamepadButton::North).shots(), 1);
}

#[test]
fn a_pad_does_nothing_while_another_window_has_the_focus() {
    let (mut game, pad) = playing_with_a_pad();
    game.lose_focus().tap_button(pad, Start).tap_button(pad, South);
    assert_eq!(game.state(), GameState::Paused);
    assert_eq!(game.regain_focus().tap_button(pad, Start).state(), GameState::Playing);
}

#[test]
fn an_idle_wheel_with_pedals_takes_no_seat_and_steers_nothing() {
    let mut game = TestGame::ordered(RunOrder { players: Players::Two, ..default() });
    let (wheel, pad) = (game.plug_in_pad(), game.plug_in_pad());
    game.tilt(wheel, GamepadAxis::LeftStickX, -1.0).set_button(
        wheel,
        GamepadButton::RightTrigger2,
        1.0,
    );
    game.run_frames(2).tap_button(pad, South);
    assert!(game.recording().intents.ends_with(&[STILL, FIRE]));
    assert!(game.recording().intents.iter().all(|intent| intent.steer == Steer::Still));
}

#[test]
fn a_joystick_that_no_database_knows_fires_and_can_be_rebound() {
    // As Linux numbers a joystick's first and twelfth buttons.
    let [trigger, twelfth] = [0x1_0120, 0x1_012b].map(|code| unnamed_button(code, false));
    let mut game = TestGame::new();
    let stick = game.plug_in_pad();
    assert_eq!(game.tap_button(stick, trigger).tap_button(stick, trigger).shots(), 1);

    game.tap(KeyCode::Escape).choose("Settings").choose("Controls").choose("Device");
    game.choose("Fire").tap_button(stick, twelfth).assert_shows("Button 12");
    let mut later = game.wait_for_the_disk().launch_again();
    let stick = later.choose("Classic").plug_in_pad();
    assert_eq!(later.tap_button(stick, twelfth).shots(), 1);
}

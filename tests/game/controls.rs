//! The keyboard during play, and rebinding it.

use bevy::prelude::*;
use groundfall::game::{Players, Seat};
use groundfall::session::RunOrder;
use groundfall::settings::Settings;
use groundfall::state::GameState;

use crate::support::*;

fn step(game: &mut TestGame) -> f32 {
    let before = game.cannon_x(Seat::First);
    game.run_frames(1).cannon_x(Seat::First) - before
}

fn on_controls_page() -> TestGame {
    let mut game = TestGame::playing();
    game.tap(KeyCode::Escape).choose("Settings").choose("Controls");
    game
}

fn back_to_play(game: &mut TestGame) -> &mut TestGame {
    game.tap(KeyCode::Escape).tap(KeyCode::Escape).tap(KeyCode::Escape);
    assert_eq!(game.state(), GameState::Playing);
    game
}

#[test]
fn a_tap_shorter_than_a_frame_fires_exactly_once_at_any_frame_rate() {
    for frames_a_second in [8, 30, 60, 144, 1000] {
        let mut game = TestGame::playing();
        game.frames_last(1.0 / f64::from(frames_a_second)).tap(KeyCode::Space);
        assert_eq!(game.run_frames(frames_a_second).shots(), 1, "at {frames_a_second}");
    }
}

#[test]
fn a_press_shows_in_the_frame_of_the_next_tick() {
    let mut game = TestGame::playing();
    assert_eq!(game.tap(KeyCode::Space).shots(), 1);
}

#[test]
fn a_long_stall_does_not_fast_forward_the_game() {
    let mut game = TestGame::playing();
    let before = game.tick();
    assert!(game.frames_last(30.0).run_frames(1).tick() - before <= 8);
}

#[test]
fn the_cannon_starts_and_stops_in_one_tick() {
    let mut game = TestGame::playing();
    let first = step(game.hold(KeyCode::ArrowRight));
    assert!(first > 0.0 && (step(game.run_frames(10)) - first).abs() < 0.001);
    assert_eq!(step(game.release(KeyCode::ArrowRight)), 0.0);
}

#[test]
fn of_left_and_right_the_later_press_wins() {
    let mut game = TestGame::playing();
    game.hold(KeyCode::ArrowRight).run_frames(3);
    assert!(step(game.hold(KeyCode::KeyA).run_frames(3)) < 0.0);
    assert!(step(game.release(KeyCode::KeyA)) > 0.0);
}

#[test]
fn losing_focus_leaves_no_key_stuck() {
    let mut game = TestGame::playing();
    game.hold(KeyCode::ArrowLeft).hold(KeyCode::AltLeft).run_frames(3).lose_focus();
    assert_eq!(game.tap(KeyCode::Escape).state(), GameState::Playing);
    assert_eq!(step(&mut game), 0.0);
}

#[test]
fn on_azerty_the_key_marked_q_steers_in_play_and_quits_in_a_pause() {
    let mut game = TestGame::playing();
    game.tap_printed(KeyCode::KeyA, "q");
    assert!(game.cannon_x(Seat::First) < 0.0 && game.state() == GameState::Playing);
    assert!(!game.tap(KeyCode::Escape).tap_printed(KeyCode::KeyQ, "a").has_quit());
    assert!(game.tap_printed(KeyCode::KeyA, "q").has_quit());
}

#[test]
fn shortcuts_go_by_the_printed_letter_in_either_case() {
    let mut game = TestGame::new();
    game.choose("Classic").run_to_the_end();
    assert_eq!(game.tap_printed(KeyCode::KeyR, "p").state(), GameState::GameOver);
    assert_eq!(game.tap_printed(KeyCode::KeyO, "R").state(), GameState::Playing);
}

#[test]
fn one_keyboard_serves_both_cannons() {
    let mut game = TestGame::ordered(RunOrder { players: Players::Two, ..default() });
    let before = [Seat::First, Seat::Second].map(|seat| game.cannon_x(seat));
    game.hold(KeyCode::KeyD).hold(KeyCode::ArrowLeft).tap(KeyCode::Space).tap(KeyCode::NumpadEnter);
    assert!(game.cannon_x(Seat::First) > before[0] && game.cannon_x(Seat::Second) < before[1]);
    assert_eq!(game.shots(), 2);
}

#[test]
fn a_rebound_key_works_at_once_shows_in_the_prompts_and_is_kept() {
    let mut game = on_controls_page();
    game.choose("Fire").tap(KeyCode::KeyZ);
    assert_eq!(back_to_play(&mut game).tap(KeyCode::Space).shots(), 0);
    assert_eq!(game.tap(KeyCode::KeyZ).shots(), 1);
    assert!(!game.text().contains("Space"));

    let mut later = game.wait_for_the_disk().launch_again();
    assert_eq!(later.choose("Classic").tap(KeyCode::KeyZ).shots(), 1);
}

#[test]
fn shortcuts_are_off_while_a_key_is_being_rebound() {
    let mut game = on_controls_page();
    assert!(!game.choose("Fire").tap(KeyCode::KeyQ).has_quit());
    back_to_play(&mut game).tap(KeyCode::KeyQ);
    assert_eq!((game.shots(), game.has_quit()), (1, false));
}

#[test]
fn a_conflict_is_shown_until_the_defaults_are_restored() {
    let mut game = on_controls_page();
    game.choose("Pull").tap(KeyCode::Space).assert_shows("also Fire");
    assert!(!game.choose("Restore defaults").text().contains("also"));
}

#[test]
fn no_binding_locks_the_player_out_of_the_menus() {
    let mut game = on_controls_page();
    game.choose("Pause").tap(KeyCode::Backspace).choose("Fire").tap(KeyCode::Enter);
    back_to_play(&mut game).tap(KeyCode::Escape).choose("Settings");
    assert_eq!((game.state(), game.page()), (GameState::Paused, "Settings"));
}

#[test]
fn shortcuts_work_on_russian_and_greek_layouts() {
    for [r, q] in [["к", "й"], ["ρ", ";"]] {
        let mut game = TestGame::new();
        game.choose("Classic").run_to_the_end();
        assert_eq!(game.tap_printed(KeyCode::KeyR, r).state(), GameState::Playing);
        assert!(TestGame::new().tap_printed(KeyCode::KeyQ, q).has_quit());
    }
}

#[test]
fn on_azerty_the_key_for_left_turns_a_setting_and_does_not_quit() {
    let mut game = TestGame::new();
    game.choose("Settings").tap_printed(KeyCode::KeyA, "q");
    assert_eq!((game.focused_row().as_str(), game.has_quit()), ("Music 60%", false));
    assert!(!game.focus("Back").tap_printed(KeyCode::KeyA, "q").has_quit());
}

#[test]
fn alt_and_enter_toggle_full_screen_unless_alt_is_a_key_to_play_with() {
    for (settings, toggles) in [("", true), ("bindings.keyboard.pull = ['AltLeft']", false)] {
        let mut game = TestGame::with_file("settings.toml", settings);
        game.tap(KeyCode::Enter).hold(KeyCode::AltLeft).tap(KeyCode::Enter);
        assert_eq!(game.get::<Settings>().full_screen, toggles);
    }
}

#[test]
fn a_rebound_pause_key_pauses_and_resumes_in_co_op() {
    let mut game = TestGame::with_file("settings.toml", "bindings.second_player.pause = ['KeyP']");
    game.choose("Co-op").choose("Campaign");
    assert_eq!(game.tap(KeyCode::KeyP).state(), GameState::Paused);
    assert_eq!(game.tap(KeyCode::KeyP).state(), GameState::Playing);
}

#[test]
fn no_default_key_is_a_modifier_that_the_desktop_takes_with_an_arrow() {
    let mut game = TestGame::ordered(RunOrder { players: Players::Two, ..default() });
    assert_eq!(game.tap(KeyCode::ControlRight).shots(), 0);
    assert_eq!(game.tap(KeyCode::Slash).shots(), 1);
}

#[test]
fn key_labels_follow_a_change_of_layout() {
    let mut game = TestGame::new();
    game.choose("Co-op").tap_printed(KeyCode::KeyA, "a").assert_shows("Player 1: A D");
    game.tap_printed(KeyCode::KeyA, "q").assert_shows("Player 1: Q D");
}

//! Settings and their file.

use std::fs;

use bevy::prelude::*;
use groundfall::replay::Mark;
use groundfall::rules::{Count, Difficulty};
use groundfall::settings::Settings;

use crate::support::*;

fn with_file(bytes: impl AsRef<[u8]>) -> TestGame {
    TestGame::with_file("settings.toml", bytes)
}

fn file_of(game: &mut TestGame) -> String {
    fs::read_to_string(game.wait_for_the_disk().folder().join("settings.toml")).unwrap()
}

#[test]
fn every_setting_turns_and_is_kept() {
    let mut game = TestGame::new();
    game.choose("Settings");
    // The language is the last of them.
    while game.get::<Settings>().language.is_none() {
        let before = game.get::<Settings>().clone();
        let key = if game.focused_row().ends_with(" 0%") {
            KeyCode::ArrowRight
        } else {
            KeyCode::ArrowLeft
        };
        assert_ne!(*game.tap(key).get::<Settings>(), before);
        game.tap(KeyCode::ArrowDown);
    }
    assert!(game.get::<Settings>().open_everything);
    assert_eq!(game.wait_for_the_disk().launch_again().get::<Settings>(), game.get::<Settings>());
}

#[test]
fn missing_keys_take_defaults_however_the_file_was_saved() {
    assert_eq!(*with_file("").get::<Settings>(), Settings::default());
    for text in ["music_volume = 20", "\u{feff}music_volume = 20\r\n", "  music_volume=20  \n\n"] {
        assert_eq!(
            *with_file(text).get::<Settings>(),
            Settings { music_volume: Count(20), ..default() }
        );
    }
}

#[test]
fn a_mistake_is_named_and_costs_only_its_own_key() {
    let mistakes = [
        ("music_volume = ", "line 2"),
        ("music_volume = 300", "line 2: music_volume: 300 is out of range"),
        ("music_volume = 0,5", "line 2: a number has a comma"),
        ("musik_volume = 3", "line 2"),
        ("difficulty = 'nightmare'", "line 2"),
        ("bindings.keyboard.fire = ['Banana']", "`Banana` is no key"),
        ("bindings.keyboard.fire = ['Space'", "line 2"),
        ("bindings.keyboard.fire = ['PadSouth']", "belongs under [bindings.pad]"),
        ("bindings.pad.fire = ['Space']", "use a pad button"),
    ];
    for (line, message) in mistakes {
        let mut game = with_file(format!("vsync = false\n{line}\nauto_fire = true\n"));
        let expected = Settings { vsync: false, auto_fire: true, ..default() };
        assert_eq!(*game.assert_shows(message).get::<Settings>(), expected);
        assert!(file_of(game.tap(KeyCode::F11)).contains(line));
    }
}

#[test]
fn a_change_writes_its_own_key_into_the_file_as_it_is_now() {
    let mut game = with_file("music_volume = = 20\n");
    let mended = "# Mine\r\nmusic_volume = 20  # quiet\r\nfull_screen = false # for now\r\n";
    put(&game.folder().join("settings.toml"), mended);
    assert_eq!(file_of(game.tap(KeyCode::F11)), mended.replace("false", "true"));
}

#[test]
fn two_open_copies_keep_each_others_changes() {
    let mut first = TestGame::new();
    let mut second = first.launch_again();
    first.choose("Difficulty").wait_for_the_disk();
    second.tap(KeyCode::F11).wait_for_the_disk();
    let expected = Settings { difficulty: Difficulty::Hard, full_screen: true, ..default() };
    assert_eq!(*first.launch_again().get::<Settings>(), expected);
}

#[test]
fn words_mean_what_they_say_in_any_case_and_encoding() {
    let text = "difficulty = \"Hard\"\n[bindings.keyboard]\nfire = [\"z\"]\npull = \"space\"";
    for mut game in [with_file(text), with_file(utf_16(text))] {
        assert_eq!(game.get::<Settings>().difficulty, Difficulty::Hard);
        // On a German keyboard, Z is where Y is on an American one.
        assert_eq!(game.tap(KeyCode::Enter).tap_printed(KeyCode::KeyY, "z").shots(), 1);
        assert_eq!(game.tap(KeyCode::Space).recording().intents.last(), Some(&PULL));
    }
}

#[test]
fn a_file_that_is_no_text_is_left_alone() {
    let mut game = with_file(b"vsync = false # \xe9\xe9\n");
    game.assert_shows("UTF-8")
        .choose("Difficulty")
        .wait_for_the_disk()
        .assert_shows("Cannot save settings");
    assert!(fs::read(game.folder().join("settings.toml")).unwrap().ends_with(b"\xe9\n"));
}

#[cfg(unix)]
#[test]
fn a_settings_file_that_is_a_link_stays_one() {
    let first = TestGame::new();
    let (link, real) = (first.folder().join("settings.toml"), first.folder().join("dotfiles.toml"));
    put(&real, "");
    std::os::unix::fs::symlink(&real, &link).unwrap();
    first.launch_again().choose("Difficulty").wait_for_the_disk();
    assert!(link.is_symlink() && fs::read_to_string(real).unwrap().contains("hard"));
}

#[test]
fn auto_fire_fires_with_no_key_held() {
    assert!(with_file("auto_fire = true").tap(KeyCode::Enter).run_frames(2 * SECOND).shots() > 3);
}

#[test]
fn a_lower_game_speed_applies_at_once_and_unranks_the_run() {
    let mut game = TestGame::playing();
    assert!(game.run_frames(SECOND).recording().summary.is_ranked());
    game.tap(KeyCode::Escape).choose("Settings").focus("Game speed");
    (0..9).for_each(|_| _ = game.tap(KeyCode::ArrowLeft));
    let before = game.tap(KeyCode::Escape).tap(KeyCode::Escape).tick();
    assert!((game.run_frames(2 * SECOND).tick() - before).abs_diff(SECOND) <= 1);
    assert_eq!(game.recording().summary.marks, [Mark::Slowed].into());
}

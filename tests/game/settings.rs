//! Settings and their file.

use std::fs;

use bevy::prelude::*;
use groundfall::replay::Mark;
use groundfall::rules::Count;
use groundfall::settings::Settings;

use crate::support::*;

fn with_file(bytes: impl AsRef<[u8]>) -> TestGame {
    let first = TestGame::new();
    put(&first.folder().join("settings.toml"), bytes);
    first.launch_again()
}

#[test]
fn every_setting_turns_and_is_kept() {
    let mut game = TestGame::new();
    game.choose("Settings");
    while !game.focused_row().starts_with("Controls") {
        let before = game.get::<Settings>().clone();
        let key = if game.focused_row().ends_with(" 0%") {
            KeyCode::ArrowRight
        } else {
            KeyCode::ArrowLeft
        };
        assert_ne!(*game.tap(key).get::<Settings>(), before);
        game.tap(KeyCode::ArrowDown);
    }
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
fn a_file_that_cannot_be_read_is_kept_and_its_line_is_named() {
    let files: [(&[u8], &str); 6] = [
        (b"vsync = true\nmusic_volume = ", "line 2"),
        (b"vsync = true\n\nmusic_volume = 300", "line 3: music_volume: 300 is out of range"),
        (b"musik_volume = 3", "line 1"),
        (b"[bindings.keyboard]\nfire = ['Banana']", "line 2"),
        (b"difficulty = 'nightmare'", "line 1"),
        (b"\xff\xfev\0s\0", "UTF-8"),
    ];
    for (bytes, message) in files {
        let mut game = with_file(bytes);
        assert_eq!(*game.assert_shows(message).get::<Settings>(), Settings::default());
        game.choose("Difficulty").wait_for_the_disk().assert_shows("Cannot save settings");
        assert_eq!(fs::read(game.folder().join("settings.toml")).unwrap(), bytes);
    }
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

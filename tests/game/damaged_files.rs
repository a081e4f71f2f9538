//! A stored file that cannot be read harms nothing else.

use std::fs;

use bevy::prelude::*;
use groundfall::session::Launch;
use groundfall::state::GameState;

use crate::support::*;

/// One finished run and one saved run.
fn veteran() -> TestGame {
    let mut game = TestGame::new();
    game.choose("Classic").run_to_the_end().tap(KeyCode::Enter);
    game.choose("Start").run_frames(SECOND).tap(KeyCode::Escape).choose("Main menu");
    game
}

#[test]
fn a_damaged_file_is_set_aside_and_named_and_takes_nothing_with_it() {
    let mut game = veteran();
    let before = game.archive().clone();
    for junk in ["first", "second"] {
        put(&game.folder().join("runs/bad.gfr"), junk);
        let mut later = game.launch_again();
        assert_eq!(*later.assert_shows("bad.gfr").archive(), before);
    }
    let aside = files_in(&game.folder().join("damaged"));
    assert_eq!(
        aside.iter().map(|file| fs::read_to_string(file).unwrap()).collect::<Vec<_>>(),
        ["second", "first"]
    );
}

#[test]
fn a_save_that_is_damaged_past_its_summary_is_set_aside_by_continue() {
    let mut game = veteran();
    let save = game.archive().saves[0].path.clone();
    let mut bytes = fs::read(&save).unwrap();
    bytes.truncate(bytes.len() - 20);
    put(&save, &bytes);

    let mut later = game.launch_again();
    later.choose("Continue").wait_for_the_disk().assert_shows("damaged");
    assert_eq!((later.state(), later.archive().runs.len()), (GameState::MainMenu, 1));
    assert_eq!(fs::read(&files_in(&game.folder().join("damaged"))[0]).unwrap(), bytes);
}

#[test]
fn files_from_a_newer_version_are_left_alone_with_a_message() {
    let files: [(&str, &[u8]); 3] = [
        ("saves/future.gfr", b"GNDFALL\n\x03\x00anything"),
        ("settings.toml", b"version = 2\nhaptics = true\n"),
        ("progress.toml", b"version = 2\nstars = 3\n"),
    ];
    for (name, bytes) in files {
        let first = TestGame::new();
        put(&first.folder().join(name), bytes);
        let mut game = first.launch_again();
        game.assert_shows("newer version").choose("Difficulty");
        let order =
            groundfall::session::RunOrder { wave: groundfall::game::WaveNumber(2), ..default() };
        game.ask(Launch::New(order)).run_to_the_end();
        assert_eq!(fs::read(first.folder().join(name)).unwrap(), bytes);
    }
}

#[test]
fn a_folder_that_goes_missing_is_made_again() {
    let mut game = TestGame::playing();
    game.run_frames(3 * SECOND).wait_for_the_disk();
    fs::remove_dir_all(game.folder()).unwrap();
    game.run_frames(3 * SECOND).wait_for_the_disk();
    assert_eq!(game.launch_again().archive().saves.len(), 1);
}

#[test]
fn where_no_folder_can_be_made_the_game_plays_on_and_says_so() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut game = TestGame::in_folder(&file.path().join("groundfall"));
    game.tap(KeyCode::Enter).run_frames(3 * SECOND).wait_for_the_disk().assert_shows("Cannot save");
    assert_eq!(game.state(), GameState::Playing);
}

#[test]
fn a_crash_between_storing_a_result_and_removing_its_save_offers_no_continue() {
    let mut game = TestGame::new();
    game.choose("Classic").run_frames(3 * SECOND).wait_for_the_disk();
    let save = files_in(&game.folder().join("saves")).remove(0);
    let bytes = fs::read(&save).unwrap();
    game.run_to_the_end();
    put(&save, bytes);
    assert!(game.launch_again().focused_row().starts_with("Start"));
}

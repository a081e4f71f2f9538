//! Files that a release wrote open, whole, in every later one. Never make these fixtures anew.

use std::fs;

use bevy::prelude::*;
use groundfall::headless;
use groundfall::replay::{self, Recording};
use groundfall::rules::Difficulty;
use groundfall::settings::{Action, Control, Scheme, Settings};
use groundfall::state::GameState;
use tempfile::TempDir;

use crate::support::*;

/// A copy of a player's folder, as version 1 of every format left it.
fn stored_by_version_1() -> TempDir {
    let folder = TempDir::new().unwrap();
    for name in ["settings.toml", "progress.toml", "saves/boss.gfr", "runs/classic.gfr"] {
        let bytes = fs::read(in_repository("tests/fixtures/stored-1").join(name)).unwrap();
        put(&folder.path().join(name), bytes);
    }
    folder
}

/// A release build recorded them, so this also shows that debug and release builds agree.
#[test]
fn the_golden_replays_play_out_as_they_were_recorded() {
    let files = files_in(&in_repository("tests/fixtures/replays"));
    assert_eq!(files.len(), 5);
    for file in files {
        let verdict = replay::verify(&mut headless::world(), Recording::read(&file).unwrap());
        assert_eq!(verdict, Ok(()), "{}", file.display());
    }
}

#[test]
fn version_1_settings_progress_and_scores_open() {
    let folder = stored_by_version_1();
    let mut game = TestGame::in_folder(folder.path());
    let settings = game.get::<Settings>();
    assert_eq!((settings.difficulty, settings.music_volume.0), (Difficulty::Hard, 60));
    assert_eq!(
        settings.bindings.get(Scheme::Keyboard, Action::Fire),
        [Control::Key(KeyCode::KeyZ)]
    );

    game.choose("Practice").assert_shows("5. Carrier").tap(KeyCode::Escape);
    game.choose("Scores").assert_shows("Classic · Normal").assert_shows("2027-01-04");
    game.tap(KeyCode::ArrowDown).tap(KeyCode::Enter);
    assert_eq!(game.state(), GameState::Playing);
}

#[test]
fn a_version_1_save_continues_at_its_exact_tick() {
    let folder = stored_by_version_1();
    let saved = replay::read_summary(&folder.path().join("saves/boss.gfr")).unwrap();
    let mut game = TestGame::in_folder(folder.path());
    assert_eq!(game.choose("Continue").state(), GameState::Paused);
    assert_eq!((game.tick(), game.checksum()), (saved.ticks, saved.checksum));
}

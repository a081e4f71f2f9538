//! Files that a release wrote open, whole, in every later one. Never make these fixtures anew.

use std::fs;

use bevy::prelude::*;
use groundfall::bot::Skill;
use groundfall::game::body::Body;
use groundfall::game::score::Score;
use groundfall::game::{Seat, WaveNumber};
use groundfall::replay::{self, Recording};
use groundfall::rules::Difficulty;
use groundfall::settings::{Action, Control, Scheme, Settings};
use groundfall::state::GameState;
use groundfall::storage::{Earned, Progress};
use groundfall::{headless, mods};

use crate::support::*;

/// A player's folder with these files, as version 1 of every format left them.
fn stored_by_version_1(names: &[&str]) -> TestGame {
    stored_in("stored-1", names)
}

fn stored_in(folder: &str, names: &[&str]) -> TestGame {
    let read = |name| fs::read(in_repository("tests/fixtures").join(folder).join(name)).unwrap();
    let contents = Vec::from_iter(names.iter().map(read));
    let files = names.iter().copied().zip(contents.iter().map(Vec::as_slice));
    TestGame::with_files(TestGame::without_window(), &Vec::from_iter(files))
}

/// A release build recorded those in format 1, so this also shows that debug and release builds agree.
#[test]
fn the_golden_replays_play_out_as_they_were_recorded_and_again_in_todays_format() {
    let files = files_in(&in_repository("tests/fixtures/replays"));
    assert_eq!(files.len(), 8);
    for file in files {
        let recording = Recording::read(&file).unwrap();
        assert_eq!(recording.rules.is_official(), !file.ends_with("own-rules.gfr"));
        for recording in [Recording::from_bytes(&recording.to_bytes()).unwrap(), recording] {
            let verdict = replay::verify(&mut headless::world(), recording);
            assert_eq!(verdict, Ok(()), "{}", file.display());
        }
    }
}

#[test]
fn version_1_settings_progress_and_scores_open() {
    let mut game = stored_by_version_1(&["settings.toml", "progress.toml", "runs/classic.gfr"]);
    let settings = game.get::<Settings>();
    assert_eq!((settings.difficulty, settings.music_volume.0), (Difficulty::Hard, 60));
    assert_eq!(
        settings.bindings.get(Scheme::Keyboard, Action::Fire),
        [Control::Key(KeyCode::KeyZ)]
    );

    game.choose("Practice").assert_shows("5. Carrier").tap(KeyCode::Escape);
    game.choose("Scores").assert_shows("Classic · Normal").assert_shows("2027-01-0");
    game.tap(KeyCode::ArrowDown).tap(KeyCode::Enter);
    assert_eq!(game.state(), GameState::Playing);
}

/// The figures are what 0.1.0 had in its world as it saved.
#[test]
fn every_version_1_save_continues_at_its_exact_tick() {
    let saves = [
        ("saves/pick.gfr", (7771, 90_116, 5, 13.833376)),
        ("saves/classic.gfr", (5821, 107, 3, 8.166708)),
        ("saves/co-op.gfr", (14_401, 107_854, 7, -67.66671)),
        ("saves/retry.gfr", (561, 28_862, 24, 34.333298)),
    ];
    for (name, expected) in saves {
        let mut game = stored_by_version_1(&[name]);
        let world = game.choose("Continue").app.world_mut();
        let bodies = world.query::<&Body>().iter(world).count();
        let found = (game.tick(), game.get::<Score>().points, bodies, game.cannon_x(Seat::First));
        assert_eq!(found, expected, "{name}");
    }
}

#[test]
fn a_version_1_save_is_played_on_as_the_same_run_and_verifies() {
    for name in
        ["boss", "pick", "classic", "co-op", "retry"].map(|name| format!("saves/{name}.gfr"))
    {
        let mut game = stored_by_version_1(&[&name]);
        let saved = game.archive().saves[0].summary.clone();
        assert_eq!(game.choose("Continue").tick(), saved.ticks);
        game.choose("Resume").run_frames(SECOND).tap(KeyCode::Escape).choose("Main menu");

        let saves = game.archive().saves.clone();
        let played_on = Recording::read(&saves[0].path).unwrap();
        let summary = played_on.summary.clone();
        assert!(saves.len() == 1 && summary.ticks > saved.ticks && summary.owner.is_some());
        assert_eq!((summary.marks, summary.edition), (saved.marks, saved.edition));
        assert_eq!(replay::verify(&mut headless::world(), played_on), Ok(()), "{name}");
    }
}

#[test]
fn a_version_1_save_still_earns_progress() {
    let mut game = stored_by_version_1(&["saves/pick.gfr"]);
    game.choose("Continue").choose("Resume").wait_for_the_disk();
    assert_eq!(game.launch_again().get::<Progress>().reached, WaveNumber(6));
}

#[test]
fn the_rules_that_version_1_printed_load_and_play() {
    let rules =
        mods::load(&in_repository("tests/fixtures/stored-1/rules/everything.toml")).unwrap();
    let run =
        headless::play(&mut headless::bot_run(rules, campaign(1, 1), Skill::Expert), 3 * MINUTE);
    assert!(run.summary.wave.0 > 4);
}

/// The player's own files, with recordings in format 2.
fn stored_by_0_2_0(recording: &str) -> TestGame {
    stored_in(
        "stored-2",
        &["settings.toml", "progress.toml", "profile.toml", "earned.toml", recording],
    )
}

#[test]
fn what_0_2_0_stored_of_the_player_opens() {
    let mut game = stored_by_0_2_0("runs/classic.gfr");
    assert_eq!(game.get::<Settings>().language.as_deref(), Some("en"));
    assert!(game.get::<Progress>().learned.contains("fire"));
    assert!(game.get::<Earned>().met.contains("enemy-drone"));
    game.choose("Scores").assert_shows("Classic · Normal").assert_shows("Ada");
}

#[test]
fn a_format_2_save_continues_at_its_exact_tick_and_checksum() {
    let mut game = stored_by_0_2_0("saves/campaign.gfr");
    let saved = game.archive().saves[0].summary.clone();
    assert!(saved.is_ranked() && saved.score > 0);
    assert_eq!(
        (game.choose("Continue").tick(), Some(game.checksum())),
        (saved.ticks, saved.checksum)
    );
}

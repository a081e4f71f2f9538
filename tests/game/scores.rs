//! High scores, and which runs are kept.

use bevy::prelude::*;
use groundfall::bot::Skill;
use groundfall::game::score::Score;
use groundfall::game::{RunSetup, Seed, WaveNumber};
use groundfall::replay::{Mark, Recording};
use groundfall::rules::{Difficulty, Mode, Rules};
use groundfall::session::{Launch, RunOrder};
use groundfall::state::{GameState, RunSource};
use groundfall::storage::{Folders, Store};
use jiff::Timestamp;
use std::sync::Arc;

use crate::support::*;

/// A short run that has ended. Lists read only its summary.
pub fn result(score: u64, second: i64, marks: &[Mark]) -> Recording {
    let mut run = bot_recording(RunSetup { mode: Mode::Classic, ..default() }, Skill::Idle, MINUTE);
    (run.summary.score, run.summary.marks) = (score, marks.iter().copied().collect());
    run.summary.played = Timestamp::from_second(second).unwrap();
    run
}

pub fn store(game: &TestGame, runs: impl IntoIterator<Item = Recording>) -> TestGame {
    let mut store = Store::new(Folders::inside(game.folder()));
    for run in runs {
        store.save(run);
    }
    game.launch_again()
}

fn scores_kept(game: &mut TestGame, ranked: bool) -> Vec<u64> {
    let runs = game.archive().runs.iter().filter(|run| run.summary.is_ranked() == ranked);
    let mut scores: Vec<u64> = runs.map(|run| run.summary.score).collect();
    scores.sort();
    scores
}

#[test]
fn every_ranked_run_is_kept_and_of_the_unranked_the_best_ten_and_the_last_twenty_written() {
    let ranked = (0..40).map(|nth| result(100 - nth, nth as i64, &[]));
    // The clock runs backward.
    let unranked = (0..35).map(|nth| result(1035 - nth, 1000 - nth as i64, &[Mark::ChosenSeed]));
    let mut game = store(&TestGame::new(), ranked.chain(unranked));
    assert_eq!(scores_kept(&mut game, true), Vec::from_iter(61..=100));
    assert_eq!(scores_kept(&mut game, false), Vec::from_iter((1001..=1020).chain(1026..=1035)));
    assert!(game.choose("Classic").texts_of("HUD").contains(&"Best 100".into()));
}

#[test]
fn copies_count_once_and_none_is_deleted() {
    for marks in [&[][..], &[Mark::ChosenSeed]] {
        let game = store(&TestGame::new(), (1..=10).map(|nth| result(nth, 0, marks)));
        let runs = game.folder().join("runs");
        for file in files_in(&runs) {
            std::fs::copy(&file, file.with_extension("(copy).gfr")).unwrap();
        }
        let mut game = store(&game, [result(11, 0, marks)]);
        let table = game.archive().tables.values().next().unwrap();
        assert!(table.iter().map(|run| run.summary.score).eq((2..=11).rev()));
        assert_eq!(files_in(&runs).len(), 21);
    }
}

#[test]
fn an_earlier_edition_keeps_a_table_of_its_own() {
    let mut other = result(77, 2, &[]);
    other.summary.edition.0 += 1;
    let title = format!("Classic · Normal · edition {}", other.summary.edition.0);
    let mut game = store(&TestGame::new(), [result(55, 1, &[]), other]);
    game.choose("Scores").assert_shows(&title).assert_shows("1.  77");
    game.tap(KeyCode::ArrowRight).assert_shows("1.  55").tap(KeyCode::Escape);
    assert!(game.choose("Classic").texts_of("HUD").contains(&"Best 55".into()));
}

#[test]
fn each_difficulty_has_its_own_table() {
    let mut hard = result(77, 2, &[]);
    hard.summary.setup.difficulty = Difficulty::Hard;
    let mut game = store(&TestGame::new(), [result(55, 129_600, &[]), hard]);
    game.choose("Scores")
        .assert_shows("Classic · Normal")
        .assert_shows("1.  55")
        .assert_shows("1970-01-02");
    game.tap(KeyCode::ArrowRight).assert_shows("Classic · Hard").assert_shows("1.  77");
}

#[test]
fn a_record_is_celebrated_listed_and_can_be_watched() {
    let mut game = TestGame::playing();
    game.hold(KeyCode::Space).run_frames(10 * SECOND).release(KeyCode::Space).run_to_the_end();
    let ended = game.assert_shows("New record").checksum();
    assert!(!game.tap(KeyCode::KeyR).run_to_the_end().text().contains("New record"));

    let mut later = game.launch_again();
    later.choose("Scores").choose("1. ");
    assert_eq!((later.state(), later.source()), (GameState::Playing, RunSource::Replay));
    assert_eq!(later.run_to_the_end().checksum(), ended);
}

#[test]
fn only_a_ranked_live_run_is_hailed_as_a_new_best() {
    let mut best = bot_recording(default(), Skill::Idle, 10 * MINUTE);
    (best.summary.score, best.summary.marks) = (1, default());
    let mut replay = bot_recording(default(), Skill::Camper, MINUTE);
    replay.summary.marks.clear();
    let requests = [
        (Launch::New(default()), true),
        (Launch::New(RunOrder { seed: Some(Seed(1)), ..default() }), false),
        (Launch::Watch(Arc::new(replay)), false),
    ];
    for (request, hailed) in requests {
        let mut game = store(&TestGame::new(), [best.clone()]);
        game.hold(KeyCode::Space).ask(request).run_until(|game| game.get::<Score>().points > 1);
        assert_eq!(game.text().contains("New best"), hailed);
    }
}

#[test]
fn every_advantage_marks_a_run_as_unranked() {
    let own_rules = Rules::with_changes("lives.start = 9").unwrap();
    let orders = [
        (RunOrder::default(), None),
        (RunOrder { rules: Rules::with_changes("lives.start = 3").unwrap(), ..default() }, None),
        (RunOrder { seed: Some(Seed(1)), ..default() }, Some(Mark::ChosenSeed)),
        (RunOrder { wave: WaveNumber(2), ..default() }, Some(Mark::LateStart)),
        (RunOrder { mode: Mode::Practice, ..default() }, Some(Mark::Practice)),
        (RunOrder { rules: own_rules, ..default() }, Some(Mark::OwnRules)),
        (RunOrder { bot: Some(Skill::Idle), ..default() }, Some(Mark::Bot)),
    ];
    for (order, mark) in orders {
        assert_eq!(TestGame::ordered(order).recording().summary.marks, mark.into_iter().collect());
    }
}

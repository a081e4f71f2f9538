//! High scores, and which runs are kept.

use bevy::prelude::*;
use groundfall::bot::Skill;
use groundfall::game::scoring::Score;
use groundfall::game::{Mode, RunSetup, Seed, WaveNumber};
use groundfall::replay::{Mark, Recording};
use groundfall::rules::{Difficulty, Rules};
use groundfall::session::{Request, RunOrder};
use groundfall::state::{GameState, RunSource};
use groundfall::storage::{Folders, Replaces, Store};
use jiff::Timestamp;

use crate::support::*;

/// A short run that has ended. Lists read only its summary.
fn result(score: u64, second: i64, marks: &[Mark]) -> Recording {
    let mut run = bot_recording(RunSetup { mode: Mode::Classic, ..default() }, Skill::Idle, MINUTE);
    (run.summary.score, run.summary.marks) = (score, marks.iter().copied().collect());
    run.summary.played = Timestamp::from_second(second).unwrap();
    run
}

fn store(game: &TestGame, runs: impl IntoIterator<Item = Recording>) -> TestGame {
    let mut store = Store::new(Folders::inside(game.folder()));
    for run in runs {
        store.open_run(Replaces::Slot);
        store.save(&run);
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
fn the_best_ten_and_the_last_twenty_are_kept_and_unranked_runs_push_out_neither() {
    let ranked = (0..40).map(|nth| result(100 - nth, nth as i64, &[]));
    let unranked = (0..25).map(|nth| result(1000 + nth, 100 + nth as i64, &[Mark::ChosenSeed]));
    let mut game = store(&TestGame::new(), ranked.chain(unranked));
    assert_eq!(scores_kept(&mut game, true), Vec::from_iter((61..=80).chain(91..=100)));
    assert_eq!(scores_kept(&mut game, false), Vec::from_iter(1005..1025));
    game.choose("Classic").assert_shows("Best 100\n");
}

#[test]
fn each_difficulty_has_its_own_table() {
    let mut hard = result(77, 2, &[]);
    hard.summary.setup.difficulty = Difficulty::Hard;
    let mut game = store(&TestGame::new(), [result(55, 1, &[]), hard]);
    game.choose("Scores")
        .assert_shows("Classic · Normal")
        .assert_shows("1.  55")
        .assert_shows("1970-01-01");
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
    assert_eq!((later.state(), *later.get::<RunSource>()), (GameState::Playing, RunSource::Replay));
    assert_eq!(later.run_to_the_end().checksum(), ended);
}

#[test]
fn only_a_ranked_live_run_is_hailed_as_a_new_best() {
    let mut best = bot_recording(default(), Skill::Idle, 10 * MINUTE);
    (best.summary.score, best.summary.marks) = (1, default());
    let mut replay = bot_recording(default(), Skill::Camper, MINUTE);
    replay.summary.marks.clear();
    let requests = [
        (Request::New(default()), true),
        (Request::New(RunOrder { seed: Some(Seed(1)), ..default() }), false),
        (Request::Watch(Box::new(replay)), false),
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

//! Watching, seeking, taking over and verifying.

use bevy::prelude::*;
use groundfall::bot::Skill;
use groundfall::game::RunSetup;
use groundfall::game::WaveStart;
use groundfall::game::{Checksum, Outcome};
use groundfall::headless;
use groundfall::replay::{Mark, Mismatch, Recording, verify};
use groundfall::rules::Mode;
use groundfall::rules::Rules;
use groundfall::session::Launch;
use groundfall::state::{GameState, RunSource};
use groundfall::synth::Order;
use groundfall::synth::SoundEffect;
use std::sync::Arc;

use crate::support::*;

fn run_of(ticks: u32) -> Recording {
    bot_recording(campaign(4, 1), Skill::Daring, ticks)
}

fn truth_at(tick: u32) -> Checksum {
    run_of(tick).summary.checksum.unwrap()
}

fn watching(recording: &Recording) -> TestGame {
    let mut game = TestGame::new();
    game.ask(Launch::Watch(Arc::new(recording.clone())));
    game
}

/// As if a fault in a later version made it play out differently.
fn drifted(mut recording: Recording) -> Recording {
    recording.summary.marks.clear();
    recording.rules = Rules::with_changes("cannon.stats.move_speed = 60").unwrap();
    recording
}

#[test]
fn seeking_stepping_and_jumping_all_reach_the_true_tick() {
    use KeyCode::{ArrowLeft, ArrowRight, KeyN, PageDown, PageUp};
    let recording = run_of(2 * MINUTE);
    let [second, third] = [1, 2].map(|wave| recording.waves[wave].tick);
    let mut game = watching(&recording);
    let start = game.tap(KeyCode::Space).run_frames(9).tick();
    let moves = [
        (ArrowRight, start + 5 * SECOND),
        (KeyN, start + 5 * SECOND + 1),
        (PageDown, second),
        (PageDown, third),
        (ArrowLeft, third - 5 * SECOND),
        (PageUp, second),
        (PageUp, 0),
        (ArrowLeft, 0),
    ];
    for (key, tick) in moves {
        game.tap(key).run_frames(3);
        assert_eq!((game.tick(), game.checksum()), (tick, truth_at(tick)), "{key:?}");
    }
}

#[test]
fn the_speed_goes_from_a_quarter_to_eightfold() {
    let mut game = watching(&run_of(MINUTE));
    for (key, ticks) in [(KeyCode::ArrowUp, 8 * 40), (KeyCode::ArrowDown, 40 / 4)] {
        (0..9).for_each(|_| _ = game.tap(key));
        let before = game.tick();
        assert!((game.run_frames(40).tick() - before).abs_diff(ticks) <= 1);
    }
}

#[test]
fn a_seek_plays_none_of_the_sounds_on_its_way() {
    let mut game = watching(&run_of(MINUTE));
    game.tap(KeyCode::Space).run_frames(2).sound.orders().count();
    game.tap(KeyCode::ArrowRight).tap(KeyCode::ArrowRight).tap(KeyCode::PageDown).run_frames(3);
    assert!(!game.sound.orders().any(|order| matches!(order, Order::Play { .. })));
}

#[test]
fn a_second_viewing_equals_the_first() {
    let recording = run_of(30 * SECOND);
    let mut game = watching(&recording);
    for _ in 0..2 {
        assert_eq!(game.run_to_the_end().checksum(), recording.summary.checksum.unwrap());
        game.tap(KeyCode::Enter).ask(Launch::Watch(Arc::new(recording.clone())));
    }
}

#[test]
fn taking_over_makes_a_live_unranked_run_and_leaves_the_original_alone() {
    let mut game = TestGame::playing();
    game.hold(KeyCode::Space).run_frames(9 * SECOND).release(KeyCode::Space).run_to_the_end();
    let original = game.archive().runs[0].path.clone();
    let bytes = std::fs::read(&original).unwrap();

    game.tap(KeyCode::Enter).choose("Replays").tap(KeyCode::Enter);
    game.tap(KeyCode::ArrowRight).tap(KeyCode::ArrowRight).tap(KeyCode::ArrowLeft);
    let tick = game.tap(KeyCode::Escape).tick();
    game.choose("Take over");
    assert_eq!((game.source(), game.tick()), (RunSource::Live, tick));
    game.hold(KeyCode::ArrowLeft).run_to_the_end();

    let taken = Recording::read(&game.archive().runs[0].path).unwrap();
    assert_eq!(taken.summary.marks, [Mark::TakenOver].into());
    assert_eq!(verify(&mut headless::world(), taken), Ok(()));
    assert_eq!(std::fs::read(&original).unwrap(), bytes);
}

#[test]
fn verify_refuses_every_claim_that_the_intents_do_not_bear_out() {
    let forgeries: [fn(&mut Recording); 8] = [
        |run| run.summary.score += 1,
        |run| run.summary.wave.0 += 1,
        |run| run.summary.outcome = Some(Outcome::Victory),
        |run| run.summary.checksum = Some(Checksum(1)),
        |run| run.waves[0].lives.0 = 9,
        |run| run.waves[1].score.points += 1,
        |run| _ = run.waves.pop(),
        |run| run.intents[400..460].fill(LEFT),
    ];
    let honest = run_of(MINUTE);
    assert_eq!(verify(&mut headless::world(), honest.clone()), Ok(()));
    for (nth, forge) in forgeries.into_iter().enumerate() {
        let mut forged = honest.clone();
        forge(&mut forged);
        assert!(verify(&mut headless::world(), forged).is_err(), "forgery {nth}");
    }
    let mut late = bot_recording(campaign(1, 3), Skill::Idle, SECOND);
    late.summary.marks.clear();
    assert_eq!(verify(&mut headless::world(), late), Err(Mismatch::NotRanked));
}

#[test]
fn a_run_that_drifts_keeps_its_score_and_plays_from_each_wave_start_in_turn() {
    let drifting = drifted(run_of(2 * MINUTE));
    assert!(verify(&mut headless::world(), drifting.clone()).is_err());
    let mut game = watching(&drifting);

    for start in &drifting.waves {
        game.run_until(|game| game.get::<WaveStart>() == start);
    }
    game.run_to_the_end()
        .assert_shows(&groundfall::words::Words::default().grouped(drifting.summary.score));
}

#[test]
fn a_save_that_no_longer_matches_resumes_at_the_start_of_its_wave() {
    let in_the_second_fight = run_of(MINUTE).waves[1].tick + 10 * SECOND;
    let drifting = drifted(run_of(in_the_second_fight));
    let first = TestGame::new();
    put(&first.folder().join("saves/drifting.gfr"), drifting.to_bytes());
    let mut game = first.launch_again();
    game.choose("Continue").assert_shows("start of its wave");
    let start = drifting.waves.last().unwrap();
    assert!(start.tick > 0 && game.get::<WaveStart>() == start);
    assert_eq!((game.state(), game.tick()), (GameState::Paused, start.tick));

    game.choose("Resume").run_frames(SECOND).tap(KeyCode::KeyQ);
    let mut later = game.launch_again();
    assert_eq!(later.choose("Continue").checksum(), game.checksum());
}

#[test]
fn a_replay_that_was_held_and_then_taken_over_still_sounds_the_alarm() {
    let classic = RunSetup { mode: Mode::Classic, ..default() };
    let mut game = watching(&bot_recording(classic, Skill::Idle, MINUTE));
    game.run_frames(SECOND).tap(KeyCode::Space).tap(KeyCode::Escape).choose("Take over");
    assert!(game.run_to_the_end().effects().contains(&SoundEffect::Alarm));
}

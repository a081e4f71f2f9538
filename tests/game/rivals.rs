//! The pace against the best, races, and runs that travel between players.

use std::sync::Arc;

use bevy::prelude::*;
use groundfall::bot::Skill;
use groundfall::game::{RunPhase, RunSetup, Scene, Seat};
use groundfall::replay::{Mark, Recording};
use groundfall::rules::Mode;
use groundfall::session::{Launch, Rival, RunOrder};
use groundfall::state::{GameState, RunSource};
use groundfall::storage::Earned;

use crate::support::*;

fn racing(rival: &Recording) -> TestGame {
    let mut game = TestGame::new();
    game.ask(Launch::Race(Arc::new(rival.clone())));
    game
}

fn ghost(game: &TestGame) -> (Vec<f32>, u64) {
    let ghost = game.get::<Rival>().ghost.as_ref().unwrap();
    (ghost.places.clone(), ghost.points)
}

fn to_the_first_tally(game: &mut TestGame) -> &mut TestGame {
    let bot = groundfall::bot::Bot::new(Skill::Expert, game.get());
    game.app.insert_resource(bot);
    game.run_until(|game| game.get::<RunPhase>().progress(Scene::Tally) > Some(0.2))
}

#[test]
fn a_race_has_the_rivals_waves_and_its_ghost_where_it_was_and_is_unranked() {
    let rival = friends_run("Ada", 7, MINUTE);
    let mut game = racing(&rival);
    game.run_until(|game| game.tick() == 12 * SECOND);
    let mut viewer = TestGame::new();
    viewer.ask(Launch::Watch(Arc::new(rival.clone()))).run_until(|game| game.tick() == 12 * SECOND);
    assert_eq!(
        ghost(&game),
        (vec![viewer.cannon_x(Seat::First)], viewer.get::<groundfall::game::score::Score>().points)
    );
    assert_eq!(*game.get::<RunSetup>(), rival.summary.setup);
    assert_eq!(Vec::from_iter(game.recording().summary.marks), [Mark::Race]);

    to_the_first_tally(&mut game).assert_shows("Against Ada");
    game.run_until(|game| game.get::<groundfall::game::WaveNumber>().0 == 2).run_frames(1);
    assert_eq!(ghost(&game).1, rival.waves[1].score.points);
    game.tap(KeyCode::Escape).choose("Restart").choose("Restart").run_frames(2);
    assert_eq!((ghost(&game).1, game.get::<RunSetup>().seed), (0, rival.summary.setup.seed));
}

#[test]
fn only_a_race_on_todays_daily_is_ranked() {
    let today = RunOrder { mode: Mode::Daily, ..default() };
    for (days_ago, is_ranked) in [(0, true), (1, false)] {
        let setup =
            today.setup(jiff::Timestamp::now() - jiff::SignedDuration::from_hours(24 * days_ago));
        assert_eq!(
            racing(&bot_recording(setup, Skill::Average, SECOND)).recording().summary.is_ranked(),
            is_ranked
        );
    }
}

#[test]
fn a_tally_shows_the_pace_against_the_best_which_its_row_also_races() {
    let mut best = friends_run("", 7, 30 * MINUTE);
    best.summary.owner = None;
    let mut game = TestGame::with_file("runs/best.gfr", best.to_bytes());
    to_the_first_tally(game.choose("Start")).assert_shows("Against your best");
    game.tap(KeyCode::Escape)
        .choose("Main menu")
        .choose("Scores")
        .tap(KeyCode::ArrowDown)
        .tap(KeyCode::KeyR);
    assert_eq!((game.run_frames(2).source(), ghost(&game).0.len()), (RunSource::Live, 1));
}

#[test]
fn a_saved_race_against_a_friend_continues_with_its_ghost() {
    let mut game = TestGame::with_file("runs/a.gfr", friends_run("Ada", 7, MINUTE).to_bytes());
    game.choose("Replays")
        .choose("Friends")
        .choose("Ada")
        .choose("Race")
        .run_frames(9 * SECOND)
        .tap(KeyCode::Escape);
    assert_eq!(
        ghost(game.wait_for_the_disk().launch_again().choose("Continue").run_frames(1)),
        ghost(&game)
    );
}

#[test]
fn an_exported_run_reaches_a_friend_under_its_name_and_comes_home_as_ones_own() {
    let mut game = TestGame::with_file("profile.toml", "name = 'Ada'");
    game.choose("Classic")
        .hold(KeyCode::Space)
        .run_to_the_end()
        .choose("Export")
        .wait_for_the_disk()
        .run_frames(2)
        .assert_shows("Exported to");
    let file = &files_in(&game.folder().join("exports"))[0];
    assert!(file.file_name().unwrap().to_string_lossy().starts_with("ada-classic-"));
    let bytes = std::fs::read(file).unwrap();
    game.drop_file(&bytes).assert_shows("is here already");

    let mut friend = TestGame::new();
    friend.drop_file(&bytes).assert_shows("Added a run by Ada").drop_file(&bytes);
    assert_eq!((friend.archive().friends.len(), friend.archive().runs.len()), (1, 0));
}

#[test]
fn a_friends_run_counts_for_nothing_even_in_the_runs_folder_until_it_is_claimed() {
    let mut game =
        TestGame::with_file("runs/copied.gfr", friends_run("Ada", 1, 30 * MINUTE).to_bytes());
    assert!(game.archive().tables.is_empty() && game.get::<Earned>().feats.is_empty());
    game.choose("Replays")
        .choose("Friends")
        .choose("Ada")
        .choose("These runs are mine")
        .choose("These runs are mine");
    let mut later = game.wait_for_the_disk().launch_again();
    assert!(
        later.archive().tables.len() == 1 && later.get::<Earned>().feats.contains("harbourmaster")
    );
}

#[test]
fn an_imported_run_with_no_owner_is_no_ones_best_either() {
    let mut game = TestGame::new();
    game.drop_file(
        &std::fs::read(in_repository("tests/fixtures/stored-1/runs/classic.gfr")).unwrap(),
    );
    assert!(game.archive().tables.is_empty() && game.archive().friends.len() == 1);
}

#[test]
fn a_forged_or_foreign_file_is_refused_with_its_cause_and_a_name_stays_text() {
    let mut forged = friends_run("Ada", 7, SECOND);
    forged.summary.score += 1;
    let mut game = TestGame::new();
    game.drop_file(&forged.to_bytes()).assert_shows("the stored score is not where");
    game.drop_file(b"holiday photo").assert_shows("not a Groundfall recording");
    game.drop_file(&friends_run("../\u{1b}[2J{$x}\n", 7, SECOND).to_bytes())
        .assert_shows("by ../\u{fffd}[2J{$x}");
    assert_eq!((game.archive().friends.len(), game.state()), (1, GameState::MainMenu));
}

#[test]
fn taking_over_counts_the_player_in() {
    let mut game = TestGame::new();
    game.ask(Launch::Watch(Arc::new(friends_run("Ada", 7, MINUTE))))
        .run_frames(SECOND)
        .tap(KeyCode::Escape);
    let tick = game.choose("Take over").tick();
    assert_eq!(game.run_frames(3 * SECOND / 2).assert_shows("Get ready").tick(), tick);
    assert!(game.text().lines().any(|line| line == "2"));
    assert!(game.run_frames(2 * SECOND).tick() > tick && !game.text().contains("GET READY"));
}

#[test]
fn r_races_a_friend_from_the_list_and_the_panel_says_where_the_ghost_went() {
    let rival = friends_run("Ada", 7, MINUTE);
    let mut game = TestGame::with_file("runs/a.gfr", rival.to_bytes());
    game.choose("Replays").choose("Friends").assert_shows("R races it").tap(KeyCode::KeyR);
    game.run_frames(3).assert_shows(&format!(
        "Ada: {}",
        groundfall::words::Words::default().grouped(rival.summary.score)
    ));
    game.run_until(|game| !game.get::<Rival>().ghost.as_ref().unwrap().shots.is_empty());
    game.run_until(|game| game.tick() > rival.waves[1].tick)
        .run_frames(2)
        .assert_shows("They have cleared this wave");
    assert!(!game.run_to_the_end().text().contains("They have cleared"));
}

//! A live run is never lost.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use groundfall::bot::Skill;
use groundfall::game::score::Score;
use groundfall::game::{Players, RunPhase, Seed, WaveNumber};
use groundfall::replay::{self, Recording};
use groundfall::rules::Mode;
use groundfall::session::{Launch, RunOrder};
use groundfall::state::GameState;
use groundfall::storage::Disk;

use crate::menus::at_the_first_pick;
use crate::support::*;

fn leave(game: &mut TestGame) -> &mut TestGame {
    game.run_frames(SECOND).tap(KeyCode::Escape).choose("Main menu")
}

pub fn score(game: &mut TestGame) -> &mut TestGame {
    game.hold(KeyCode::Space).run_until(|game| {
        let sweep = if game.tick() % 200 < 100 {
            [KeyCode::ArrowLeft, KeyCode::ArrowRight]
        } else {
            [KeyCode::ArrowRight, KeyCode::ArrowLeft]
        };
        game.release(sweep[0]).hold(sweep[1]).get::<Score>().points > 0
    });
    game.release(KeyCode::Space).release(KeyCode::ArrowLeft).release(KeyCode::ArrowRight)
}

#[track_caller]
fn assert_continues_exactly(game: &mut TestGame) -> TestGame {
    let mut later = game.launch_again();
    later.tap(KeyCode::Enter);
    assert_eq!(later.state(), GameState::Paused);
    assert_eq!((later.tick(), later.checksum()), (game.tick(), game.checksum()));
    later
}

#[test]
fn every_way_of_quitting_saves_the_exact_tick_of_a_boss_fight() {
    let ways: [fn(&mut TestGame); 5] = [
        |game| _ = game.send(WindowCloseRequested { window: Entity::PLACEHOLDER }).run_frames(1),
        |game| _ = game.tap(KeyCode::KeyQ),
        |game| _ = game.tap(KeyCode::Escape).choose("Quit"),
        // A signal arrives as this.
        |game| {
            game.app.world_mut().write_message(AppExit::from_code(130));
            game.run_frames(1);
        },
        |game| _ = game.tap(KeyCode::Escape).wait_for_the_disk(),
    ];
    for quit in ways {
        let mut game = TestGame::ordered(RunOrder { wave: WaveNumber(15), ..default() });
        game.hold(KeyCode::Space).hold(KeyCode::ArrowLeft).run_frames(7 * SECOND + 11);
        quit(&mut game);
        assert_continues_exactly(&mut game);
    }
}

#[test]
fn a_run_continues_in_the_middle_of_a_pick() {
    let mut game = at_the_first_pick();
    game.release(KeyCode::Space).run_frames(SECOND).tap(KeyCode::ArrowLeft).tap(KeyCode::KeyQ);
    let mut later = assert_continues_exactly(&mut game);
    later.choose("Resume").run_frames(SECOND).tap(KeyCode::Space);
    assert!(matches!(later.get(), RunPhase::Intro { .. }));
}

#[test]
fn a_continued_run_stays_ranked_replaces_its_save_and_verifies() {
    for route in [&["Start"][..], &["Classic"], &["Co-op", "Endless"]] {
        let mut game = TestGame::new();
        for label in route {
            game.choose(label);
        }
        game.hold(KeyCode::Space).run_frames(3 * SECOND).tap(KeyCode::Escape).tap(KeyCode::KeyQ);
        let mut later = assert_continues_exactly(&mut game);
        let archive = later.choose("Resume").run_to_the_end().archive();
        assert_eq!((archive.saves.len(), archive.runs.len()), (0, 1));
        let run = Recording::read(&archive.runs[0].path).unwrap();
        assert!(run.summary.is_ranked());
        assert_eq!(replay::verify(&mut groundfall::headless::world(), run), Ok(()));
    }
}

#[test]
fn a_kill_loses_less_than_five_seconds() {
    let mut game = TestGame::playing();
    game.run_frames(3 * SECOND);
    for _ in 0..8 {
        game.run_frames(97).wait_for_the_disk();
        let saved = game.launch_again().archive().saves[0].summary.ticks;
        assert!(game.tick() - saved < 5 * SECOND);
    }
}

#[test]
fn play_goes_on_while_the_disk_does_not_answer() {
    let mut game = TestGame::playing();
    let (release, stuck) = std::sync::mpsc::channel::<()>();
    game.get::<Disk>().later(move |_| _ = stuck.recv());
    assert!(game.run_frames(10 * SECOND).tick() >= 10 * SECOND);
    assert!(files_in(&game.folder().join("saves")).is_empty());
    drop(release);
    assert_eq!(files_in(&game.wait_for_the_disk().folder().join("saves")).len(), 1);
}

#[test]
fn every_run_with_points_stays_saved_and_continue_offers_the_latest() {
    let mut game = TestGame::new();
    let orders = [
        RunOrder::default(),
        RunOrder::default(),
        RunOrder { seed: Some(Seed(1)), ..default() },
        RunOrder { players: Players::Two, ..default() },
        RunOrder { mode: Mode::Classic, ..default() },
    ];
    for order in orders {
        leave(score(game.ask(Launch::New(order))));
    }
    assert_eq!((game.archive().saves.len(), game.archive().runs.len()), (5, 0));
    assert!(game.focused_row().starts_with("Continue"));
    assert_eq!(game.tap(KeyCode::Enter).recording().summary.setup.mode, Mode::Classic);
}

#[test]
fn a_new_run_and_twenty_other_games_leave_a_saved_run_as_it_was() {
    let mut game = TestGame::playing();
    let old = leave(score(&mut game)).archive().saves[0].clone();
    game.choose("Classic");
    (0..20).for_each(|_| _ = game.run_to_the_end().tap(KeyCode::KeyR));
    assert_eq!(game.run_to_the_end().tap(KeyCode::Enter).choose("Start").page(), "Continue or new");
    assert_eq!(leave(game.choose("New run")).archive().saves[1], old);

    game.choose("Saved runs").tap(KeyCode::ArrowDown).tap(KeyCode::Enter).choose("Continue");
    let continued = game.recording().summary;
    assert!(continued.is_ranked() && continued.ticks == old.summary.ticks);
}

#[test]
fn playing_again_after_a_replay_leaves_the_saved_run_as_it_was() {
    let mut game = TestGame::playing();
    let old = leave(score(&mut game)).archive().saves[0].clone();
    game.ask(Launch::Watch(Arc::new(bot_recording(default(), Skill::Idle, SECOND))));
    assert!(leave(game.run_to_the_end().tap(KeyCode::KeyR)).archive().saves.contains(&old));
}

#[test]
fn a_restarted_run_leaves_the_saves_and_stays_among_the_replays() {
    let mut game = TestGame::playing();
    let archive =
        score(&mut game).tap(KeyCode::Escape).choose("Restart").choose("Restart").archive();
    assert!(archive.saves.iter().all(|save| save.summary.score == 0));
    assert!(archive.runs.iter().any(|run| run.summary.score > 0));
}

#[test]
fn deleting_a_saved_run_asks_first() {
    let mut game = TestGame::playing();
    leave(score(&mut game))
        .choose("Saved runs")
        .tap(KeyCode::Enter)
        .choose("Delete")
        .tap(KeyCode::Enter);
    assert_eq!(game.archive().saves.len(), 1);
    assert_eq!(game.choose("Delete").choose("Delete").page(), "Saved runs");
    assert!(files_in(&game.folder().join("saves")).is_empty());
}

#[test]
fn a_world_that_is_cleared_with_no_last_frame_saves_the_exact_tick() {
    let mut game = TestGame::playing();
    let expected = (score(&mut game).run_frames(7).tick(), game.checksum());
    // What Cmd+Q does on macOS.
    game.app.world_mut().clear_all();
    game.app = App::new();
    let mut later = game.launch_again();
    assert_eq!((later.choose("Continue").tick(), later.checksum()), expected);
}

#[test]
fn a_run_that_ends_while_nothing_can_be_written_is_stored_once_something_can() {
    let mut game = TestGame::playing();
    let obstacle = game.folder().join("runs");
    put(&obstacle, "");
    game.run_to_the_end().assert_shows("Cannot save the run");
    assert!(!game.tap(KeyCode::KeyQ).assert_shows("Your run is not saved").has_quit());

    std::fs::remove_file(&obstacle).unwrap();
    while files_in(&obstacle).iter().all(|file| file.extension() != Some("gfr".as_ref())) {
        assert!(
            game.run_frames(1).get::<Time<Real>>().elapsed_secs() < 600.0,
            "it never tried again"
        );
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    assert_eq!(game.launch_again().archive().tables.len(), 1);
}

#[test]
fn a_player_who_insists_can_quit_without_the_run() {
    let mut game = TestGame::with_file("saves", "");
    assert!(!game.tap(KeyCode::Enter).run_frames(9).tap(KeyCode::KeyQ).has_quit());
    assert!(game.tap(KeyCode::KeyQ).has_quit());
}

#[test]
fn bots_and_replays_store_nothing() {
    let bot = Launch::New(RunOrder { mode: Mode::Classic, bot: Some(Skill::Camper), ..default() });
    let replay = Launch::Watch(Arc::new(bot_recording(campaign(1, 9), Skill::Novice, 10 * SECOND)));
    for request in [bot, replay] {
        let mut game = TestGame::new();
        game.ask(request).run_frames(3 * SECOND).tap(KeyCode::Escape).tap(KeyCode::Escape);
        game.run_to_the_end().tap(KeyCode::KeyQ);
        assert!(files_in(game.folder()).is_empty());
    }
}

#[test]
fn two_copies_lose_none_of_each_others_runs() {
    let folder = tempfile::tempdir().unwrap();
    let play = || {
        let mut game = TestGame::in_folder(folder.path());
        game.ask(Launch::New(RunOrder { mode: Mode::Classic, ..default() }));
        for _ in 0..4 {
            game.run_to_the_end().tap(KeyCode::KeyR);
        }
        score(&mut game).tap(KeyCode::KeyQ);
    };

    std::thread::scope(|scope| {
        [scope.spawn(play), scope.spawn(play)].map(|copy| copy.join().unwrap())
    });
    let archive = TestGame::in_folder(folder.path()).archive().clone();
    let runs = || archive.runs.iter().chain(&archive.saves);
    assert_eq!(
        (runs().count(), runs().filter(|run| run.summary.outcome.is_some()).count()),
        (10, 8)
    );
}

#[test]
fn two_copies_that_continue_one_save_both_keep_their_play() {
    let mut first = TestGame::playing();
    leave(score(&mut first));
    let mut second = first.launch_again();
    for (game, key) in [(&mut first, KeyCode::ArrowLeft), (&mut second, KeyCode::ArrowRight)] {
        game.choose("Continue").hold(key);
    }
    for game in [&mut first, &mut second] {
        game.tap(KeyCode::Escape).run_frames(SECOND).tap(KeyCode::Escape).wait_for_the_disk();
    }
    let mut later = first.launch_again();
    let stored: Vec<_> =
        later.archive().saves.iter().map(|save| save.summary.checksum.unwrap()).collect();
    assert_eq!(stored, [second.checksum(), first.checksum()]);
}

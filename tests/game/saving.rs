//! A live run is never lost.

use bevy::prelude::*;
use groundfall::bot::Skill;
use groundfall::game::{Mode, Players, RunPhase, Seed, WaveNumber};
use groundfall::replay::{self, Recording};
use groundfall::session::{Request, RunOrder};
use groundfall::state::{GameState, MenuPage};
use groundfall::storage::Disk;

use crate::menus::at_the_first_pick;
use crate::support::*;

fn leave(game: &mut TestGame) -> &mut TestGame {
    game.run_frames(SECOND).tap(KeyCode::Escape).choose("Main menu")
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
    let ways: [fn(&mut TestGame); 4] = [
        |game| _ = game.tap(KeyCode::KeyQ),
        |game| _ = game.tap(KeyCode::Escape).choose("Quit"),
        // Closing the window, SIGINT and SIGTERM all arrive as this.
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
    later.choose("Resume").tap(KeyCode::Space);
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
fn each_mode_and_number_of_players_has_a_slot_and_unranked_runs_have_another() {
    let mut game = TestGame::new();
    let orders = [
        RunOrder::default(),
        RunOrder { seed: Some(Seed(1)), ..default() },
        RunOrder { players: Players::Two, ..default() },
        RunOrder { mode: Mode::Classic, ..default() },
    ];
    for order in orders {
        leave(game.ask(Request::New(order)));
    }
    assert_eq!((game.archive().saves.len(), game.archive().runs.len()), (4, 0));
    assert!(game.focused_row().starts_with("Continue"));
    assert_eq!(game.tap(KeyCode::Enter).recording().summary.setup.mode, Mode::Classic);
}

#[test]
fn a_mode_with_a_saved_run_offers_continue_or_new_and_new_keeps_the_old_as_a_replay() {
    let mut game = TestGame::playing();
    let old = leave(&mut game).archive().saves[0].summary.clone();
    assert_eq!(game.choose("Start").page(), MenuPage::ContinueOrNew);
    let archive = leave(game.choose("New run")).archive();
    assert_eq!((archive.saves.len(), &archive.runs[0].summary), (1, &old));
}

#[test]
fn bots_and_replays_store_nothing() {
    let bot = Request::New(RunOrder { mode: Mode::Classic, bot: Some(Skill::Camper), ..default() });
    let replay =
        Request::Watch(Box::new(bot_recording(campaign(1, 9), Skill::Novice, 10 * SECOND)));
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
        game.ask(Request::New(RunOrder { mode: Mode::Classic, ..default() }));
        for _ in 0..4 {
            game.run_to_the_end().tap(KeyCode::KeyR);
        }
        game.run_frames(SECOND).tap(KeyCode::KeyQ);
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
    leave(&mut first);
    let mut second = first.launch_again();
    for (game, key) in [(&mut first, KeyCode::ArrowLeft), (&mut second, KeyCode::ArrowRight)] {
        game.choose("Continue").hold(key);
    }
    for game in [&mut first, &mut second] {
        game.tap(KeyCode::Escape).run_frames(SECOND).tap(KeyCode::Escape).wait_for_the_disk();
    }
    let mut later = first.launch_again();
    let stored: Vec<_> = later.archive().saves.iter().map(|save| save.summary.checksum).collect();
    assert_eq!(stored, [second.checksum(), first.checksum()]);
}

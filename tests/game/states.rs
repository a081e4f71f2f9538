//! The state table, row by row.

use bevy::prelude::*;
use groundfall::game::scoring::Score;
use groundfall::game::waves::CurrentWave;
use groundfall::game::{Mode, RunSetup, Seed, WaveNumber};
use groundfall::replay::Mark;
use groundfall::session::RunOrder;
use groundfall::state::GameState::{self, GameOver, MainMenu, Paused, Playing};
use groundfall::state::{MenuPage, RunSource};
use proptest::prelude::*;

use crate::support::*;

const KEYS: [KeyCode; 22] = {
    use KeyCode::*;
    [
        Enter,
        NumpadEnter,
        Escape,
        Space,
        ArrowLeft,
        ArrowRight,
        ArrowUp,
        ArrowDown,
        KeyA,
        KeyD,
        KeyW,
        KeyS,
        KeyR,
        KeyC,
        KeyN,
        KeyP,
        Tab,
        Backspace,
        PageUp,
        PageDown,
        ControlRight,
        F1,
    ]
};

fn game_in(state: GameState) -> TestGame {
    let mut game = TestGame::new();
    match state {
        MainMenu => &mut game,
        Playing => game.tap(KeyCode::Enter),
        Paused => game.tap(KeyCode::Enter).tap(KeyCode::Escape),
        GameOver => game.choose("Classic").run_to_the_end(),
    };
    assert_eq!(game.state(), state);
    game
}

#[test]
fn each_key_makes_the_transition_in_the_table_and_no_other() {
    for from in [MainMenu, Playing, Paused, GameOver] {
        for key in KEYS {
            let expected = match (from, key) {
                (MainMenu | Paused, KeyCode::Enter | KeyCode::NumpadEnter) => Playing,
                (Playing, KeyCode::Escape) => Paused,
                (Paused, KeyCode::Escape) | (GameOver, KeyCode::KeyR) => Playing,
                (GameOver, KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Escape) => MainMenu,
                _ => from,
            };
            let mut game = game_in(from);
            game.tap(key).run_frames(3);
            assert_eq!((game.state(), game.has_quit()), (expected, false), "{key:?} in {from:?}");
        }
    }
}

#[test]
fn q_quits_from_every_state() {
    for state in [MainMenu, Playing, Paused, GameOver] {
        assert!(game_in(state).tap(KeyCode::KeyQ).has_quit(), "{state:?}");
    }
}

#[test]
fn q_asks_twice_of_a_player_who_steers_with_letters() {
    let mut game = TestGame::playing();
    game.tap(KeyCode::KeyA).tap(KeyCode::KeyQ).assert_shows("Q again to quit");
    assert_eq!((game.state(), game.has_quit()), (Paused, false));
    assert!(game.tap(KeyCode::KeyQ).has_quit());
}

#[test]
fn holding_escape_pauses_once() {
    let mut game = TestGame::playing();
    game.hold(KeyCode::Escape).run_frames(1);
    for _ in 0..30 {
        assert_eq!(game.state(), Paused);
        game.repeat(KeyCode::Escape).run_frames(1);
    }
}

#[test]
fn enter_held_from_the_result_screen_starts_nothing() {
    let mut game = game_in(GameOver);
    game.hold(KeyCode::Enter).run_frames(5).repeat(KeyCode::Enter).run_frames(5);
    assert_eq!(game.state(), MainMenu);
}

#[test]
fn the_world_stands_still_outside_playing() {
    for state in [Paused, GameOver] {
        let mut game = game_in(state);
        let before = game.checksum();
        game.hold(KeyCode::Space).hold(KeyCode::ArrowLeft).run_frames(SECOND);
        assert_eq!(game.checksum(), before, "{state:?}");
    }
}

#[test]
fn the_result_screen_waits_half_a_second_and_for_fire_to_be_released() {
    let mut game = TestGame::new();
    game.choose("Classic").run_until(|game| game.state() == GameOver);
    assert_eq!(game.tap(KeyCode::KeyR).state(), GameOver);
    game.hold(KeyCode::Space).run_frames(2 * SECOND);
    assert_eq!(game.tap(KeyCode::KeyR).state(), GameOver);
    game.release(KeyCode::Space).run_frames(2);
    assert_eq!(game.tap(KeyCode::KeyR).state(), Playing);
    assert_eq!(game.get::<RunSetup>().mode, Mode::Classic);
}

#[test]
fn the_result_screen_names_the_cause_and_the_score() {
    let mut game = TestGame::ordered(RunOrder { mode: Mode::Classic, ..default() });
    game.hold(KeyCode::Space).run_to_the_end();
    let score = game.get::<Score>().points.to_string();
    game.assert_shows("Game over").assert_shows("reached the ground").assert_shows(&score);
}

#[test]
fn restart_asks_first() {
    let mut game = TestGame::playing();
    game.run_frames(SECOND).tap(KeyCode::Escape).choose("Restart");
    assert_eq!(game.page(), MenuPage::ConfirmRestart);
    game.tap(KeyCode::Enter);
    assert_eq!((game.state(), game.page()), (Paused, MenuPage::Pause));
    assert!(game.tick() >= SECOND);
}

#[test]
fn c_retries_the_sector_unranked_with_the_loadout_that_it_began_with() {
    let order = RunOrder { wave: WaveNumber(6), seed: Some(Seed(3)), ..default() };
    let mut game = TestGame::ordered(order);
    let began = game.get::<CurrentWave>().start.clone();
    game.run_to_the_end().assert_shows("Retry sector, unranked").tap(KeyCode::KeyC);
    let again = &game.get::<CurrentWave>().start;
    assert_eq!((game.state(), again.wave, &again.loadout), (Playing, began.wave, &began.loadout));
    assert!(game.recording().summary.marks.contains(&Mark::Retried));
}

#[test]
fn losing_focus_pauses_a_live_run() {
    assert_eq!(TestGame::playing().lose_focus().state(), Paused);
}

#[test]
fn an_idle_title_plays_a_demo_that_any_key_ends_and_that_stores_nothing() {
    let mut game = TestGame::new();
    assert_eq!(game.run_frames(19 * SECOND).state(), MainMenu);
    assert_eq!(game.run_frames(6 * SECOND).state(), Playing);
    assert_eq!(*game.get::<RunSource>(), RunSource::Bot { demo: true });
    assert!(game.shots() > 0);
    assert_eq!(game.tap(KeyCode::Enter).run_frames(5).state(), MainMenu);
    assert_eq!(files_in(game.wait_for_the_disk().folder()), Vec::<std::path::PathBuf>::new());
}

#[test]
fn losing_focus_ends_a_demo() {
    let mut game = TestGame::new();
    assert_eq!(game.run_until(|game| game.state() == Playing).lose_focus().state(), MainMenu);
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn mashing_keys_never_leaves_the_state_table(
        strokes in prop::collection::vec((prop::sample::select(&KEYS[..]), 0..4_u8, 0..5_u32), 400)
    ) {
        // Classic at this speed is lost within seconds, so the result screen gets its share.
        let rules = groundfall::rules::Rules::with_changes("classic.speed = 8").unwrap();
        let mut game = TestGame::ordered(RunOrder { mode: Mode::Classic, rules, ..default() });
        for (key, motion, frames) in strokes {
            match motion {
                0 => game.hold(key),
                1 => game.release(key),
                _ => game.hold(key).release(key),
            };
            for _ in 0..frames {
                let (from, to) = (game.state(), game.run_frames(1).state());
                let demo = *game.get::<RunSource>() == RunSource::Bot { demo: true };
                let forbidden = matches!((from, to), (MainMenu | Paused, GameOver) | (GameOver, Paused))
                    || (from, to, demo) == (Playing, MainMenu, false);
                prop_assert!(!forbidden, "{from:?} -> {to:?}");
            }
        }
    }
}

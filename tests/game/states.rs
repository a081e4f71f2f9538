//! The state table, row by row.

use std::collections::BTreeSet;

use bevy::prelude::*;
use groundfall::bot::Skill;
use groundfall::game::WaveStart;
use groundfall::game::score::Score;
use groundfall::game::{Players, RunSetup, Seed, WaveNumber};
use groundfall::replay::Mark;
use groundfall::rules::Mode;
use groundfall::session::{Launch, RunOrder};
use groundfall::state::GameState::{self, GameOver, MainMenu, Paused, Playing};
use groundfall::state::RunSource;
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
fn the_result_takes_no_key_before_it_is_visible() {
    let mut game = TestGame::new();
    game.choose("Classic").run_until(|game| game.state() == GameOver);
    assert_eq!(game.tap(KeyCode::KeyR).tap(KeyCode::Enter).state(), GameOver);
    assert_eq!(game.run_frames(SECOND / 2).tap(KeyCode::KeyR).state(), Playing);
    assert_eq!(game.get::<RunSetup>().mode, Mode::Classic);
}

#[test]
fn a_second_player_who_taps_enter_through_the_end_skips_nothing() {
    let mut game = TestGame::ordered(RunOrder { players: Players::Two, ..default() });
    game.run_until(|game| game.state() == GameOver);
    for _ in 0..20 {
        assert_eq!(game.tap(KeyCode::Enter).run_frames(SECOND / 3).state(), GameOver);
    }
    game.assert_shows("Let go of fire");
    assert_eq!(game.run_frames(SECOND).tap(KeyCode::Enter).state(), MainMenu);
}

#[test]
fn the_result_has_a_cursor() {
    assert_eq!(game_in(GameOver).choose("Play again").state(), Playing);
    assert!(game_in(GameOver).choose("Quit").has_quit());
}

#[test]
fn nothing_of_a_run_outlives_it() {
    let census = |game: &mut TestGame| {
        let world = game.app.world_mut();
        let resources = world.iter_resources().map(|(_, kind, _)| kind.name().to_string());
        let mut all = BTreeSet::from_iter(resources.filter(|name| name.starts_with("groundfall")));
        all.extend(world.query::<&Name>().iter(world).map(ToString::to_string));
        all
    };
    let mut game = TestGame::new();
    let before = census(&mut game);
    let boss = RunOrder { wave: WaveNumber(5), bot: Some(Skill::Camper), ..default() };
    game.ask(Launch::New(boss)).run_frames(5 * SECOND);
    assert!(census(&mut game).contains("Boss bar"));
    game.run_to_the_end().tap(KeyCode::KeyR).run_frames(SECOND).tap(KeyCode::Escape);
    assert_eq!(census(game.choose("Main menu")), before);
}

#[test]
fn the_result_screen_names_the_cause_and_the_score() {
    let mut game =
        TestGame::ordered(RunOrder { mode: Mode::Classic, seed: Some(Seed(1)), ..default() });
    game.hold(KeyCode::Space)
        .hold(KeyCode::ArrowLeft)
        .run_frames(SECOND)
        .release(KeyCode::ArrowLeft)
        .hold(KeyCode::ArrowRight)
        .run_to_the_end();
    let score = game.get::<Score>().points.to_string();
    game.assert_shows("Game over").assert_shows("reached the ground");
    assert!(score != "0" && game.texts_of("Result").contains(&score));
}

#[test]
fn restart_asks_first() {
    let mut game = TestGame::playing();
    game.run_frames(SECOND).tap(KeyCode::Escape).choose("Restart");
    assert_eq!(game.page(), "Confirm restart");
    game.tap(KeyCode::Enter);
    assert_eq!((game.state(), game.page()), (Paused, "Pause"));
    assert!(game.tick() >= SECOND);
}

#[test]
fn c_retries_the_sector_unranked_with_the_loadout_that_it_began_with() {
    let order = RunOrder { wave: WaveNumber(6), seed: Some(Seed(3)), ..default() };
    let mut game = TestGame::ordered(order);
    let began = game.get::<WaveStart>().clone();
    game.run_to_the_end().assert_shows("Retry sector, unranked").tap(KeyCode::KeyC);
    let again = game.get::<WaveStart>();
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
    assert_eq!(game.source(), RunSource::Demo);
    assert!(game.run_frames(6 * SECOND).shots() > 0);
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
                let demo = game.source() == RunSource::Demo;
                let forbidden = matches!((from, to), (MainMenu | Paused, GameOver) | (GameOver, Paused))
                    || (from, to, demo) == (Playing, MainMenu, false);
                prop_assert!(!forbidden, "{from:?} -> {to:?}");
            }
        }
    }
}

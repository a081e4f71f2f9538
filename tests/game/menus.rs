//! The menus, the mouse and the prompts.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy::window::CursorOptions;
use groundfall::bot::Skill;
use groundfall::game::loadout::Loadout;
use groundfall::game::{Players, RunPhase, RunSetup, WaveNumber};
use groundfall::rules::{Difficulty, Mode, Rules};
use groundfall::session::{Launch, RunOrder};
use groundfall::state::GameState;
use groundfall::words::Words;

use crate::support::*;

/// Two waves of a few Drones in one column.
fn waves_of(drones: usize) -> Launch {
    let changes = format!(
        "scrap = {{ start = 0, full = 2, full_gain = 0 }}\nsectors.harbour.waves = ['few', 'few', 'first_contact']\n\
         waves.few = {{ name = 'Few', par = 0, formations = [{{ speed = 1, rows = {:?} }}] }}",
        vec!["d"; drones]
    );
    Launch::New(RunOrder { rules: Rules::with_changes(&changes).unwrap(), ..default() })
}

pub fn at_the_first_pick() -> TestGame {
    play_to_the_first_pick(TestGame::new())
}

fn play_to_the_first_pick(mut game: TestGame) -> TestGame {
    game.ask(waves_of(1))
        .hold(KeyCode::Space)
        .run_until(|game| matches!(game.get(), RunPhase::Pick(_)));
    game
}

fn offer(game: &TestGame, index: usize) -> Loadout {
    let RunPhase::Pick(pick) = game.get() else { panic!("no pick is open") };
    Loadout { upgrades: vec![(pick.offers[index], 1)], ..default() }
}

#[test]
fn the_title_says_how_to_start_play_and_quit() {
    let mut game = TestGame::new();
    game.assert_shows("Enter to start").assert_shows("Q to quit").assert_shows("Space");
    assert!(game.focused_row().starts_with("Start"));
}

#[test]
fn each_mode_starts_from_the_menu() {
    let routes: [(&[&str], _, _); 7] = [
        (&["Start"], Mode::Campaign, Players::One),
        (&["Classic"], Mode::Classic, Players::One),
        (&["Endless"], Mode::Endless, Players::One),
        (&["Daily"], Mode::Daily, Players::One),
        (&["Practice", "1. "], Mode::Practice, Players::One),
        (&["Co-op", "Campaign"], Mode::Campaign, Players::Two),
        (&["Co-op", "Endless"], Mode::Endless, Players::Two),
    ];
    for (route, mode, players) in routes {
        let mut game = TestGame::new();
        for label in route {
            game.choose(label);
        }
        let setup = game.get::<RunSetup>();
        assert_eq!((game.state(), setup.mode, setup.players), (GameState::Playing, mode, players));
    }
}

#[test]
fn start_uses_the_difficulty_last_chosen() {
    let mut game = TestGame::new();
    game.focus("Difficulty").tap(KeyCode::ArrowRight).wait_for_the_disk();
    let mut later = game.launch_again();
    assert_eq!(later.tap(KeyCode::Enter).get::<RunSetup>().difficulty, Difficulty::Hard);
}

#[test]
fn escape_goes_back_one_page_from_the_title_and_from_a_pause() {
    let mut paused = TestGame::playing();
    paused.tap(KeyCode::Escape);
    for (mut game, root) in [(TestGame::new(), "Title"), (paused, "Pause")] {
        game.choose("Settings").choose("Controls");
        assert_eq!(game.tap(KeyCode::Escape).page(), "Settings");
        assert_eq!(game.tap(KeyCode::Escape).page(), root);
    }
}

#[test]
fn a_click_starts_pauses_menus_and_restarts() {
    let mut game = TestGame::laid_out();
    assert_eq!(game.click("Classic").state(), GameState::Playing);
    assert_eq!(game.tap(KeyCode::Escape).click("Resume").state(), GameState::Playing);
    assert_eq!(game.run_to_the_end().click("Play again").state(), GameState::Playing);
}

#[test]
fn only_a_mouse_that_moves_takes_the_focus() {
    let mut game = TestGame::laid_out();
    assert!(
        game.point_at("Scores").move_mouse(None).run_frames(1).focused_row().starts_with("Start")
    );
    assert!(game.move_mouse(Some(Vec2::ONE)).run_frames(1).focused_row().starts_with("Scores"));
}

#[test]
fn moving_the_focus_respawns_nothing() {
    let mut game = TestGame::new();
    let nodes = |game: &mut TestGame| {
        let world = game.app.world_mut();
        BTreeSet::from_iter(world.query_filtered::<Entity, With<Node>>().iter(world))
    };
    for page in ["Settings", "Controls"] {
        let before = nodes(&mut game);
        assert_eq!(nodes(game.focus(page)), before);
        game.tap(KeyCode::Enter);
    }
}

#[test]
fn a_key_hides_the_pointer_until_the_mouse_moves() {
    let mut game = TestGame::new();
    let window = game.app.world_mut().spawn(Window::default()).id();
    let shown =
        |game: &mut TestGame| game.app.world().get::<CursorOptions>(window).unwrap().visible;
    assert!(shown(game.run_frames(1)));
    assert!(!shown(game.tap(KeyCode::Enter).run_frames(SECOND)));
    assert!(shown(game.move_mouse(Some(Vec2::ONE)).run_frames(1)));
}

#[test]
fn fire_that_is_still_held_picks_no_upgrade() {
    let mut game = at_the_first_pick();
    game.run_frames(3 * SECOND).assert_shows("Choose an upgrade");
    let expected = offer(&game, 2);
    game.release(KeyCode::Space).run_frames(SECOND).tap(KeyCode::ArrowRight).tap(KeyCode::Space);
    assert_eq!(*game.get::<Loadout>(), expected);
}

#[test]
fn tapping_fire_through_the_end_of_a_wave_picks_no_upgrade() {
    let mut game = at_the_first_pick();
    let expected = offer(&game, 1);
    for _ in 0..20 {
        game.tap(KeyCode::Space).run_frames(SECOND / 3);
    }
    assert_eq!(*game.assert_shows("Let go of fire").get::<Loadout>(), Loadout::default());
    assert_eq!(*game.run_frames(SECOND).tap(KeyCode::Enter).get::<Loadout>(), expected);
}

#[test]
fn a_click_takes_a_card() {
    let mut game = play_to_the_first_pick(TestGame::laid_out());
    let expected = offer(&game, 0);
    let name = game.get::<Words>().upgrade(game.get::<Rules>(), expected.upgrades[0].0);
    assert_eq!(*game.run_frames(SECOND).click(&name).get::<Loadout>(), expected);
}

#[test]
fn the_first_wave_teaches_each_thing_in_turn_and_only_once() {
    let mut game = TestGame::on_seed(1);
    game.run_frames(5 * SECOND).assert_shows("Move with");
    game.tap(KeyCode::ArrowLeft).assert_shows("to fire");
    game.tap(KeyCode::Space).assert_shows("to pull them down");
    game.hold(KeyCode::ArrowDown).run_frames(2 * SECOND).assert_shows("let go");
    game.release(KeyCode::ArrowDown).run_frames(1).assert_shows("pays ×4");
    game.hold(KeyCode::Space).run_until(|game| game.text().contains("Scrap fills"));

    let mut later = game.wait_for_the_disk().launch_again();
    let text = later.choose("Endless").run_frames(5 * SECOND).text();
    assert!(
        !["Move with", "to fire", "to pull", "Scrap fills"]
            .iter()
            .any(|lesson| text.contains(lesson))
    );
}

#[test]
fn one_who_only_holds_the_pull_is_warned_of_each_thing_before_it_happens() {
    let mut game = TestGame::on_seed(1);
    game.hold(KeyCode::ArrowDown).run_frames(5 * SECOND).assert_shows("let go");
    for warning in ["Clear them now", "Landing in", "Dome down"] {
        assert!(!game.text().to_lowercase().contains(&warning.to_lowercase()));
        game.run_until(|game| game.text().to_lowercase().contains(&warning.to_lowercase()));
        assert_eq!(game.state(), GameState::Playing);
    }
}

#[test]
fn the_first_volley_is_explained_until_a_pull_has_broken_one() {
    let mut game = TestGame::ordered(RunOrder {
        wave: WaveNumber(6),
        wave_key: Some("seed_pods".into()),
        ..default()
    });
    game.run_until(|game| game.text().contains("charging a volley"));
    game.run_frames(2 * SECOND + 20).hold(KeyCode::ArrowDown).run_frames(SECOND);
    game.release(KeyCode::ArrowDown).tap(KeyCode::Escape).choose("Restart").choose("Restart");
    assert!(!game.run_frames(5 * SECOND).text().contains("charging a volley"));
}

#[test]
fn nobody_is_told_to_pull_where_that_could_cost_the_run() {
    let mut game = TestGame::new();
    game.choose("Endless").tap(KeyCode::ArrowLeft).tap(KeyCode::Space);
    assert!(!game.run_frames(5 * SECOND).text().contains("to pull"));
}

#[test]
fn a_card_shows_before_and_after_and_pause_lists_the_build() {
    let mut game = at_the_first_pick();
    let RunPhase::Pick(pick) = game.app.world_mut().resource_mut::<RunPhase>().into_inner() else {
        unreachable!()
    };
    pick.offers = ["glass_cannon", "wing"].map(|name| Rules::default().upgrades.id(name)).into();
    game.release(KeyCode::Space).run_frames(2 * SECOND);
    for words in ["Bargain", "12→20", "0→1", "With Seeker, leads to Hornet Nest"] {
        game.assert_shows(words);
    }
    game.tap(KeyCode::Enter).run_frames(9).tap(KeyCode::Escape).assert_shows("Wing Drone");
}

#[test]
fn r_rerolls_the_cards_once() {
    let mut game = at_the_first_pick();
    let before = game.run_frames(SECOND).assert_shows("reroll").texts_of("Cards");
    assert_ne!(game.tap(KeyCode::KeyR).run_frames(3).texts_of("Cards")[2..6], before[2..6]);
    assert!(!game.text().contains("reroll"));
}

#[test]
fn a_countdown_is_counted_on_screen() {
    let mut game = TestGame::new();
    let rules = Rules::with_changes("cannon.stats.shield = 1").unwrap();
    game.ask(Launch::New(RunOrder { mode: Mode::Endless, rules, ..default() }));
    game.hold(KeyCode::ArrowDown).run_frames(3 * SECOND);
    for count in ["3", "2", "1"] {
        game.run_until(|game| game.texts_of("Countdown").contains(&count.into()));
    }
}

#[test]
fn a_victory_has_its_own_screen() {
    let rules = Rules::with_changes(
        "campaign.sectors = ['harbour']\nsectors.harbour.waves = ['first_contact']",
    );
    let order = RunOrder { rules: rules.unwrap(), bot: Some(Skill::Expert), ..default() };
    TestGame::ordered(order).run_to_the_end().assert_shows("Victory").assert_shows("Accuracy");
}

#[test]
fn a_wave_card_makes_way_for_the_pause_menu() {
    let mut game = TestGame::playing();
    assert!(
        !game
            .run_frames(1)
            .assert_shows("The Harbour")
            .tap(KeyCode::Escape)
            .text()
            .contains("HARBOUR")
    );
    game.tap(KeyCode::Escape).assert_shows("The Harbour");
}

#[test]
fn nothing_of_the_fight_is_written_beside_the_upgrade_cards() {
    let text = at_the_first_pick().run_frames(SECOND).assert_shows("Choose an upgrade").text();
    assert!(!text.contains("Move with") && !text.contains("×4"), "{text}");
}

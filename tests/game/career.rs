//! Unlocks, medals, names, the field manual, and how what is earned is kept.

use std::fs;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use groundfall::bot::{Bot, Skill};
use groundfall::career::Feat;
use groundfall::game::player::Lives;
use groundfall::game::waves::Plan;
use groundfall::game::{Cue, Players, RunSetup, WaveNumber};
use groundfall::replay::Mark;
use groundfall::rules::{CannonKind, Medal, Rules, Threat};
use groundfall::session::{CopyText, Launch, RunOrder};
use groundfall::state::GameState;
use groundfall::storage::Earned;

use crate::support::*;

/// The run stays a live one. Only its fighting is left to the bot.
fn fly(game: &mut TestGame, skill: Skill) -> &mut TestGame {
    let bot = Bot::new(skill, game.get());
    game.app
        .insert_resource(bot)
        .insert_resource(Lives(9))
        .insert_resource(TimeUpdateStrategy::FixedTimesteps(7));
    game.run_until(|game| game.state() == GameState::GameOver);
    game.app.insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
    game.run_frames(2 * SECOND).wait_for_the_disk()
}

fn has(game: &TestGame, feat: Feat) -> bool {
    feat.is_in(game.get::<Earned>())
}

#[test]
fn with_a_pad_a_fresh_profile_goes_from_its_first_unlock_to_a_win_threat_one_and_a_race() {
    let mut game = TestGame::new();
    let pad = game.plug_in_pad();
    assert!(["Cannon", "Threat", "Boss rush"].iter().all(|row| !game.text().contains(row)));
    // A bot that has lives to spare can still let a wave land.
    while !has(&game, Feat::Daybreak) {
        game.choose_by_pad(
            pad,
            if game.state() == GameState::MainMenu { "Start" } else { "Play again" },
        );
        fly(&mut game, Skill::Daring);
    }
    game.assert_shows("Boss rush · Threat 1").assert_shows("Next feat").assert_shows("No. 1");
    game.tap_button(pad, GamepadButton::North).run_frames(1);
    for button in [
        GamepadButton::DPadUp,
        GamepadButton::DPadUp,
        GamepadButton::DPadRight,
        GamepadButton::South,
    ] {
        game.tap_button(pad, button);
    }
    game.run_frames(2).assert_shows("By BA").choose_by_pad(pad, "Main menu");

    game.assert_shows("Boss rush")
        .choose_by_pad(pad, "Cannon")
        .choose_by_pad(pad, "Threat")
        .run_frames(2)
        .assert_shows("Short Fuse");
    let summary = game.choose_by_pad(pad, "Start").recording().summary;
    assert_eq!(
        (summary.setup.threat, summary.setup.cannons[0], summary.is_ranked()),
        (Threat(1), CannonKind::Scatter, true)
    );
    game.tap_button(pad, GamepadButton::Start).choose_by_pad(pad, "Main menu");

    game.drop_file(&friends_run("Ada", 7, MINUTE).to_bytes()).assert_shows("Added a run by Ada");
    for row in ["Replays", "Friends' runs", "Ada", "Race this run"] {
        game.choose_by_pad(pad, row);
    }
    game.run_frames(15 * SECOND).assert_shows("behind Ada");
}

#[test]
fn pulling_and_firing_through_the_first_wave_opens_a_cannon_and_earns_a_medal() {
    let mut game = TestGame::playing();
    game.hold(KeyCode::ArrowDown)
        .run_frames(8 * SECOND)
        .release(KeyCode::ArrowDown)
        .hold(KeyCode::Space);
    game.run_until(|game| has(game, Feat::BottomFeeder))
        .run_frames(1)
        .assert_shows("Opens Scatter");
    let mut later = game.wait_for_the_disk().launch_again();
    assert!(later.choose("Cannon").focused_row().contains("Scatter"));
    assert!(later.choose("Cannon").focused_row().contains("Sentinel"));
}

#[test]
fn own_rules_a_bot_and_what_is_still_locked_earn_nothing_but_a_slowed_game_does() {
    let orders = [
        (RunOrder { rules: Rules::with_changes("lives.start = 4").unwrap(), ..default() }, false),
        (RunOrder { bot: Some(Skill::Idle), ..default() }, false),
        (RunOrder { cannons: [CannonKind::Prism; 2], ..default() }, false),
        (RunOrder { threat: Threat(1), ..default() }, false),
        (RunOrder::default(), true),
    ];
    for (order, earns) in orders {
        let mut game = TestGame::with_file("settings.toml", "game_speed = 50");
        game.ask(Launch::New(order)).run_frames(3).send(Cue::FeverBegan).run_frames(2);
        assert_eq!(has(&game, Feat::Feverish), earns);
    }
}

#[test]
fn what_is_locked_is_unranked_until_the_setting_opens_everything() {
    for (settings, marks) in [("", vec![Mark::Locked]), ("open_everything = true", vec![])] {
        let mut game = TestGame::with_file("settings.toml", settings);
        game.ask(Launch::New(RunOrder {
            threat: Threat(10),
            cannons: [CannonKind::Mason; 2],
            ..default()
        }));
        assert_eq!(Vec::from_iter(game.recording().summary.marks), marks);
    }
}

#[test]
fn runs_from_the_first_release_are_credited_with_what_they_show() {
    let mut game = TestGame::with_file(
        "saves/a.gfr",
        fs::read(in_repository("tests/fixtures/stored-1/saves/pick.gfr")).unwrap(),
    );
    assert!(has(game.run_frames(2), Feat::Harbourmaster) && !has(&game, Feat::Gardener));
}

#[test]
fn two_open_copies_and_damage_to_any_one_file_lose_nothing_that_was_earned() {
    let mut first = TestGame::playing();
    let mut second = first.launch_again();
    second.ask(Launch::New(default()));
    first.send(Cue::FeverBegan).run_frames(9).tap(KeyCode::Escape).wait_for_the_disk();
    second
        .send(Cue::CloseCall { points: 1 })
        .run_frames(9)
        .tap(KeyCode::Escape)
        .wait_for_the_disk();
    first.choose("Resume").run_to_the_end();
    drop(second);
    let runs = first.launch_again().archive().runs.len();
    assert!(runs > 0);
    for file in ["earned.toml", "earned-copy.toml", "profile.toml"] {
        put(&first.folder().join(file), "feats = [");
        let mut later = first.launch_again();
        assert!(has(&later, Feat::Feverish) && has(&later, Feat::CuttingItFine), "{file}");
        assert_eq!(
            (later.archive().runs.len(), later.archive().friends.len()),
            (runs, 0),
            "{file}"
        );
    }
}

#[test]
fn a_plain_clear_is_bronze_and_gold_needs_the_pull() {
    let medal = |targets: &str, pull| {
        let mut arena = Arena::rows(&["d"], &format!("medals.trial = {targets}"));
        arena.run(pull, 10).wait_for(FIRE, |cue| matches!(cue, Cue::WaveCleared));
        arena
            .world
            .run_system_cached(|report: groundfall::game::waves::WaveReport| report.medal())
            .unwrap()
            .unwrap()
    };
    assert_eq!(medal("{ silver = 11, gold = 12 }", PULL), Medal::Bronze);
    assert_eq!(medal("{ silver = 5, gold = 10 }", STILL), Medal::Silver);
    assert_eq!(medal("{ silver = 5, gold = 10 }", PULL), Medal::Gold);
}

#[test]
fn every_wave_of_the_campaign_has_targets() {
    let rules = Rules::default();
    assert_eq!(
        Vec::from_iter(
            rules.waves.named().map(|(key, _)| key).filter(|&key| !rules.medals.contains_key(key))
        ),
        [""; 0]
    );
}

#[test]
fn practice_shows_the_target_and_the_best_and_offers_the_next_wave() {
    let mut game = TestGame::new();
    game.choose("Practice").choose("1. First Contact").run_frames(3).assert_shows("with the pull");
    fly(&mut game, Skill::Daring).choose("Next wave");
    assert_eq!(
        (game.get::<Plan>().source.key(&Rules::default()), *game.get()),
        ("return_fire".into(), WaveNumber(2))
    );
    let best = groundfall::words::Words::default()
        .grouped(game.get::<Earned>().best["first_contact"].into());
    assert!(
        game.tap(KeyCode::Escape)
            .choose("Main menu")
            .choose("Practice")
            .run_frames(1)
            .focused_row()
            .ends_with(&best)
    );
}

#[test]
fn a_name_is_typed_once_goes_on_the_score_and_sets_off_no_shortcut() {
    let mut game = TestGame::playing();
    game.hold(KeyCode::Space).run_frames(6 * SECOND).release(KeyCode::Space);
    game.run_to_the_end().assert_shows("Add your name").tap(KeyCode::KeyN).run_frames(1);
    for key in [
        KeyCode::KeyR,
        KeyCode::KeyQ,
        KeyCode::KeyX,
        KeyCode::Backspace,
        KeyCode::KeyA,
        KeyCode::Enter,
    ] {
        game.tap(key);
    }
    assert_eq!((game.run_frames(2).state(), game.has_quit()), (GameState::GameOver, false));
    game.tap(KeyCode::KeyR).run_to_the_end().assert_shows("By rqa");
    let mut later = game.launch_again();
    assert_eq!(
        Vec::from_iter(later.archive().runs.iter().map(|run| run.summary.name())),
        ["rqa"; 2]
    );
    later.choose("Scores").assert_shows("rqa").assert_shows("Sentinel");
}

#[test]
fn the_result_shows_each_players_share_and_plays_its_own_replay() {
    let mut game = TestGame::ordered(RunOrder { players: Players::Two, ..default() });
    game.hold(KeyCode::Space).run_frames(9 * SECOND).release(KeyCode::Space);
    game.run_to_the_end().assert_shows("Player 1\n100%").assert_shows("Player 2\n0%");
    assert_eq!(game.choose("Watch replay").source(), groundfall::state::RunSource::Replay);
    assert_eq!(game.get::<RunSetup>().players, Players::Two);
}

#[test]
fn a_daily_result_can_be_copied() {
    let mut game = TestGame::new();
    game.choose("Daily").run_to_the_end().choose("Copy the result");
    let copied = Vec::from_iter(game.app.world_mut().resource_mut::<Messages<CopyText>>().drain());
    assert!(copied[0].0.starts_with("Groundfall Daily 20"));
    game.assert_shows(&copied[0].0);
}

#[test]
fn the_manual_opens_from_pause_and_lists_only_what_has_been_met() {
    let mut game = TestGame::playing();
    game.hold(KeyCode::Space).run_frames(9 * SECOND).tap(KeyCode::Escape).choose("Field manual");
    let text = game.choose("Invaders").text();
    assert!(text.contains("Drone") && !text.contains("Gunner") && !text.contains("Zenith"));
    game.tap(KeyCode::Escape).choose("Scoring").assert_shows("10 × 4 × 8 = 320");
}

#[test]
fn practice_keeps_its_targets_in_the_panel() {
    let mut game =
        TestGame::ordered(RunOrder { mode: groundfall::rules::Mode::Practice, ..default() });
    let gold = Rules::default().medals["first_contact"].gold.0;
    assert!(
        game.run_frames(9 * SECOND)
            .texts_of("HUD")
            .contains(&groundfall::words::Words::default().grouped(gold.into()))
    );
}

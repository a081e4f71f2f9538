//! The scenes between fights: their order, their words, skipping, and that a run keeps its place in them.

use bevy::prelude::*;
use groundfall::bot::Skill;
use groundfall::game::enemies::{Boss, March};
use groundfall::game::waves::Plan;
use groundfall::game::{Clock, Cue, Outcome, RunPhase, Scene, Seed, WaveNumber, checksum};
use groundfall::headless;
use groundfall::replay::{self, Playback};
use groundfall::rules::Rules;
use groundfall::session::RunOrder;
use groundfall::state::GameState;
use groundfall::view::Stage;

use crate::support::*;

/// Any boss falls to held fire within seconds.
fn pushover() -> Rules {
    let changes = "difficulty.normal.pressure.boss_health = 0.05\ncannon.stats = { shield = 1, side_shots = 6, damage = 50, swarm = 1, homing = 300, loopholes = 1 }";
    Rules::with_changes(changes).unwrap()
}

fn fighting(wave: u32) -> TestGame {
    let mut game = TestGame::ordered(RunOrder {
        seed: Some(Seed(1)),
        wave: WaveNumber(wave),
        rules: pushover(),
        ..default()
    });
    game.hold(KeyCode::Space);
    game
}

fn progress(game: &TestGame, scene: Scene) -> Option<f32> {
    game.get::<RunPhase>().progress(scene)
}

#[track_caller]
fn watch(game: &mut TestGame, scene: Scene, share: f32) -> &mut TestGame {
    game.run_until(|game| progress(game, scene) >= Some(share))
        .release(KeyCode::Space)
        .run_frames(2)
}

fn take_cards(game: &mut TestGame) -> &mut TestGame {
    game.run_until(|game| matches!(game.get(), RunPhase::Pick(_)));
    while matches!(game.get(), RunPhase::Pick(_)) {
        game.run_frames(2 * SECOND).tap(KeyCode::Space).run_frames(1);
    }
    game
}

#[test]
fn a_boss_enters_dies_and_is_graded_in_its_own_sector_before_the_prize_and_the_journey() {
    let sector =
        |game: &TestGame| Rules::default().sectors.name(game.get::<Plan>().sector).to_owned();
    let mut game = fighting(5);
    game.run_frames(3 * SECOND).assert_shows("Mother of the swarm").assert_shows("Enter to skip");
    watch(&mut game, Scene::Death, 0.9);
    watch(&mut game, Scene::Tally, 0.6)
        .assert_shows("Carrier destroyed")
        .assert_shows("par 1:10")
        .assert_shows("Grade\nA");
    watch(take_cards(&mut game), Scene::Journey, 0.5).assert_shows("The Gardens");
    assert_eq!(sector(&game), "harbour");
    game.run_until(|game| sector(game) == "gardens")
        .run_frames(2)
        .assert_shows("bunkers grow back");
}

#[test]
fn an_ordinary_wave_shows_par_while_it_lasts_and_its_bonus_before_the_next_begins() {
    let mut game = fighting(1);
    game.run_frames(3).assert_shows("0:00 · par 0:35");
    watch(&mut game, Scene::Tally, 0.5).assert_shows("Speed bonus");
    assert_eq!(*game.get::<WaveNumber>(), WaveNumber(1));
    game.run_until(|game| matches!(game.get(), RunPhase::Intro { .. })).run_frames(2);
    assert!(!game.text().contains("Speed bonus"));
}

#[test]
fn the_dawn_is_seen_with_nothing_over_it_and_then_come_the_tally_and_the_credits() {
    let mut game = fighting(25);
    watch(&mut game, Scene::Dawn, 0.85);
    assert_eq!(game.text().to_lowercase().replace("enter to skip", "").trim(), "morning.");
    watch(&mut game, Scene::Tally, 0.5).assert_shows("Groundfall destroyed");
    watch(&mut game, Scene::Credits, 0.9).assert_shows("Lifter").assert_shows("Thank you");
    game.run_until(|game| game.state() == GameState::GameOver)
        .run_frames(SECOND)
        .assert_shows("Victory");
    assert_eq!(*game.get::<Stage>(), Stage::Dawn(1.0));
}

#[test]
fn enter_skips_each_scene_and_held_fire_skips_none() {
    let mut game = fighting(25);
    game.run_frames(2 * SECOND).tap(KeyCode::Enter).run_frames(2);
    let world = game.app.world_mut();
    assert!(world.query_filtered::<&March, With<Boss>>().single(world).unwrap().has_arrived());
    for scene in [Scene::Death, Scene::Dawn, Scene::Tally, Scene::Credits] {
        game.run_until(|game| progress(game, scene) >= Some(0.2));
        game.tap(KeyCode::Enter).run_frames(1);
        assert!(
            progress(&game, scene).is_none() || game.state() == GameState::GameOver,
            "{scene:?}"
        );
    }
    assert_eq!(game.run_frames(2).state(), GameState::GameOver);
}

#[test]
fn mashing_the_skip_key_takes_no_card_and_leaves_no_result() {
    for (wave, waits) in [(5, "Claim your prize"), (25, "Victory")] {
        let mut game = fighting(wave);
        watch(&mut game, Scene::Death, 0.1);
        for _ in 0..20 {
            game.tap(KeyCode::Enter).run_frames(SECOND / 4);
        }
        game.assert_shows(waits).run_frames(SECOND).tap(KeyCode::Enter).run_frames(3);
        assert!(!game.text().to_lowercase().contains(&waits.to_lowercase()));
    }
}

#[test]
fn every_scene_holds_for_a_pause_and_is_continued_at_its_exact_tick() {
    for (wave, scene) in [
        (5, Scene::Death),
        (5, Scene::Tally),
        (5, Scene::Journey),
        (25, Scene::Dawn),
        (25, Scene::Credits),
    ] {
        let mut game = fighting(wave);
        if scene == Scene::Journey {
            take_cards(watch(&mut game, Scene::Tally, 0.0));
        }
        let shown = watch(&mut game, scene, 0.8).text();
        let left_at = game.tap(KeyCode::Escape).checksum();
        assert_eq!(game.run_frames(SECOND).checksum(), left_at);

        let mut next_day = game.wait_for_the_disk().launch_again();
        assert_eq!(next_day.choose("Continue").run_frames(1).checksum(), left_at, "{scene:?}");
        let lines = |text: String| {
            std::collections::BTreeSet::from_iter(
                text.lines().filter(|line| !line.contains("best")).map(str::to_owned),
            )
        };
        assert_eq!(
            lines(next_day.tap(KeyCode::Escape).run_frames(3).text()),
            lines(shown),
            "{scene:?}"
        );
    }
}

#[test]
fn a_replay_can_be_sought_into_every_scene_from_either_side() {
    let mut world = headless::bot_run(pushover(), campaign(1, 20), Skill::Expert);
    let mut stops = Vec::new();
    while replay::advance(&mut world) {
        world.resource_mut::<Messages<Cue>>().clear();
        if let RunPhase::Scene(showing) = *world.resource()
            && showing.elapsed == showing.length / 2
        {
            stops.push((showing.scene, world.resource::<Clock>().tick, checksum(&mut world)));
        }
    }
    let recording = replay::Recorder::snapshot(&mut world);
    assert_eq!(recording.summary.outcome, Some(Outcome::Victory));
    for scene in [Scene::Death, Scene::Tally, Scene::Journey, Scene::Dawn, Scene::Credits] {
        assert!(stops.iter().any(|stop| stop.0 == scene), "{scene:?}");
    }
    let mut viewer = headless::world();
    Playback::start(&mut viewer, recording);
    for &(scene, tick, sum) in stops.iter().rev().chain(&stops) {
        replay::seek(&mut viewer, tick);
        assert_eq!(checksum(&mut viewer), sum, "{scene:?} at {tick}");
    }
}

//! A run is a pure function of rules, seed and intents.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::ecs::schedule::{LogLevel, ScheduleBuildSettings};
use bevy::prelude::*;
use groundfall::bot::Skill;
use groundfall::game::random::Stream;
use groundfall::game::{
    self, Checksum, Checksummed, Outcome, Players, RunPhase, RunSetup, Seat, Seed, Tick,
    WaveNumber, checksum,
};
use groundfall::headless;
use groundfall::replay::{self, Playback, Recording};
use groundfall::rules::Mode;
use groundfall::session::{Launch, RunOrder};
use groundfall::state::GameState;
use rand::RngExt;

use crate::support::*;

/// Holds Space and Left for five seconds of the run, whatever else the test does to the clock.
fn opening(game: &mut TestGame) -> Checksum {
    game.hold(KeyCode::Space).hold(KeyCode::ArrowLeft);
    game.run_until(|game| game.tick() == 5 * SECOND);
    let checksum = game.checksum();
    game.release(KeyCode::Space).release(KeyCode::ArrowLeft);
    checksum
}

fn watched_to_the_end(recording: &Recording, frames_a_second: f64) -> Checksum {
    let mut game = TestGame::new();
    game.frames_last(1.0 / frames_a_second).ask(Launch::Watch(Arc::new(recording.clone())));
    game.run_until(|game| game.state() == GameState::GameOver).checksum()
}

#[test]
fn pausing_after_every_tick_changes_nothing_and_does_not_refresh_the_gun() {
    let mut calm = TestGame::on_seed(7);
    let expected = opening(&mut calm);

    let mut jumpy = TestGame::on_seed(7);
    jumpy.hold(KeyCode::Space).hold(KeyCode::ArrowLeft).run_frames(1);
    while jumpy.tick() < 5 * SECOND {
        let before = jumpy.tick();
        assert_eq!(jumpy.tap(KeyCode::Escape).run_frames(3).state(), GameState::Paused);
        assert_eq!(jumpy.tap(KeyCode::Escape).tick(), before + 1);
    }
    assert!(calm.shots() > 5);
    assert_eq!((jumpy.checksum(), jumpy.shots()), (expected, calm.shots()));
}

#[test]
fn pausing_in_every_phase_changes_nothing() {
    let recording = (1..)
        .map(|seed| bot_recording(campaign(seed, 5), Skill::Novice, 100 * SECOND))
        .find(|run| run.waves.len() > 1 && !run.deaths.is_empty())
        .unwrap();
    let mut game = TestGame::new();
    game.ask(Launch::Watch(Arc::new(recording.clone())));
    let mut paused_in = std::collections::HashSet::new();
    while game.state() != GameState::GameOver {
        if game.tick().is_multiple_of(10) && game.tap(KeyCode::Escape).state() == GameState::Paused
        {
            paused_in.insert(std::mem::discriminant(game.get::<RunPhase>()));
            game.run_frames(3).tap(KeyCode::Escape);
        }
        game.run_frames(1);
    }
    assert_eq!(paused_in.len(), 5);
    assert_eq!(game.checksum(), recording.summary.checksum.unwrap());
}

#[test]
fn a_restarted_run_equals_a_first_run() {
    let mut game = TestGame::on_seed(7);
    let first = opening(&mut game);
    game.tap(KeyCode::Escape).choose("Restart").choose("Restart");
    assert_eq!(opening(&mut game), first, "from Paused");
    game.run_to_the_end().tap(KeyCode::KeyR);
    assert_eq!(opening(&mut game), first, "from GameOver");
}

#[test]
fn fifty_restarts_leak_no_entity() {
    let mut game = TestGame::on_seed(7);
    let mut restart = || {
        game.hold(KeyCode::Space).run_frames(3 * SECOND).tap(KeyCode::Escape);
        game.choose("Restart").choose("Restart").entities()
    };
    // The view's pool of sprites grows to the busiest frame so far, and particles are random.
    let settled = (0..5).map(|_| restart()).last().unwrap();
    let after = (0..50).map(|_| restart()).last().unwrap();
    assert!(after < settled + 25, "{settled} entities became {after}");
}

#[test]
fn the_frame_rate_and_the_view_do_not_change_a_run() {
    // Recorded with no view at all, on a wave with every kind of movement.
    let recording = bot_recording(campaign(5, 24), Skill::Daring, 40 * SECOND);
    for frames_a_second in [30.0, 60.0, 144.0] {
        assert_eq!(
            watched_to_the_end(&recording, frames_a_second),
            recording.summary.checksum.unwrap()
        );
    }
}

#[test]
fn the_bot_plays_the_same_with_and_without_the_view() {
    let expected =
        bot_recording(campaign(5, 24), Skill::Daring, 20 * SECOND).summary.checksum.unwrap();
    let (seed, wave, bot) = (Some(Seed(5)), WaveNumber(24), Some(Skill::Daring));
    let mut game = TestGame::ordered(RunOrder { seed, wave, bot, ..default() });
    assert_eq!(game.run_until(|game| game.tick() == 20 * SECOND).checksum(), expected);
}

#[test]
fn any_wave_start_with_the_remaining_intents_gives_the_uninterrupted_run() {
    let classic = RunSetup { mode: Mode::Classic, ..campaign(2, 1) };
    let co_op = RunSetup { players: Players::Two, ..campaign(2, 9) };
    for setup in [campaign(2, 1), classic, co_op] {
        let recording = bot_recording(setup, Skill::Daring, 4 * MINUTE);
        assert!(recording.waves.len() > 2);
        for start in &recording.waves {
            let mut world = headless::world();
            Playback::start(&mut world, recording.clone());
            start.clone().begin(&mut world);
            // Plain steps, so that no later stored start can put a drifting run right.
            (start.tick..recording.summary.ticks).for_each(|_| game::step(&mut world));
            assert_eq!(
                checksum(&mut world),
                recording.summary.checksum.unwrap(),
                "{:?}",
                start.wave
            );
        }
    }
}

#[test]
fn the_expert_wins_the_whole_campaign_in_under_100_kilobytes() {
    let recording = bot_recording(campaign(1, 1), Skill::Expert, 30 * MINUTE);
    assert_eq!((recording.summary.outcome, recording.summary.wave.0), (Some(Outcome::Victory), 25));
    // Any change to the rules, the bot or the simulation moves this. Change it on purpose only.
    assert_eq!(recording.summary.checksum.unwrap().to_string(), "72ea8aed");
    assert!(recording.to_bytes().len() < 100_000);
    assert_eq!(replay::verify(&mut headless::world(), recording), Ok(()));
}

#[test]
fn the_random_streams_are_pinned() {
    let mut generator = Stream::Bot(Seat::Second).of(Seed(7), WaveNumber(3));
    let drawn = (
        generator.random_range(0..1000_u32),
        generator.random_range(-181.0..=181.0_f32),
        generator.random_range(0.7..1.3_f32),
        generator.random_bool(0.6),
    );
    assert_eq!(drawn, (765, 123.635864, 0.7567649, true));
}

#[test]
fn no_two_systems_of_a_tick_could_run_in_either_order() {
    TestGame::new().app.world_mut().schedule_scope(Tick, |world, schedule| {
        let strict = ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..default() };
        if let Err(error) = schedule.set_build_settings(strict).initialize(world) {
            panic!("{}", error.to_string(schedule.graph(), world));
        }
    });
}

#[test]
fn the_checksum_covers_all_that_a_tick_changes() {
    // Each of these decides nothing, or is worked out anew from what is covered.
    let exempt = [
        "Tally",
        "LastIntent",
        "Climate",
        "Stats",
        "Arsenal",
        "Plan",
        "ModeRules",
        "WavePressure",
        "WaveStart",
    ];
    // An `Entity` differs from one playing to the next, and each slot tells where its member is.
    let exempt = [&exempt[..], &["MemberOf", "Members"]].concat();
    let classic = RunSetup { mode: Mode::Classic, ..campaign(1, 1) };
    let mut seen = BTreeMap::new();
    for setup in [5, 10, 15, 20, 24, 25].map(|wave| campaign(1, wave)).into_iter().chain([classic])
    {
        let mut world = headless::bot_run(default(), setup, Skill::Daring);
        let began = world.increment_change_tick();
        for _ in 0..60 {
            headless::play(&mut world, SECOND / 2);
            for entity in world.query::<EntityRef>().iter(&world) {
                for &id in entity.archetype().components() {
                    let (kind, ticks) = (
                        world.components().get_info(id).unwrap(),
                        entity.get_change_ticks_by_id(id).unwrap(),
                    );
                    if ticks.is_changed(began, world.read_change_tick())
                        && kind.name().starts_with("groundfall::game")
                    {
                        let is_covered =
                            world.resource::<Checksummed>().covers(kind.type_id().unwrap());
                        seen.insert(kind.name().shortname().to_string(), is_covered);
                    }
                }
            }
        }
    }
    assert!(["Dice", "Weapon", "Sortie", "March", "Timeline"].iter().all(|name| seen[*name]));
    seen.retain(|name, is_covered| !*is_covered && !exempt.contains(&name.as_str()));
    assert_eq!(seen, BTreeMap::new());
}

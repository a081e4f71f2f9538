//! Ticks, seeks and Continue, with no window.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use groundfall::bot::Skill;
use groundfall::game::{self, RunSetup, Seed};
use groundfall::headless;
use groundfall::replay::{self, Playback, Recorder, Recording};
use groundfall::rules::{Mode, Rules, TICKS_PER_SECOND};

use crate::report::{against, in_turns, plain, time};

const MINUTE: u32 = 60 * TICKS_PER_SECOND;
pub const SEED: Seed = Seed(20_001);

/// No bot lasts this long on the built-in rules, so Endless is kept from rising.
pub static TWO_HOURS: LazyLock<Recording> = LazyLock::new(|| {
    let level = "cannon.stats.shield = 1\n\
        endless = { budget = 120, budget_gain = 0, speed = 14, speed_gain = 0, attack_gain = 0, boss_speed_gain = 0, boss_health_gain = 0 }\n\
        difficulty.normal.forgives_landing = true\nlives = { start = 99, most = 99 }";
    let setup = RunSetup { mode: Mode::Endless, seed: SEED, ..default() };
    let run = play(Rules::with_changes(level).unwrap(), setup, Skill::Expert, 120 * MINUTE);
    assert_eq!(run.summary.ticks, 120 * MINUTE);
    run
});

pub fn play(rules: Rules, setup: RunSetup, skill: Skill, max_ticks: u32) -> Recording {
    headless::play(&mut headless::bot_run(rules, setup, skill), max_ticks)
}

pub fn measure() {
    let mut empty = App::new();
    empty.add_plugins(MinimalPlugins).update();
    let campaign =
        || play(default(), RunSetup { seed: SEED, ..default() }, Skill::Expert, u32::MAX);
    let tick = time(campaign) / campaign().summary.ticks;
    against(
        "One tick of the campaign, with the bot",
        tick,
        ("empty `App::update`, on one thread", time(|| empty.update())),
        0.2,
    );

    seeks(&TWO_HOURS);
    let [few, many] = in_turns(5, [1, 10], crowded_tick);
    against(
        "A tick with 2,000 invaders and about 200 shots, with homing and flak",
        many,
        ("a tenth of both", few),
        12.0,
    );
}

/// The dearest seek is to the last tick of a wave.
fn seeks(run: &Recording) {
    let mut world = headless::world();
    let [.., unfinished] = &run.waves[..] else { unreachable!("it has many waves") };
    let end = unfinished.tick - 1;
    Playback::start(&mut world, run.clone());
    replay::seek(&mut world, end);
    Playback::take_over(&mut world);
    let save = Recorder::snapshot(&mut world);

    #[derive(Clone, Copy)]
    enum Way {
        Seek,
        Continue,
    }
    let [seek, resume] = in_turns(201, [Way::Seek, Way::Continue], |way| {
        let save = save.clone();
        Playback::start(&mut world, run.clone());
        if let Way::Continue = way {
            // It is chosen in the menu, where no recording is open.
            world.remove_resource::<Playback>();
        }
        world.resource_mut::<Messages<game::Cue>>().clear();
        let start = Instant::now();
        match way {
            Way::Seek => replay::seek(&mut world, end),
            Way::Continue => assert!(replay::resume(&mut world, save)),
        }
        start.elapsed()
    });
    let frame = ("a frame at 60 Hz", Duration::from_secs(1) / 60);
    against("Seek to the end of a wave, two hours in", seek, frame, 1.0);
    against("Continue at that tick", resume, frame, 1.0);
    let bytes = save.to_bytes();
    plain("Reading that save before it", time(|| Recording::from_bytes(&bytes).unwrap()));
    plain(
        "An autosave's share of its frame, two hours in",
        time(|| Recorder::snapshot(&mut world)),
    );
}

/// A block that takes every shot and never dies, and a gun that keeps the air full.
fn crowded_tick(scale: u32) -> Duration {
    let rows = vec!["b".repeat(50); 4 * scale as usize];
    let changes = format!(
        "bunkers.at = []\nenemies.bulwark.attack = 'aimed'\nwaves.first_contact.grace = 0\nattacks.aimed.every = {reload}\nenemies.bulwark.health = 100000\n\
         cannon.stats = {{ shield = 1, shot_cap = 400, shot_speed = 240, side_shots = 2, homing = 70, swarm = 1, flak = 5, fire_rate = {rate} }}\n\
         waves.first_contact.formations = [{{ speed = 1, spacing = [6, {gap}], rows = {rows:?} }}]",
        rate = 5 * scale,
        reload = 10 / scale,
        gap = 20 / scale,
    );
    let mut world =
        headless::bot_run(Rules::with_changes(&changes).unwrap(), default(), Skill::Camper);
    let start = headless::play(&mut world, 5 * TICKS_PER_SECOND).summary.ticks;
    let ten_ticks = time(|| {
        if world.resource::<game::Clock>().tick > start + MINUTE {
            world.resource::<game::WaveStart>().clone().begin(&mut world);
            headless::play(&mut world, start);
        }
        for _ in 0..10 {
            world.resource_mut::<Messages<game::Cue>>().clear();
            game::step(&mut world);
        }
    });
    ten_ticks / 10
}

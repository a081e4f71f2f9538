//! The windows that are measured. Each prints a line for every frame, once nothing is left to compile.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::time::common_conditions::{on_real_timer, once_after_real_delay};
use bevy::window::PresentMode;
use bevy::winit::WinitSettings;

use groundfall::bot::Skill;
use groundfall::game::loadout::Loadout;
use groundfall::game::scoring::Tally;
use groundfall::game::streak::Streak;
use groundfall::game::{Clock, Intent, Players, Seat, Tick, TickSystems, WaveNumber};
use groundfall::replay::Recording;
use groundfall::rules::{Mode, Rules};
use groundfall::session::{Launch, Request, RunOrder};
use groundfall::state::GameState;
use groundfall::storage::Folders;
use groundfall::{desktop, headless};
use serde::{Deserialize, Serialize};

use crate::simulation::SEED;

pub const RIVAL: &str = "rival.gfr";

#[derive(Clone, Copy, clap::ValueEnum, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Scene {
    Empty,
    Title,
    UnfocusedTitle,
    Menus,
    Paused,
    Busiest,
    Race,
    Tapping,
    FirstSector,
    Endless,
    MinimisedBot,
}

#[derive(Serialize, Deserialize)]
pub struct Frame {
    pub length: Duration,
    pub tick: u32,
    pub shots: u32,
    /// A key was tapped before it.
    pub tapped: bool,
}

#[derive(Resource, Default, Clone, Deref)]
struct Drawn(Arc<AtomicBool>);

/// Stores in the working directory.
pub fn show(scene: Scene) {
    let folders = Folders::inside(Path::new("."));
    let mut app = match scene {
        Scene::Empty => empty(),

        _ => desktop::app(folders),
    };
    // By default, Bevy slows a window that has no focus.
    app.insert_resource(WinitSettings::continuous());
    let order = RunOrder { seed: Some(SEED), ..default() };
    let order = match scene {
        Scene::Empty => None,
        Scene::Title | Scene::UnfocusedTitle => {
            // Otherwise it would depend on the window manager.
            app.add_systems(First, move |mut window: Single<&mut Window>| {
                window.bypass_change_detection().focused = matches!(scene, Scene::Title)
            });
            None
        }
        Scene::Menus => {
            use KeyCode::{ArrowRight as Right, ArrowUp as Up, Enter, Escape};
            // From Start, upward: Settings and Controls, the manual, Replays, two score tables, Practice and Co-op.
            const TOUR: &[KeyCode] = &[
                Up, Up, Enter, Up, Up, Enter, Escape, Escape, Up, Enter, Enter, Escape, Escape, Up,
                Enter, Escape, Up, Enter, Right, Escape, Up, Up, Enter, Escape, Up, Enter, Escape,
                Up, Up, Up, Up,
            ];
            app.add_systems(First, tap_in_turn(TOUR, 200));
            None
        }
        Scene::Paused => {
            app.add_systems(OnEnter(GameState::Playing), ask(Request::Pause));
            Some(order)
        }
        Scene::Race => {
            let rival = Recording::read(Path::new(RIVAL)).unwrap();
            app.world_mut().write_message(Request::from(Launch::Race(Arc::new(rival))));
            None
        }
        Scene::Busiest => {
            app.add_systems(OnEnter(GameState::Playing), full_build)
                .add_systems(Tick, keep_in_fever.after(TickSystems::Progress));
            // The fight has to last, with the cannons alive.
            let rules =
                Rules::with_changes("co_op.boss_health = 20\ncannon.stats.shield = 1").unwrap();
            Some(RunOrder {
                players: Players::Two,
                wave: WaveNumber(25),
                bot: Some(Skill::Expert),
                rules,
                ..order
            })
        }
        Scene::Tapping => {
            app.add_systems(First, tap_in_turn(&[KeyCode::Space], 707));
            Some(order)
        }
        Scene::FirstSector => {
            play_live_as_the_bot_would(&mut app, &order);
            Some(order)
        }
        Scene::MinimisedBot => {
            let minimise = |mut window: Single<&mut Window>| window.set_minimized(true);
            app.add_systems(First, minimise.run_if(once_after_real_delay(Duration::from_secs(1))));
            Some(RunOrder { bot: Some(Skill::Expert), ..order })
        }
        Scene::Endless => {
            app.add_systems(OnEnter(GameState::GameOver), ask(Launch::Restart.into()));
            Some(RunOrder { mode: Mode::Endless, bot: Some(Skill::Expert), ..default() })
        }
    };
    if let Some(order) = order {
        app.world_mut().write_message(Request::from(Launch::New(order)));
    }
    let drawn = Drawn::default();
    app.sub_app_mut(RenderApp)
        .insert_resource(drawn.clone())
        .add_systems(Render, note_drawn.in_set(RenderSystems::Cleanup));
    app.insert_resource(drawn).add_systems(Last, print_frame).run();
}

fn window() -> WindowPlugin {
    let window = Window { present_mode: PresentMode::AutoNoVsync, ..default() };
    WindowPlugin { primary_window: Some(window), ..default() }
}

/// With no multisampling, like the game.
fn empty() -> App {
    let mut app = App::new();
    app.add_plugins(DefaultPlugins.set(window()));
    app.world_mut().spawn((Camera2d, Msaa::Off));
    app
}

fn ask(request: Request) -> impl Fn(MessageWriter<Request>) {
    move |mut requests| _ = requests.write(request.clone())
}

/// More than the boldest run earns: four evolutions, and their halves at their top levels.
fn full_build(mut loadout: ResMut<Loadout>, rules: Res<Rules>) {
    let evolutions =
        ["hornet_nest", "hailstorm", "volcano", "supernova"].map(|name| rules.upgrades.id(name));
    let halves = evolutions
        .iter()
        .flat_map(|&id| rules.upgrades[id].fuses.iter().flatten())
        .map(|half| rules.upgrades.id(half));
    loadout.upgrades =
        halves.chain(evolutions).map(|id| (id, rules.upgrades[id].levels.0)).collect();
}

fn keep_in_fever(mut streak: ResMut<Streak>) {
    streak.fever = 600;
}

fn tap_in_turn(keys: &'static [KeyCode], milliseconds: u64) -> ScheduleConfigs<ScheduleSystem> {
    let mut keys = keys.iter().cycle();
    let tap = move |mut taps: MessageWriter<KeyboardInput>,
                    window: Single<Entity, With<Window>>| {
        let key_code = *keys.next().unwrap();
        taps.write_batch([ButtonState::Pressed, ButtonState::Released].map(|state| {
            KeyboardInput {
                key_code,
                logical_key: Key::Dead(None),
                state,
                text: None,
                repeat: false,
                window: *window,
            }
        }));
    };
    tap.run_if(on_real_timer(Duration::from_millis(milliseconds)))
}

/// A bot's run saves nothing, so its intents go into a live one. It quits when the boss is down.
fn play_live_as_the_bot_would(app: &mut App, order: &RunOrder) {
    let mut world =
        headless::bot_run(default(), order.setup(jiff::Timestamp::now()), Skill::Daring);
    let run = headless::play_until(&mut world, u32::MAX, WaveNumber(6));
    assert_eq!(run.summary.wave, WaveNumber(6));
    let feed = move |mut intent: Single<&mut Intent>,
                     clock: Res<Clock>,
                     mut exit: MessageWriter<AppExit>| {
        **intent = run.intent(clock.tick, Seat::First);
        if clock.tick >= run.summary.ticks {
            exit.write(AppExit::Success);
        }
    };
    app.add_systems(Tick, feed.after(TickSystems::Intent).before(TickSystems::Remember));
}

fn note_drawn(pipelines: Res<PipelineCache>, drawn: Res<Drawn>) {
    if pipelines.pipelines().next().is_some() && pipelines.waiting_pipelines().next().is_none() {
        drawn.store(true, Ordering::Relaxed);
    }
}

fn print_frame(
    mut keys: MessageReader<KeyboardInput>,
    time: Res<Time<Real>>,
    drawn: Res<Drawn>,
    clock: Option<Res<Clock>>,
    tally: Option<Res<Tally>>,
) {
    let frame = Frame {
        length: time.delta(),
        tick: clock.map_or(0, |clock| clock.tick),
        shots: tally.map_or(0, |tally| tally.shots),
        tapped: keys.read().count() > 0,
    };
    if drawn.load(Ordering::Relaxed) {
        writeln!(std::io::stdout(), "{}", serde_json::to_string(&frame).unwrap()).ok();
    }
}

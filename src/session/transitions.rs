//! The state table: which request is granted in which state, and what it does.

use bevy::prelude::*;
use jiff::Timestamp;

use super::{RunOrder, autosave};
use crate::bot::Bot;
use crate::game::scoring::{Score, Tally};
use crate::game::waves::CurrentWave;
use crate::game::{Clock, Ending, Mode, Outcome, WaveNumber, WaveStart};
use crate::replay::{self, Mark, Playback, Recorder, Recording, Summary};
use crate::state::{GameState, Notice, RunSource};
use crate::storage::{Archive, Disk, Replaces, Store, StoredRun};

#[derive(Message, Clone, Debug)]
pub enum Request {
    New(RunOrder),
    Demo(RunOrder),
    Continue(StoredRun),
    WatchStored(StoredRun),
    Watch(Box<Recording>),
    Pause,
    Resume,
    TakeOver,
    Restart,
    RetrySector,
    MainMenu,
}

/// How the last run went.
#[derive(Resource, Debug)]
pub struct RunResult {
    pub summary: Summary,
    /// The ranked score to beat, before this run.
    pub best: Option<u64>,
    pub is_record: bool,
    pub can_retry: bool,
}

/// Grants one request a frame at most. The end of the run comes before any of them.
pub(super) fn obey(world: &mut World) {
    let state = *world.resource::<State<GameState>>().get();
    let requests: Vec<Request> = world.resource_mut::<Messages<Request>>().drain().collect();
    let next = if state == GameState::Playing && is_over(world) {
        Some(finish(world))
    } else {
        requests.into_iter().find_map(|request| grant(world, state, request))
    };
    if let Some(next) = next {
        log(world, state, next);
        world.resource_mut::<NextState<GameState>>().set(next);
    }
}

fn grant(world: &mut World, state: GameState, request: Request) -> Option<GameState> {
    use GameState::{GameOver, MainMenu, Paused, Playing};

    let source = *world.resource::<RunSource>();
    match (state, request) {
        (MainMenu, Request::New(order)) => start(world, order, false),
        (MainMenu, Request::Demo(order)) => start(world, order, true),
        (MainMenu, Request::Continue(save)) => continue_run(world, save),
        (MainMenu, Request::WatchStored(run)) => {
            load(world, &run).and_then(|recording| watch(world, recording))
        }
        (MainMenu, Request::Watch(recording)) => watch(world, *recording),
        (Playing, Request::Pause) => {
            autosave::save(world);
            Some(Paused)
        }
        (Playing, Request::MainMenu) if source == (RunSource::Bot { demo: true }) => {
            Some(leave(world))
        }
        (Paused, Request::Resume) => Some(Playing),
        (Paused, Request::TakeOver) if source == RunSource::Replay => {
            Playback::take_over(world);
            world.resource_mut::<Recorder>().0.summary.marks.insert(Mark::TakenOver);
            go_live(world, Replaces::Slot);
            Some(Playing)
        }
        (Paused | GameOver, Request::Restart) => {
            let bot = world.get_resource::<Bot>().map(|bot| bot.skill);
            start(world, RunOrder::like(recording(world), bot), false)
        }
        (GameOver, Request::RetrySector) if world.resource::<RunResult>().can_retry => retry(world),
        (Paused | GameOver, Request::MainMenu) => Some(leave(world)),
        _ => None,
    }
}

fn is_over(world: &World) -> bool {
    let length = world
        .get_resource::<Playback>()
        .map_or(replay::MAX_TICKS, |playback| playback.summary.ticks);
    world.contains_resource::<Ending>() || world.resource::<Clock>().tick >= length
}

fn recording(world: &World) -> &Recording {
    world
        .get_resource::<Playback>()
        .map_or_else(|| &world.resource::<Recorder>().0, |playback| &playback.0)
}

fn set_source(world: &mut World, source: RunSource) {
    world.remove_resource::<Bot>();
    world.insert_resource(source);
}

fn go_live(world: &mut World, replaces: Replaces) {
    set_source(world, RunSource::Live);
    world.resource::<Disk>().later(|store| store.open_run(replaces));
}

fn start(world: &mut World, order: RunOrder, demo: bool) -> Option<GameState> {
    let setup = order.setup(Timestamp::now());
    replay::begin(world, order.rules.clone(), setup, order.marks());
    match order.bot {
        Some(skill) => {
            set_source(world, RunSource::Bot { demo });
            world.insert_resource(Bot::new(skill, &setup));
        }
        None => go_live(world, Replaces::Slot),
    }
    Some(GameState::Playing)
}

fn load(world: &World, run: &StoredRun) -> Option<Recording> {
    let path = run.path.clone();
    world.resource::<Disk>().now(move |store| store.load(&path))?
}

fn watch(world: &mut World, recording: Recording) -> Option<GameState> {
    set_source(world, RunSource::Replay);
    Playback::start(world, recording);
    Some(GameState::Playing)
}

fn continue_run(world: &mut World, save: StoredRun) -> Option<GameState> {
    let recording = load(world, &save)?;
    let save = StoredRun { summary: recording.summary.clone(), ..save };
    set_source(world, RunSource::Replay);
    if replay::resume(world, recording) {
        go_live(world, Replaces::Save(save));
    } else {
        world.write_message(Notice("This run plays out differently in this version, so it resumes at the start of its wave.".into()));
        go_live(world, Replaces::Slot);
    }
    Some(GameState::Paused)
}

fn retry(world: &mut World) -> Option<GameState> {
    let (wave, failed) = (world.resource::<CurrentWave>(), recording(world));
    let sector_began = WaveNumber(wave.start.wave.0 - wave.plan.place as u32);
    let mut start = failed.waves.iter().find(|start| start.wave >= sector_began)?.clone();
    let (rules, setup, mut marks) =
        (failed.rules.clone(), failed.summary.setup, failed.summary.marks.clone());
    start.lives.0 = start.lives.0.max(rules.lives.start.0);
    marks.insert(Mark::Retried);
    replay::begin_from(world, rules, setup, marks, start);
    go_live(world, Replaces::Slot);
    Some(GameState::Playing)
}

fn finish(world: &mut World) -> GameState {
    let source = *world.resource::<RunSource>();
    let summary = match source {
        RunSource::Bot { demo: true } => return leave(world),
        RunSource::Replay => recording(world).summary.clone(),
        RunSource::Live | RunSource::Bot { .. } => Recorder::snapshot(world).summary,
    };
    let (live, best) = (source == RunSource::Live, world.resource::<Archive>().best_for(&summary));
    let lost = summary.outcome.is_some_and(|outcome| outcome != Outcome::Victory);
    world.insert_resource(RunResult {
        is_record: live && summary.is_ranked() && summary.score > best.unwrap_or(0),
        can_retry: live && lost && summary.setup.mode == Mode::Campaign,
        best,
        summary,
    });
    autosave::save(world);
    GameState::GameOver
}

/// The run was saved when it paused or ended. The menu must show that save, so this waits for it.
fn leave(world: &mut World) -> GameState {
    if let Some(archive) = world.resource::<Disk>().now(Store::scan) {
        world.insert_resource(archive);
    }
    WaveStart::clear_field(world);
    world.remove_resource::<Recorder>();
    world.remove_resource::<Playback>();
    GameState::MainMenu
}

fn log(world: &World, from: GameState, to: GameState) {
    let (tick, score) = (world.resource::<Clock>().tick, world.resource::<Score>().points);
    debug!(
        "{from:?} -> {to:?} tick={tick} score={score} shots={}",
        world.resource::<Tally>().shots
    );
}

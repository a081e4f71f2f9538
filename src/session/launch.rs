//! Puts each run into the world as `InRun` is entered, and takes it out as that is left.

use std::sync::Arc;

use bevy::prelude::*;
use jiff::Timestamp;

use super::pace::GetReady;
use super::rival::Rival;
use super::{Launch, Luck, OpenStored, Request, RunOrder};
use crate::bot::{Bot, Skill};
use crate::career::Unlocks;
use crate::game::waves::Plan;
use crate::game::{Clock, Players, RunSetup, WaveNumber, WaveStart};
use crate::notice::Notice;
use crate::replay::{self, Lineage, Mark, Playback, Recorder, Recording};
use crate::rules::Rules;
use crate::state::{FrameSystems, InRun, RunSystems};
use crate::storage::Disk;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Luck>()
        .add_systems(PreUpdate, open_stored.in_set(FrameSystems::Fetch))
        .add_systems(OnEnter(InRun), start.in_set(RunSystems::Start))
        .add_systems(OnExit(InRun), clear.in_set(RunSystems::Clear));
}

/// What a run hands to one that goes on from it.
#[derive(Resource)]
struct PreviousRun {
    recording: Recording,
    tick: u32,
    first_of_sector: WaveNumber,
    bot: Option<Skill>,
    raced: Option<Arc<Recording>>,
}

fn open_stored(
    mut wishes: MessageReader<OpenStored>,
    disk: Res<Disk>,
    mut requests: MessageWriter<Request>,
) {
    for wish in wishes.read() {
        let (run, launch): (_, fn(_) -> _) = match wish {
            OpenStored::Continue(run) => (run.clone(), Launch::Continue),
            OpenStored::Watch(run) => (run.clone(), Launch::Watch),
            OpenStored::Race(run) => (run.clone(), Launch::Race),
        };
        let recording = disk.now(move |store| store.load(&run.path)).flatten();
        requests.write_batch(recording.map(|recording| launch(Arc::new(recording)).into()));
    }
}

fn start(world: &mut World) {
    let launch = world.remove_resource::<Launch>().expect("each run is launched");
    match (launch, world.remove_resource::<PreviousRun>()) {
        (Launch::New(order) | Launch::Demo(order), _) => begin(world, order),
        (Launch::Watch(recording), _) => Playback::start(world, Arc::unwrap_or_clone(recording)),
        (Launch::Continue(recording), _) => {
            if !replay::resume(world, Arc::unwrap_or_clone(recording)) {
                world.write_message(Notice::ResumedAtWaveStart);
            }
        }
        (Launch::Race(rival), _)
        | (Launch::Restart, Some(PreviousRun { raced: Some(rival), .. })) => race(world, rival),
        (Launch::Restart, Some(last)) => begin(world, RunOrder::like(&last.recording, last.bot)),
        (Launch::RetrySector, Some(last)) => retry(world, last),
        (Launch::TakeOver, Some(last)) => take_over(world, last),
        (launch, None) => unreachable!("the state table grants {launch:?} only in a run"),
    }
}

fn begin(world: &mut World, order: RunOrder) {
    let setup = order.setup_with(Timestamp::now(), &mut world.resource_mut::<Luck>());
    replay::begin(world, order.rules.clone(), setup, order.marks());
    if let Some(skill) = order.bot {
        world.insert_resource(Bot::new(skill, &setup));
    } else {
        mark_if_locked(world);
    }
}

/// Today's Daily is the same for everyone anyway, so racing it changes nothing.
fn race(world: &mut World, rival: Arc<Recording>) {
    let theirs = rival.summary.setup;
    let setup = RunSetup {
        players: Players::One,
        cannons: [theirs.cannons[0], default()],
        first_wave: rival.waves[0].wave,
        ..theirs
    };
    let is_todays = setup == RunOrder::todays_daily();
    replay::begin(
        world,
        rival.rules.clone(),
        setup,
        (!is_todays).then_some(Mark::Race).into_iter().collect(),
    );
    mark_if_locked(world);
    world.resource_mut::<Recorder>().summary.rival = Some(rival.summary.lineage.sitting);
    world.insert_resource(Rival::to_race(rival));
}

fn mark_if_locked(world: &mut World) {
    let mark = |unlocks: Unlocks,
                setup: Res<RunSetup>,
                rules: Res<Rules>,
                mut recorder: ResMut<Recorder>| {
        recorder.summary.marks.extend((!unlocks.allow(&setup, &rules)).then_some(Mark::Locked))
    };
    world.run_system_cached(mark).expect("a run has just begun");
}

fn retry(world: &mut World, last: PreviousRun) {
    let Recording { mut summary, rules, waves, .. } = last.recording;
    let sector = waves.partition_point(|start| start.wave < last.first_of_sector);
    let mut start = waves[sector.min(waves.len() - 1)].clone();
    start.lives.0 = start.lives.0.max(rules.lives.start.0);
    summary.marks.insert(Mark::Retried);
    replay::begin_from(world, rules, summary.setup, summary.marks, start);
}

fn take_over(world: &mut World, last: PreviousRun) {
    Playback::start(world, last.recording);
    replay::seek(world, last.tick);
    world.init_resource::<GetReady>();
    Playback::take_over(world);
    let summary = &mut world.resource_mut::<Recorder>().into_inner().summary;
    summary.marks.insert(Mark::TakenOver);
    (summary.lineage, summary.abandoned, summary.owner, summary.rival) =
        (Lineage::new_run(), false, None, None);
}

fn clear(world: &mut World) {
    let bot = world.remove_resource::<Bot>().map(|bot| bot.skill);
    let raced = world.remove_resource::<Rival>().and_then(|rival| rival.raced().cloned());
    let recorded = world.remove_resource::<Recorder>().map(|recorder| recorder.0);
    let played = world.remove_resource::<Playback>().map(|playback| playback.0);
    if let Some(recording) = recorded.or(played).filter(|_| world.contains_resource::<Launch>()) {
        let first_of_sector =
            world.resource::<WaveNumber>().0 - world.resource::<Plan>().place as u32;
        let tick = world.resource::<Clock>().tick;
        world.insert_resource(PreviousRun {
            recording,
            tick,
            first_of_sector: WaveNumber(first_of_sector),
            bot,
            raced,
        });
    }
    WaveStart::end(world);
}

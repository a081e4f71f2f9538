//! The state table. It chooses the next state and does nothing else: `OnEnter` and `OnExit` do the work.

use bevy::prelude::*;

use super::{Launch, Request, RunOrder, RunResult};
use crate::game::score::Score;
use crate::game::scoring::Tally;
use crate::game::{Clock, Ending};
use crate::replay::{MAX_TICKS, Playback};
use crate::state::{FrameSystems, GameState, RunSource};

pub(super) fn plugin(app: &mut App) {
    let choose = is_over.pipe(choose_next_state);
    app.add_systems(PreUpdate, (choose, log).chain().in_set(FrameSystems::Transition));
}

/// The state to go to and, unless the same run goes on, who plays from then on.
type Next = (GameState, Option<RunSource>);

/// With no request, the run has ended.
fn table(
    state: GameState,
    source: RunSource,
    request: Option<&Request>,
    can_retry: bool,
) -> Option<Next> {
    use GameState::{GameOver, MainMenu, Paused, Playing};
    use RunSource::{Bot, Demo, Live, Nobody, Replay};

    let launch = match (state, request) {
        (Playing, None | Some(Request::MainMenu)) if source == Demo => {
            return Some((MainMenu, Some(Nobody)));
        }
        (Playing, None) => return Some((GameOver, None)),
        (Playing, Some(Request::Pause)) => return Some((Paused, None)),
        (Paused, Some(Request::Resume)) => return Some((Playing, None)),
        (Paused | GameOver, Some(Request::MainMenu)) => return Some((MainMenu, Some(Nobody))),
        (_, Some(Request::Launch(launch))) => launch,
        _ => return None,
    };
    let (next, player) = match (state, launch) {
        (_, Launch::New(RunOrder { bot: Some(_), .. })) => (Playing, Bot),
        (_, Launch::New(_)) => (Playing, Live),
        (MainMenu, Launch::Demo(_)) => (Playing, Demo),
        (MainMenu, Launch::Continue(_)) => (Paused, Live),
        (MainMenu | GameOver, Launch::Watch(_)) => (Playing, Replay),
        (MainMenu | Paused | GameOver, Launch::Race(_)) => (Playing, Live),
        (Paused | GameOver, Launch::Restart) => (Playing, if source == Bot { Bot } else { Live }),
        (Paused, Launch::TakeOver) if source == Replay => (Playing, Live),
        (GameOver, Launch::RetrySector) if can_retry => (Playing, Live),
        _ => return None,
    };
    Some((next, Some(player)))
}

fn is_over(
    clock: Option<Res<Clock>>,
    playback: Option<Res<Playback>>,
    ending: Option<Res<Ending>>,
) -> bool {
    let length = playback.map_or(MAX_TICKS, |playback| playback.summary.ticks);
    ending.is_some() || clock.is_some_and(|clock| clock.tick >= length)
}

/// Grants one request a frame at most. The end of the run comes before any of them.
fn choose_next_state(
    In(is_over): In<bool>,
    mut commands: Commands,
    mut requests: MessageReader<Request>,
    state: Res<State<GameState>>,
    source: Res<State<RunSource>>,
    result: Option<Res<RunResult>>,
    mut next_state: ResMut<NextState<GameState>>,
    mut next_source: ResMut<NextState<RunSource>>,
) {
    let can_retry = result.is_some_and(|result| result.can_retry);
    let mut causes = is_over.then_some(None).into_iter().chain(requests.read().map(Some));
    let granted =
        causes.find_map(|cause| Some((cause, table(**state, **source, cause, can_retry)?)));
    drop(causes);
    if let Some((cause, (state, source))) = granted {
        next_state.set(state);
        source.into_iter().for_each(|source| next_source.set(source));
        if let Some(Request::Launch(launch)) = cause {
            commands.insert_resource(launch.clone());
        }
    }
    requests.clear();
}

fn log(
    state: Res<State<GameState>>,
    next: Res<NextState<GameState>>,
    clock: Option<Res<Clock>>,
    score: Option<Res<Score>>,
    tally: Option<Res<Tally>>,
) {
    if let NextState::Pending(next) = *next {
        let (tick, score) =
            (clock.map_or(0, |clock| clock.tick), score.map_or(0, |score| score.points));
        let shots = tally.map_or(0, |tally| tally.shots);
        debug!("{:?} -> {next:?} tick={tick} score={score} shots={shots}", state.get());
    }
}

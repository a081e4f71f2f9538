//! The run's phase as a state, for the screens that come and go with it.

use bevy::prelude::*;

use crate::game::scrap::Scrap;
use crate::game::waves::Plan;
use crate::game::{Pick, RunPhase};
use crate::state::{FrameSystems, GameState, InRun};

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<Moment>()
        .add_systems(PreUpdate, follow_phase.in_set(FrameSystems::Refine).run_if(in_state(InRun)));
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(GameState = GameState::Playing)]
pub enum Moment {
    /// After a lost life, or a wave's last kill.
    #[default]
    Lull,
    Intro,
    Fight,
    Pick,
}

fn follow_phase(
    phase: Res<RunPhase>,
    plan: Res<Plan>,
    scrap: Res<Scrap>,
    mut hands_seen: Local<u32>,
    mut next: ResMut<NextState<Moment>>,
) {
    let moment = match *phase {
        RunPhase::Intro { .. } => Moment::Intro,
        RunPhase::Fight => Moment::Fight,
        RunPhase::Pick(Pick { guard: 0, .. }) => Moment::Pick,
        RunPhase::Pick(_) | RunPhase::LifeLost { .. } => Moment::Lull,
    };
    // One hand of cards can follow another, and a replay can jump from one wave's card to the next.
    let is_new_hand = std::mem::replace(&mut *hands_seen, scrap.hands_dealt) != scrap.hands_dealt;
    *next = if plan.is_changed() || is_new_hand {
        NextState::Pending(moment)
    } else {
        NextState::PendingIfNeq(moment)
    };
}

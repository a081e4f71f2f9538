//! The run's phase as a state, for the screens that come and go with it.

use bevy::prelude::*;

use crate::game::enemies::{Boss, March};
use crate::game::scrap::Scrap;
use crate::game::waves::Plan;
use crate::game::{Pick, RunPhase, Scene};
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
    /// A boss's.
    Entrance,
    Fight,
    Pick,
    Scene(Scene),
}

fn follow_phase(
    phase: Res<RunPhase>,
    plan: Res<Plan>,
    scrap: Res<Scrap>,
    bosses: Query<&March, With<Boss>>,
    mut hands_seen: Local<u32>,
    mut next: ResMut<NextState<Moment>>,
) {
    let moment = match *phase {
        RunPhase::Intro { .. } => Moment::Intro,
        RunPhase::Scene(showing) => Moment::Scene(showing.scene),
        RunPhase::Fight if bosses.iter().any(|march| march.gathering > 0) => Moment::Entrance,
        RunPhase::Fight => Moment::Fight,
        RunPhase::Pick(Pick { guard: 0, .. }) => Moment::Pick,
        RunPhase::Pick(_) | RunPhase::LifeLost { .. } => Moment::Lull,
    };
    // One hand of cards can follow another, and a replay can jump from one wave's card to the next.
    let is_new_hand = std::mem::replace(&mut *hands_seen, scrap.hands_dealt) != scrap.hands_dealt;
    *next = if plan.is_changed() || is_new_hand {
        NextState::Pending(moment)
    } else {
        NextState::PendingIfDifferent(moment)
    };
}

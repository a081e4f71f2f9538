//! Where the run's scenes have taken the picture. It follows from the run alone, so a seek lands right.

use bevy::prelude::*;

use super::layers::ViewSystems;
use crate::art::SCREEN;
use crate::game::waves::Plan;
use crate::game::{Ending, Outcome, RunPhase, Scene};

/// The share of the dawn in which the panels slide away and the last sector fades.
pub(super) const CURTAIN_UP: f32 = 0.16;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stage>().add_systems(Update, follow.in_set(ViewSystems::Prepare));
}

/// Each scene is as far along as its number, from 0 to 1.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Stage {
    #[default]
    Battlefield,
    Journey(f32),
    Dawn(f32),
}

impl Stage {
    pub fn of(phase: &RunPhase, plan: &Plan, ending: Option<&Ending>) -> Self {
        let is_won = ending.is_some_and(|ending| ending.outcome == Outcome::Victory)
            || phase.progress(Scene::Tally).or(phase.progress(Scene::Credits)).is_some();
        let dawn = phase.progress(Scene::Dawn).or((plan.is_finale && is_won).then_some(1.0));
        dawn.map(Self::Dawn)
            .or(phase.progress(Scene::Journey).map(Self::Journey))
            .unwrap_or_default()
    }

    pub fn is_dawn(self) -> bool {
        matches!(self, Self::Dawn(_))
    }

    /// How far the dawn has cleared the picture, from 0 to 1.
    pub(super) fn curtain(self) -> f32 {
        if let Self::Dawn(progress) = self { between(0.0, CURTAIN_UP, progress) } else { 0.0 }
    }

    /// How far the city that is being left has slid.
    pub(super) fn scroll(self) -> Vec2 {
        let Self::Journey(progress) = self else { return Vec2::ZERO };
        Vec2::NEG_X
            * (SCREEN.x as f32 * EaseFunction::SmootherStep.sample_clamped(progress)).round()
    }
}

fn follow(
    mut stage: ResMut<Stage>,
    phase: Option<Res<RunPhase>>,
    plan: Option<Res<Plan>>,
    ending: Option<Res<Ending>>,
) {
    *stage = phase
        .zip(plan)
        .map_or_else(default, |(phase, plan)| Stage::of(&phase, &plan, ending.as_deref()));
}

/// How far `progress` is between two marks, from 0 to 1.
pub(super) fn between(from: f32, to: f32, progress: f32) -> f32 {
    f32::inverse_lerp(from, to, progress).clamp(0.0, 1.0)
}

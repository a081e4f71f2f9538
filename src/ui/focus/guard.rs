//! Hands that are still playing choose nothing.

use std::time::Duration;

use bevy::prelude::*;

use super::choice::FocusGroup;
use crate::game::RunPhase;
use crate::input::{Controls, Press};
use crate::settings::Action;
use crate::state::GameState;
use crate::ui::screen::ScreenSystems;
use crate::ui::widgets::visible;

/// For this long the screen must have been visible, and every fire key quiet.
const CALM: Duration = Duration::from_millis(500);

/// Presses of the skip key that follow each other this closely are one burst.
const BURST: Duration = Duration::from_millis(800);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Skipping>().add_systems(Update, reveal.in_set(ScreenSystems::Fill));
}

/// Until then, a press of the skip key was meant for a scene, and chooses nothing after it.
#[derive(Resource, Default)]
pub(super) struct Skipping {
    until: Duration,
    pub is_on: bool,
}

pub(super) fn follow_skips(
    mut presses: MessageReader<Press>,
    mut skipping: ResMut<Skipping>,
    phase: Option<Res<RunPhase>>,
    state: Res<State<GameState>>,
    controls: Controls,
    time: Res<Time<Real>>,
) {
    let is_a_scene = *state == GameState::Playing
        && phase.is_some_and(|phase| matches!(*phase, RunPhase::Scene(_)));
    skipping.is_on = is_a_scene || time.elapsed() < skipping.until;
    if presses.read().filter(|press| controls.skips(press)).count() > 0 && skipping.is_on {
        skipping.until = time.elapsed() + BURST;
    }
}

/// On a screen that opens in the middle of play.
#[derive(Component)]
#[require(Visibility::Hidden)]
pub struct Guard {
    hidden_for: Duration,
    calm_for: Duration,
    /// Whether the keys of the fight have been touched since it became visible.
    was_disturbed: bool,
}

/// Text that is shown only once a guard takes the keys of the fight, or only while they hold it up.
#[derive(Component, PartialEq)]
pub enum WhenArmed {
    Show,
    Hide,
}

impl Guard {
    pub fn visible_after(hidden_for: Duration) -> Self {
        Self { hidden_for, calm_for: Duration::ZERO, was_disturbed: false }
    }

    pub fn is_visible(&self) -> bool {
        self.hidden_for.is_zero()
    }

    pub(super) fn is_armed(&self) -> bool {
        self.calm_for >= CALM
    }

    pub(super) fn admits(&self, press: &Press, group: FocusGroup, controls: &Controls) -> bool {
        let is_harmless = |(_, action)| match group {
            FocusGroup::Hand(_) => action != Action::Fire,
            FocusGroup::Column => action == Action::Pause,
        };
        self.is_visible()
            && !press.is_repeat()
            && (self.is_armed() || controls.actions(press).all(is_harmless))
    }
}

pub(super) fn count(
    mut presses: MessageReader<Press>,
    guards: Query<&mut Guard>,
    controls: Controls,
    time: Res<Time<Real>>,
) {
    let tapped = presses.read().filter(|press| controls.does(press, Action::Fire)).count() > 0;
    let is_firing = tapped || controls.is_held_by_anyone(Action::Fire);
    for mut guard in guards.into_iter().filter(|guard| !guard.is_armed()) {
        if !guard.is_visible() {
            guard.hidden_for = guard.hidden_for.saturating_sub(time.delta());
        } else if is_firing {
            (guard.calm_for, guard.was_disturbed) = (Duration::ZERO, true);
        } else {
            guard.calm_for += time.delta();
        }
    }
}

fn reveal(
    screen: Single<(&Guard, &mut Visibility)>,
    hints: Query<(&WhenArmed, &mut Visibility), Without<Guard>>,
) {
    let (guard, mut visibility) = screen.into_inner();
    visibility.set_if_neq(visible(guard.is_visible()));
    for (when, mut visibility) in hints {
        visibility.set_if_neq(visible(match when {
            WhenArmed::Show => guard.is_armed(),
            WhenArmed::Hide => guard.was_disturbed && !guard.is_armed(),
        }));
    }
}

//! One-line prompts in the first waves, each of which goes once the player has done it.

use bevy::prelude::*;

use super::ScreenSystems;
use super::widgets::*;
use crate::art::palette::Ink;
use crate::game::enemies::Invader;
use crate::game::player::Cannon;
use crate::game::waves::CurrentWave;
use crate::game::{Cue, Intent, RunPhase, RunSetup, Seat, Steer};
use crate::input::Prompts;
use crate::settings::Action;
use crate::state::{GameState, RunSource};

const LAST_TEACHING_WAVE: u32 = 4;
/// A beginner who is told to pull a full wave to the ground loses to it.
const SAFE_TO_PULL: usize = 12;

pub(super) fn plugin(app: &mut App) {
    let live = in_state(GameState::Playing).and_then(resource_equals(RunSource::Live));
    app.add_systems(Update, teach.in_set(ScreenSystems).run_if(live));
}

#[derive(Clone, Copy, PartialEq)]
enum Lesson {
    Move,
    Fire,
    Lance,
    Pull,
}

#[derive(Component, Default)]
struct LessonLine;

fn teach(
    mut screen: Screen<LessonLine>,
    mut cues: MessageReader<Cue>,
    phase: Res<RunPhase>,
    cannons: Query<(&Cannon, &Intent)>,
    invaders: Query<(), With<Invader>>,
    (setup, wave, prompts): (Res<RunSetup>, Res<CurrentWave>, Prompts),
    (mut learned, mut shown): (Local<[bool; 4]>, Local<String>),
) {
    learned[Lesson::Move as usize] |=
        cannons.iter().any(|(_, intent)| intent.steer != Steer::Still);
    for cue in cues.read() {
        match cue {
            Cue::Fired { .. } => learned[Lesson::Fire as usize] = true,
            Cue::Pulled => learned[Lesson::Pull as usize] = true,
            Cue::LanceFired { .. } => learned[Lesson::Lance as usize] = true,
            _ => {}
        }
    }
    let teaching = wave.start.wave.0 <= LAST_TEACHING_WAVE
        && wave.plan.wave.boss.is_none()
        && !matches!(*phase, RunPhase::Pick(_));
    let is_due = |lesson: &Lesson| match lesson {
        _ if !teaching || learned[*lesson as usize] => false,
        Lesson::Move | Lesson::Fire => true,
        Lesson::Lance => cannons.iter().any(|(cannon, _)| cannon.lance >= 1.0),
        Lesson::Pull => !setup.mode.is_classic() && (1..=SAFE_TO_PULL).contains(&invaders.count()),
    };
    let key = |action| prompts.action(setup.players, Seat::First, action);
    let words = match [Lesson::Move, Lesson::Fire, Lesson::Lance, Lesson::Pull]
        .into_iter()
        .find(is_due)
    {
        None => return screen.hide(),
        Some(Lesson::Move) => format!("Move with {}", prompts.movement(setup.players, Seat::First)),
        Some(Lesson::Fire) => format!("Tap or hold {} to fire", key(Action::Fire)),
        Some(Lesson::Lance) => {
            format!("Lance ready: {} burns the whole column", key(Action::Lance))
        }
        Some(Lesson::Pull) => {
            format!("Pull the last few down with {}: low kills pay more", key(Action::Pull))
        }
    };
    if !screen.is_shown() || *shown != words {
        let line = framed(Node { padding: UiRect::axes(px(9), px(3)), ..default() }, Ink::YELLOW);
        screen
            .show(Depth::Banner, strip(340.0, 18.0))
            .insert(DespawnOnExit(GameState::Playing))
            .with_children(|strip| {
                strip.spawn(line).with_child(label(&words, Ink::WHITE));
            });
        *shown = words;
    }
}

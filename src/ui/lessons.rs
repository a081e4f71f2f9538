//! One-line prompts in the first waves, each of which goes once the player has done it.

use bevy::platform::collections::HashSet;
use bevy::prelude::*;

use super::moment::Moment;
use super::screen::{Depth, ScreenSystems, at_the_foot, screen};
use super::widgets::*;
use crate::art::palette::Ink;
use crate::game::enemies::Invader;
use crate::game::player::Cannon;
use crate::game::waves::Plan;
use crate::game::{Cue, Intent, RunSetup, Seat, Steer, WaveNumber};
use crate::input::Prompts;
use crate::rules::{ModeRules, field};
use crate::settings::Action;
use crate::state::{GameState, RunSource};
use crate::words::{Words, fl};

const LAST_TEACHING_WAVE: WaveNumber = WaveNumber(4);
/// A beginner who is told to pull a full wave to the ground loses to it.
const SAFE_TO_PULL: usize = 12;

pub(super) fn plugin(app: &mut App) {
    let live = || in_state(RunSource::Live).and_then(in_state(GameState::Playing));
    let teach = (note_what_is_learned, due_lesson.pipe(show)).chain();
    app.init_resource::<Learned>()
        .add_systems(OnEnter(GameState::Playing), spawn_line.run_if(live()))
        .add_systems(Update, teach.in_set(ScreenSystems::Fill).run_if(live()));
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Lesson {
    Move,
    Fire,
    Lance,
    Pull,
}

#[derive(Resource, Default, Deref, DerefMut)]
struct Learned(HashSet<Lesson>);

#[derive(Component)]
struct LessonPlate;

#[derive(Component)]
struct LessonText;

fn spawn_line(mut commands: Commands) {
    let plate = (
        LessonPlate,
        Node { max_width: px(field::WIDTH), padding: UiRect::axes(px(9), px(3)), ..default() },
        paint(Ink::BLACK),
        children![outline(paint(Ink::YELLOW)), (LessonText, paragraph("", Ink::WHITE))],
    );
    commands.spawn((
        screen("Lesson", Depth::Banner, at_the_foot(3.0)),
        DespawnOnExit(GameState::Playing),
        children![plate],
    ));
}

fn note_what_is_learned(
    mut cues: MessageReader<Cue>,
    intents: Query<&Intent>,
    mut learned: ResMut<Learned>,
) {
    learned
        .extend(intents.iter().filter(|intent| intent.steer != Steer::Still).map(|_| Lesson::Move));
    learned.extend(cues.read().filter_map(|cue| match cue {
        Cue::Fired { .. } => Some(Lesson::Fire),
        Cue::Pulled => Some(Lesson::Pull),
        Cue::LanceFired { .. } => Some(Lesson::Lance),
        _ => None,
    }));
}

fn due_lesson(
    learned: Res<Learned>,
    moment: Res<State<Moment>>,
    wave: Res<WaveNumber>,
    plan: Res<Plan>,
    mode: Res<ModeRules>,
    cannons: Query<&Cannon>,
    invaders: Query<(), With<Invader>>,
) -> Option<Lesson> {
    let is_teaching =
        *wave <= LAST_TEACHING_WAVE && plan.wave.boss.is_none() && *moment != Moment::Pick;
    let is_due = |lesson: &Lesson| match lesson {
        _ if !is_teaching || learned.contains(lesson) => false,
        Lesson::Move | Lesson::Fire => true,
        Lesson::Lance => cannons.iter().any(|cannon| cannon.lance >= 1.0),
        Lesson::Pull => mode.pull && (1..=SAFE_TO_PULL).contains(&invaders.count()),
    };
    [Lesson::Move, Lesson::Fire, Lesson::Lance, Lesson::Pull].into_iter().find(is_due)
}

fn show(
    In(lesson): In<Option<Lesson>>,
    plate: Single<&mut Node, With<LessonPlate>>,
    text: Single<&mut Text, With<LessonText>>,
    setup: Res<RunSetup>,
    words: Res<Words>,
    prompts: Prompts,
) {
    display(plate.into_inner(), lesson.is_some());
    let key = |action| prompts.action(setup.players, Seat::First, action);
    let line = lesson.map(|lesson| match lesson {
        Lesson::Move => {
            fl!(words, "lesson-move", keys = prompts.movement(setup.players, Seat::First))
        }
        Lesson::Fire => fl!(words, "lesson-fire", key = key(Action::Fire)),
        Lesson::Lance => fl!(words, "lesson-lance", key = key(Action::Lance)),
        Lesson::Pull => fl!(words, "lesson-pull", key = key(Action::Pull)),
    });
    write(text.into_inner(), &line.unwrap_or_default());
}

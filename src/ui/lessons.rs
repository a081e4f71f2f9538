//! One-line prompts. Each goes for good once the player has done it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use strum::VariantArray;

use super::moment::Moment;
use super::screen::{Depth, ScreenSystems, at_the_foot, screen};
use super::widgets::*;
use crate::art::palette::Ink;
use crate::game::arsenal::Arsenal;
use crate::game::enemies::{March, Members, Peril};
use crate::game::grace::Grace;
use crate::game::player::Cannon;
use crate::game::scoring::Tally;
use crate::game::{Cue, Intent, RunSetup, Seat, Steer, WaveNumber};
use crate::input::Prompts;
use crate::rules::{Band, ModeRules, Rules, Stat, TICKS_PER_SECOND, field};
use crate::settings::Action;
use crate::state::{GameState, RunSource};
use crate::storage::{Disk, Progress};
use crate::words::{Words, fl};

const LAST_TEACHING_WAVE: WaveNumber = WaveNumber(4);
/// Fewer would take the lesson away before its reward has been read.
const LOW_KILLS_TO_LEARN: u32 = 8;
/// The end of a safe start is counted down from this many seconds.
const LAST_CALL: u32 = 9;

pub(super) fn plugin(app: &mut App) {
    let live = || in_state(RunSource::Live).and_then(in_state(GameState::Playing));
    let teach = (note_what_is_learned, show).chain();
    app.add_systems(OnEnter(GameState::Playing), spawn_line.run_if(live()))
        .add_systems(Update, teach.in_set(ScreenSystems::Fill).run_if(live()));
}

/// In the order that they are taught.
#[derive(Clone, Copy, strum::Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Lesson {
    Move,
    Fire,
    Pull,
    Scrap,
    Lance,
    Build,
    Volley,
}

impl Lesson {
    fn is_learned(self, progress: &Progress) -> bool {
        progress.learned.contains(&self.to_string())
    }
}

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
    tally: Res<Tally>,
    mut progress: ResMut<Progress>,
    disk: Res<Disk>,
) {
    let moves = intents.iter().any(|intent| intent.steer != Steer::Still);
    let pulls = intents.iter().any(|intent| intent.pull);
    let has_pulled = tally.kills_by_band[Band::Low as usize] >= LOW_KILLS_TO_LEARN;
    let done = cues.read().filter_map(|cue| match cue {
        Cue::Fired { .. } => Some(Lesson::Fire),
        Cue::Pulled if has_pulled => Some(Lesson::Pull),
        Cue::Scored { band: Band::Low, .. } if has_pulled => Some(Lesson::Pull),
        Cue::ScrapFull => Some(Lesson::Scrap),
        Cue::LanceFired { .. } => Some(Lesson::Lance),
        Cue::Raised { .. } => Some(Lesson::Build),
        Cue::ChargeBroken { .. } if pulls => Some(Lesson::Volley),
        _ => None,
    });
    for lesson in done.chain(moves.then_some(Lesson::Move)) {
        if progress.learned.insert(lesson.to_string()) {
            progress.save(&disk);
        }
    }
}

/// What decides whether this is the moment for a lesson.
#[derive(SystemParam)]
struct Classroom<'w, 's> {
    cannons: Query<'w, 's, (&'static Seat, &'static Cannon, &'static Intent)>,
    formations: Query<'w, 's, &'static March, With<Members>>,
    peril: Peril<'w, 's>,
    wave: Res<'w, WaveNumber>,
    grace: Res<'w, Grace>,
    arsenal: Res<'w, Arsenal>,
    setup: Res<'w, RunSetup>,
    rules: Res<'w, Rules>,
    mode: Res<'w, ModeRules>,
    words: Res<'w, Words>,
    prompts: Prompts<'w>,
}

impl Classroom<'_, '_> {
    /// What comes before any lesson, while a start is safe.
    fn warning(&self, progress: &Progress) -> Option<String> {
        let Self { words, prompts, rules, .. } = self;
        let seconds = self.grace.ticks_left.div_ceil(TICKS_PER_SECOND);
        if seconds <= LAST_CALL {
            return self.grace.holds().then(|| fl!(words, "lesson-last-call", seconds = seconds));
        }
        let (&seat, ..) = self.cannons.iter().find(|(.., intent)| intent.pull)?;
        // A drop early, because they go on sinking while the player reads.
        let is_low = rules.bands.at(self.peril.lowest()? - rules.bands.drop.0) == Band::Low;
        let key = prompts.action(self.setup.players, seat, Action::Pull);
        (is_low && !Lesson::Pull.is_learned(progress)).then(|| {
            prompts.or_by_touch(
                fl!(words, "lesson-let-go", key = key),
                fl!(words, "touch-lesson-let-go"),
            )
        })
    }

    fn line(&self, lesson: Lesson) -> Option<String> {
        let Self { words, prompts, rules, .. } = self;
        let key = |seat, action| prompts.action(self.setup.players, seat, action);
        let charged = |builds| {
            let mut ready =
                self.cannons.iter().filter(|(_, cannon, _)| cannon.lance >= 1.0 && !cannon.out);
            let (&seat, ..) =
                ready.find(|&(&seat, ..)| self.arsenal[seat].has(Stat::Builds) == builds)?;
            Some(key(seat, Action::Lance))
        };
        match lesson {
            Lesson::Volley => {
                let charging =
                    self.formations.iter().filter(|march| self.mode.pull && march.charge > 0.0);
                Some(match charging.map(|march| march.is_anchored).min()? {
                    true => fl!(words, "lesson-anchored-volley"),
                    false => prompts.or_by_touch(
                        fl!(words, "lesson-volley", key = key(Seat::First, Action::Pull)),
                        fl!(words, "touch-lesson-volley"),
                    ),
                })
            }
            _ if *self.wave > LAST_TEACHING_WAVE => None,
            Lesson::Move => Some(prompts.or_by_touch(
                fl!(words, "lesson-move", keys = prompts.movement(self.setup.players, Seat::First)),
                fl!(words, "touch-lesson-move"),
            )),
            Lesson::Fire => Some(prompts.or_by_touch(
                fl!(words, "lesson-fire", key = key(Seat::First, Action::Fire)),
                fl!(words, "touch-lesson-fire"),
            )),
            // Only while pulling can cost nothing.
            Lesson::Pull if self.mode.pull && self.grace.holds() => {
                Some(match rules.bands.at(self.peril.lowest()? + rules.bands.drop.0 / 2.0) {
                    Band::Low => {
                        fl!(words, "lesson-reward", multiplier = rules.bands.multiplier(Band::Low))
                    }
                    _ => prompts.or_by_touch(
                        fl!(words, "lesson-pull", key = key(Seat::First, Action::Pull)),
                        fl!(words, "touch-lesson-pull"),
                    ),
                })
            }
            Lesson::Scrap if self.mode.scrap && self.grace.holds() => {
                Some(fl!(words, "lesson-scrap"))
            }
            Lesson::Pull | Lesson::Scrap => None,
            Lesson::Lance => charged(false).map(|key| {
                prompts.or_by_touch(
                    fl!(words, "lesson-lance", key = key),
                    fl!(words, "touch-lesson-lance"),
                )
            }),
            Lesson::Build => charged(true).map(|key| {
                prompts.or_by_touch(
                    fl!(words, "lesson-build", key = key),
                    fl!(words, "touch-lesson-build"),
                )
            }),
        }
    }
}

fn show(
    plate: Single<&mut Node, With<LessonPlate>>,
    text: Single<&mut Text, With<LessonText>>,
    classroom: Classroom,
    progress: Res<Progress>,
    moment: Res<State<Moment>>,
) {
    let is_calm = *moment == Moment::Fight && classroom.peril.about_to_land().next().is_none();
    let mut lessons = Lesson::VARIANTS.iter().filter(|lesson| !lesson.is_learned(&progress));
    let line = classroom
        .warning(&progress)
        .or_else(|| lessons.find_map(|&lesson| classroom.line(lesson)))
        .filter(|_| is_calm);
    display(plate.into_inner(), line.is_some());
    write(text.into_inner(), &line.unwrap_or_default());
}

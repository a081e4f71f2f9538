//! The result of a run: defeat, victory or the end of a replay.

mod choices;
mod figures;
mod rewards;

use std::time::Duration;

use bevy::prelude::*;

use super::focus::{Dismissed, FocusGroup, Guard, WhenArmed};
use super::menu::list;
use super::screen::{Depth, beside_the_sun, centred, whole_screen};
use super::widgets::*;
use crate::art::palette::Ink;
use crate::game::{Ending, Outcome};
use crate::replay::Summary;
use crate::rules::{Course, ModeRules, Rules};
use crate::session::{Judging, Request, RunResult};
use crate::state::GameState;
use crate::view::Stage;
use crate::words::{Words, fl};
use choices::ResultChoices;
use figures::Figures;
use rewards::Rewards;

/// Before the panel comes, so that the end itself can be seen.
const DELAY: Duration = Duration::from_millis(400);
const WIDTH: f32 = 356.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(choices::plugin)
        .add_systems(OnEnter(GameState::GameOver), spawn_result.after(Judging));
}

fn spawn_result(
    mut commands: Commands,
    result: Res<RunResult>,
    ending: Option<Res<Ending>>,
    stage: Res<Stage>,
    rules: Res<Rules>,
    mode: Res<ModeRules>,
    words: Res<Words>,
    figures: Figures,
    rewards: Rewards,
    choices: ResultChoices,
) {
    let culprit =
        ending.and_then(|ending| ending.culprit).map(|culprit| words.enemy(&rules, culprit.kind));
    let Verdict { title, cause, ink } = verdict(&result.summary, &mode, culprit, &words);
    let half = || Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..column(1.0) };
    let halves = (
        Node {
            align_items: AlignItems::Start,
            column_gap: px(10),
            margin: UiRect::top(px(4)),
            ..spread()
        },
        children![(half(), figures.lines()), (half(), children![list(choices.rows())])],
    );
    let frame = (
        Node {
            width: px(WIDTH),
            padding: UiRect { bottom: px(2), ..UiRect::all(px(8)) },
            ..panel(WIDTH)
        },
        paint(Ink::BLACK),
        Children::spawn((
            Spawn(outline(paint(ink))),
            Spawn(fitted_heading(title, 3, WIDTH as usize - 16, ink)),
            Spawn(paragraph(cause, Ink::MIST)),
            each(figures.advice().map(|advice| paragraph(advice, Ink::STEEL))),
            Spawn(halves),
            each(figures.daily_line().map(|line| paragraph(line, Ink::CYAN))),
            each(rewards.lines().into_iter().map(|(line, ink)| paragraph(line, ink))),
            Spawn((WhenArmed::Hide, paragraph(fl!(words, "let-go-of-fire"), Ink::STEEL))),
        )),
    );
    // The ground, where the run ended, stays in sight.
    let node = Node {
        padding: UiRect::new(px(4), px(4), px(0), px(30)),
        ..if stage.is_dawn() { beside_the_sun() } else { centred(0.0) }
    };
    commands
        .spawn((
            whole_screen("Result", Depth::Dialog, node),
            DespawnOnExit(GameState::GameOver),
            FocusGroup::Column,
            Guard::visible_after(DELAY),
            children![frame],
        ))
        .observe(|_: On<Dismissed>, mut requests: MessageWriter<Request>| {
            requests.write(Request::MainMenu);
        });
}

struct Verdict {
    title: String,
    cause: String,
    ink: Ink,
}

fn verdict(summary: &Summary, mode: &ModeRules, culprit: Option<String>, words: &Words) -> Verdict {
    let enemy = culprit.unwrap_or_else(|| fl!(words, "some-invader"));
    let (title, cause, ink) = match summary.outcome {
        None => (fl!(words, "end-of-replay"), fl!(words, "run-was-left"), Ink::MIST),
        Some(Outcome::Victory) if mode.course == Course::OneWave => (
            fl!(words, "wave-cleared"),
            fl!(words, "wave-is-yours", number = summary.wave.0),
            Ink::LIME,
        ),
        Some(Outcome::Victory) => (fl!(words, "victory"), fl!(words, "sky-is-clear"), Ink::YELLOW),
        Some(Outcome::Landed) => {
            (fl!(words, "game-over"), fl!(words, "enemy-landed", enemy = enemy), Ink::RED)
        }
        Some(Outcome::Destroyed) => {
            (fl!(words, "game-over"), fl!(words, "enemy-destroyed-you", enemy = enemy), Ink::RED)
        }
    };
    Verdict { title, cause, ink }
}

//! The result of a run: defeat, victory or the end of a replay.

use std::time::Duration;

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;

use super::focus::{Dismissed, FocusGroup, Guard, Hotkey, WhenArmed};
use super::menu::{Row, list};
use super::screen::{Depth, beside_the_sun, centred, screen};
use super::widgets::*;
use crate::art::palette::Ink;
use crate::game::scoring::Tally;
use crate::game::{Ending, Outcome};
use crate::input::Prompts;
use crate::replay::Summary;
use crate::rules::{Band, Course, ModeRules, Rules};
use crate::session::{Judging, Launch, Request, RunResult};
use crate::settings::Control;
use crate::state::GameState;
use crate::text::{clock, grouped};
use crate::view::{Stage, band_ink};
use crate::words::{Words, fl};

/// Before the panel comes, so that the end itself can be seen.
const DELAY: Duration = Duration::from_millis(400);

const WIDTH: f32 = 236.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::GameOver), spawn_result.after(Judging));
}

fn spawn_result(
    mut commands: Commands,
    result: Res<RunResult>,
    ending: Option<Res<Ending>>,
    tally: Res<Tally>,
    stage: Res<Stage>,
    rules: Res<Rules>,
    mode: Res<ModeRules>,
    words: Res<Words>,
    prompts: Prompts,
) {
    let summary = &result.summary;
    let culprit =
        ending.and_then(|ending| ending.culprit).map(|culprit| words.enemy(&rules, culprit.kind));
    let Verdict { title, cause, ink } = verdict(summary, &mode, culprit, &words);
    let line =
        |text, ink| (paragraph(text, ink), Node { max_width: px(WIDTH - 18.0), ..default() });
    let unranked = (!summary.is_ranked()).then(|| {
        line(
            fl!(
                words,
                "unranked-because",
                reasons = words.tags(words.terms("mark", &summary.marks))
            ),
            Ink::STEEL,
        )
    });
    let to_share = summary.setup.day().map(|day| {
        let (day, points) = (day.to_string(), grouped(summary.score));
        line(fl!(words, "daily-line", day = day, wave = summary.wave.0, points = points), Ink::CYAN)
    });
    let frame = (
        Node { padding: UiRect { bottom: px(2), ..UiRect::all(px(9)) }, ..panel(WIDTH) },
        paint(Ink::BLACK),
        Children::spawn((
            Spawn(outline(paint(ink))),
            Spawn(fitted_heading(title, 3, WIDTH as usize, ink)),
            Spawn(line(cause, Ink::MIST)),
            Spawn(block(0.0, 2.0)),
            Spawn(heading(grouped(summary.score), 2, Ink::WHITE)),
            Spawn(standing(&result, &words)),
            each(unranked),
            Spawn(statistics(summary, &tally, &rules, &mode, &words)),
            each(to_share),
            Spawn(list(choices(&result, &words, &prompts))),
            Spawn((WhenArmed::Hide, paragraph(fl!(words, "let-go-of-fire"), Ink::STEEL))),
        )),
    );

    commands
        .spawn((
            // The ground, where the run ended, stays in sight.
            screen(
                "Result",
                Depth::Dialog,
                if stage.is_dawn() {
                    beside_the_sun()
                } else {
                    Node { padding: UiRect::bottom(px(36)), ..centred(0.0) }
                },
            ),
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

fn standing(result: &RunResult, words: &Words) -> impl Bundle {
    match result.best {
        _ if result.is_record => paragraph(fl!(words, "new-record"), Ink::YELLOW),
        Some(best) => paragraph(fl!(words, "best", points = grouped(best)), Ink::YELLOW),
        None => paragraph(fl!(words, "no-best"), Ink::STEEL),
    }
}

fn statistics(
    summary: &Summary,
    tally: &Tally,
    rules: &Rules,
    mode: &ModeRules,
    words: &Words,
) -> impl Bundle {
    let figures = [
        Some((fl!(words, "time"), clock(summary.ticks))),
        Some((fl!(words, "accuracy"), fl!(words, "percent", number = tally.accuracy_percent()))),
        (mode.course != Course::Rain).then(|| (fl!(words, "wave"), summary.wave.0.to_string())),
        mode.streak.then(|| (fl!(words, "best-streak"), format!("×{}", tally.best_streak.max(1)))),
    ];
    let figures =
        figures.into_iter().flatten().map(|(name, figure)| pair(name, figure, Ink::WHITE));
    let bands = Band::ALL.into_iter().filter(|_| mode.bands).map(|band| {
        let (kills, ink) = (tally.kills_by_band[band as usize], band_ink(band));
        let name = fl!(words, "kills-at", multiplier = rules.bands.multiplier(band));
        let bar = block((70.0 * kills as f32 / tally.kills().max(1) as f32).ceil(), 5.0);
        let name = (value(name, Ink::STEEL), Node { min_width: px(60), ..default() });
        (spread(), children![name, (bar, paint(ink)), spring(), value(kills.to_string(), ink)])
    });
    let table = Node { min_width: px(170), margin: UiRect::vertical(px(4)), ..column(1.0) };
    (table, Children::spawn((each(figures), each(bands))))
}

fn choices(result: &RunResult, words: &Words, prompts: &Prompts) -> Vec<Row> {
    let choice = |label, letter, button: Option<GamepadButton>| {
        let key = prompts.either(&[Control::Letter(letter)], button.as_slice());
        Row::new(label).with(Hotkey { letter, button }).value(key)
    };
    let back = prompts.either(&[Control::Key(KeyCode::Escape)], &[GamepadButton::East]);
    let rows = [
        Some(
            choice(fl!(words, "play-again"), 'r', Some(GamepadButton::Start)).asks(Launch::Restart),
        ),
        result.can_retry.then(|| {
            choice(fl!(words, "retry-sector"), 'c', Some(GamepadButton::West))
                .asks(Launch::RetrySector)
        }),
        Some(Row::new(fl!(words, "main-menu")).value(back).asks(Request::MainMenu).with(AutoFocus)),
        Some(choice(fl!(words, "quit"), 'q', None).asks(Request::Quit)),
    ];
    rows.into_iter().flatten().collect()
}

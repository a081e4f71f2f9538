//! The screen at the end of a run: defeat, victory or the end of a replay.

use bevy::prelude::*;

use super::widgets::*;
use crate::art::palette::Ink;
use crate::game::scoring::Tally;
use crate::game::{Ending, Mode, Outcome};
use crate::input::Prompts;
use crate::replay::Summary;
use crate::rules::{Band, Rules};
use crate::session::{Request, ResultGuard, RunResult};
use crate::state::{FrameSystems, GameState};
use crate::text::{clock, grouped};
use crate::view::band_ink;

/// Seconds before the panel comes, so that the end itself can be seen. Input does not wait for it.
const DELAY: f32 = 0.4;
const VICTORY_DELAY: f32 = 1.4;

pub(super) fn plugin(app: &mut App) {
    let over = || in_state(GameState::GameOver);
    app.add_systems(PreUpdate, click.in_set(FrameSystems::Decide).run_if(over()))
        .add_systems(Update, show.in_set(super::ScreenSystems).run_if(over()));
}

#[derive(Component, Default)]
struct ResultPanel;

/// None quits.
#[derive(Component)]
struct Choice(Option<Request>);

fn click(
    mut choices: Query<(&Choice, &Interaction, &mut BackgroundColor), Changed<Interaction>>,
    guard: Res<ResultGuard>,
    (mut requests, mut exit): (MessageWriter<Request>, MessageWriter<AppExit>),
) {
    for (choice, &interaction, mut background) in &mut choices {
        background.0 =
            if interaction == Interaction::None { Color::NONE } else { Ink::DUSK.colour() };
        match &choice.0 {
            _ if interaction != Interaction::Pressed || *guard != ResultGuard::Down => {}
            Some(request) => {
                requests.write(request.clone());
            }
            None => {
                exit.write(AppExit::Success);
            }
        }
    }
}

fn show(
    mut screen: Screen<ResultPanel>,
    (result, ending, tally): (Res<RunResult>, Option<Res<Ending>>, Res<Tally>),
    (rules, prompts, time): (Res<Rules>, Prompts, Res<Time<Real>>),
    mut waited: Local<f32>,
) {
    *waited = if result.is_changed() { 0.0 } else { *waited + time.delta_secs() };
    let summary = &result.summary;
    let won = summary.outcome == Some(Outcome::Victory);
    if *waited < if won { VICTORY_DELAY } else { DELAY }
        || screen.is_shown() && !prompts.is_changed()
    {
        return;
    }
    let (title, cause, ink) = verdict(summary, ending.as_deref(), &rules);
    screen
        .show(Depth::Dialog, strip(0.0, 312.0))
        .insert(DespawnOnExit(GameState::GameOver))
        .with_children(|root| {
            root.spawn(frame(236.0, ink)).with_children(|panel| {
                panel.spawn(heading(title, if title.len() > 9 { 2 } else { 3 }, ink));
                panel.spawn(paragraph(cause, Ink::MIST));
                panel.spawn(gap(2.0));
                panel.spawn(heading(grouped(summary.score), 2, Ink::WHITE));
                match (result.is_record, result.best) {
                    (true, _) => panel.spawn(label("★ ★ ★  New record  ★ ★ ★", Ink::YELLOW)),
                    (_, Some(best)) => {
                        panel.spawn(label(format!("Best {}", grouped(best)), Ink::YELLOW))
                    }
                    (_, None) => panel.spawn(label("No best score yet", Ink::STEEL)),
                };
                if !summary.is_ranked() {
                    panel.spawn(paragraph(
                        format!("Unranked: {}", summary.notes().join(", ")),
                        Ink::STEEL,
                    ));
                }
                panel
                    .spawn(Node { width: px(170), margin: UiRect::vertical(px(4)), ..column(1.0) })
                    .with_children(|table| statistics(table, summary, &tally, &rules));
                if let Some(line) = summary.share_line() {
                    panel.spawn(paragraph(line, Ink::CYAN));
                    panel.spawn(gap(2.0));
                }
                choices(panel, &result, &prompts);
            });
        });
}

/// The heading, the cause and their colour.
fn verdict(
    summary: &Summary,
    ending: Option<&Ending>,
    rules: &Rules,
) -> (&'static str, String, Ink) {
    let culprit = ending
        .and_then(|ending| ending.culprit)
        .map_or("invader", |culprit| &rules.enemies[culprit.kind].name.0);
    match summary.outcome {
        None => ("End of replay", "The run was left here.".to_owned(), Ink::MIST),
        Some(Outcome::Victory) if summary.setup.mode == Mode::Practice => {
            ("Wave cleared", format!("Wave {} is yours.", summary.wave.0), Ink::LIME)
        }
        Some(Outcome::Victory) => {
            ("Victory", "The sky is clear, and the city sees the dawn.".to_owned(), Ink::YELLOW)
        }
        Some(Outcome::Landed) => {
            ("Game over", format!("The {culprit} reached the ground."), Ink::RED)
        }
        Some(Outcome::Destroyed) => {
            ("Game over", format!("The {culprit} destroyed your last cannon."), Ink::RED)
        }
    }
}

fn choices(panel: &mut ChildSpawnerCommands, result: &RunResult, prompts: &Prompts) {
    let choices = [
        Some((prompts.either("R", "Start"), "Play again", Some(Request::Restart))),
        result.can_retry.then(|| {
            (prompts.either("C", "West"), "Retry sector, unranked", Some(Request::RetrySector))
        }),
        Some((prompts.either("Enter", "South"), "Main menu", Some(Request::MainMenu))),
        Some(("Q", "Quit", None)),
    ];
    for (key, what, request) in choices.into_iter().flatten() {
        let node = Node { width: px(178), padding: UiRect::axes(px(4), px(0)), ..spread() };
        panel.spawn((
            Choice(request),
            Button,
            node,
            children![label(what, Ink::WHITE), heading(key, 1, Ink::CYAN)],
        ));
    }
}

fn statistics(table: &mut ChildSpawnerCommands, summary: &Summary, tally: &Tally, rules: &Rules) {
    table.spawn(pair("Time", clock(summary.ticks), Ink::WHITE));
    table.spawn(pair("Accuracy", format!("{}%", tally.accuracy_percent()), Ink::WHITE));
    if summary.setup.mode.is_classic() {
        return;
    }
    table.spawn(pair("Wave", summary.wave.0.to_string(), Ink::WHITE));
    table.spawn(pair("Best streak", format!("×{}", tally.best_streak.max(1)), Ink::WHITE));
    for band in Band::ALL {
        let kills = tally.kills_by_band[band as usize];
        let bar = Node {
            width: px((70.0 * kills as f32 / tally.kills().max(1) as f32).ceil()),
            height: px(5),
            ..default()
        };
        let name = (
            label(format!("Kills at ×{}", rules.bands.multiplier(band)), Ink::STEEL),
            Node { width: px(60), ..default() },
        );
        table.spawn((
            spread(),
            children![
                name,
                (bar, BackgroundColor(band_ink(band).colour())),
                Node { flex_grow: 1.0, ..default() },
                label(kills.to_string(), band_ink(band))
            ],
        ));
    }
}

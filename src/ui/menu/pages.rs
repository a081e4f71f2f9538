//! What each page lists.

use bevy::prelude::*;

use super::{Dial, Effect, Menu, Page, Row, options};
use crate::game::{Mode, Players, WaveNumber};
use crate::input::Prompts;
use crate::replay::Summary;
use crate::rules::Rules;
use crate::session::{QuitAsked, Request, RunOrder};
use crate::settings::{Action, Settings};
use crate::state::{MenuPage, RunSource};
use crate::storage::{Archive, Reached, StoredRun, Table};
use crate::text::{clock, grouped};

pub(super) fn compose(
    mut page: ResMut<Page>,
    (menu, settings, prompts): (Res<Menu>, Res<Settings>, Prompts),
    (archive, reached): (Res<Archive>, Res<Reached>),
    (source, quit_asked): (Res<RunSource>, Res<QuitAsked>),
) {
    if !(menu.is_changed() || archive.is_changed() || prompts.is_changed()) {
        return;
    }
    *page = match menu.page() {
        MenuPage::Title => title(&menu, &settings, &archive),
        MenuPage::CoOp => co_op(&prompts),
        MenuPage::Practice => practice(reached.0),
        MenuPage::ContinueOrNew => continue_or_new(&menu.pending, &archive),
        MenuPage::Scores => scores(&menu, &archive),
        MenuPage::Replays => replays(&archive),
        MenuPage::Settings => options::settings(&settings),
        MenuPage::Controls => options::controls(&menu, &settings, &prompts),
        MenuPage::Pause => pause(*source, quit_asked.0),
        MenuPage::ConfirmRestart => confirm_restart(),
    };
}

fn play(mode: Mode, players: Players) -> Effect {
    Effect::Play { mode, players, wave: default() }
}

fn title(menu: &Menu, settings: &Settings, archive: &Archive) -> Page {
    let solo = |label, mode, help: &str| Row::new(label, play(mode, Players::One)).help(help);
    let rules =
        menu.rules_file().and_then(|file| file.file_stem()).map_or("Built-in".into(), |name| {
            name.to_string_lossy().chars().take(14).collect::<String>()
        });
    let rows = [
        archive.saves.first().map(|save| continue_row(save).value("")),
        Some(solo("Start", Mode::Campaign, "The campaign: five sectors, five bosses.")),
        Some(solo("Classic", Mode::Classic, "One shot, one invader, one point. Let nothing land.")),
        Some(solo("Endless", Mode::Endless, "New waves for as long as you last.")),
        Some(solo("Daily", Mode::Daily, "Today's waves, the same for everyone.")),
        Some(
            Row::new("Co-op", Effect::Open(MenuPage::CoOp))
                .help("Two cannons, on one keyboard or with pads."),
        ),
        Some(
            Row::new("Practice", Effect::Open(MenuPage::Practice))
                .help("Any wave that you have reached."),
        ),
        Some(
            Dial::Difficulty
                .row("Difficulty", settings.difficulty)
                .help("On Easy, a landing costs only a life.")
                .apart(),
        ),
        (!menu.rules_files.is_empty())
            .then(|| Dial::Rules.row("Rules", rules).help("Runs on your own rules are unranked.")),
        Some(Row::new("Scores", Effect::Open(MenuPage::Scores)).apart()),
        Some(Row::new("Replays", Effect::Open(MenuPage::Replays))),
        Some(Row::new("Settings", Effect::Open(MenuPage::Settings))),
        Some(Row::new("Quit", Effect::Quit)),
    ];
    Page { rows: rows.into_iter().flatten().collect(), ..default() }
}

fn continue_row(save: &StoredRun) -> Row {
    let help = format!("{} · {}", Table::of(&save.summary).title(), progress(&save.summary));
    Row::new("Continue", Effect::Ask(Request::Continue(save.clone())))
        .value(progress(&save.summary))
        .help(help)
}

fn progress(summary: &Summary) -> String {
    format!("{} · {} points", extent(summary), grouped(summary.score))
}

/// Classic's waves go unnoticed, so its runs are measured in time.
fn extent(summary: &Summary) -> String {
    if summary.setup.mode.is_classic() {
        clock(summary.ticks)
    } else {
        format!("wave {}", summary.wave.0)
    }
}

fn co_op(prompts: &Prompts) -> Page {
    let keys = Players::Two.seats().iter().map(|&seat| {
        let fire = prompts.action(Players::Two, seat, Action::Fire);
        format!("Player {}: {} and {fire}.", seat.number(), prompts.movement(Players::Two, seat))
    });
    let rows = [Mode::Campaign, Mode::Endless]
        .map(|mode| Row::new(mode.to_string(), play(mode, Players::Two)));
    let note = format!(
        "{} One pad goes to player 2, and a second to player 1.",
        keys.collect::<Vec<_>>().join(" ")
    );
    Page { title: "Co-op".into(), rows: rows.into_iter().chain([Row::back()]).collect(), note }
}

fn practice(reached: WaveNumber) -> Page {
    let rules = Rules::default();
    let waves =
        (1..=reached.0.max(1)).zip(rules.campaign_waves()).map(|(number, (sector, wave))| {
            let effect = Effect::Play {
                mode: Mode::Practice,
                players: Players::One,
                wave: WaveNumber(number),
            };
            let boss = if wave.boss.is_some() { "  ★ boss" } else { "" };
            Row::new(format!("{number}. {}{boss}", wave.name.0), effect)
                .value(&sector.name.0)
                .help(&wave.hint.0)
        });
    Page {
        title: "Practice".into(),
        rows: waves.chain([Row::back()]).collect(),
        note: "Reach a wave in the campaign to list it here.".into(),
    }
}

pub(super) fn saves_for<'a>(
    order: &RunOrder,
    archive: &'a Archive,
) -> impl Iterator<Item = &'a StoredRun> {
    archive.saves.iter().filter(|save| {
        (save.summary.setup.mode, save.summary.setup.players) == (order.mode, order.players)
    })
}

fn continue_or_new(order: &RunOrder, archive: &Archive) -> Page {
    let new = Row::new("New run", Effect::Ask(Request::New(order.clone())))
        .help("A run that it replaces stays among the replays.");
    let rows = saves_for(order, archive).map(continue_row).chain([new, Row::back()]);
    Page { title: order.mode.to_string(), rows: rows.collect(), note: String::new() }
}

fn watch_row(label: String, run: &StoredRun) -> Row {
    let summary = &run.summary;
    let about = [summary.outcome_or("unfinished")]
        .into_iter()
        .chain(summary.notes())
        .collect::<Vec<_>>()
        .join(", ");
    Row::new(label, Effect::Ask(Request::WatchStored(run.clone())))
        .help(format!("Watch the replay: {}, {about}.", clock(summary.ticks)))
}

fn scores(menu: &Menu, archive: &Archive) -> Page {
    let tables = archive.tables();
    let mut rows = Vec::new();
    if let Some((table, runs)) = tables.iter().nth(menu.table % tables.len().max(1)) {
        rows.push(Dial::Table(tables.len()).row("Table", table.title()));
        rows.extend((1..).zip(runs).map(|(place, run)| {
            let row = watch_row(format!("{place}.  {}", grouped(run.summary.score)), run);
            Row {
                apart: place == 1,
                ..row.value(format!("{}     {}", extent(&run.summary), run.summary.date()))
            }
        }));
    }
    let note = if rows.is_empty() { "No scores yet. Finish a run to set one." } else { "" };
    rows.push(Row::back());
    Page { title: "High scores".into(), rows, note: note.into() }
}

fn replays(archive: &Archive) -> Page {
    let runs = archive.recent().map(|run| {
        watch_row(Table::of(&run.summary).title(), run).value(format!(
            "{}   {}",
            progress(&run.summary),
            run.summary.date()
        ))
    });
    let note = if archive.runs.is_empty() { "Your latest runs will be listed here." } else { "" };
    Page { title: "Replays".into(), rows: runs.chain([Row::back()]).collect(), note: note.into() }
}

fn pause(source: RunSource, quit_asked: bool) -> Page {
    let saved = if source == RunSource::Live { "Leaving saves your run." } else { "" };
    let rows = vec![
        Row::new("Resume", Effect::Ask(Request::Resume)),
        match source {
            RunSource::Replay => Row::new("Take over", Effect::Ask(Request::TakeOver))
                .help("Play on from here, unranked."),
            _ => Row::new("Restart", Effect::Open(MenuPage::ConfirmRestart)),
        },
        Row::new("Settings", Effect::Open(MenuPage::Settings)),
        Row::new("Main menu", Effect::Ask(Request::MainMenu)).help(saved),
        Row::new("Quit", Effect::Quit).help(saved),
    ];
    Page {
        title: "Paused".into(),
        rows,
        note: if quit_asked { "Q again to quit" } else { "Esc to resume · Q to quit" }.into(),
    }
}

fn confirm_restart() -> Page {
    let rows = vec![
        Row::new("Keep playing this run", Effect::Back),
        Row::new("Restart", Effect::Ask(Request::Restart)),
    ];
    Page { title: "Restart?".into(), rows, note: "This run will stay among the replays.".into() }
}

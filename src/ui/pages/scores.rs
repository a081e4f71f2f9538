//! The tables of high scores.

use bevy::prelude::*;

use super::run_rows::{extent, kit, watch_row};
use crate::input::Prompts;
use crate::storage::Archive;
use crate::ui::menu::{Dialog, MenuPage, Row, wrapped};
use crate::words::{Words, fl};

pub const PAGE: MenuPage = MenuPage("Scores");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TableShown>().add_systems(OnEnter(PAGE), spawn_page);
}

#[derive(Resource, Default)]
struct TableShown(usize);

fn spawn_page(
    mut commands: Commands,
    words: Res<Words>,
    archive: Res<Archive>,
    shown: Res<TableShown>,
    prompts: Prompts,
) {
    let count = archive.tables.len();
    let mut dialog = Dialog { min_width: 370.0, ..Dialog::new(fl!(words, "high-scores"), []) };
    match archive.tables.iter().nth(wrapped(shown.0, 0, count)) {
        None => dialog.note = fl!(words, "no-scores"),
        Some((table, runs)) => {
            let turn = move |shown: &mut TableShown, step| shown.0 = wrapped(shown.0, step, count);
            dialog.rows.push(Row::dial(fl!(words, "table"), table.title(&words), turn));
            dialog.rows.extend((1..).zip(runs).map(|(place, run): (u32, _)| {
                let label = fl!(
                    words,
                    "score-row",
                    place = place,
                    points = words.grouped(run.summary.score)
                );
                let label = words.tags([label].into_iter().chain(words.player(run.summary.name())));
                let facts = words.tags(
                    kit(&words, &run.summary)
                        .into_iter()
                        .chain([extent(&words, &run.summary), words.date(run.summary.date())]),
                );
                watch_row(&words, &prompts, label, run).value(facts).apart_if(place == 1)
            }));
        }
    }
    dialog.rows.push(Row::back(&words));
    commands.spawn(dialog.on(PAGE));
}

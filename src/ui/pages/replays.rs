//! The latest runs.

use bevy::prelude::*;

use super::friends;
use super::run_rows::{kind, progress, watch_row};
use crate::input::Prompts;
use crate::storage::Archive;
use crate::ui::menu::{Dialog, MenuPage, Row};
use crate::words::{Words, fl};

pub const PAGE: MenuPage = MenuPage("Replays");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), spawn_page);
}

fn spawn_page(mut commands: Commands, words: Res<Words>, archive: Res<Archive>, prompts: Prompts) {
    let rows = archive.recent().map(|run| {
        let facts = words.tags([progress(&words, &run.summary), words.date(run.summary.date())]);
        watch_row(&words, &prompts, kind(&words, &run.summary), run).value(facts)
    });
    let note = if archive.runs.is_empty() { fl!(words, "no-replays") } else { String::new() };
    let friends = Row::new(fl!(words, "friends"))
        .value(archive.friends.len().to_string())
        .opens(friends::PAGE)
        .help(fl!(words, "friends-note"));
    let dialog = Dialog::new(
        fl!(words, "replays"),
        rows.chain([friends.apart(), Row::back(&words).apart_if(false)]),
    );
    commands.spawn(Dialog { note, ..dialog }.on(PAGE));
}

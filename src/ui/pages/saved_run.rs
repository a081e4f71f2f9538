//! What can be done with one saved run.

use bevy::prelude::*;

use super::confirm_delete::{self, SelectedSave};
use super::run_rows::{continue_row, kind, progress};
use crate::ui::menu::{Dialog, MenuPage, Row};
use crate::words::{Words, fl};

pub const PAGE: MenuPage = MenuPage("Saved run");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), spawn_page);
}

fn spawn_page(mut commands: Commands, words: Res<Words>, selected: Res<SelectedSave>) {
    let summary = &selected.run.summary;
    let rows = [
        continue_row(&words, &selected.run),
        Row::new(fl!(words, "delete")).opens(confirm_delete::PAGE),
        Row::back(&words),
    ];
    let note = words.tags([kind(&words, summary), progress(&words, summary)]);
    commands.spawn(Dialog { note, ..Dialog::new(fl!(words, "saved-run"), rows) }.on(PAGE));
}

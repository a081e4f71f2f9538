//! Asks before a saved run is deleted.

use std::sync::Arc;

use bevy::prelude::*;

use super::run_rows::progress;
use crate::storage::{self, Disk, StoredRun};
use crate::ui::focus::Chosen;
use crate::ui::menu::{Dialog, MenuPage, PageTurn, Row};
use crate::words::{Words, fl};

pub const PAGE: MenuPage = MenuPage("Confirm delete");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), spawn_page);
}

#[derive(Resource, Clone)]
pub struct SelectedSave {
    pub run: Arc<StoredRun>,
    /// The page that it was selected on.
    pub list: MenuPage,
}

fn spawn_page(mut commands: Commands, words: Res<Words>, selected: Res<SelectedSave>) {
    let rows = [
        Row::new(fl!(words, "keep-saved-run")).turns_page(PageTurn::Back),
        Row::new(fl!(words, "delete"))
            .value(progress(&words, &selected.run.summary))
            .observe(delete)
            .turns_page(PageTurn::BackTo(selected.list)),
    ];
    let dialog = Dialog::new(fl!(words, "delete-question"), rows);
    commands.spawn(Dialog { note: fl!(words, "delete-note"), ..dialog }.on(PAGE));
}

fn delete(_: On<Chosen>, mut commands: Commands, selected: Res<SelectedSave>, disk: Res<Disk>) {
    let path = selected.run.path.clone();
    disk.later(move |store| store.delete(&path));
    // The list must not offer it for one more frame.
    disk.wait();
    commands.run_system_cached(storage::take_reports);
}

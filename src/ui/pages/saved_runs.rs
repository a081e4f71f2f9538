//! Every run that can be continued.

use bevy::prelude::*;

use super::confirm_delete::SelectedSave;
use super::run_rows::{kind, progress};
use super::saved_run;
use crate::storage::Archive;
use crate::ui::focus::Chosen;
use crate::ui::menu::{Dialog, MenuPage, Row};
use crate::words::{Words, fl};

pub const PAGE: MenuPage = MenuPage("Saved runs");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), spawn_page);
}

fn spawn_page(mut commands: Commands, words: Res<Words>, archive: Res<Archive>) {
    let rows = archive.saves.iter().map(|save| {
        let selected = SelectedSave { run: save.clone(), list: PAGE };
        Row::new(kind(&words, &save.summary))
            .value(
                words
                    .tags([progress(&words, &save.summary), words.local_time(save.summary.played)]),
            )
            .observe(move |_: On<Chosen>, mut commands: Commands| {
                commands.insert_resource(selected.clone())
            })
            .opens(saved_run::PAGE)
    });
    let dialog = Dialog::new(fl!(words, "saved-runs"), rows.chain([Row::back(&words)]));
    commands.spawn(Dialog { note: fl!(words, "saved-runs-note"), ..dialog }.on(PAGE));
}

//! The way in and out for files, where there is no folder to put them in.

use bevy::prelude::*;

use super::own_rules::OwnRules;
use crate::session::PickFiles;
use crate::storage::Disk;
use crate::text::elided;
use crate::ui::focus::Chosen;
use crate::ui::menu::{Dialog, MenuPage, Row};
use crate::words::{Words, fl};
use crate::{rules, toml_file};

pub const PAGE: MenuPage = MenuPage("Files");
const NAME_ROOM: usize = 32;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), spawn_page);
}

fn spawn_page(mut commands: Commands, words: Res<Words>, own_rules: Res<OwnRules>) {
    let download = |label: String, name: String, text: String| {
        let hand_over = move |_: On<Chosen>, disk: Res<Disk>| {
            let (name, text) = (name.clone(), text.clone());
            disk.later(move |store| store.hand_over(&name, text.as_bytes()));
        };
        let row = Row::new(label).value(fl!(words, "download"));
        row.help(fl!(words, "download-help")).observe(hand_over)
    };
    let open = Row::new(fl!(words, "open-files")).help(fl!(words, "open-files-help"));
    let built_in =
        download(fl!(words, "built-in-rules"), "rules.toml".into(), rules::built_in_text());
    let own = own_rules.files().iter().filter_map(|file| {
        let name = file.file_name()?.display().to_string();
        Some(download(elided(&name, NAME_ROOM), name, toml_file::read(file).ok()?))
    });
    let rows = [open.writes(PickFiles), built_in.apart()].into_iter().chain(own);
    commands.spawn(Dialog::new(fl!(words, "files"), rows.chain([Row::back(&words)])).on(PAGE));
}

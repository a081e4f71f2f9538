//! The field manual, from the title and from pause.

mod catalogues;
mod records;
mod scoring;

use bevy::prelude::*;

use crate::ui::menu::{Dialog, MenuPage, Row};
use crate::words::{Words, fl};

pub const PAGE: MenuPage = MenuPage("Manual");

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((catalogues::plugin, records::plugin, scoring::plugin))
        .add_systems(OnEnter(PAGE), spawn_page);
}

fn spawn_page(mut commands: Commands, words: Res<Words>) {
    let rows = [
        Row::new(fl!(words, "manual-scoring")).opens(scoring::PAGE),
        Row::new(fl!(words, "manual-feats")).opens(records::FEATS),
        Row::new(fl!(words, "manual-invaders")).opens(catalogues::INVADERS),
        Row::new(fl!(words, "manual-upgrades")).opens(catalogues::UPGRADES),
        Row::new(fl!(words, "manual-evolutions")).opens(catalogues::EVOLUTIONS),
        Row::new(fl!(words, "manual-statistics")).opens(records::STATISTICS),
        Row::back(&words),
    ];
    commands.spawn(
        Dialog { min_width: Dialog::NARROW, ..Dialog::new(fl!(words, "field-manual"), rows) }
            .on(PAGE),
    );
}

//! Asks before a run is given up.

use bevy::prelude::*;

use crate::session::Launch;
use crate::ui::menu::{Dialog, MenuPage, PageTurn, Row};
use crate::words::{Words, fl};

pub const PAGE: MenuPage = MenuPage("Confirm restart");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), spawn_page);
}

fn spawn_page(mut commands: Commands, words: Res<Words>) {
    let rows = [
        Row::new(fl!(words, "keep-playing")).turns_page(PageTurn::Back),
        Row::new(fl!(words, "restart")).asks(Launch::Restart),
    ];
    let dialog = Dialog::new(fl!(words, "restart-question"), rows);
    commands.spawn(
        Dialog { note: fl!(words, "restart-note"), min_width: Dialog::NARROW, ..dialog }.on(PAGE),
    );
}

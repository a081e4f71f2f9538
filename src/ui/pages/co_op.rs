//! The modes for two.

use bevy::prelude::*;
use strum::VariantArray;

use super::cannon_dial::cannon_dial;
use super::new_run::Play;
use crate::career::Unlocks;
use crate::game::{Players, Seat};
use crate::input::Prompts;
use crate::rules::{Mode, Rules};
use crate::settings::Action;
use crate::ui::menu::{Dialog, MenuPage, Row};
use crate::words::{Words, fl};

pub const PAGE: MenuPage = MenuPage("Co-op");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), spawn_page);
}

fn spawn_page(mut commands: Commands, words: Res<Words>, unlocks: Unlocks, prompts: Prompts) {
    let players = Players::Two;
    let modes = Mode::VARIANTS
        .iter()
        .filter(|&&mode| Rules::default().mode(mode).co_op && unlocks.has_mode(mode));
    let rows = modes.map(|&mode| {
        Row::new(words.term("mode", mode)).writes(Play { players, ..Play::solo(mode) })
    });
    let note = fl!(
        words,
        "co-op-keys",
        move1 = prompts.movement(players, Seat::First),
        fire1 = prompts.action(players, Seat::First, Action::Fire),
        move2 = prompts.movement(players, Seat::Second),
        fire2 = prompts.action(players, Seat::Second, Action::Fire)
    );
    let cannons = players.seats().iter().filter_map(|&seat| {
        cannon_dial(fl!(words, "cannon-of-player", player = seat.number()), seat, &unlocks, &words)
            .map(|dial| dial.apart_if(seat == Seat::First))
    });
    let dialog =
        Dialog::new(fl!(words, "co-op-title"), rows.chain(cannons).chain([Row::back(&words)]));
    commands.spawn(Dialog { note, ..dialog }.on(PAGE));
}

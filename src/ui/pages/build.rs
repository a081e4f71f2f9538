//! The run's cannons and upgrades, each with what it does.

use bevy::prelude::*;

use crate::game::RunSetup;
use crate::game::loadout::Loadout;
use crate::rules::Rules;
use crate::text::elided;
use crate::ui::card_face::CardPrinter;
use crate::ui::menu::{Dialog, MenuPage, Row};
use crate::words::{Words, fl};

pub const PAGE: MenuPage = MenuPage("Build");

const NAME_ROOM: usize = 28;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), spawn_page);
}

fn spawn_page(
    mut commands: Commands,
    setup: Res<RunSetup>,
    loadout: Res<Loadout>,
    rules: Res<Rules>,
    words: Res<Words>,
    printer: CardPrinter,
) {
    let cannons = setup.cannons[..setup.players.count()].iter().map(|&cannon| {
        Row::new(words.term("cannon", cannon))
            .value(fl!(words, "cannon"))
            .help(words.term("cannon-help", cannon))
    });
    let upgrades = loadout.upgrades.iter().map(|&(id, level)| {
        let (rank, _) = printer.rank(id, level);
        let help = [words.upgrade_text(&rules, id)]
            .into_iter()
            .chain(printer.lead(id).map(|(lead, _)| lead));
        Row::new(elided(&words.upgrade(&rules, id), NAME_ROOM)).value(rank).help(words.tags(help))
    });
    let twists = (1_u8..).zip(setup.twists(&rules)).map(|(level, id)| {
        let origin = if setup.threat.0 > 0 {
            fl!(words, "threat-tag", level = level)
        } else {
            fl!(words, "twist")
        };
        Row::new(elided(&words.twist(rules.untwisted(), id), NAME_ROOM))
            .value(origin)
            .help(words.twist_text(rules.untwisted(), id))
    });
    let rows = cannons.chain(twists).chain(upgrades).chain([Row::back(&words)]);
    commands
        .spawn(Dialog { min_width: 370.0, ..Dialog::new(fl!(words, "your-build"), rows) }.on(PAGE));
}

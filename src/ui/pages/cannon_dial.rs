//! The choice of a cannon, on the title and for each co-op player.

use crate::game::Seat;
use crate::settings::Settings;
use crate::ui::menu::{Row, cycled};
use crate::words::Words;

pub fn cannon_dial(label: String, seat: Seat, settings: &Settings, words: &Words) -> Row {
    let chosen = settings.cannons()[seat as usize];
    let turn = move |settings: &mut Settings, step| {
        let cannon =
            if seat == Seat::First { &mut settings.cannon } else { &mut settings.second_cannon };
        *cannon = cycled(*cannon, step);
    };
    Row::dial(label, words.term("cannon", chosen), turn).help(words.term("cannon-help", chosen))
}

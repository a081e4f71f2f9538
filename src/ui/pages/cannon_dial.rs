//! The choice of a cannon, on the title and for each co-op player.

use crate::career::Unlocks;
use crate::game::Seat;
use crate::settings::Settings;
use crate::ui::menu::{Row, wrapped};
use crate::words::Words;

/// None until there is a choice.
pub fn cannon_dial(label: String, seat: Seat, unlocks: &Unlocks, words: &Words) -> Option<Row> {
    let (open, chosen) = (unlocks.cannons(), unlocks.chosen_cannons()[seat as usize]);
    let place = open.iter().position(|&cannon| cannon == chosen).filter(|_| open.len() > 1)?;
    let turn = move |settings: &mut Settings, step| {
        let cannon =
            if seat == Seat::First { &mut settings.cannon } else { &mut settings.second_cannon };
        *cannon = open[wrapped(place, step, open.len())];
    };
    Some(
        Row::dial(label, words.term("cannon", chosen), turn)
            .help(words.term("cannon-help", chosen)),
    )
}

//! The run that a link to the page names, as in `?mode=endless&seed=7&cannon=prism`.

use std::fmt::Display;

use strum::VariantArray;

use crate::game::Seed;
use crate::rules::Mode;
use crate::session::RunOrder;

/// None if it names no run. Hosts add parts of their own, so only a known one can be wrong, and is returned.
pub fn order(query: &str) -> Result<Option<RunOrder>, String> {
    let mut order = None::<RunOrder>;
    for part in query.split('&') {
        let (name, value) = part.split_once('=').unwrap_or((part, ""));
        let mut changed = order.clone().unwrap_or_default();
        let understood = match name.to_ascii_lowercase().as_str() {
            "mode" => {
                named(value).filter(|&mode| mode != Mode::Practice).map(|mode| changed.mode = mode)
            }
            "seed" => value.parse().ok().map(|seed| changed.seed = Some(Seed(seed))),
            "cannon" => named(value).map(|cannon| changed.cannons[0] = cannon),
            "difficulty" => named(value).map(|difficulty| changed.difficulty = difficulty),
            _ => continue,
        };
        understood.ok_or(part)?;
        order = Some(changed);
    }
    Ok(order)
}

fn named<T: VariantArray + Display + Copy>(word: &str) -> Option<T> {
    T::VARIANTS.iter().copied().find(|variant| variant.to_string().eq_ignore_ascii_case(word))
}

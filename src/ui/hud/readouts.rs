//! The numbers and bars that change from tick to tick.

use bevy::prelude::*;

use crate::game::loadout::Loadout;
use crate::game::player::Cannon;
use crate::game::scoring::{Score, Streak};
use crate::game::{Clock, Players, RunSetup, Seat};
use crate::input::Prompts;
use crate::rules::{Id, Pickup, Rules, Stat, Stats};
use crate::settings::Action;
use crate::text::{clock, grouped};
use crate::ui::widgets::{fill, write};

/// Text that changes too often to build the panels anew for.
#[derive(Component, Clone, Copy)]
pub(super) enum Readout {
    Score,
    /// The best ranked score, and whether this run could take its place.
    Best {
        best: Option<u64>,
        at_stake: bool,
    },
    Streak,
    Time,
    Lance(Seat),
}

#[derive(Component, Clone, Copy)]
pub(super) enum Gauge {
    Streak,
    Lance(Seat),
    Boost(Id<Pickup>),
}

pub(super) fn read_out(
    mut readouts: Query<(&Readout, &mut Text)>,
    mut gauges: Query<(&Gauge, &mut Node)>,
    cannons: Query<(&Seat, &Cannon)>,
    (score, streak, loadout, time): (Res<Score>, Res<Streak>, Res<Loadout>, Res<Clock>),
    (rules, stats, setup, prompts): (Res<Rules>, Res<Stats>, Res<RunSetup>, Prompts),
) {
    let lance = |seat: Seat| {
        cannons.iter().find(|(owner, _)| **owner == seat).map_or(0.0, |(_, cannon)| cannon.lance)
    };
    for (readout, text) in &mut readouts {
        let words = match *readout {
            Readout::Score => short(score.points),
            Readout::Best { best, at_stake } => match best {
                Some(best) if at_stake && score.points > best => "★ New best ★".to_owned(),
                Some(best) => format!("Best {}", grouped(best)),
                None => "No best yet".to_owned(),
            },
            Readout::Streak => format!("×{}", streak.multiplier()),
            Readout::Time => clock(time.tick),
            Readout::Lance(seat) => {
                let charge = match lance(seat) {
                    1.0.. => {
                        format!("Ready: {}", prompts.action(setup.players, seat, Action::Lance))
                    }
                    share => format!("{}%", (share * 100.0) as u32),
                };
                if setup.players == Players::Two {
                    format!("P{}  {charge}", seat.number())
                } else {
                    charge
                }
            }
        };
        write(text, words);
    }
    let top = rules.streak.top.0 + stats.count(Stat::StreakTop);
    for (gauge, node) in &mut gauges {
        let share = match *gauge {
            Gauge::Streak if streak.multiplier() >= top => 1.0,
            Gauge::Streak => streak.steps.fract(),
            Gauge::Lance(seat) => lance(seat),
            Gauge::Boost(pickup) => {
                let left = loadout
                    .boosts
                    .iter()
                    .find(|(running, _)| *running == pickup)
                    .map_or(0, |&(_, left)| left);
                left as f32 / rules.pickups[pickup].lasts.ticks().max(1) as f32
            }
        };
        fill(node, share);
    }
}

/// At most six characters, which is what fits the panel at this size.
fn short(points: u64) -> String {
    let units = [(1, ""), (1_000, "K"), (1_000_000, "M"), (1_000_000_000, "G")];
    let mut texts = units.into_iter().map(|(size, unit)| format!("{}{unit}", points / size));
    texts.find(|text| text.len() <= 6).unwrap_or_else(|| "99999G".to_owned())
}

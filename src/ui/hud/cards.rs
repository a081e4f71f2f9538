//! The cards that the panels are stacked from.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::Facts;
use super::readouts::{Gauge, Readout};
use crate::art::palette::Ink;
use crate::game::waves::CurrentWave;
use crate::game::{Mode, Players, RunSetup, Seat};
use crate::input::Prompts;
use crate::replay::Summary;
use crate::rules::{Id, Pickup, Rules};
use crate::settings::Action;
use crate::state::RunSource;
use crate::ui::transport;
use crate::ui::widgets::*;
use crate::view::{Art, seat_ink};

const MAX_LIFE_ICONS: u32 = 5;

fn card(
    parent: &mut ChildSpawnerCommands,
    title: &str,
    contents: impl FnOnce(&mut ChildSpawnerCommands),
) {
    let node = Node {
        width: percent(100),
        padding: UiRect::axes(px(6), px(5)),
        flex_shrink: 0.0,
        ..column(2.0)
    };
    parent.spawn((node, outline(Ink::DUSK))).with_children(|card| {
        card.spawn(heading(title, 1, Ink::STEEL));
        contents(card);
    });
}

pub(super) fn standing(
    left: &mut ChildSpawnerCommands,
    summary: &Summary,
    best: Readout,
    facts: &Facts,
    art: &Art,
) {
    let setup = summary.setup;
    card(left, "Score", |card| {
        card.spawn((
            Readout::Score,
            heading("", if setup.mode.is_classic() { 3 } else { 2 }, Ink::WHITE),
        ));
        card.spawn((best, label("", Ink::YELLOW)));
    });
    if setup.mode.is_classic() {
        return card(left, "Time", |card| {
            card.spawn((Readout::Time, heading("", 2, Ink::MIST)));
        });
    }
    card(left, "Streak", |card| {
        card.spawn((Readout::Streak, heading("", 3, Ink::ORANGE)));
        card.spawn(gauge(Gauge::Streak, 5.0, Ink::ORANGE));
    });
    card(left, "Lance", |card| {
        for &seat in setup.players.seats() {
            card.spawn(gauge(Gauge::Lance(seat), 9.0, seat_ink(seat)));
            card.spawn((Readout::Lance(seat), label("", seat_ink(seat))));
        }
    });
    card(left, "Lives", |card| {
        card.spawn(Node { height: px(10), ..row(4.0) }).with_children(|icons| {
            let few = (1..=MAX_LIFE_ICONS).contains(&facts.lives);
            for _ in 0..if few { facts.lives } else { 1 } {
                icons.spawn(art.clip("life").icon());
            }
            if !few {
                icons.spawn(heading(format!("×{}", facts.lives), 1, Ink::WHITE));
            }
        });
    });
}

/// A running pickup, with the time that it has left.
pub(super) fn boost(left: &mut ChildSpawnerCommands, id: Id<Pickup>, rules: &Rules, art: &Art) {
    let pickup = &rules.pickups[id];
    let bar = (
        Node { flex_grow: 1.0, ..column(1.0) },
        children![label(&pickup.name.0, Ink::LIME), gauge(Gauge::Boost(id), 4.0, Ink::LIME)],
    );
    left.spawn((spread(), children![art.clip(&pickup.sprite).icon(), bar]));
}

pub(super) fn place(
    right: &mut ChildSpawnerCommands,
    summary: &Summary,
    wave: &CurrentWave,
    rules: &Rules,
) {
    let setup = summary.setup;
    card(right, &setup.mode.to_string(), |card| {
        let number = wave.start.wave.0;
        match setup.mode {
            Mode::Classic => {
                card.spawn(paragraph("Let nothing land.", Ink::WHITE));
            }
            Mode::Campaign => {
                card.spawn(heading(
                    format!("{number}/{}", setup.mode.last_start(rules).0),
                    2,
                    Ink::WHITE,
                ));
            }
            _ => {
                card.spawn(heading(number.to_string(), 2, Ink::WHITE));
            }
        }
        if !setup.mode.is_classic() {
            card.spawn(paragraph(wave.plan.wave.name.0.clone(), Ink::CYAN));
        }
        if setup.mode == Mode::Campaign {
            route(card, wave.plan.place, rules.sectors[wave.plan.sector].waves.len());
        }
        card.spawn(label(
            setup.day().map_or(setup.difficulty.to_string(), |day| day.to_string()),
            Ink::STEEL,
        ));
        if !summary.notes().is_empty() {
            card.spawn(paragraph(summary.notes().join(", "), Ink::STEEL));
        }
    });
}

/// A mark for each wave of the sector. The one in play stands taller.
fn route(card: &mut ChildSpawnerCommands, place: usize, waves: usize) {
    card.spawn(Node { width: px(80), height: px(8), ..row(2.0) }).with_children(|marks| {
        for wave in 0..waves {
            let (height, ink) = match wave.cmp(&place) {
                Ordering::Less => (3, Ink::CYAN),
                Ordering::Equal => (7, Ink::WHITE),
                Ordering::Greater => (3, Ink::DARK_SLATE),
            };
            marks.spawn((
                Node { width: px(12), height: px(height), ..default() },
                BackgroundColor(ink.colour()),
            ));
        }
    });
}

pub(super) fn upgrades(right: &mut ChildSpawnerCommands, facts: &Facts, rules: &Rules, art: &Art) {
    card(right, "Upgrades", |card| {
        card.spawn(Node { flex_wrap: FlexWrap::Wrap, row_gap: px(3), ..row(3.0) }).with_children(
            |grid| {
                for &(upgrade, level) in facts.upgrades.iter().take(20) {
                    let pip = (
                        Node { width: px(3), height: px(2), ..default() },
                        BackgroundColor(Ink::YELLOW.colour()),
                    );
                    let pips = (
                        row(1.0),
                        Children::spawn(SpawnIter(std::iter::repeat_n(pip, level.min(4) as usize))),
                    );
                    grid.spawn((
                        column(1.0),
                        children![art.clip(&rules.upgrades[upgrade].sprite).icon(), pips],
                    ));
                }
            },
        );
    });
}

pub(super) fn controls(
    right: &mut ChildSpawnerCommands,
    setup: RunSetup,
    source: RunSource,
    prompts: &Prompts,
) {
    let line = |card: &mut ChildSpawnerCommands, name: &str, keys: String| {
        card.spawn(pair(name, keys, Ink::WHITE));
    };
    let pause = prompts.action(Players::One, Seat::First, Action::Pause);
    match source {
        RunSource::Bot { demo: true } => card(right, "Demo", |card| {
            card.spawn(label("Press any key", Ink::WHITE));
        }),
        RunSource::Bot { .. } => card(right, "Bot", |card| line(card, "Pause", pause)),
        RunSource::Replay => card(right, "Replay", |card| {
            for (name, key, pad) in transport::CONTROLS {
                line(card, name, prompts.either(key, pad).to_owned());
            }
        }),
        RunSource::Live => card(right, "Controls", |card| {
            let actions: &[Action] = if setup.mode.is_classic() {
                &[Action::Fire]
            } else {
                &[Action::Fire, Action::Pull, Action::Lance]
            };
            for &seat in setup.players.seats() {
                let ink = if setup.players == Players::Two { seat_ink(seat) } else { Ink::WHITE };
                let name = if setup.players == Players::Two {
                    format!("P{} move", seat.number())
                } else {
                    "Move".to_owned()
                };
                card.spawn(pair(&name, prompts.movement(setup.players, seat), ink));
                for &action in actions {
                    card.spawn(pair(
                        &action.to_string(),
                        prompts.action(setup.players, seat, action),
                        ink,
                    ));
                }
            }
            line(card, "Pause", pause);
        }),
    }
}

//! The two panels beside the field.

use bevy::prelude::*;

use super::ScreenSystems;
use super::widgets::*;
use crate::art::palette::Ink;
use crate::game::loadout::Loadout;
use crate::game::player::{Cannon, Lives};
use crate::game::scoring::{Score, Streak};
use crate::game::waves::CurrentWave;
use crate::game::{Clock, Mode, Players, RunSetup, Seat};
use crate::input::Prompts;
use crate::replay::{Playback, Recorder, Summary};
use crate::rules::{Band, Id, Pickup, Rules, Stat, Stats, Upgrade, field};
use crate::settings::Action;
use crate::state::{InRun, RunSource};
use crate::storage::Archive;
use crate::text::{clock, grouped};
use crate::view::{Art, band_ink, seat_ink};

const MAX_LIFE_ICONS: u32 = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (lay_out, read_out).chain().in_set(ScreenSystems).run_if(in_state(InRun)),
    );
}

#[derive(Component, Default)]
struct Hud;

/// Text that changes too often to build the panels anew for.
#[derive(Component, Clone, Copy)]
enum Readout {
    Score,
    Best(u64),
    Streak,
    Time,
    Lance(Seat),
}

#[derive(Component, Clone, Copy)]
enum Gauge {
    Streak,
    Lance(Seat),
    Boost(Id<Pickup>),
}

/// Everything else that the panels show.
#[derive(PartialEq)]
struct Facts {
    lives: u32,
    wave: u32,
    upgrades: Vec<(Id<Upgrade>, u32)>,
    boosts: Vec<Id<Pickup>>,
    marks: usize,
}

fn lay_out(
    mut screen: Screen<Hud>,
    mut shown: Local<Option<Facts>>,
    (rules, art, archive, prompts): (Res<Rules>, Res<Art>, Res<Archive>, Prompts),
    (wave, lives, loadout): (Res<CurrentWave>, Res<Lives>, Res<Loadout>),
    (source, recorder, playback): (Res<RunSource>, Option<Res<Recorder>>, Option<Res<Playback>>),
) {
    let Some(summary) = recorder
        .as_ref()
        .map(|recorder| &recorder.0.summary)
        .or(playback.as_ref().map(|playback| &playback.summary))
    else {
        return;
    };
    let boosts = loadout.boosts.iter().map(|&(pickup, _)| pickup).collect();
    let facts = Facts {
        lives: lives.0,
        wave: wave.start.wave.0,
        upgrades: loadout.upgrades.clone(),
        boosts,
        marks: summary.marks.len(),
    };
    if screen.is_shown()
        && shown.as_ref() == Some(&facts)
        && !source.is_changed()
        && !prompts.is_changed()
    {
        return;
    }
    let panel = |left| Node {
        padding: UiRect::axes(px(8), px(10)),
        row_gap: px(7),
        overflow: Overflow::clip(),
        ..area(left, 0.0, PANEL_WIDTH - 6.0, field::TOP)
    };
    screen.show(Depth::Hud, whole_screen()).insert(DespawnOnExit(InRun)).with_children(|hud| {
        hud.spawn(panel(0.0)).with_children(|left| {
            standing(left, summary, archive.best_for(summary).unwrap_or(0), &facts, &art);
            for &pickup in &facts.boosts {
                let bar = (
                    Node { flex_grow: 1.0, ..column(1.0) },
                    children![
                        label(rules.pickups[pickup].name.0.clone(), Ink::LIME),
                        gauge(Gauge::Boost(pickup), 4.0, Ink::LIME)
                    ],
                );
                left.spawn((
                    spread(),
                    children![art.clip(&rules.pickups[pickup].sprite).icon(), bar],
                ));
            }
        });
        hud.spawn(panel(PANEL_WIDTH + field::WIDTH + 6.0)).with_children(|right| {
            place(right, summary, &wave, &rules);
            if !facts.upgrades.is_empty() {
                upgrades(right, &facts, &rules, &art);
            }
            right.spawn(Node { flex_grow: 1.0, ..default() });
            controls(right, summary.setup, *source, &prompts);
        });
        if !summary.setup.mode.is_classic() {
            let tops = [field::TOP - 22.0, rules.bands.middle_below.0, rules.bands.low_below.0];
            for (band, top) in Band::ALL.into_iter().zip(tops) {
                let corner = Node {
                    align_items: AlignItems::Start,
                    ..area(PANEL_WIDTH + 6.0, field::TOP - top + 2.0, 30.0, 10.0)
                };
                hud.spawn((
                    corner,
                    children![heading(
                        format!("×{}", rules.bands.multiplier(band)),
                        1,
                        band_ink(band)
                    )],
                ));
            }
        }
    });
    *shown = Some(facts);
}

fn card(
    parent: &mut ChildSpawnerCommands,
    title: &str,
    contents: impl FnOnce(&mut ChildSpawnerCommands),
) {
    let node = Node {
        width: percent(100),
        padding: UiRect::axes(px(5), px(4)),
        flex_shrink: 0.0,
        ..column(2.0)
    };
    parent.spawn(framed(node, Ink::DUSK)).insert(BackgroundColor(Color::NONE)).with_children(
        |card| {
            card.spawn(heading(title, 1, Ink::STEEL));
            contents(card);
        },
    );
}

fn standing(
    left: &mut ChildSpawnerCommands,
    summary: &Summary,
    best: u64,
    facts: &Facts,
    art: &Art,
) {
    let setup = summary.setup;
    card(left, "Score", |card| {
        card.spawn((
            Readout::Score,
            heading("", if setup.mode.is_classic() { 3 } else { 2 }, Ink::WHITE),
        ));
        card.spawn((
            Readout::Best(if summary.is_ranked() || best > 0 { best } else { u64::MAX }),
            label("", Ink::YELLOW),
        ));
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

fn place(right: &mut ChildSpawnerCommands, summary: &Summary, wave: &CurrentWave, rules: &Rules) {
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
        card.spawn(label(
            setup.day().map_or(setup.difficulty.to_string(), |day| day.to_string()),
            Ink::STEEL,
        ));
        if !summary.notes().is_empty() {
            card.spawn(paragraph(summary.notes().join(", "), Ink::STEEL));
        }
    });
}

fn upgrades(right: &mut ChildSpawnerCommands, facts: &Facts, rules: &Rules, art: &Art) {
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

fn controls(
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
            for (name, key, pad) in super::transport::CONTROLS {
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
                    format!("P{} move", seat as u8 + 1)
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

fn read_out(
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
            Readout::Best(u64::MAX) => "Unranked".to_owned(),
            Readout::Best(best) if best > 0 && score.points > best => "★ New best ★".to_owned(),
            Readout::Best(best) => format!("Best {}", grouped(best)),
            Readout::Streak => format!("×{}", streak.multiplier()),
            Readout::Time => clock(time.tick),
            Readout::Lance(seat) if lance(seat) >= 1.0 => {
                format!("Ready: {}", prompts.action(setup.players, seat, Action::Lance))
            }
            Readout::Lance(seat) => format!("{}%", (lance(seat) * 100.0) as u32),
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

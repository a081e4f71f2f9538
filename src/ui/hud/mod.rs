//! The two panels beside the field.

mod cards;
mod readouts;

use bevy::prelude::*;

use super::ScreenSystems;
use super::widgets::*;
use crate::game::loadout::Loadout;
use crate::game::player::Lives;
use crate::game::waves::CurrentWave;
use crate::game::{Ending, Outcome, RunPhase};
use crate::input::Prompts;
use crate::replay::{Playback, Recorder};
use crate::rules::{Band, Id, Pickup, Rules, Upgrade, field};
use crate::state::{InRun, RunSource};
use crate::storage::Archive;
use crate::view::{Art, band_ink};
use readouts::Readout;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (lay_out, readouts::read_out).chain().in_set(ScreenSystems).run_if(in_state(InRun)),
    );
}

#[derive(Component, Default)]
struct Hud;

/// What the panels are built from. They are built anew when it changes.
#[derive(PartialEq)]
struct Facts {
    lives: u32,
    wave: u32,
    upgrades: Vec<(Id<Upgrade>, u32)>,
    boosts: Vec<Id<Pickup>>,
    marks: usize,
    bands: bool,
}

fn lay_out(
    mut screen: Screen<Hud>,
    mut shown: Local<Option<Facts>>,
    (rules, art, archive, prompts): (Res<Rules>, Res<Art>, Res<Archive>, Prompts),
    (wave, lives, loadout): (Res<CurrentWave>, Res<Lives>, Res<Loadout>),
    (phase, ending): (Res<RunPhase>, Option<Res<Ending>>),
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
        bands: !summary.setup.mode.is_classic()
            && !matches!(*phase, RunPhase::Pick(_))
            && ending.is_none_or(|ending| ending.outcome != Outcome::Victory),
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
            let at_stake = *source == RunSource::Live && summary.is_ranked();
            let best = Readout::Best { best: archive.best_for(summary), at_stake };
            cards::standing(left, summary, best, &facts, &art);
            facts.boosts.iter().for_each(|&pickup| cards::boost(left, pickup, &rules, &art));
        });
        hud.spawn(panel(PANEL_WIDTH + field::WIDTH + 6.0)).with_children(|right| {
            cards::place(right, summary, &wave, &rules);
            if !facts.upgrades.is_empty() {
                cards::upgrades(right, &facts, &rules, &art);
            }
            right.spawn(Node { flex_grow: 1.0, ..default() });
            cards::controls(right, summary.setup, *source, &prompts);
        });
        if facts.bands {
            band_labels(hud, &rules);
        }
    });
    *shown = Some(facts);
}

fn band_labels(hud: &mut ChildSpawnerCommands, rules: &Rules) {
    let tops = [field::TOP - 22.0, rules.bands.middle_below.0, rules.bands.low_below.0];
    for (band, top) in Band::ALL.into_iter().zip(tops) {
        let corner = Node {
            align_items: AlignItems::Start,
            ..area(PANEL_WIDTH + 6.0, field::TOP - top + 2.0, 30.0, 10.0)
        };
        hud.spawn((
            corner,
            children![heading(format!("×{}", rules.bands.multiplier(band)), 1, band_ink(band))],
        ));
    }
}

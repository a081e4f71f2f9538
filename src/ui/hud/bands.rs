//! What each band of the sky pays, written at its edge.

use bevy::prelude::*;

use crate::game::{Pick, RunPhase};
use crate::rules::{Band, ModeRules, Rules, Stats, field};
use crate::state::{InRun, RunSystems};

use crate::ui::screen::{Depth, ScreenSystems, screen};
use crate::ui::widgets::*;
use crate::view::{Stage, band_ink};

pub(super) fn plugin(app: &mut App) {
    let has_bands = |mode: Res<ModeRules>| mode.bands;
    app.add_systems(OnEnter(InRun), spawn_labels.in_set(RunSystems::Use).run_if(has_bands))
        .add_systems(
            Update,
            (follow_the_tide, show).in_set(ScreenSystems::Fill).run_if(in_state(InRun)),
        );
}

#[derive(Component)]
struct BandLabels;

#[derive(Component)]
struct BandLabel(Band);

fn follow_the_tide(labels: Query<(&BandLabel, &mut Node)>, rules: Res<Rules>, stats: Res<Stats>) {
    let bands = rules.bands.with(&stats);
    let tops = [field::TOP - 22.0, bands.middle_below.0, bands.low_below.0];
    for (&BandLabel(band), node) in labels {
        node.map_unchanged(|node| &mut node.top)
            .set_if_neq(px(field::TOP - tops[band as usize] + 2.0));
    }
}

fn spawn_labels(mut commands: Commands, rules: Res<Rules>) {
    let labels = Band::ALL.into_iter().map(|band| {
        let text = heading(format!("×{}", rules.bands.multiplier(band)), 1, band_ink(band));
        (BandLabel(band), text, pinned(6.0, 0.0, default()))
    });
    commands.spawn((
        screen("Band labels", Depth::Hud, column(0.0)),
        BandLabels,
        DespawnOnExit(InRun),
        children![(block(field::WIDTH, field::TOP), Children::spawn(each(labels)))],
    ));
}

fn show(
    mut labels: Single<&mut Visibility, With<BandLabels>>,
    stage: Res<Stage>,
    phase: Res<RunPhase>,
) {
    labels.set_if_neq(visible(
        *stage == Stage::Battlefield && !matches!(*phase, RunPhase::Pick(Pick { guard: 0, .. })),
    ));
}

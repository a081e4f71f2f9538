//! What each band of the sky pays, written at its edge.

use bevy::prelude::*;

use crate::game::{Ending, Outcome};
use crate::rules::{Band, ModeRules, Rules, Stats, field};
use crate::state::{GameState, InRun, RunSystems};
use crate::ui::moment::Moment;
use crate::ui::screen::{Depth, ScreenSystems, screen};
use crate::ui::widgets::*;
use crate::view::band_ink;

pub(super) fn plugin(app: &mut App) {
    let has_bands = |mode: Res<ModeRules>| mode.bands;
    let won = |ending: Option<Res<Ending>>| {
        ending.is_some_and(|ending| ending.outcome == Outcome::Victory)
    };
    app.add_systems(OnEnter(InRun), spawn_labels.in_set(RunSystems::Use).run_if(has_bands))
        .add_systems(Update, follow_the_tide.in_set(ScreenSystems::Fill).run_if(in_state(InRun)))
        .add_systems(OnEnter(Moment::Pick), show(false))
        .add_systems(OnExit(Moment::Pick), show(true))
        .add_systems(OnEnter(GameState::GameOver), show(false).run_if(won));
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

fn show(shown: bool) -> impl Fn(Single<&mut Visibility, With<BandLabels>>) {
    move |mut labels| **labels = visible(shown)
}

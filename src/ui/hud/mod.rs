//! The cards around the field. They are spawned for a run, and again for a new shape or language.
//! Each part keeps itself up to date.

mod bands;
mod card;
mod countdown;
mod floor;
mod keys;
mod kit;
mod place;
mod race;
mod standing;

use bevy::prelude::*;

use super::screen::{Depth, ScreenSystems, whole_screen};
use super::widgets::*;
use crate::framing::Canvas;
use crate::game::RunSetup;
use crate::game::arsenal::Arsenal;
use crate::rules::ModeRules;
use crate::state::{InRun, RunSystems};
use crate::view::{Stage, ViewSystems};
use crate::words::Words;
use floor::Floor;

pub(super) fn plugin(app: &mut App) {
    let build = || (spawn_hud, (place::show_place, keys::show_keys)).chain();
    let outdated = resource_changed::<Canvas>.or_eager(resource_changed::<Words>);
    app.add_plugins((
        standing::plugin,
        kit::plugin,
        place::plugin,
        keys::plugin,
        bands::plugin,
        countdown::plugin,
        race::plugin,
    ))
    .add_systems(OnEnter(InRun), build().in_set(RunSystems::Use))
    .add_systems(
        Update,
        (despawn_hud, build())
            .chain()
            .after(ViewSystems::Prepare)
            .before(ScreenSystems::Fill)
            .run_if(outdated.and_then(in_state(InRun))),
    )
    .add_systems(Update, make_way_for_the_dawn.in_set(ScreenSystems::Fill));
}

#[derive(Component)]
struct Hud;

fn make_way_for_the_dawn(mut hud: Single<&mut Visibility, With<Hud>>, stage: Res<Stage>) {
    hud.set_if_neq(visible(!stage.is_dawn()));
}

fn despawn_hud(mut commands: Commands, hud: Single<Entity, With<Hud>>) {
    commands.entity(*hud).despawn();
}

fn spawn_hud(
    mut commands: Commands,
    setup: Res<RunSetup>,
    mode: Res<ModeRules>,
    arsenal: Res<Arsenal>,
    canvas: Res<Canvas>,
    words: Res<Words>,
) {
    let Floor { root, meters, kit, course } = Floor::of(*canvas);
    let hud = (whole_screen("HUD", Depth::Hud, root), Hud, DespawnOnExit(InRun));
    commands.spawn(hud).with_children(|hud| {
        hud.spawn(meters)
            .with_children(|meters| standing::spawn_cards(meters, &setup, &mode, &arsenal, &words));
        let lives = mode.lives.then(|| kit::lives_card(&mode, &words));
        hud.spawn((kit, Children::spawn((each(lives), Spawn(kit::boost_list())))));
        hud.spawn((
            course,
            children![
                place::place_card(),
                race::race_card(&words),
                kit::upgrades_card(),
                keys::keys_card(*canvas)
            ],
        ));
    });
}

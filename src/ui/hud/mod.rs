//! The two panels beside the field. They are spawned once for a run, and each part then keeps
//! itself up to date.

mod bands;
mod card;
mod countdown;
mod keys;
mod kit;
mod place;
mod race;
mod standing;

use bevy::prelude::*;

use super::screen::{Depth, ScreenSystems, screen};
use super::widgets::*;
use crate::game::RunSetup;
use crate::game::arsenal::Arsenal;
use crate::rules::{ModeRules, field};
use crate::state::{InRun, RunSystems};
use crate::view::Stage;
use crate::words::Words;

pub(super) fn plugin(app: &mut App) {
    let fill = (place::show_place, keys::show_keys);
    app.add_plugins((
        standing::plugin,
        kit::plugin,
        place::plugin,
        keys::plugin,
        bands::plugin,
        countdown::plugin,
        race::plugin,
    ))
    .add_systems(OnEnter(InRun), (spawn_hud, fill).chain().in_set(RunSystems::Use))
    .add_systems(Update, make_way_for_the_dawn.in_set(ScreenSystems::Fill));
}

#[derive(Component)]
struct Hud;

fn make_way_for_the_dawn(mut hud: Single<&mut Visibility, With<Hud>>, stage: Res<Stage>) {
    hud.set_if_neq(visible(!stage.is_dawn()));
}

fn spawn_hud(
    mut commands: Commands,
    setup: Res<RunSetup>,
    mode: Res<ModeRules>,
    arsenal: Res<Arsenal>,
    words: Res<Words>,
) {
    let side = Node {
        width: px(122),
        flex_shrink: 0.0,
        padding: UiRect::axes(px(8), px(10)),
        overflow: Overflow::clip(),
        ..column(5.0)
    };
    let node = Node {
        justify_content: JustifyContent::Center,
        column_gap: px(field::WIDTH + 12.0),
        ..default()
    };
    commands.spawn((screen("HUD", Depth::Hud, node), Hud, DespawnOnExit(InRun))).with_children(
        |hud| {
            hud.spawn(side.clone()).with_children(|left| {
                standing::spawn_cards(left, &setup, &mode, &arsenal, &words);
                if mode.lives {
                    left.spawn(kit::lives_card(&mode, &words));
                }
                left.spawn(kit::boost_list());
            });
            hud.spawn((
                side,
                children![
                    place::place_card(),
                    race::race_card(&words),
                    kit::upgrades_card(),
                    spring(),
                    keys::keys_card()
                ],
            ));
        },
    );
}

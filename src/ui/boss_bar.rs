//! A boss's health, for as long as the boss is there.

use bevy::prelude::*;

use super::screen::{Depth, ScreenSystems, at_the_foot, screen};
use super::widgets::*;
use crate::art::palette::Ink;
use crate::game::enemies::Boss;
use crate::rules::{Rules, field};
use crate::text::elided;
use crate::words::Words;

const NAME_ROOM: usize = 26;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_bar)
        .add_observer(despawn_bar)
        .add_systems(Update, (show_health, show_name).in_set(ScreenSystems::Fill));
}

#[derive(Component)]
struct BossBar;

#[derive(Component)]
struct BossName;

#[derive(Component)]
struct BossHealth;

fn spawn_bar(_: On<Add<Boss>>, mut commands: Commands) {
    let plate = (
        Node { max_width: px(field::WIDTH), padding: UiRect::axes(px(6), px(1)), ..row(6.0) },
        paint(Ink::BLACK),
        children![
            outline(paint(Ink::DUSK)),
            cell(0.0, (BossName, heading("", 1, Ink::WHITE))),
            (Node { width: px(240), ..default() }, children![gauge(BossHealth, 7.0, Ink::RED)]),
        ],
    );
    // On the ground, where it covers no part of the fight.
    commands.spawn((screen("Boss bar", Depth::Hud, at_the_foot(11.0)), BossBar, children![plate]));
}

fn despawn_bar(_: On<Remove<Boss>>, mut commands: Commands, bars: Query<Entity, With<BossBar>>) {
    bars.iter().for_each(|bar| commands.entity(bar).try_despawn());
}

fn show_health(boss: Single<&Boss>, health: Single<&mut Node, With<BossHealth>>) {
    fill(health.into_inner(), boss.health);
}

fn show_name(
    boss: Single<&Boss>,
    name: Single<&mut Text, With<BossName>>,
    rules: Res<Rules>,
    words: Res<Words>,
) {
    if name.is_added() || words.is_changed() {
        write(name.into_inner(), &elided(&words.boss(&rules, boss.id), NAME_ROOM).to_uppercase());
    }
}

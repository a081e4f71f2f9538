//! Names a feat as it is earned, and counts a player in who takes over a replay.

use std::time::Duration;

use bevy::prelude::*;

use super::screen::{Depth, ScreenSystems, at_the_foot, centred, screen};
use super::widgets::*;
use crate::art::palette::Ink;
use crate::career::FeatEarned;
use crate::rules::{TICKS_PER_SECOND, field};
use crate::session::GetReady;
use crate::state::GameState;
use crate::words::{Words, fl};

const LASTS: Duration = Duration::from_secs(4);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::Playing), spawn_count.run_if(resource_exists::<GetReady>))
        .add_systems(
            Update,
            (post, age, count)
                .chain()
                .in_set(ScreenSystems::Fill)
                .run_if(in_state(GameState::Playing)),
        );
}

#[derive(Component)]
struct Toast(Timer);

#[derive(Component)]
struct CountIn;

/// On the ground, where it covers no part of the fight. The result lists them all.
fn post(
    mut commands: Commands,
    mut feats: MessageReader<FeatEarned>,
    older: Query<Entity, With<Toast>>,
    words: Res<Words>,
) {
    let Some(&FeatEarned(feat)) = feats.read().last() else { return };
    older.iter().for_each(|toast| commands.entity(toast).despawn());
    let line = [fl!(words, "feat-earned", name = words.term("feat", feat))]
        .into_iter()
        .chain(words.opened_by(feat));
    let plate = (
        Node { max_width: px(field::WIDTH), padding: UiRect::axes(px(9), px(4)), ..default() },
        paint(Ink::YELLOW),
        children![paragraph(words.tags(line), Ink::BLACK)],
    );
    commands.spawn((
        screen("Feat", Depth::Dialog, at_the_foot(2.0)),
        Toast(Timer::new(LASTS, TimerMode::Once)),
        DespawnOnExit(GameState::Playing),
        children![plate],
    ));
}

fn age(mut commands: Commands, toast: Single<(Entity, &mut Toast)>, time: Res<Time<Real>>) {
    let (entity, mut toast) = toast.into_inner();
    if toast.0.tick(time.delta()).is_finished() {
        commands.entity(entity).despawn();
    }
}

fn spawn_count(mut commands: Commands, words: Res<Words>) {
    commands.spawn((
        screen("Count in", Depth::Dialog, centred(2.0)),
        DespawnOnExit(GameState::Playing),
        children![
            heading(fl!(words, "get-ready"), 2, Ink::WHITE),
            (CountIn, heading("", 4, Ink::YELLOW))
        ],
    ));
}

fn count(
    mut commands: Commands,
    line: Single<(&mut Text, &ChildOf), With<CountIn>>,
    wait: Option<Res<GetReady>>,
) {
    let (text, screen) = line.into_inner();
    match wait {
        Some(wait) => write(text, &wait.ticks.div_ceil(TICKS_PER_SECOND).to_string()),
        None => commands.entity(screen.parent()).despawn(),
    }
}

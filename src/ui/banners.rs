//! What is written over the field: the card that opens each wave, and a boss's health bar.

use bevy::prelude::*;

use super::ScreenSystems;
use super::widgets::*;
use crate::art::palette::Ink;
use crate::game::enemies::Boss;
use crate::game::waves::CurrentWave;
use crate::game::{Cue, RunPhase};
use crate::rules::Rules;
use crate::state::{GameState, InRun, RunSource};
use crate::text::grouped;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (wave_card, boss_bar).in_set(ScreenSystems).run_if(in_state(InRun)));
}

#[derive(Component, Default)]
struct WaveCard;

fn wave_card(
    mut screen: Screen<WaveCard>,
    mut cues: MessageReader<Cue>,
    mut bonus: Local<u64>,
    state: Res<State<GameState>>,
    (phase, wave, rules, source): (Res<RunPhase>, Res<CurrentWave>, Res<Rules>, Res<RunSource>),
) {
    for cue in cues.read() {
        if let Cue::WaveCleared { bonus: earned } = *cue {
            *bonus = earned;
        }
    }
    if source.is_changed() || *phase == RunPhase::Fight {
        *bonus = 0;
    }
    // The pause menu opens in the same place.
    if !matches!(*phase, RunPhase::Intro { .. }) || *state == GameState::Paused {
        return screen.hide();
    }
    if screen.is_shown() && !wave.is_changed() {
        return;
    }
    let ink = if wave.plan.wave.boss.is_some() { Ink::RED } else { Ink::CYAN };
    screen
        .show(Depth::Banner, Node { row_gap: px(6), ..strip(60.0, 150.0) })
        .insert(DespawnOnExit(InRun))
        .with_children(|banner| {
            let band = Node {
                width: percent(100),
                padding: UiRect::vertical(px(9)),
                overflow: Overflow::clip(),
                ..column(2.0)
            };
            banner
                .spawn((band, outline(ink), BackgroundColor(Ink::BLACK.faded(0.8))))
                .with_children(|card| announce(card, &wave, &rules, ink));
            if *bonus > 0 {
                banner.spawn(heading(format!("Speed bonus +{}", grouped(*bonus)), 1, Ink::YELLOW));
            }
        });
}

/// The first wave of a sector gives the sector's name the room.
fn announce(card: &mut ChildSpawnerCommands, wave: &CurrentWave, rules: &Rules, ink: Ink) {
    let (plan, name) = (&wave.plan, &wave.plan.wave.name.0);
    let number = format!("Wave {}", wave.start.wave.0);
    if plan.place == 0 {
        card.spawn(heading(&rules.sectors[plan.sector].name.0, 3, Ink::WHITE));
        card.spawn(heading(format!("{number} · {name}"), 1, ink));
    } else {
        card.spawn(heading(if plan.wave.boss.is_some() { "! Warning !" } else { &number }, 1, ink));
        card.spawn(heading(name, if name.len() > 22 { 1 } else { 2 }, Ink::WHITE));
    }
    card.spawn(label(&plan.wave.hint.0, Ink::MIST));
}

#[derive(Component, Default)]
struct BossBar;

#[derive(Component)]
struct BossHealth;

fn boss_bar(
    mut screen: Screen<BossBar>,
    boss: Option<Single<Ref<Boss>>>,
    health: Query<&mut Node, With<BossHealth>>,
    rules: Res<Rules>,
) {
    let Some(boss) = boss else {
        return screen.hide();
    };
    if screen.is_shown() && !boss.is_added() {
        return health.into_iter().for_each(|node| fill(node, boss.health));
    }
    // On the ground, where it covers no part of the fight.
    let bar = (Node { width: px(240), ..default() }, children![gauge(BossHealth, 7.0, Ink::RED)]);
    let line = framed(Node { padding: UiRect::axes(px(6), px(1)), ..row(6.0) }, Ink::DUSK);
    let name = heading(rules.bosses[boss.id].name.0.clone(), 1, Ink::WHITE);
    screen.show(Depth::Hud, strip(337.0, 12.0)).insert(DespawnOnExit(InRun)).with_children(
        |strip| {
            strip.spawn(line).with_child(name).with_child(bar);
        },
    );
}

//! Chooses the tune, and drives it with the march and the danger.

use bevy::prelude::*;

use super::Speaker;
use crate::game::enemies::{March, Peril};
use crate::game::streak::Streak;
use crate::game::waves::{Plan, WaveSource};
use crate::game::{Clock, Ending, Outcome, RunPhase, Scene};
use crate::rules::{Rules, TICKS_PER_SECOND};
use crate::settings::{Settings, share};
use crate::state::GameState;
use crate::synth::Order;

/// How much of the march's quickening the beat takes on.
const BEAT_FOLLOWS: f32 = 0.22;

const FEVER_TEMPO: f32 = 1.4;
/// In Classic the tune is at its fastest and fullest after this many ticks.
const RAIN_PEAKS_AT: u32 = 180 * TICKS_PER_SECOND;
/// Effects play at this share of their volume, so that the music is heard through a fight.
const EFFECTS_SHARE: f32 = 0.55;

pub(super) fn conduct(
    speaker: Res<Speaker>,
    state: Res<State<GameState>>,
    settings: Res<Settings>,
    rules: Res<Rules>,
    plan: Option<Res<Plan>>,
    ending: Option<Res<Ending>>,
    phase: Option<Res<RunPhase>>,
    clock: Option<Res<Clock>>,
    marches: Query<&March>,
    streak: Option<Res<Streak>>,
    peril: Peril,
    windows: Query<&Window>,
    mut sent: Local<[Option<Order>; 4]>,
) {
    let is_fighting = phase
        .as_deref()
        .is_some_and(|phase| !matches!(phase, RunPhase::Scene(_) | RunPhase::Pick(_)));
    let tune = match (state.get(), &plan, ending.map(|ending| ending.outcome)) {
        (GameState::MainMenu, ..) | (_, None, _) => Some("title"),
        (GameState::GameOver, _, outcome) => {
            outcome.map(|outcome| if outcome == Outcome::Victory { "victory" } else { "defeat" })
        }
        (_, Some(plan), _) => phase.and_then(|phase| tune_in_play(plan, &phase, &rules)),
    };
    let is_rain = plan.as_ref().is_some_and(|plan| plan.source == WaveSource::Rain);
    let downpour = clock
        .filter(|_| is_rain)
        .map_or(0.0, |clock| (clock.tick as f32 / RAIN_PEAKS_AT as f32).min(1.0));
    let haste = marches.iter().map(|march| march.haste).fold(1.0, f32::max);
    let is_fever = *state == GameState::Playing
        && streak.is_some_and(|streak| streak.is_fever())
        && is_fighting;
    // Rounded, so that an order goes out only when something has really changed.
    let coarse = |value: f32| (value * 50.0).round() / 50.0;
    // Squared, because loudness is heard that way.
    let loudness = |percent| share(percent) * share(percent);
    // A bot or a replay plays on behind other windows, but a menu there keeps quiet.
    let ignored = *state != GameState::Playing && windows.iter().any(|window| !window.focused);
    let orders = [
        Order::Volume {
            music: loudness(settings.music_volume),
            effects: loudness(settings.effects_volume) * EFFECTS_SHARE,
        },
        Order::Hush(*state == GameState::Paused || ignored),
        Order::Music(tune.map(str::to_owned)),
        Order::Drive {
            tempo: if is_fever {
                FEVER_TEMPO
            } else {
                coarse(1.0 + (haste - 1.0) * BEAT_FOLLOWS + downpour / 2.0)
            },
            danger: if is_fever {
                1.0
            } else {
                coarse(if is_rain { downpour } else { peril.depth() })
            },
        },
    ];
    for (order, sent) in orders.into_iter().zip(sent.iter_mut()) {
        if sent.as_ref() != Some(&order) && speaker.send(order.clone()) {
            *sent = Some(order);
        }
    }
}

/// A boss dies in silence, and the next sector's tune begins on the way there.
fn tune_in_play<'a>(plan: &Plan, phase: &RunPhase, rules: &'a Rules) -> Option<&'a str> {
    let boss = plan.wave.boss.as_ref().map(|boss| &rules.bosses[boss]);
    let is_over = matches!(phase, RunPhase::Scene(_) | RunPhase::Pick(_));
    match plan.next_sector {
        _ if plan.source == WaveSource::Rain => Some("classic"),
        _ if phase.progress(Scene::Death).is_some() => None,
        _ if plan.is_finale && is_over => Some("dawn"),
        Some(next) if phase.progress(Scene::Journey).is_some() => Some(&rules.sectors[next].music),
        _ if boss.is_some() && is_over => None,
        _ => Some(boss.map_or(&rules.sectors[plan.sector].music, |boss| &boss.music)),
    }
}

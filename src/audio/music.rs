//! Chooses the tune, and drives it with the march and the danger.

use bevy::prelude::*;

use super::Speaker;
use crate::game::enemies::{March, Peril};
use crate::game::streak::Streak;
use crate::game::waves::Plan;
use crate::game::{Ending, Outcome};
use crate::rules::Rules;
use crate::settings::{Settings, share};
use crate::state::GameState;
use crate::synth::Order;

/// How much of the march's quickening the beat takes on.
const BEAT_FOLLOWS: f32 = 0.22;

const FEVER_TEMPO: f32 = 1.4;

pub(super) fn conduct(
    speaker: Res<Speaker>,
    state: Res<State<GameState>>,
    settings: Res<Settings>,
    rules: Res<Rules>,
    plan: Option<Res<Plan>>,
    ending: Option<Res<Ending>>,
    marches: Query<&March>,
    streak: Option<Res<Streak>>,
    peril: Peril,
    windows: Query<&Window>,
    mut sent: Local<[Option<Order>; 4]>,
) {
    let tune = match (state.get(), &plan, ending.map(|ending| ending.outcome)) {
        (GameState::MainMenu, ..) | (_, None, _) => Some("title"),
        (GameState::GameOver, _, outcome) => {
            outcome.map(|outcome| if outcome == Outcome::Victory { "victory" } else { "defeat" })
        }
        (_, Some(plan), _) => {
            let boss = plan.wave.boss.as_ref().map(|boss| &rules.bosses[boss].music);
            Some(boss.unwrap_or(&rules.sectors[plan.sector].music).as_str())
        }
    };
    let haste = marches.iter().map(|march| march.haste).fold(1.0, f32::max);
    let is_fever = *state == GameState::Playing && streak.is_some_and(|streak| streak.is_fever());
    // Rounded, so that an order goes out only when something has really changed.
    let coarse = |value: f32| (value * 50.0).round() / 50.0;
    // Squared, because loudness is heard that way.
    let loudness = |percent| share(percent) * share(percent);
    // A bot or a replay plays on behind other windows, but a menu there keeps quiet.
    let ignored = *state != GameState::Playing && windows.iter().any(|window| !window.focused);
    let orders = [
        Order::Volume {
            music: loudness(settings.music_volume),
            effects: loudness(settings.effects_volume),
        },
        Order::Hush(*state == GameState::Paused || ignored),
        Order::Music(tune.map(str::to_owned)),
        Order::Drive {
            tempo: if is_fever { FEVER_TEMPO } else { coarse(1.0 + (haste - 1.0) * BEAT_FOLLOWS) },
            danger: if is_fever { 1.0 } else { coarse(peril.depth()) },
        },
    ];
    for (order, sent) in orders.into_iter().zip(sent.iter_mut()) {
        if sent.as_ref() != Some(&order) && speaker.send(order.clone()) {
            *sent = Some(order);
        }
    }
}

//! The biggest moments stop the picture for a few frames, and shake the pad. Neither is part of a run.

use std::time::Duration;

use bevy::input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest};
use bevy::prelude::*;

use crate::game::{Cue, Players, RunSetup};
use crate::input::{Device, PadSeats};
use crate::rules::Rules;
use crate::settings::{Settings, share};
use crate::state::{InRun, RunSource};

/// In ticks.
const LONGEST_STOP: u32 = 10;
const LONGEST_RUMBLE: Duration = Duration::from_millis(450);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HitStop>()
        .add_systems(
            Update,
            (stop.run_if(in_state(InRun)), rumble.run_if(in_state(RunSource::Live))),
        )
        .add_systems(OnExit(InRun), |mut stop: ResMut<HitStop>| stop.ticks = 0);
}

/// How many ticks of real time pass before the run goes on.
#[derive(Resource, Default)]
pub struct HitStop {
    pub ticks: u32,
}

/// From 0 to 1.
fn weight(cue: &Cue, rules: &Rules) -> f32 {
    match *cue {
        Cue::BossDown { .. } | Cue::Detonated { .. } => 1.0,
        Cue::CannonLost { .. } | Cue::DomeBroken { .. } | Cue::Landed { .. } => 0.8,
        Cue::FeverBegan | Cue::BossEnraged => 0.5,
        Cue::CloseCall { .. } | Cue::Skewered => 0.4,
        Cue::Killed { kind, part: true, .. } if rules.enemies[kind].is_large() => 0.4,
        _ => 0.0,
    }
}

fn stop(
    mut cues: MessageReader<Cue>,
    mut stop: ResMut<HitStop>,
    rules: Res<Rules>,
    settings: Res<Settings>,
) {
    let heaviest = cues.read().map(|cue| weight(cue, &rules)).fold(0.0, f32::max);
    stop.ticks = stop
        .ticks
        .max((heaviest * share(settings.screen_shake) * LONGEST_STOP as f32).round() as u32);
}

fn rumble(
    mut cues: MessageReader<Cue>,
    mut requests: MessageWriter<GamepadRumbleRequest>,
    device: Res<Device>,
    seats: Res<PadSeats>,
    setup: Res<RunSetup>,
    rules: Res<Rules>,
    settings: Res<Settings>,
) {
    let felt = cues.read().map(|cue| match cue {
        Cue::LanceFired { .. } | Cue::Shielded { .. } | Cue::Ruptured { .. } => 0.3,
        Cue::Pulled => 0.12,
        _ => weight(cue, &rules),
    });
    let heaviest = felt.fold(0.0, f32::max);
    let strength = heaviest * share(settings.rumble);
    let in_hand = setup.players.seats().iter().filter_map(|&seat| match (setup.players, *device) {
        (Players::Two, _) => seats.of(seat),
        (Players::One, Device::Pad(pad)) => Some(pad),
        (Players::One, _) => None,
    });
    for gamepad in in_hand.filter(|_| strength > 0.0) {
        let intensity =
            GamepadRumbleIntensity { strong_motor: strength * heaviest, weak_motor: strength };
        requests.write(GamepadRumbleRequest::Add {
            gamepad,
            intensity,
            duration: LONGEST_RUMBLE.mul_f32(heaviest),
        });
    }
}

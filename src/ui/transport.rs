//! A replay's controls and its timeline.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy::ui::RelativeCursorPosition;

use super::ScreenSystems;
use super::widgets::*;
use crate::art::palette::Ink;
use crate::game::Clock;
use crate::input::{Nav, Press};
use crate::replay::Playback;
use crate::rules::TICKS_PER_SECOND;
use crate::session::Transport;
use crate::state::{FrameSystems, GameState, InRun, RunSource};
use crate::text::clock;

/// Each with its key and its pad button, for the HUD.
pub const CONTROLS: [(&str, &str, &str); 6] = [
    ("Hold", "Space", "South"),
    ("Seek", "← →", "◀ ▶"),
    ("Speed", "↑ ↓", "D-pad ↑ ↓"),
    ("Wave", "PgUp PgDn", "LB RB"),
    ("Step", "N", "West"),
    ("Take over", "Esc", "Start"),
];
const SEEK: u32 = 5 * TICKS_PER_SECOND;
const WIDTH: f32 = 224.0;

pub(super) fn plugin(app: &mut App) {
    let watching = in_state(GameState::Playing).and_then(resource_equals(RunSource::Replay));
    app.add_systems(PreUpdate, operate.in_set(FrameSystems::Decide).run_if(watching)).add_systems(
        Update,
        (lay_out.run_if(resource_changed::<RunSource>), follow.run_if(resource_exists::<Playback>))
            .chain()
            .in_set(ScreenSystems),
    );
}

#[derive(Component, Default)]
struct Timeline;

#[derive(Component)]
struct Progress;

#[derive(Component, Clone, Copy, PartialEq)]
enum Knob {
    Hold,
    Slower,
    Faster,
    Track,
}

#[derive(Component)]
enum Readout {
    Hold,
    Speed,
    Time,
}

fn operate(
    mut presses: MessageReader<Press>,
    knobs: Query<(&Knob, Ref<Interaction>, &RelativeCursorPosition)>,
    mut transport: ResMut<Transport>,
    (playback, time): (Res<Playback>, Res<Clock>),
) {
    for press in presses.read() {
        let now = transport.seek_to.unwrap_or(time.tick);
        match press.nav() {
            _ if press.letter == Some('n') || press.is_button(GamepadButton::West) => {
                (transport.held, transport.seek_to) = (true, Some(now + 1))
            }
            _ if press.is_key(KeyCode::PageUp) || press.is_button(GamepadButton::LeftTrigger) => {
                transport.seek_to =
                    Some(playback.wave_at(now.saturating_sub(TICKS_PER_SECOND)).tick);
            }
            _ if press.is_key(KeyCode::PageDown)
                || press.is_button(GamepadButton::RightTrigger) =>
            {
                transport.seek_to =
                    playback.waves.iter().map(|wave| wave.tick).find(|&start| start > now);
            }
            _ if press.is_key(KeyCode::Space) || press.is_button(GamepadButton::South) => {
                transport.held ^= true
            }
            Some(Nav::Left) => transport.seek_to = Some(now.saturating_sub(SEEK)),
            Some(Nav::Right) => transport.seek_to = Some(now + SEEK),
            Some(Nav::Up) => transport.shift_speed(1),
            Some(Nav::Down) => transport.shift_speed(-1),
            _ => {}
        }
    }
    for (knob, _, cursor) in knobs.iter().filter(|(_, interaction, _)| {
        interaction.is_changed() && **interaction == Interaction::Pressed
    }) {
        match knob {
            Knob::Hold => transport.held ^= true,
            Knob::Slower => transport.shift_speed(-1),
            Knob::Faster => transport.shift_speed(1),
            Knob::Track => {
                transport.seek_to = cursor
                    .normalized
                    .map(|at| ((at.x + 0.5) * playback.summary.ticks as f32) as u32)
            }
        }
    }
}

fn lay_out(mut screen: Screen<Timeline>, playback: Option<Res<Playback>>) {
    let Some(playback) = playback else {
        return screen.hide();
    };
    let knob = |knob| (knob, Button, RelativeCursorPosition::default());
    let place =
        |tick: u32| (tick as f32 / playback.summary.ticks.max(1) as f32 * (WIDTH - 2.0)) as u32;
    let mut root = screen.show(
        Depth::Banner,
        Node { flex_direction: FlexDirection::Row, column_gap: px(4), ..strip(349.0, 11.0) },
    );
    root.insert((DespawnOnExit(InRun), BackgroundColor(Ink::BLACK.colour()))).with_children(
        |bar| {
            bar.spawn((
                knob(Knob::Hold),
                Readout::Hold,
                label("", Ink::WHITE),
                Node { width: px(8), ..default() },
            ));
            bar.spawn((knob(Knob::Track), Node { width: px(WIDTH), height: px(10), ..row(0.0) }))
                .with_children(|track| {
                    track.spawn(gauge(Progress, 4.0, Ink::CYAN));
                    // Waves are thin marks above the line and deaths are blocks below it, one to a pixel at most.
                    let waves: BTreeSet<u32> =
                        playback.waves.iter().map(|wave| place(wave.tick)).collect();
                    let deaths: BTreeSet<u32> = playback
                        .deaths
                        .iter()
                        .map(|&tick| place(tick.min(playback.summary.ticks)))
                        .collect();
                    for x in waves {
                        track.spawn((
                            area(x as f32, 0.0, 1.0, 7.0),
                            BackgroundColor(Ink::WHITE.colour()),
                        ));
                    }
                    for x in deaths {
                        track.spawn((
                            area(x as f32 - 1.0, 6.0, 3.0, 4.0),
                            BackgroundColor(Ink::RED.colour()),
                        ));
                    }
                });
            bar.spawn(cell(72.0, (Readout::Time, label("", Ink::MIST))));
            bar.spawn((knob(Knob::Slower), label("◀", Ink::STEEL)));
            bar.spawn(cell(30.0, (Readout::Speed, label("", Ink::WHITE))));
            bar.spawn((knob(Knob::Faster), label("▶", Ink::STEEL)));
        },
    );
}

fn follow(
    mut readouts: Query<(&Readout, &mut Text)>,
    progress: Query<&mut Node, With<Progress>>,
    (playback, time, transport): (Res<Playback>, Res<Clock>, Res<Transport>),
) {
    progress
        .into_iter()
        .for_each(|node| fill(node, time.tick as f32 / playback.summary.ticks.max(1) as f32));
    for (readout, text) in &mut readouts {
        let words = match readout {
            Readout::Hold => if transport.held { "||" } else { "▶" }.to_owned(),
            Readout::Speed => format!("×{}", transport.speed()),
            Readout::Time => format!("{} / {}", clock(time.tick), clock(playback.summary.ticks)),
        };
        write(text, words);
    }
}

//! A replay's controls and its timeline.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::focus::{Clickable, Clicked};
use super::screen::{Depth, ScreenSystems, at_the_foot, screen};
use super::widgets::*;
use crate::art::palette::Ink;
use crate::game::Clock;
use crate::input::{Nav, PAUSE_SIGN, Press, Prompts};
use crate::replay::Playback;
use crate::rules::{TICKS_PER_SECOND, field};
use crate::session::Transport;
use crate::settings::{Action, Control};
use crate::state::{FrameSystems, GameState, InRun, RunSource, RunSystems};
use crate::text::clock;
use crate::words::{Words, fl};

const SEEK: u32 = 5 * TICKS_PER_SECOND;
const TRACK_WIDTH: f32 = 224.0;

pub(super) fn plugin(app: &mut App) {
    let replay = || in_state(RunSource::Replay);
    let watching = replay().and_then(in_state(GameState::Playing));
    app.add_systems(OnEnter(InRun), spawn_timeline.in_set(RunSystems::Use).run_if(replay()))
        .add_systems(PreUpdate, operate.in_set(FrameSystems::Decide).run_if(watching))
        .add_systems(Update, follow.in_set(ScreenSystems::Fill).run_if(replay()));
}

#[derive(Component)]
struct Played;

#[derive(Component)]
enum Caption {
    Hold,
    Speed,
    Time,
}

/// What each control of [`operate`] does, and its name.
pub fn legend(words: &Words, prompts: &Prompts) -> Vec<(String, String)> {
    use GamepadButton as Pad;
    use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Escape, PageDown, PageUp, Space};
    let named = |keys: &[KeyCode], buttons: &[Pad]| {
        prompts.either(&Vec::from_iter(keys.iter().copied().map(Control::Key)), buttons)
    };
    let mut lines = vec![
        (fl!(words, "replay-hold"), named(&[Space], &[Pad::South])),
        (
            fl!(words, "replay-seek"),
            named(&[ArrowLeft, ArrowRight], &[Pad::DPadLeft, Pad::DPadRight]),
        ),
        (fl!(words, "replay-speed"), named(&[ArrowUp, ArrowDown], &[Pad::DPadUp, Pad::DPadDown])),
        (fl!(words, "wave"), named(&[PageUp, PageDown], &[Pad::LeftTrigger, Pad::RightTrigger])),
        (fl!(words, "replay-step"), prompts.either(&[Control::Letter('n')], &[Pad::West])),
        (
            words.term("action", Action::Pause),
            prompts.or_by_touch(named(&[Escape], &[Pad::Start]), PAUSE_SIGN.into()),
        ),
    ];
    lines.retain(|(_, control)| !control.is_empty());
    lines
}

fn operate(
    mut presses: MessageReader<Press>,
    mut transport: ResMut<Transport>,
    playback: Res<Playback>,
    time: Res<Clock>,
) {
    for press in presses.read() {
        let now = transport.seek_to.unwrap_or(time.tick);
        match press.nav() {
            _ if press.letter == Some('n') || press.is_button(GamepadButton::West) => {
                (transport.held, transport.seek_to) = (true, Some(now + 1));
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
}

fn spawn_timeline(mut commands: Commands, playback: Res<Playback>) {
    let length = playback.summary.ticks as f32;
    let bar = Node { width: px(field::WIDTH), height: px(11), ..row(4.0) };
    let root = commands
        .spawn((screen("Timeline", Depth::Banner, at_the_foot(0.0)), DespawnOnExit(InRun)))
        .id();
    commands.spawn((ChildOf(root), bar, paint(Ink::BLACK))).with_children(|bar| {
        let hold = cell(8.0, (Caption::Hold, value("", Ink::WHITE)));
        knob(bar, hold, |transport, _| transport.held ^= true);
        knob(bar, track(&playback), move |transport, across| {
            transport.seek_to = Some((across * length) as u32)
        });
        bar.spawn(cell(72.0, (Caption::Time, value("", Ink::MIST))));
        knob(bar, value("◀", Ink::STEEL), |transport, _| transport.shift_speed(-1));
        bar.spawn(cell(30.0, (Caption::Speed, value("", Ink::WHITE))));
        knob(bar, value("▶", Ink::STEEL), |transport, _| transport.shift_speed(1));
    });
}

fn knob(
    bar: &mut ChildSpawnerCommands,
    look: impl Bundle,
    work: impl Fn(&mut Transport, f32) + Send + Sync + 'static,
) {
    bar.spawn((Clickable, look)).observe(
        move |clicked: On<Clicked>,
              mut transport: ResMut<Transport>,
              state: Res<State<GameState>>| {
            if *state == GameState::Playing {
                work(&mut transport, clicked.across);
            }
        },
    );
}

/// Waves are thin marks above the line and deaths are blocks below it, one to a pixel at most.
fn track(playback: &Playback) -> impl Bundle {
    let length = playback.summary.ticks.max(1);
    let place = |tick: u32| (tick.min(length) as f32 / length as f32 * (TRACK_WIDTH - 2.0)) as u32;
    let waves = BTreeSet::from_iter(playback.waves.iter().map(|wave| place(wave.tick)));
    let deaths = BTreeSet::from_iter(playback.deaths.iter().copied().map(place));
    let waves =
        waves.into_iter().map(|x| (pinned(x as f32, 0.0, block(1.0, 7.0)), paint(Ink::WHITE)));
    let deaths =
        deaths.into_iter().map(|x| (pinned(x as f32 - 1.0, 6.0, block(3.0, 4.0)), paint(Ink::RED)));
    (
        Node { align_items: AlignItems::Center, ..block(TRACK_WIDTH, 10.0) },
        Children::spawn((Spawn(gauge(Played, 4.0, Ink::CYAN)), each(waves.chain(deaths)))),
    )
}

fn follow(
    captions: Query<(&Caption, &mut Text)>,
    played: Single<&mut Node, With<Played>>,
    playback: Res<Playback>,
    time: Res<Clock>,
    transport: Res<Transport>,
    words: Res<Words>,
) {
    fill(played.into_inner(), time.tick as f32 / playback.summary.ticks.max(1) as f32);
    for (caption, text) in captions {
        let shown = match caption {
            Caption::Hold => if transport.held { "||" } else { "▶" }.to_owned(),
            Caption::Speed => format!("×{}", words.exact(transport.speed())),
            Caption::Time => format!("{} / {}", clock(time.tick), clock(playback.summary.ticks)),
        };
        write(text, &shown);
    }
}

//! What a thumb needs to see: the line that it pulls from, and a button that pauses.

use bevy::prelude::*;

use super::focus::{Clickable, Clicked};
use super::moment::Moment;
use super::screen::{Depth, ScreenSystems, screen, whole_screen};
use super::widgets::*;
use crate::art::palette::Ink;
use crate::input::{Device, PAUSE_SIGN, Thumb};
use crate::rules::{ModeRules, field};
use crate::session::Request;
use crate::settings::Action;
use crate::state::{GameState, RunSource};
use crate::words::Words;

pub(super) fn plugin(app: &mut App) {
    let can_pull = (|mode: Res<ModeRules>| mode.pull).and_then(in_state(RunSource::Live));
    app.add_systems(
        OnEnter(GameState::Playing),
        spawn_button.run_if(not(in_state(RunSource::Demo))),
    )
    .add_systems(OnEnter(Moment::Fight), spawn_line.run_if(can_pull))
    .add_systems(Update, (show_button, follow_thumb).in_set(ScreenSystems::Fill));
}

#[derive(Component)]
struct PauseButton;

#[derive(Component)]
struct PullLine;

fn spawn_button(mut commands: Commands) {
    let root =
        (screen("Pause button", Depth::Banner, column(0.0)), DespawnOnExit(GameState::Playing));
    let corner = Node {
        width: px(field::WIDTH),
        justify_content: JustifyContent::End,
        padding: UiRect::all(px(2)),
        ..default()
    };
    let root = commands.spawn(root).id();
    let corner = commands.spawn((corner, ChildOf(root))).id();
    commands
        .spawn((
            PauseButton,
            Clickable,
            ChildOf(corner),
            Node { width: px(22), height: px(20), display: Display::None, ..row(0.0) },
            BackgroundColor(Ink::BLACK.faded(0.4)),
            children![outline(paint(Ink::SLATE)), value(PAUSE_SIGN, Ink::WHITE)],
        ))
        .observe(|_: On<Clicked>, mut requests: MessageWriter<Request>| {
            requests.write(Request::Pause);
        });
}

fn show_button(button: Single<&mut Node, With<PauseButton>>, device: Res<Device>) {
    display(button.into_inner(), *device == Device::Touch);
}

/// Named at both ends, since a hand covers one.
fn spawn_line(mut commands: Commands, words: Res<Words>) {
    let name = || {
        let name = value(format!("↓ {}", words.term("action", Action::Pull)), Ink::CYAN);
        (
            Node { padding: UiRect::axes(px(4), px(2)), ..default() },
            paint(Ink::BLACK),
            children![name],
        )
    };
    let line = Node { width: percent(100), height: px(1), display: Display::None, ..spread() };
    commands.spawn((
        whole_screen("Pull line", Depth::Banner, default()),
        DespawnOnExit(Moment::Fight),
        children![(PullLine, pinned(0.0, 0.0, line), children![name(), name()])],
    ));
}

fn follow_thumb(
    line: Single<(&mut Node, &mut BackgroundColor), With<PullLine>>,
    thumb: Res<Thumb>,
) {
    let (mut node, mut colour) = line.into_inner();
    display(node.reborrow(), thumb.pull_line().is_some());
    node.map_unchanged(|node| &mut node.top)
        .set_if_neq(px(thumb.pull_line().unwrap_or(0.0).round()));
    colour.set_if_neq(BackgroundColor(Ink::CYAN.faded(if thumb.holds(Action::Pull) {
        1.0
    } else {
        0.25
    })));
}

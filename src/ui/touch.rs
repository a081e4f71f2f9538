//! What a thumb needs to see: the line that it pulls from, a button that pauses, and one that goes back.

use bevy::prelude::*;

use super::focus::{Clickable, Clicked, Dismissed, FocusGroup};
use super::menu::MenuPage;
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
        spawn_pause_button.run_if(not(in_state(RunSource::Demo))),
    )
    .add_systems(OnEnter(Moment::Fight), spawn_line.run_if(can_pull))
    .add_systems(Update, (show_buttons, follow_thumb).in_set(ScreenSystems::Fill))
    .add_systems(Startup, spawn_back_button);
}

#[derive(Component, PartialEq)]
enum TouchButton {
    Pause,
    Back,
}

#[derive(Component)]
struct PullLine;

fn button(kind: TouchButton, sign: &str, size: Vec2) -> impl Bundle + use<> {
    (
        kind,
        Clickable,
        Node { width: px(size.x), height: px(size.y), display: Display::None, ..row(0.0) },
        BackgroundColor(Ink::BLACK.faded(0.4)),
        children![outline(paint(Ink::SLATE)), value(sign.to_owned(), Ink::WHITE)],
    )
}

fn spawn_pause_button(mut commands: Commands) {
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
        .spawn((button(TouchButton::Pause, PAUSE_SIGN, vec2(22.0, 20.0)), ChildOf(corner)))
        .observe(|_: On<Clicked>, mut requests: MessageWriter<Request>| {
            requests.write(Request::Pause);
        });
}

/// A long page has its own Back out of sight.
fn spawn_back_button(mut commands: Commands) {
    let root = commands
        .spawn(whole_screen(
            "Back button",
            Depth::Notice,
            Node { padding: UiRect::all(px(3)), ..default() },
        ))
        .id();
    commands.spawn((button(TouchButton::Back, "←", vec2(36.0, 26.0)), ChildOf(root))).observe(
        |_: On<Clicked>, mut commands: Commands, page: Single<Entity, With<FocusGroup>>| {
            commands.trigger(Dismissed { entity: *page, by_escape: true });
        },
    );
}

fn show_buttons(
    buttons: Query<(&TouchButton, &mut Node)>,
    device: Res<Device>,
    page: Option<Res<State<MenuPage>>>,
) {
    let can_go_back = page.is_some_and(|page| *page != MenuPage::TITLE);
    for (button, node) in buttons {
        display(node, *device == Device::Touch && (*button == TouchButton::Pause || can_go_back));
    }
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

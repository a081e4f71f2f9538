//! Lays the open page out.

use bevy::prelude::*;

use super::{Effect, Menu, Page, Row};
use crate::art::palette::Ink;
use crate::game::{Players, Seat};
use crate::input::Prompts;
use crate::settings::Action;
use crate::state::{GameState, MenuPage};
use crate::ui::widgets::*;
use crate::view::Art;

const MAX_ROWS: usize = 16;

#[derive(Component, Default)]
pub(super) struct MenuRoot;

/// The row's place on its page.
#[derive(Component)]
pub struct MenuRow(pub usize);

#[derive(Component)]
pub(super) struct Arrow {
    pub row: usize,
    pub step: isize,
}

#[derive(Component)]
pub(super) struct Blinks;

pub(super) fn draw(
    mut screen: Screen<MenuRoot>,
    (menu, page, state): (Res<Menu>, Res<Page>, Res<State<GameState>>),
    (art, prompts): (Res<Art>, Prompts),
    mut scroll: Local<usize>,
) {
    if !page.is_changed() {
        return;
    }
    let focus = menu.focus().min(page.rows.len().saturating_sub(1));
    *scroll = (*scroll)
        .clamp((focus + 1).saturating_sub(MAX_ROWS), focus)
        .min(page.rows.len().saturating_sub(MAX_ROWS));
    let help = page
        .rows
        .get(focus)
        .map(|row| &row.help)
        .filter(|help| !help.is_empty())
        .unwrap_or(&page.note)
        .clone();
    let rows = |list: &mut ChildSpawnerCommands| {
        for (index, row) in page.rows.iter().enumerate().skip(*scroll).take(MAX_ROWS) {
            spawn_row(list, index, row, index == focus);
        }
    };
    let mut root = screen
        .show(Depth::Menu, Node { justify_content: JustifyContent::Center, ..whole_screen() });
    root.insert(DespawnOnExit(*state.get()));
    if menu.page() == MenuPage::Title {
        root.with_children(|root| {
            root.spawn((area(0.0, 14.0, 640.0, 70.0), children![art.clip("logo").icon()]));
            root.spawn(Node {
                justify_content: JustifyContent::Center,
                ..area(0.0, 90.0, 640.0, 206.0)
            })
            .with_children(|middle| {
                middle
                    .spawn(framed(
                        Node { width: px(176), padding: UiRect::all(px(7)), ..column(0.0) },
                        Ink::DARK_SLATE,
                    ))
                    .with_children(rows);
            });
            title_furniture(root, help, &prompts);
        });
        return;
    }
    let width = match menu.page() {
        MenuPage::Pause | MenuPage::ConfirmRestart => 190.0,
        MenuPage::Replays => 440.0,
        _ => 310.0,
    };
    root.insert(BackgroundColor(Ink::BLACK.faded(0.65))).with_children(|root| {
        root.spawn(frame(width, Ink::SLATE)).with_children(|panel| {
            panel.spawn(heading(page.title.clone(), 2, Ink::WHITE));
            panel
                .spawn(Node { width: percent(100), margin: UiRect::vertical(px(3)), ..column(0.0) })
                .with_children(rows);
            if page.rows.len() > MAX_ROWS {
                let more = [(*scroll > 0, "↑"), (*scroll + MAX_ROWS < page.rows.len(), "↓")];
                let arrows: String =
                    more.into_iter().filter_map(|(more, arrow)| more.then_some(arrow)).collect();
                panel.spawn(label(format!("{arrows} more"), Ink::STEEL));
            }
            panel.spawn((
                paragraph(if help.is_empty() { " " } else { &help }.to_owned(), Ink::STEEL),
                Node { width: px(width - 18.0), ..default() },
            ));
        });
    });
}

fn spawn_row(list: &mut ChildSpawnerCommands, index: usize, entry: &Row, focused: bool) {
    let node = Node {
        height: px(13),
        padding: UiRect::horizontal(px(4)),
        margin: UiRect::top(px(if entry.apart { 6 } else { 0 })),
        ..spread()
    };
    let background = if focused { Ink::DARK_SLATE.colour() } else { Color::NONE };
    let (ink, value_ink) =
        if focused { (Ink::WHITE, Ink::YELLOW) } else { (Ink::MIST, Ink::STEEL) };
    list.spawn((MenuRow(index), Button, node, BackgroundColor(background))).with_children(|line| {
        line.spawn((label("▶", Ink::YELLOW), visible(focused)));
        line.spawn((label(entry.label.clone(), ink), Node { flex_grow: 1.0, ..default() }));
        let arrow = |text, step| {
            (
                Arrow { row: index, step },
                Button,
                Node { padding: UiRect::horizontal(px(3)), ..default() },
                children![label(text, value_ink)],
            )
        };
        let turns = matches!(entry.effect, Effect::Turn(_));
        if turns {
            line.spawn(arrow("◀", -1));
        }
        let value_ink = match (entry.flagged, turns) {
            (true, _) => Ink::ORANGE,
            (false, true) => ink,
            (false, false) => value_ink,
        };
        line.spawn(cell(if turns { 38.0 } else { 0.0 }, label(entry.value.clone(), value_ink)));
        if turns {
            line.spawn(arrow("▶", 1));
        }
    });
}

fn title_furniture(root: &mut ChildSpawnerCommands, help: String, prompts: &Prompts) {
    let key = |action| prompts.action(Players::One, Seat::First, action);
    root.spawn(area(470.0, 176.0, 130.0, 100.0)).with_children(|corner| {
        corner.spawn(frame(130.0, Ink::DARK_SLATE)).with_children(|card| {
            card.spawn(heading("Controls", 1, Ink::STEEL));
            card.spawn(pair("Move", prompts.movement(Players::One, Seat::First), Ink::WHITE));
            for action in [Action::Fire, Action::Pull, Action::Lance, Action::Pause] {
                card.spawn(pair(&action.to_string(), key(action), Ink::WHITE));
            }
        });
    });
    if !help.is_empty() {
        let plate = (
            Node { padding: UiRect::axes(px(6), px(2)), ..default() },
            BackgroundColor(Ink::BLACK.faded(0.94)),
        );
        root.spawn((
            area(0.0, 300.0, 640.0, 14.0),
            children![(plate, children![label(help, Ink::CYAN)])],
        ));
    }
    let start =
        (Blinks, heading(format!("{} to start", prompts.either("Enter", "South")), 1, Ink::YELLOW));
    let bar = Node {
        flex_direction: FlexDirection::Row,
        justify_content: JustifyContent::Center,
        column_gap: px(24),
        ..area(0.0, 342.0, 640.0, 18.0)
    };
    root.spawn((
        bar,
        BackgroundColor(Ink::BLACK.colour()),
        children![start, heading("Q to quit", 1, Ink::STEEL)],
    ));
}

pub(super) fn blink(prompts: Query<&mut Visibility, With<Blinks>>, time: Res<Time<Real>>) {
    for mut visibility in prompts {
        visibility.set_if_neq(visible(time.elapsed().subsec_millis() < 700));
    }
}

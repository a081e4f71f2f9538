//! A page's rows. A long list scrolls with the focus or a finger, and a line under it gives each row's help.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::page::MenuPage;
use super::row::{Arrow, Help, Row};
use crate::art::palette::Ink;
use crate::framing::Canvas;
use crate::input::{Device, Gesture};
use crate::ui::focus::{Choices, Modal};
use crate::ui::screen::ScreenSystems;
use crate::ui::widgets::*;

/// What a page needs besides its rows.
const TRIMMINGS: f32 = 165.0;
const MOST_ROWS_SHOWN: usize = 18;

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<InputFocus>
        .or_eager(resource_changed::<Canvas>)
        .or_eager(resource_changed::<Device>)
        .or_eager(on_message::<Gesture>);
    let drag = drag.run_if(not(any_with_component::<Modal>));
    let show = (drag, (scroll, size_rows, show_help).run_if(outdated)).chain();
    app.add_systems(Update, show.in_set(ScreenSystems::Highlight));
}

#[derive(Component, Default)]
struct RowList {
    first_shown: usize,
    /// By less than a row.
    dragged: f32,
}

/// An arrow that shows while there are more rows that way.
#[derive(Component)]
enum More {
    Above,
    Below,
}

/// With what it says while the focused row has no help.
#[derive(Component)]
pub struct HelpLine(pub String);

/// A finger needs taller rows than a cursor.
#[derive(SystemParam)]
struct RowRoom<'w> {
    canvas: Res<'w, Canvas>,
    device: Res<'w, Device>,
}

impl RowRoom<'_> {
    fn height(&self) -> f32 {
        match (*self.device == Device::Touch, self.canvas.is_upright()) {
            (true, true) => 28.0,
            (true, false) => 18.0,
            (false, _) => 13.0,
        }
    }

    fn count(&self) -> usize {
        MOST_ROWS_SHOWN.min(((self.canvas.size.y - TRIMMINGS) / self.height()) as usize)
    }
}

pub fn list(rows: Vec<Row>) -> impl Bundle {
    let node = Node { align_self: AlignSelf::Stretch, ..column(0.0) };
    let spawn = move |list: &mut ChildSpawner| rows.into_iter().for_each(|row| row.spawn(list));
    (RowList::default(), node, Children::spawn(SpawnWith(spawn)))
}

/// They take room only under a list that is too long to show whole.
pub fn more_arrows() -> impl Bundle {
    let arrow = |way, glyph| (way, value(glyph, Ink::YELLOW));
    (row(4.0), children![arrow(More::Above, "↑"), arrow(More::Below, "↓")])
}

/// The focus is kept among the rows that are shown.
fn drag(
    mut gestures: PopulatedMessageReader<Gesture>,
    list: Single<(&mut RowList, &Children)>,
    room: RowRoom,
    mut choices: Choices,
) {
    let (mut list, rows) = list.into_inner();
    for gesture in gestures.read() {
        let Gesture::Drag(by) = gesture else { continue };
        list.dragged -= by.y / room.height();
        let first = list.first_shown.saturating_add_signed(list.dragged as isize);
        list.first_shown = first.min(rows.len().saturating_sub(room.count()));
        list.dragged = list.dragged.fract();
        let focused = rows.iter().position(|row| Some(row) == choices.focused()).unwrap_or(0);
        choices.move_to(rows[focused.clamp(list.first_shown, list.first_shown + room.count() - 1)]);
    }
}

fn scroll(
    list: Single<(&mut RowList, &Children)>,
    focus: Res<InputFocus>,
    room: RowRoom,
    mut nodes: Query<&mut Node, Without<More>>,
    arrows: Query<(&More, &mut Visibility, &mut Node)>,
    page: Option<Res<State<MenuPage>>>,
    mut last_seen: Local<(Option<MenuPage>, usize)>,
) {
    let ((mut list, rows), count) = (list.into_inner(), room.count());
    // A page that is redrawn stays where it was scrolled to.
    let page = page.map(|page| *page.get());
    if list.is_added() && page.is_some() && page == last_seen.0 {
        list.first_shown = last_seen.1;
    }
    let focused = rows.iter().position(|row| Some(row) == focus.get()).unwrap_or(0);
    let first = list.first_shown.min(rows.len().saturating_sub(count));
    list.first_shown = first.clamp((focused + 1).saturating_sub(count), focused);
    *last_seen = (page, list.first_shown);
    let shown = list.first_shown..list.first_shown + count;
    for (place, row) in rows.iter().enumerate() {
        nodes.get_mut(row).into_iter().for_each(|node| display(node, shown.contains(&place)));
    }
    for (way, mut visibility, node) in arrows {
        display(node, rows.len() > count);
        *visibility = visible(match way {
            More::Above => shown.start > 0,
            More::Below => shown.end < rows.len(),
        });
    }
}

fn size_rows(
    rows: Single<&Children, With<RowList>>,
    mut nodes: Query<&mut Node, Without<Arrow>>,
    arrows: Query<&mut Node, With<Arrow>>,
    room: RowRoom,
) {
    for row in rows.iter() {
        let Ok(node) = nodes.get_mut(row) else { continue };
        node.map_unchanged(|node| &mut node.min_height).set_if_neq(px(room.height()));
    }
    for node in arrows {
        node.map_unchanged(|node| &mut node.min_width).set_if_neq(px(room.height() - 4.0));
    }
}

fn show_help(
    focus: Res<InputFocus>,
    helps: Query<&Help>,
    lines: Query<(&HelpLine, &mut Text, &mut Visibility)>,
) {
    let help = focus.get().and_then(|row| helps.get(row).ok()).filter(|help| !help.0.is_empty());
    for (otherwise, text, mut visibility) in lines {
        let words = help.map_or(&otherwise.0, |help| &help.0);
        *visibility = visible(!words.is_empty());
        write(text, words);
    }
}

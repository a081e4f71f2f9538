//! A page's rows. A long list scrolls with the focus, and a line under it gives each row's help.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::row::{Help, Row};
use crate::art::palette::Ink;
use crate::ui::screen::ScreenSystems;
use crate::ui::widgets::*;

const MOST_ROWS_SHOWN: usize = 15;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (scroll, show_help).in_set(ScreenSystems::Highlight).run_if(resource_changed::<InputFocus>),
    );
}

#[derive(Component, Default)]
struct RowList {
    first_shown: usize,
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

pub fn list(rows: Vec<Row>) -> impl Bundle {
    let node = Node { align_self: AlignSelf::Stretch, ..column(0.0) };
    let spawn = move |list: &mut ChildSpawner| rows.into_iter().for_each(|row| row.spawn(list));
    (RowList::default(), node, Children::spawn(SpawnWith(spawn)))
}

/// For a list that is too long to show whole.
pub fn more_arrows(rows: usize) -> Option<impl Bundle> {
    let arrow = |way, glyph| (way, value(glyph, Ink::STEEL));
    (rows > MOST_ROWS_SHOWN)
        .then(|| (row(4.0), children![arrow(More::Above, "↑"), arrow(More::Below, "↓")]))
}

fn scroll(
    list: Single<(&mut RowList, &Children)>,
    focus: Res<InputFocus>,
    mut nodes: Query<&mut Node>,
    arrows: Query<(&More, &mut Visibility)>,
) {
    let (mut list, rows) = list.into_inner();
    let focused = rows.iter().position(|row| Some(row) == focus.get()).unwrap_or(0);
    list.first_shown =
        list.first_shown.clamp((focused + 1).saturating_sub(MOST_ROWS_SHOWN), focused);
    let shown = list.first_shown..list.first_shown + MOST_ROWS_SHOWN;
    for (place, row) in rows.iter().enumerate() {
        nodes.get_mut(row).into_iter().for_each(|node| display(node, shown.contains(&place)));
    }
    for (way, mut visibility) in arrows {
        *visibility = visible(match way {
            More::Above => shown.start > 0,
            More::Below => shown.end < rows.len(),
        });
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

//! Rows, columns and frames. Their content gives them their size.

use bevy::prelude::*;

use crate::art::palette::Ink;

pub fn column(gap: f32) -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        row_gap: px(gap),
        ..default()
    }
}

pub fn row(gap: f32) -> Node {
    Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        column_gap: px(gap),
        ..default()
    }
}

/// A row as wide as its column, with its ends apart.
pub fn spread() -> Node {
    Node {
        align_self: AlignSelf::Stretch,
        justify_content: JustifyContent::SpaceBetween,
        ..row(4.0)
    }
}

/// Takes up whatever room is left.
pub fn spring() -> Node {
    Node { flex_grow: 1.0, ..default() }
}

/// A box of exactly this size.
pub fn block(width: f32, height: f32) -> Node {
    Node { width: px(width), height: px(height), flex_shrink: 0.0, ..default() }
}

/// Outside the flow of its parent, at this distance from its corner.
pub fn pinned(left: f32, top: f32, node: Node) -> Node {
    Node { position_type: PositionType::Absolute, left: px(left), top: px(top), ..node }
}

/// Centres a label in at least this width.
pub fn cell(width: f32, label: impl Bundle) -> impl Bundle {
    (Node { min_width: px(width), flex_shrink: 0.0, ..row(0.0) }, children![label])
}

/// A dialog's column, which grows from this width with what it holds.
pub fn panel(min_width: f32) -> Node {
    Node {
        min_width: px(min_width),
        max_width: percent(100),
        padding: UiRect::all(px(9)),
        ..column(2.0)
    }
}

pub fn paint(ink: Ink) -> BackgroundColor {
    BackgroundColor(ink.colour())
}

/// A child that draws its parent's edges. A `BorderColor` is shaded over the whole box, which
/// software rendering feels.
pub fn outline(paint: impl Bundle + Clone) -> impl Bundle {
    let inset = |left, top, right, bottom| {
        let (position_type, min_width, min_height) = (PositionType::Absolute, px(1), px(1));
        Node { position_type, left, top, right, bottom, min_width, min_height, ..default() }
    };
    let (on, off) = (px(0), auto());
    (
        inset(on, on, on, on),
        children![
            (inset(on, on, on, off), paint.clone()),
            (inset(on, off, on, on), paint.clone()),
            (inset(on, on, off, on), paint.clone()),
            (inset(off, on, on, on), paint),
        ],
    )
}

/// As many children as there are items.
pub fn each<I>(items: I) -> SpawnIter<std::vec::IntoIter<I::Item>>
where
    I: IntoIterator<Item: Bundle>,
{
    SpawnIter(Vec::from_iter(items).into_iter())
}

pub fn visible(shown: bool) -> Visibility {
    if shown { Visibility::Inherited } else { Visibility::Hidden }
}

/// Unlike a hidden node, one that is not displayed takes no room.
pub fn display(node: Mut<Node>, shown: bool) {
    let display = if shown { Display::Flex } else { Display::None };
    node.map_unchanged(|node| &mut node.display).set_if_neq(display);
}

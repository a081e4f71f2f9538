//! Where the cards stand: beside the field, or above and below it.

use bevy::prelude::*;

use super::card::CARD_WIDTH;
use crate::framing::Canvas;
use crate::rules::field;
use crate::ui::widgets::column;

/// A grid, and the three groups of cards in it.
pub struct Floor {
    pub root: Node,
    pub meters: Node,
    pub kit: Node,
    pub course: Node,
}

impl Floor {
    pub fn of(canvas: Canvas) -> Self {
        if canvas.is_upright() { Self::upright(canvas) } else { Self::wide() }
    }

    fn wide() -> Self {
        let (side, gap) = (GridTrack::px::<RepeatedGridTrack>(CARD_WIDTH), px(field::WIDTH + 28.0));
        let root = Node {
            display: Display::Grid,
            grid_template_columns: vec![side.clone(), side],
            grid_template_rows: vec![GridTrack::auto(), GridTrack::flex(1.0)],
            padding: UiRect::axes(px(8), px(10)),
            column_gap: gap,
            row_gap: px(5),
            ..default()
        };
        let course = Node { grid_row: GridPlacement::span(2), ..stack(1, 2) };
        Self { root, meters: stack(1, 1), kit: stack(2, 1), course }
    }

    fn upright(canvas: Canvas) -> Self {
        const BEVEL: f32 = 8.0;
        let root = Node {
            display: Display::Grid,
            grid_template_columns: vec![GridTrack::px(CARD_WIDTH), GridTrack::flex(1.0)],
            grid_template_rows: vec![GridTrack::px(canvas.headroom - BEVEL), GridTrack::flex(1.0)],
            padding: UiRect::horizontal(px(2)),
            column_gap: px(3),
            row_gap: px(field::TOP + 2.0 * BEVEL),
            ..default()
        };
        let meters = Node {
            display: Display::Grid,
            grid_column: GridPlacement::span(2),
            grid_auto_flow: GridAutoFlow::Column,
            grid_template_columns: vec![GridTrack::px(CARD_WIDTH)],
            grid_auto_columns: vec![GridTrack::flex(1.0)],
            align_self: AlignSelf::End,
            column_gap: px(3),
            ..default()
        };
        let course = Node {
            display: Display::Grid,
            grid_template_columns: RepeatedGridTrack::flex(2, 1.0),
            align_content: AlignContent::Start,
            align_items: AlignItems::Start,
            column_gap: px(3),
            row_gap: px(3),
            ..stack(2, 2)
        };
        Self { root, meters, kit: stack(2, 1), course }
    }
}

fn stack(row: i16, place: i16) -> Node {
    Node {
        grid_row: GridPlacement::start(row),
        grid_column: GridPlacement::start(place),
        min_height: px(0),
        overflow: Overflow::clip(),
        ..column(5.0)
    }
}

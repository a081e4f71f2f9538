//! The look of every page but the title: a frame over the dimmed picture.

use bevy::prelude::*;

use super::list::{HelpLine, list, more_arrows};
use super::page::{MenuPage, page};
use super::row::Row;
use crate::art::palette::Ink;
use crate::ui::screen::centred;
use crate::ui::widgets::*;

pub struct Dialog {
    pub title: String,
    pub rows: Vec<Row>,
    /// Shown under the rows while the focused one has no help of its own.
    pub note: String,
    /// On a plate of its own, under the frame.
    pub aside: Option<String>,
    /// It grows from here with what it holds.
    pub min_width: f32,
}

impl Dialog {
    pub const NARROW: f32 = 190.0;

    pub fn new(title: String, rows: impl IntoIterator<Item = Row>) -> Self {
        Self {
            title,
            rows: Vec::from_iter(rows),
            note: String::new(),
            aside: None,
            min_width: 310.0,
        }
    }

    pub fn on(self, menu_page: MenuPage) -> impl Bundle {
        self.with_picture(menu_page, None::<()>)
    }

    /// The picture stands between the title and the rows.
    pub fn with_picture(self, menu_page: MenuPage, picture: Option<impl Bundle>) -> impl Bundle {
        // Room for two lines, so that the rows stay under the mouse as the help changes.
        let help_room = Node { width: px(self.min_width - 18.0), min_height: px(20), ..row(0.0) };
        let title_room = Node { margin: UiRect::bottom(px(3)), ..default() };
        let frame = (
            panel(self.min_width),
            paint(Ink::BLACK),
            Children::spawn((
                Spawn(outline(paint(Ink::SLATE))),
                Spawn((fitted_heading(self.title, 2, 350, Ink::WHITE), title_room)),
                each(picture),
                Spawn(list(self.rows)),
                Spawn(more_arrows()),
                Spawn((help_room, children![(HelpLine(self.note), paragraph("", Ink::STEEL))])),
            )),
        );
        let aside = self.aside.map(|text| {
            let plate = Node {
                max_width: px(370),
                padding: UiRect::axes(px(9), px(5)),
                ..panel(self.min_width)
            };
            (
                plate,
                paint(Ink::BLACK),
                children![outline(paint(Ink::DARK_SLATE)), paragraph(text, Ink::YELLOW)],
            )
        });
        (
            page(menu_page, centred(4.0)),
            BackgroundColor(Ink::BLACK.faded(0.65)),
            Children::spawn((Spawn(frame), each(aside))),
        )
    }
}

//! What the pages of `MainMenu` and `Paused` are made of. The pages themselves are in `pages`.

mod dialog;
mod list;
mod page;
mod row;

use bevy::prelude::*;

pub use dialog::Dialog;
pub use list::{HelpLine, list, more_arrows};
pub use page::{MenuPage, PageTurn, page};
pub use row::{Row, RowLabel, cycled, wrapped};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((page::plugin, list::plugin, row::plugin));
}

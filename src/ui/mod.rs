//! The HUD and every screen, on one small set of widgets.

mod banners;
mod hud;
mod lessons;
mod menu;
mod notices;
mod pick;
mod pointer;
mod result;
mod transport;
mod widgets;

use bevy::prelude::*;

pub use menu::{Menu, MenuCue, MenuRow};

use crate::view::ViewSystems;

#[derive(Default)]
pub struct UiPlugin;

impl Plugin for UiPlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<CursorMoved>()
            .configure_sets(Update, ScreenSystems.after(ViewSystems::Prepare))
            .add_plugins((
                hud::plugin,
                banners::plugin,
                lessons::plugin,
                pick::plugin,
                transport::plugin,
            ))
            .add_plugins((menu::plugin, result::plugin, notices::plugin, pointer::plugin));
    }
}

/// Brings the screens up to date, once the sprites of the run's rules are there.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct ScreenSystems;

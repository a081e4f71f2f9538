//! The HUD and every screen. Each is a module that spawns as its state is entered, and goes with it.

mod boss_bar;
mod card_face;
mod cards;
mod focus;
mod hud;
mod lessons;
mod menu;
mod moment;
mod name_entry;
mod notices;
mod pages;
mod phrases;
mod result;
mod scenes;
mod screen;
mod timeline;
mod toasts;
mod touch;
mod wave_card;
mod widgets;

use bevy::prelude::*;

pub use focus::MenuCue;
pub use menu::MenuPage;

#[derive(Default)]
pub struct UiPlugin;

impl Plugin for UiPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((screen::plugin, focus::plugin, moment::plugin, menu::plugin))
            .add_plugins((pages::plugin, result::plugin, cards::plugin, notices::plugin))
            .add_plugins((hud::plugin, wave_card::plugin, boss_bar::plugin))
            .add_plugins((
                scenes::plugin,
                lessons::plugin,
                timeline::plugin,
                name_entry::plugin,
                toasts::plugin,
                touch::plugin,
            ));
    }
}

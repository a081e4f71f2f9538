//! The Settings and Controls pages.

use strum::VariantArray;

use super::{Dial, Effect, Menu, Page, Row};
use crate::input::Prompts;
use crate::settings::{Action, SLOTS, Scheme, Settings};
use crate::state::MenuPage;

pub(super) fn settings(settings: &Settings) -> Page {
    let percent = |value: u32| format!("{value}%");
    let switch = |on: bool| if on { "On" } else { "Off" };
    let rows = vec![
        Dial::Music.row("Music", percent(settings.music_volume.0)),
        Dial::Effects.row("Effects", percent(settings.effects_volume.0)),
        Dial::FullScreen
            .row("Full screen", switch(settings.full_screen))
            .help("F11 and Alt+Enter do this at any time.")
            .apart(),
        Dial::Vsync.row("Vsync", switch(settings.vsync)),
        Dial::Shake.row("Screen shake", percent(settings.screen_shake.0)),
        Dial::ReducedFlashing
            .row("Reduced flashing", switch(settings.reduced_flashing))
            .help("No white hit flashes, and softer explosions."),
        Dial::Dimming.row("Background dimming", percent(settings.background_dimming.0)),
        Dial::AutoFire
            .row("Auto-fire", switch(settings.auto_fire))
            .help("The cannon fires with no key held.")
            .apart(),
        Dial::GameSpeed
            .row("Game speed", percent(settings.game_speed.0))
            .help("A run that is played below 100% is unranked."),
        Row::new("Controls", Effect::Open(MenuPage::Controls)),
        Row::back(),
    ];
    Page { title: "Settings".into(), rows, note: String::new() }
}

pub(super) fn controls(menu: &Menu, settings: &Settings, prompts: &Prompts) -> Page {
    let scheme = menu.scheme;
    let mut rows = vec![Dial::Scheme.row("Device", scheme)];
    for &action in Action::VARIANTS {
        for slot in 0..SLOTS {
            let control = settings.bindings.get(scheme, action).get(slot).copied();
            let conflict =
                control.and_then(|control| settings.bindings.conflict(scheme, action, control));
            let name = control.map_or("-".to_owned(), |control| prompts.name(control));
            let value = match conflict {
                _ if menu.rebinding == Some((action, slot)) => {
                    format!("Press a {}…", if scheme == Scheme::Pad { "button" } else { "key" })
                }
                Some((other, used)) => format!(
                    "{name}  ! also {}{used}",
                    if other == scheme { "" } else { "the other player's " }
                ),
                None => name,
            };
            let label = if slot == 0 { action.to_string() } else { "    or".to_owned() };
            rows.push(Row {
                flagged: conflict.is_some(),
                apart: rows.len() == 1,
                ..Row::new(label, Effect::Rebind(action, slot)).value(value)
            });
        }
    }
    rows.extend([
        Row::new("Restore defaults", Effect::RestoreBindings).apart(),
        Row::new("Back", Effect::Back),
    ]);
    let note = match menu.rebinding {
        Some(_) => "Esc or Start cancels. Backspace clears.",
        None => "Menus keep their own keys, and Esc and Start always pause.",
    };
    Page { title: "Controls".into(), rows, note: note.into() }
}

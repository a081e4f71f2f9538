//! The pause menu.

use std::sync::Arc;

use bevy::prelude::*;

use super::{build, confirm_restart, manual, settings};
use crate::game::loadout::Loadout;
use crate::host::Host;
use crate::input::Prompts;
use crate::replay::Playback;
use crate::rules::{ModeRules, Rules};
use crate::session::{Export, Launch, QuitAsked, Request};
use crate::settings::Control;
use crate::state::RunSource;
use crate::text::elided;
use crate::ui::menu::{Dialog, MenuPage, Row};
use crate::words::{Words, fl};

const NAME_ROOM: usize = 16;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(MenuPage::PAUSE), spawn_page);
}

fn spawn_page(
    mut commands: Commands,
    words: Res<Words>,
    source: Res<State<RunSource>>,
    quit_asked: Option<Res<QuitAsked>>,
    loadout: Res<Loadout>,
    playback: Option<Res<Playback>>,
    rules: Res<Rules>,
    mode: Res<ModeRules>,
    host: Res<Host>,
    prompts: Prompts,
) {
    let saves =
        || if *source == RunSource::Live { fl!(words, "leaving-saves") } else { String::new() };
    let mut rows = vec![
        Row::new(fl!(words, "resume")).asks(Request::Resume),
        match **source {
            RunSource::Replay => Row::new(fl!(words, "take-over"))
                .asks(Launch::TakeOver)
                .help(fl!(words, "take-over-help")),
            _ => Row::new(fl!(words, "restart")).opens(confirm_restart::PAGE),
        },
        Row::new(fl!(words, "field-manual")).opens(manual::PAGE),
        Row::new(fl!(words, "settings")).opens(settings::PAGE),
        Row::new(fl!(words, "main-menu")).asks(Request::MainMenu).help(saves()),
    ];
    rows.extend(
        host.can_quit().then(|| Row::new(fl!(words, "quit")).asks(Request::Quit).help(saves())),
    );
    if mode.upgrades {
        rows.insert(2, Row::new(fl!(words, "your-build")).opens(build::PAGE));
    }
    if let Some(recording) = playback.map(|playback| Arc::new(playback.0.clone())) {
        rows.insert(
            2,
            Row::new(fl!(words, "race-this-run"))
                .asks(Launch::Race(recording.clone()))
                .help(fl!(words, "race-help")),
        );
        rows.insert(
            3,
            Row::new(fl!(words, "export"))
                .writes(Export(recording))
                .help(fl!(words, "export-help")),
        );
    }
    let key = prompts.either(&[Control::Key(KeyCode::Escape)], &[GamepadButton::Start]);
    let note = match quit_asked {
        Some(_) => fl!(words, "q-again-to-quit"),
        None if prompts.is_on_touch() => String::new(),
        None => words
            .tags([fl!(words, "key-to-resume", key = key)].into_iter().chain(prompts.quit(*host))),
    };
    let build = loadout.upgrades.iter().map(|&(upgrade, level)| {
        fl!(
            words,
            "upgrade-at-level",
            name = elided(&words.upgrade(&rules, upgrade), NAME_ROOM),
            level = level
        )
    });
    let aside = (!loadout.upgrades.is_empty()).then(|| words.tags(build));
    let dialog = Dialog::new(fl!(words, "paused"), rows);
    commands.spawn(Dialog { note, aside, min_width: Dialog::NARROW, ..dialog }.on(MenuPage::PAUSE));
}

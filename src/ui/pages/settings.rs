//! The settings. Each applies at once.

use bevy::prelude::*;
use i18n_embed::LanguageLoader;

use super::controls;
use crate::host::Host;
use crate::rules::Count;
use crate::settings::Settings;
use crate::storage::PlayerName;
use crate::ui::menu::{Dialog, MenuPage, Row, wrapped};
use crate::ui::name_entry::ask_for_a_name;
use crate::words::{Words, fl, languages};

pub const PAGE: MenuPage = MenuPage("Settings");
const PERCENT_A_TURN: i32 = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), spawn_page);
}

fn spawn_page(
    mut commands: Commands,
    words: Res<Words>,
    settings: Res<Settings>,
    name: Res<PlayerName>,
    host: Res<Host>,
) {
    let mut dials = Dials { words: &words, shown: settings.clone() };
    let mut rows = vec![
        dials.slider(fl!(words, "music"), |all| &mut all.music_volume),
        dials.slider(fl!(words, "effects"), |all| &mut all.effects_volume),
        dials
            .switch(fl!(words, "full-screen"), |all| &mut all.full_screen)
            .help(fl!(words, "full-screen-help"))
            .apart(),
        dials
            .switch(fl!(words, "whole-scales"), |all| &mut all.whole_scales)
            .help(fl!(words, "whole-scales-help")),
        dials
            .slider(fl!(words, "screen-shake"), |all| &mut all.screen_shake)
            .help(fl!(words, "screen-shake-help")),
        dials.slider(fl!(words, "rumble"), |all| &mut all.rumble),
        dials
            .switch(fl!(words, "reduced-flashing"), |all| &mut all.reduced_flashing)
            .help(fl!(words, "reduced-flashing-help")),
        dials.slider(fl!(words, "background-dimming"), |all| &mut all.background_dimming),
        dials
            .switch(fl!(words, "auto-fire"), |all| &mut all.auto_fire)
            .help(fl!(words, "auto-fire-help"))
            .apart(),
        dials
            .slider(fl!(words, "game-speed"), |all| &mut all.game_speed)
            .help(fl!(words, "game-speed-help")),
        dials
            .switch(fl!(words, "open-everything"), |all| &mut all.open_everything)
            .help(fl!(words, "open-everything-help")),
        language_dial(&settings, &words).apart(),
        Row::new(fl!(words, "your-name"))
            .value(words.player(&name.0).unwrap_or_default())
            .observe(ask_for_a_name),
        Row::new(fl!(words, "controls")).opens(controls::PAGE),
        Row::back(&words),
    ];
    if *host == Host::Desktop {
        let vsync = dials.switch(fl!(words, "vsync"), |all| &mut all.vsync);
        rows.insert(4, vsync.help(fl!(words, "vsync-help")));
    }
    commands.spawn(Dialog::new(fl!(words, "settings"), rows).on(PAGE));
}

fn language_dial(settings: &Settings, words: &Words) -> Row {
    let choices = Vec::from_iter([None].into_iter().chain(languages().into_iter().map(Some)));
    let in_use = settings.language.as_ref().map(|_| words.current_language().to_string());
    let place = choices.iter().position(|choice| *choice == in_use).unwrap_or(0);
    let name =
        if place == 0 { fl!(words, "language-automatic") } else { fl!(words, "language-name") };
    Row::dial(fl!(words, "language"), name, move |settings: &mut Settings, step| {
        settings.language.clone_from(&choices[wrapped(place, step, choices.len())]);
    })
}

/// Makes a row from the way to its field, which serves both to show it and to turn it.
struct Dials<'a> {
    words: &'a Words,
    shown: Settings,
}

impl Dials<'_> {
    fn switch(&mut self, label: String, field: fn(&mut Settings) -> &mut bool) -> Row {
        let value =
            if *field(&mut self.shown) { fl!(self.words, "on") } else { fl!(self.words, "off") };
        Row::dial(label, value, move |settings, _| *field(settings) ^= true)
    }

    fn slider<const MIN: u32>(
        &mut self,
        label: String,
        field: fn(&mut Settings) -> &mut Count<MIN, 100>,
    ) -> Row {
        let number = field(&mut self.shown).0;
        Row::dial(label, fl!(self.words, "percent", number = number), move |settings, step| {
            let Count(percent) = field(settings);
            *percent = percent.saturating_add_signed(step as i32 * PERCENT_A_TURN).clamp(MIN, 100);
        })
    }
}

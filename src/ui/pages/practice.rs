//! The campaign's waves, as far as the player has come.

use bevy::prelude::*;

use super::new_run::Play;
use crate::game::WaveNumber;
use crate::rules::{Listing, Mode, Rules};
use crate::storage::{Earned, Progress};
use crate::ui::menu::{Dialog, MenuPage, Row};
use crate::words::{Words, fl};

pub const PAGE: MenuPage = MenuPage("Practice");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), spawn_page);
}

fn spawn_page(
    mut commands: Commands,
    words: Res<Words>,
    progress: Res<Progress>,
    earned: Res<Earned>,
) {
    let rules = Rules::default();
    let rows = progress.open_waves(&rules).map(|Listing { number, sector, wave, place }| {
        let name = words.wave(&rules, wave);
        let key = rules.waves.name(wave);
        let candidates = rules.sectors[sector].waves[place].names();
        let letter = ('a'..)
            .zip(candidates)
            .find(|(_, name)| candidates.len() > 1 && *name == key)
            .map(|(letter, _)| letter);
        let label = match rules.waves[wave].boss {
            Some(_) => fl!(words, "practice-boss", number = number, name = name),
            None => fl!(
                words,
                "practice-wave",
                letter = letter.map(String::from).unwrap_or_default(),
                number = number,
                name = name
            ),
        };
        let targets = rules.medals.get(key).map(|&targets| words.targets(targets));
        let help = format!("{} {}", words.wave_hint(&rules, wave), targets.unwrap_or_default());
        Row::new(label)
            .writes(Play {
                wave: WaveNumber(number),
                wave_key: Some(key.to_owned()),
                ..Play::solo(Mode::Practice)
            })
            .value(words.wave_record(key, &earned).unwrap_or_else(|| words.sector(&rules, sector)))
            .help(help.trim().into())
    });
    let dialog = Dialog::new(words.term("mode", Mode::Practice), rows.chain([Row::back(&words)]));
    commands.spawn(Dialog { note: fl!(words, "practice-note"), ..dialog }.on(PAGE));
}

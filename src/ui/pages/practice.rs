//! The campaign's waves, as far as the player has come.

use bevy::prelude::*;

use super::new_run::Play;
use crate::game::WaveNumber;
use crate::rules::{Listing, Mode, Rules};
use crate::storage::Progress;
use crate::ui::menu::{Dialog, MenuPage, Row};
use crate::words::{Words, fl};

pub const PAGE: MenuPage = MenuPage("Practice");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), spawn_page);
}

fn spawn_page(mut commands: Commands, words: Res<Words>, progress: Res<Progress>) {
    let (rules, WaveNumber(furthest)) = (Rules::default(), progress.reached);
    let sector_reached =
        rules.campaign_places().take(furthest.max(1) as usize).last().map(|(sector, _)| sector);
    // A run plays only some of a sector's waves, so reaching the sector opens all but its boss.
    let is_open = |listing: &Listing| {
        listing.number <= furthest
            || Some(listing.sector) == sector_reached && rules.waves[listing.wave].boss.is_none()
    };
    let rows =
        rules.campaign_waves().filter(is_open).map(|Listing { number, sector, wave, .. }| {
            let name = words.wave(&rules, wave);
            let label = match rules.waves[wave].boss {
                Some(_) => fl!(words, "practice-boss", number = number, name = name),
                None => fl!(words, "practice-wave", number = number, name = name),
            };
            Row::new(label)
                .writes(Play {
                    wave: WaveNumber(number),
                    wave_key: Some(rules.waves.name(wave).to_owned()),
                    ..Play::solo(Mode::Practice)
                })
                .value(words.sector(&rules, sector))
                .help(words.wave_hint(&rules, wave))
        });
    let dialog = Dialog::new(words.term("mode", Mode::Practice), rows.chain([Row::back(&words)]));
    commands.spawn(Dialog { note: fl!(words, "practice-note"), ..dialog }.on(PAGE));
}

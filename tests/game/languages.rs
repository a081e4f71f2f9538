//! The game in the player's language. `layout` tries every screen in each.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use groundfall::art::faces;
use groundfall::assets;
use groundfall::words::{SystemLanguages, Words, languages};
use i18n_embed::I18nAssets;
use jiff::civil::date;

use crate::support::*;

fn file(language: &str) -> String {
    assets::text(&format!("words/{language}/groundfall.ftl")).unwrap()
}

/// Each key, with the variables that its message names.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let variables = |message: &dyn std::fmt::Debug| {
        let tree = format!("{message:?}");
        let names = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
        names.map(|rest| rest.split('"').next().unwrap().to_owned()).collect()
    };
    let words = Words::new(&[language.into()]);
    words.with_message_iter(&language.parse().unwrap(), |all| {
        all.map(|message| (message.id.name.to_owned(), variables(message))).collect()
    })
}

fn speaking(system: &[&str], settings: &str) -> TestGame {
    let mut app = TestGame::without_window();
    app.insert_resource(SystemLanguages(system.iter().map(|&tag| tag.into()).collect()));
    TestGame::with_files(app, &[("settings.toml", settings.as_bytes())])
}

#[test]
fn every_language_has_every_key_with_its_variables() {
    assert!(languages().len() >= 7);
    let english = messages("en");
    assert_eq!(Vec::from_iter(&english["date"]), ["day", "month", "year"]);
    for language in languages() {
        let own = messages(&language);
        let differs = |key: &&String| own.get(*key) != english.get(*key);
        let wrong = BTreeSet::from_iter(english.keys().chain(own.keys()).filter(differs));
        assert!(wrong.is_empty(), "{language}: {wrong:?}");
    }
}

#[test]
fn the_fonts_have_every_letter_of_every_language_and_of_latin_and_cyrillic_names() {
    let names = ('\u{a1}'..='\u{17f}').chain('Ѐ'..='џ').chain("‘’‚“”„«»".chars());
    let translated = String::from_iter(languages().iter().map(|language| file(language)));
    let letters =
        BTreeSet::from_iter(names.chain(translated.chars()).filter(|&letter| letter != '\n'));
    let capitals = letters
        .iter()
        .filter(|letter| letter.is_alphabetic())
        .flat_map(|letter| letter.to_uppercase());
    assert_eq!(
        String::from_iter(letters.iter().filter(|&&letter| !faces()["text"].has(letter))),
        ""
    );
    assert_eq!(String::from_iter(capitals.filter(|&letter| !faces()["heading"].has(letter))), "");
}

#[test]
fn the_game_takes_the_first_of_the_systems_languages_that_it_has() {
    for (system, shown) in [
        (&["de-AT"][..], "Optionen"),
        (&["ja-JP", "pt-PT", "de"], "Opções"),
        (&["en-GB", "de"], "Settings"),
        (&["C"], "Settings"),
    ] {
        speaking(system, "").assert_shows(shown);
    }
    speaking(&["de"], "language = ' PT-br '").assert_shows("Opções");
    speaking(&["de"], "language = 'klingon!'").assert_shows("Optionen");
}

#[test]
fn the_setting_changes_the_page_and_the_paused_run_at_once_and_is_kept() {
    let mut game = TestGame::playing();
    game.run_frames(9).tap(KeyCode::Escape).choose("Settings").choose("Language").run_frames(1);
    assert_eq!(game.focused_row(), "Sprache Deutsch");
    assert!(game.texts_of("HUD").contains(&"SCHROTT".into()));
    game.wait_for_the_disk().launch_again().assert_shows("Optionen");
}

#[test]
fn numbers_dates_and_plurals_follow_the_language() {
    let written = |language: &str| {
        let words = Words::new(&[language.into()]);
        [words.grouped(1_234_567), words.decimal(2.5), words.date(date(2027, 1, 8))].join(" | ")
    };
    assert_eq!(written("en"), "1,234,567 | 2.5 | 2027-01-08");
    assert_eq!(written("de"), "1.234.567 | 2,5 | 08.01.2027");
    assert_eq!(written("fr"), "1\u{202f}234\u{202f}567 | 2,5 | 08/01/2027");
    let russian = Words::new(&["ru".into()]);
    let points = [1, 3, 11, 21]
        .map(|count| russian.get_args("points", [("count", count), ("points", count)].into()));
    assert_eq!(points, ["1 очко", "3 очка", "11 очков", "21 очко"]);
}

#[test]
fn what_a_language_lacks_is_in_english() {
    struct Begun;
    impl I18nAssets for Begun {
        fn get_files(&self, path: &str) -> Vec<Cow<'_, [u8]>> {
            let text = if path.starts_with("de") { "back = Zurück".into() } else { file("en") };
            vec![text.into_bytes().into()]
        }

        fn filenames_iter(&self) -> Box<dyn Iterator<Item = String>> {
            Box::new(std::iter::empty())
        }
    }
    let words = Words::from_files(&Begun, &["de".into()]);
    let shown = ["back", "enemy-drone"].map(|key| words.find(key).unwrap());
    assert_eq!(shown, ["Zurück", "Drone"]);
}

#[test]
fn no_language_changes_a_recording_or_its_rank() {
    let [english, russian] = ["en", "ru"].map(|language| {
        let mut game = speaking(&[language], "");
        game.tap(KeyCode::Enter).hold(KeyCode::Space).run_frames(20 * SECOND);
        let run = game.recording();
        assert!(run.summary.is_ranked() && run.rules.is_official() && run.summary.score > 0);
        (game.checksum(), run.summary.score, run.summary.edition)
    });
    assert_eq!(english, russian);
}

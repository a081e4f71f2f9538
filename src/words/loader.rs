//! The language in use.

use std::borrow::Cow;

use bevy::prelude::*;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};
use i18n_embed::unic_langid::LanguageIdentifier;
use i18n_embed::{I18nAssets, LanguageLoader};

use crate::assets;

const FOLDER: &str = "words/";

/// A folder for each language, named by its tag.
struct Languages;

impl I18nAssets for Languages {
    fn get_files(&self, path: &str) -> Vec<Cow<'_, [u8]>> {
        Vec::from_iter(
            assets::text(&format!("{FOLDER}{path}")).map(|text| text.into_bytes().into()),
        )
    }

    fn filenames_iter(&self) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(assets::paths_in(FOLDER).map(|path| path[FOLDER.len()..].to_owned()))
    }
}

/// The tags of the languages that are built in.
pub fn languages() -> Vec<String> {
    let mut tags = Vec::from_iter(
        Languages.filenames_iter().filter_map(|path| Some(path.split_once('/')?.0.to_owned())),
    );
    tags.sort();
    tags.dedup();
    tags
}

/// Read with [`super::fl`], which checks each key and its arguments at compile time.
#[derive(Resource, Deref)]
pub struct Words(FluentLanguageLoader);

impl Default for Words {
    /// English.
    fn default() -> Self {
        Self::new(&[])
    }
}

impl Words {
    /// In the first of these languages that the game has. What that lacks is in English.
    pub fn new(wanted: &[String]) -> Self {
        Self::from_files(&Languages, wanted)
    }

    pub fn from_files(files: &dyn I18nAssets, wanted: &[String]) -> Self {
        let loader: FluentLanguageLoader = fluent_language_loader!();
        let tags = languages();
        let nearest = wanted.iter().find_map(|wanted| {
            let wanted: LanguageIdentifier = wanted.parse().ok()?;
            let kin = tags.iter().filter_map(|tag| tag.parse::<LanguageIdentifier>().ok());
            kin.filter(|tag| tag.language == wanted.language)
                .max_by_key(|tag| tag.region == wanted.region)
        });
        let chosen = nearest.unwrap_or_else(|| loader.fallback_language().clone());
        loader.load_languages(files, &[chosen]).expect("these languages are built in");
        // The pixel fonts have no marks for the direction of text.
        loader.set_use_isolating(false);
        Self(loader)
    }

    /// English with every piece of text changed, to try screens on longer or marked words.
    pub fn transformed(transform: fn(&str) -> Cow<str>) -> Self {
        let words = Self::default();
        words.with_bundles_mut(|bundle| bundle.set_transform(Some(transform)));
        words
    }

    /// For a key that is known only at run time.
    pub fn find(&self, key: &str) -> Option<String> {
        self.has(key).then(|| self.get(key))
    }
}

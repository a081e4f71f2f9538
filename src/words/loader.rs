//! The language in use.

use std::borrow::Cow;

use bevy::prelude::*;
use i18n_embed::LanguageLoader;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};
use rust_embed::RustEmbed;

#[derive(RustEmbed)]
#[folder = "assets/words"]
struct Languages;

/// Read with [`super::fl`], which checks each key and its arguments at compile time.
#[derive(Resource, Deref)]
pub struct Words(FluentLanguageLoader);

impl Default for Words {
    /// English.
    fn default() -> Self {
        let loader = fluent_language_loader!();
        loader.load_fallback_language(&Languages).expect("English is built in");
        // The pixel fonts have no marks for the direction of text.
        loader.set_use_isolating(false);
        Self(loader)
    }
}

impl Words {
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

//! The files of `assets`, built into the program. With the `dev` feature they are read from the
//! checkout instead, so that they can change while the game runs.

use std::borrow::Cow;
use std::sync::RwLock;

use rust_embed::RustEmbed;
use serde::de::DeserializeOwned;

pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets");

#[derive(RustEmbed)]
#[folder = "assets"]
struct Embedded;

pub fn text(path: &str) -> Result<String, String> {
    let bytes = if cfg!(feature = "dev") {
        std::fs::read(format!("{FOLDER}/{path}")).ok()
    } else {
        Embedded::get(path).map(|file| file.data.into_owned())
    };
    let text = bytes.and_then(|bytes| String::from_utf8(bytes).ok());
    text.ok_or_else(|| format!("assets/{path} cannot be read"))
}

pub fn toml<T: DeserializeOwned>(path: &str) -> Result<T, String> {
    toml::from_str(&text(path)?).map_err(|error| format!("assets/{path}: {error}"))
}

/// The files in a folder, as of the last build.
pub fn paths_in(folder: &str) -> impl Iterator<Item = Cow<'static, str>> {
    Embedded::iter().filter(move |path| path.starts_with(folder))
}

/// A value that is made from assets when it is first wanted.
pub struct BuiltIn<T: 'static> {
    parse: fn() -> Result<T, String>,
    value: RwLock<Option<&'static T>>,
}

impl<T> BuiltIn<T> {
    pub const fn new(parse: fn() -> Result<T, String>) -> Self {
        Self { parse, value: RwLock::new(None) }
    }

    /// The tests read every asset, so a mistake in one is a bug.
    pub fn get(&self) -> &'static T {
        let parsed = *self.value.read().expect("nothing panics while it holds the lock");
        parsed.unwrap_or_else(|| self.reload().unwrap_or_else(|mistake| panic!("{mistake}")))
    }

    /// After a mistake, the old value stays. Either way it is leaked, since it may still be in use.
    pub fn reload(&self) -> Result<&'static T, String> {
        let value = &*Box::leak(Box::new((self.parse)()?));
        *self.value.write().expect("nothing panics while it holds the lock") = Some(value);
        Ok(value)
    }
}

//! Builds [`Rules`] from the built-in files, from a player's file on top of them, or from a recording.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use toml::{Table, Value};

use super::{Rules, Tables, validate};
use crate::toml_file::{self, Mistake};

/// The built-in rules as one commented file.
pub const BUILT_IN_TEXT: &str = concat!(
    include_str!("../../assets/rules/basics.toml"),
    "\n",
    include_str!("../../assets/rules/cannon.toml"),
    "\n",
    include_str!("../../assets/rules/enemies.toml"),
    "\n",
    include_str!("../../assets/rules/bosses.toml"),
    "\n",
    include_str!("../../assets/rules/campaign.toml"),
    "\n",
    include_str!("../../assets/rules/modes.toml"),
);

/// Tables that hold exactly one word of the vocabulary, so another word replaces it.
const CHOICES: [&str; 2] = ["movement", "fires"];

static BUILT_IN: LazyLock<Rules> = LazyLock::new(|| {
    Rules::from_table(built_in_table()).unwrap_or_else(|mistake| panic!("assets/rules: {mistake}"))
});

#[derive(Debug, thiserror::Error)]
#[error("{}: {mistake}", path.display())]
pub struct RulesFileError {
    pub path: PathBuf,
    pub mistake: Mistake,
}

impl Default for Rules {
    /// The built-in rules.
    fn default() -> Self {
        BUILT_IN.clone()
    }
}

impl Rules {
    pub fn from_file(path: &Path) -> Result<Self, RulesFileError> {
        let read = || Self::with_changes(&toml_file::read(path)?);
        read().map_err(|mistake| RulesFileError { path: path.to_owned(), mistake })
    }

    /// The built-in rules, with every key that `changes` names replaced or added.
    pub fn with_changes(changes: &str) -> Result<Self, Mistake> {
        let mut table = built_in_table();
        merge(&mut table, toml_file::parse(changes)?);
        Self::from_table(table)
            .and_then(|rules| validate::looks_and_sounds(&rules).map(|()| rules))
            .map_err(|mistake| mistake.locate(changes))
    }

    /// The reverse of [`Self::text`].
    pub fn from_text(text: &str) -> Result<Self, Mistake> {
        if text == BUILT_IN.text() {
            return Ok(Self::default());
        }
        Self::from_table(toml_file::parse(text)?)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_built_in(&self) -> bool {
        self.text == BUILT_IN.text
    }

    fn from_table(table: Table) -> Result<Self, Mistake> {
        let text = table.to_string().into();
        let tables: Tables = toml_file::typed(table)?;
        validate::references_and_limits(&tables)?;
        Ok(Self { tables: Arc::new(tables), text })
    }
}

fn built_in_table() -> Table {
    toml_file::parse(BUILT_IN_TEXT).unwrap_or_else(|mistake| panic!("assets/rules: {mistake}"))
}

fn merge(base: &mut Table, changes: Table) {
    for (key, change) in changes {
        let is_choice = CHOICES.contains(&key.as_str());
        match (base.get_mut(&key), change) {
            (Some(Value::Table(old)), Value::Table(new))
                if !is_choice || new.keys().all(|word| old.contains_key(word)) =>
            {
                merge(old, new);
            }
            (_, change) => {
                base.insert(key, change);
            }
        }
    }
}

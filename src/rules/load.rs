//! Builds [`Rules`] from the built-in files, from a player's file on top of them, or from a recording.

use std::sync::Arc;

use bevy::prelude::{Deref, Resource};
use toml::{Table, Value};

use super::{Id, Tables, Twist, validate};
use crate::assets::{self, BuiltIn};
use crate::toml_file::{self, Mistake};

const FILES: [&str; 17] = [
    "basics",
    "stakes",
    "cannon",
    "upgrades",
    "enemies",
    "bosses",
    "staging",
    "modes",
    "twists",
    "medals",
    "campaign",
    "campaign/harbour",
    "campaign/gardens",
    "campaign/foundry",
    "campaign/spires",
    "campaign/citadel",
    "campaign/summit",
];
/// Tables that hold exactly one word of the vocabulary, so another word replaces it.
const CHOICES: [&str; 2] = ["movement", "fires"];
/// A recording holds this text, so its size has a limit.
const MAX_TEXT_BYTES: usize = 5 << 20;
/// The CRC-32 of each earlier release's built-in rules, as this version reads them.
const EARLIER_RELEASES: [u32; 1] = [0x3610_65e6];

pub static BUILT_IN_RULES: BuiltIn<Rules> =
    BuiltIn::new(|| Rules::with_changes("").map_err(|mistake| format!("assets/rules: {mistake}")));

/// A validated set of rules. Cloning is cheap.
#[derive(Resource, Clone, Debug, Deref)]
pub struct Rules {
    #[deref]
    tables: Arc<Tables>,
    /// The same, before any twist.
    untwisted: Arc<Tables>,
    /// The fully merged TOML, before any twist, which is what a recording carries.
    text: Arc<str>,
}

impl Default for Rules {
    /// The built-in rules.
    fn default() -> Self {
        BUILT_IN_RULES.get().clone()
    }
}

impl Rules {
    /// The built-in rules, with every key that `changes` names replaced or added.
    pub fn with_changes(changes: &str) -> Result<Self, Mistake> {
        let built_in = toml_file::parse(&built_in_text())?;
        let (mut table, changed) = (built_in.clone(), toml_file::parse(changes)?);
        merge(&mut table, changed);
        Self::from_table(table).map_err(|mistake| explain(mistake, &built_in).locate(changes))
    }

    /// The reverse of [`Self::text`].
    pub fn from_text(text: &str) -> Result<Self, Mistake> {
        if text == BUILT_IN_RULES.get().text() {
            return Ok(Self::default());
        }
        Self::from_table(parse_stored(text)?)
    }

    /// Stored rules, on top of the keys that were added to their format.
    pub fn from_text_over(mut additions: Table, text: &str) -> Result<Self, Mistake> {
        merge(&mut additions, parse_stored(text)?);
        Self::from_table(additions)
    }

    /// With these twists, in place of any that it has.
    pub fn with_twists(&self, twists: &[Id<Twist>]) -> Result<Self, Mistake> {
        let mut tables = self.untwisted.clone();
        if !twists.is_empty() {
            let mut table = parse_stored(&self.text)?;
            twists
                .iter()
                .for_each(|&twist| merge(&mut table, self.untwisted.twists[twist].changes.clone()));
            tables = checked(table)?;
        }
        Ok(Self { tables, ..self.clone() })
    }

    pub fn untwisted(&self) -> &Tables {
        &self.untwisted
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_built_in(&self) -> bool {
        self.text == BUILT_IN_RULES.get().text
    }

    /// Whether they are the built-in rules of this release or an earlier one.
    pub fn is_official(&self) -> bool {
        self.is_built_in() || EARLIER_RELEASES.contains(&crc32fast::hash(self.text.as_bytes()))
    }

    fn from_table(table: Table) -> Result<Self, Mistake> {
        let text: Arc<str> = table.to_string().into();
        check_size(&text)?;
        let tables = checked(table)?;
        Ok(Self { untwisted: tables.clone(), tables, text })
    }
}

fn checked(table: Table) -> Result<Arc<Tables>, Mistake> {
    let tables: Tables = toml_file::typed(table)?;
    validate::references_and_limits(&tables)?;
    Ok(Arc::new(tables))
}

/// The built-in rules as one commented file.
pub fn built_in_text() -> String {
    FILES.map(|name| assets::text(&format!("rules/{name}.toml")).unwrap_or_default()).join("\n")
}

fn parse_stored(text: &str) -> Result<Table, Mistake> {
    check_size(text)?;
    toml_file::parse(text)
}

fn check_size(text: &str) -> Result<(), Mistake> {
    validate::require(text.len() <= MAX_TEXT_BYTES, &[], || {
        "written out in full, the rules are past the limit of 5 MiB".into()
    })
}

/// Puts a mistake in the terms of the player's file, which only the built-in rules can tell.
fn explain(mut mistake: Mistake, built_in: &Table) -> Mistake {
    if let [_, blamed, letter] = &mut mistake.key[..]
        && letter == "letter"
        && let Some((clash, other)) = mistake.message.clone().split_once(validate::STANDS_FOR)
        && built_in["enemies"].get(&*blamed).is_some()
        && !clash.contains('.')
    {
        // Of two enemies with one letter, the player's is the one that the built-in rules lack.
        mistake.message = format!("{clash}{}{blamed}", validate::STANDS_FOR);
        *blamed = other.to_owned();
    }
    // A misspelt name makes a new entry, which then lacks the keys that the player meant to keep.
    let mut table = built_in;
    for part in &mistake.key {
        match table.get(part) {
            Some(Value::Table(inner)) => table = inner,
            Some(_) => break,
            None => {
                let meant = toml_file::closest(part, table.keys().map(String::as_str));
                if let Some(meant) = meant.filter(|_| mistake.message.starts_with("missing field"))
                {
                    mistake.message = format!(
                        "there is no built-in `{part}`; did you mean `{meant}`? As a new entry, it has a {}",
                        mistake.message
                    );
                }
                break;
            }
        }
    }
    mistake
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

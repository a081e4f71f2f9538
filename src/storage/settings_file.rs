//! `settings.toml`, key by key: a mistake costs only its own key, and a change writes only its own.

use std::collections::BTreeMap;

use toml::{Table, Value};

use super::text_file::{self, Edit};
use crate::notice::Unreadable;
use crate::settings::Settings;
use crate::toml_file::{self, Mistake};

/// With more broken lines than this, it is some other kind of file.
const MOST_BROKEN_LINES: usize = 20;

/// Every value that is not a table, by its path.
type Leaves = BTreeMap<Vec<String>, Value>;

pub(super) fn parse(text: &str) -> Result<(Settings, Vec<Mistake>), Unreadable> {
    let mut mistakes = Vec::new();
    let (mut table, text) = without_broken_lines(text, &mut mistakes)?;
    text_file::check_version(&mut table)?;
    let mut good = leaves(table);
    good.retain(|key, value| {
        if let Value::String(word) = value {
            *value = match key.as_slice() {
                [_] => word.trim().to_lowercase().into(),
                // One control stands for a list of one.
                _ => vec![word.clone()].into(),
            };
        }
        let alone = toml_file::typed::<Settings>(tree([(key.clone(), value.clone())].into()));
        alone.map_err(|mistake| mistakes.push(Mistake { key: key.clone(), ..mistake })).is_ok()
    });
    mistakes.truncate(MOST_BROKEN_LINES);
    let settings = toml_file::typed(tree(good)).unwrap_or_default();
    Ok((settings, mistakes.into_iter().map(|mistake| mistake.locate(&text)).collect()))
}

pub(super) fn edits(before: &Settings, after: &Settings) -> Vec<Edit> {
    let [before, after] = [before, after]
        .map(|settings| leaves(Table::try_from(settings).expect("settings are a table")));
    let gone = before.keys().filter(|key| !after.contains_key(*key)).map(|key| (key.clone(), None));
    let changed = after.iter().filter(|(key, value)| before.get(*key) != Some(value));
    changed.map(|(key, value)| (key.clone(), Some(value.clone()))).chain(gone).collect()
}

fn without_broken_lines(
    text: &str,
    mistakes: &mut Vec<Mistake>,
) -> Result<(Table, String), Unreadable> {
    let mut lines: Vec<&str> = text.lines().collect();
    for _ in 0..MOST_BROKEN_LINES {
        let text = lines.join("\n");
        let mut mistake = match toml_file::parse(&text) {
            Ok(table) => return Ok((table, text)),
            Err(mistake) => mistake,
        };
        // An unclosed list is noticed only further down, so the culprit is the first line that adds a fault.
        let noticed = mistake.line.unwrap_or(1).min(lines.len());
        let sound = (0..noticed)
            .rev()
            .take(MOST_BROKEN_LINES)
            .find(|&count| toml_file::parse(&lines[..count].join("\n")).is_ok());
        let broken = sound.unwrap_or(noticed - 1);
        lines[broken] = "";
        mistake.line = Some(broken + 1);
        mistakes.push(mistake);
    }
    Err(Unreadable::Other(mistakes[0].to_string()))
}

fn leaves(table: Table) -> Leaves {
    let nested = table.into_iter().flat_map(|(name, value)| {
        let below = match value {
            Value::Table(inner) => leaves(inner),
            value => [(Vec::new(), value)].into(),
        };
        below.into_iter().map(move |(key, value)| ([vec![name.clone()], key].concat(), value))
    });
    nested.collect()
}

/// The reverse of [`leaves`].
fn tree(leaves: Leaves) -> Table {
    let mut root = Table::new();
    for (key, value) in leaves {
        let (name, parents) = key.split_last().expect("every value has a name");
        let table = parents.iter().fold(&mut root, |table, parent| {
            let inner = table.entry(parent).or_insert_with(|| Table::new().into());
            inner.as_table_mut().expect("a leaf has nothing below it")
        });
        table.insert(name.clone(), value);
    }
    root
}

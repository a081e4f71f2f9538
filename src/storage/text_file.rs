//! The small TOML files. They are the player's too, so a write changes single keys and nothing else.

use std::io;
use std::path::Path;

use toml_edit::{DocumentMut, Item, TableLike, Value};

use crate::notice::Unreadable;
use crate::platform::{create_dir_all, write_atomically};
use crate::toml_file;

const VERSION: i64 = 1;

/// A key's path, with its new value or none to remove it.
pub(super) type Edit = (Vec<String>, Option<toml::Value>);

/// A file that is not there is empty.
pub(super) fn read(path: &Path) -> io::Result<String> {
    toml_file::read(path).or_else(|error| match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Ok(String::new()),
        _ => Err(error),
    })
}

/// Takes the version out of a file's table.
pub(super) fn check_version(table: &mut toml::Table) -> Result<(), Unreadable> {
    match table.remove("version").and_then(|version| version.as_integer()) {
        Some(version) if version > VERSION => Err(Unreadable::Newer),
        _ => Ok(()),
    }
}

/// Changes the file as it is on disk now. One that cannot be read is the player's to mend first.
pub(super) fn edit(path: &Path, edits: &[Edit]) -> io::Result<()> {
    let text = read(path)?;
    check_version(&mut toml_file::parse(&text).map_err(io::Error::other)?)
        .map_err(|_| io::Error::other("it is from a newer version of Groundfall"))?;
    let mut document: DocumentMut = text.parse().map_err(io::Error::other)?;
    if document.is_empty() {
        // With no key, the whole file is a comment after the last one, and would end up below them.
        let comments = document.trailing().as_str().unwrap_or_default().to_owned();
        document.set_trailing("");
        document.decor_mut().set_prefix(comments);
        document["version"] = VERSION.into();
    }
    for (key, value) in edits {
        let value = value.as_ref().map(|value| value.to_string().parse().map_err(io::Error::other));
        set(document.as_table_mut(), key, value.transpose()?);
    }
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let edited: String = document.to_string().lines().flat_map(|line| [line, line_end]).collect();
    path.parent().map_or(Ok(()), create_dir_all)?;
    write_atomically(path, edited.as_bytes())
}

fn set(table: &mut dyn TableLike, key: &[String], value: Option<Value>) {
    match (key, value) {
        ([], _) => {}
        ([name], None) => _ = table.remove(name),
        ([name], Some(mut value)) => match table.get_mut(name).and_then(Item::as_value_mut) {
            Some(old) => {
                *value.decor_mut() = old.decor().clone();
                *old = value;
            }
            None => _ = table.insert(name, value.into()),
        },
        ([name, rest @ ..], value) => {
            if value.is_some() && !table.get(name).is_some_and(Item::is_table_like) {
                let mut inner = toml_edit::Table::new();
                inner.set_implicit(true);
                table.insert(name, inner.into());
            }
            if let Some(inner) = table.get_mut(name).and_then(Item::as_table_like_mut) {
                set(inner, rest, value);
            }
        }
    }
}

//! Takes in a replay or a rules file from elsewhere, once it has been found sound.

use std::error::Error;
use std::io;
use std::path::Path;

use crate::notice::Notice;
use crate::replay::{self, Mark, Owner, Recording};
use crate::storage::{Store, free_place, has_extension};
use crate::{headless, mods, platform, toml_file};

pub enum Import {
    Run(Box<Recording>),
    Rules(String),
}

/// The slow half, which needs no store.
pub fn examine(file: &Path) -> Result<Import, String> {
    let examined = if has_extension(file, "toml") { rules(file) } else { run(file) };
    examined.map_err(|error| error.to_string())
}

fn rules(file: &Path) -> Result<Import, Box<dyn Error>> {
    let text = toml_file::read(file)?;
    mods::parse(&text)?;
    Ok(Import::Rules(text))
}

fn run(file: &Path) -> Result<Import, Box<dyn Error>> {
    let mut recording = Recording::read(file)?;
    replay::verify(&mut headless::world(), recording.clone())?;
    let summary = &mut recording.summary;
    summary.marks.extend((!recording.rules.is_official()).then_some(Mark::OwnRules));
    // With no owner it would pass for the player's own.
    summary.owner.get_or_insert(Owner { profile: summary.lineage.run.0, name: String::new() });
    Ok(Import::Run(Box::new(recording)))
}

/// Says what became of it.
pub fn keep(file: &Path, examined: Result<Import, String>, store: &mut Store) -> Notice {
    let kept = examined.and_then(|arrival| {
        let news = match arrival {
            Import::Run(run) => keep_run(&run, store),
            Import::Rules(text) => keep_rules(file, &text, store),
        };
        news.map_err(|error| error.to_string())
    });
    match kept {
        Ok(news) => news.unwrap_or_else(|| Notice::AlreadyImported(file.into())),
        Err(error) => Notice::CannotImport { file: file.into(), error },
    }
}

fn keep_run(run: &Recording, store: &mut Store) -> io::Result<Option<Notice>> {
    let (name, points) = (run.summary.name().to_owned(), run.summary.score);
    Ok(store.import(run)?.then_some(Notice::Imported { name, points }))
}

fn keep_rules(file: &Path, text: &str, store: &Store) -> io::Result<Option<Notice>> {
    let (folder, kept) = (store.folders().rules(), store.folders().rules_files());
    if kept.iter().any(|kept| toml_file::read(kept).is_ok_and(|its| its == text)) {
        return Ok(None);
    }
    let place = free_place(&folder, file);
    platform::create_dir_all(folder)?;
    platform::write_atomically(&place, text.as_bytes())?;
    Ok(Some(Notice::ImportedRules(place)))
}

//! Reads and writes runs. A failure becomes a message for the player, and never stops the game.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fmt::Display;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::folders::files_in;
use super::{Archive, Folders, Slot, StoredRun};
use crate::replay::{EXTENSION, FileError, Recording, read_summary};

pub struct Store {
    pub(super) folders: Folders,
    /// The name of the live run's file. Every sitting has its own, so two copies of the game never share one.
    file_name: String,
    replaces: Option<Replaces>,
    fresh_archive: Option<Archive>,
    problems: Vec<String>,
    /// Files already reported, so that each scan does not report them again.
    reported: BTreeSet<PathBuf>,
}

/// What makes way for the live run, once that is safely on disk.
pub enum Replaces {
    /// The saved run in its slot, which moves to the recent replays.
    Slot,
    /// The save that it continues, and holds all of.
    Save(StoredRun),
}

impl Store {
    pub fn new(folders: Folders) -> Self {
        Self {
            folders,
            file_name: String::new(),
            replaces: None,
            fresh_archive: None,
            problems: Vec::new(),
            reported: BTreeSet::new(),
        }
    }

    /// Begins a new file for the calls of [`Self::save`] that follow.
    pub fn open_run(&mut self, replaces: Replaces) {
        let started = Timestamp::now().strftime("%Y-%m-%d-%H%M%S");
        self.file_name = format!("{started}-{:08x}.{EXTENSION}", rand::random::<u32>());
        self.replaces = Some(replaces);
    }

    pub fn save(&mut self, recording: &Recording) {
        if let Err(error) = self.try_save(recording) {
            self.cannot_save("the run", &self.folders.saves(), &error);
        }
    }

    fn try_save(&mut self, recording: &Recording) -> io::Result<()> {
        let ended = recording.summary.outcome.is_some();
        let (saves, runs) = (self.folders.saves(), self.folders.runs());
        let (home, other) = if ended { (&runs, &saves) } else { (&saves, &runs) };
        let _lock = self.lock()?;
        fs::create_dir_all(home)?;
        recording.write(&home.join(&self.file_name))?;
        // Another copy of the game may have moved it aside, or it has just ended.
        remove_if_present(&other.join(&self.file_name))?;
        if !ended && self.replaces.is_none() {
            return Ok(());
        }
        for save in self.scan().saves.iter().filter(|save| !save.path.ends_with(&self.file_name)) {
            match &self.replaces {
                // If it has changed, another copy has played on from it.
                Some(Replaces::Save(continued)) if save == continued => {
                    fs::remove_file(&save.path)?
                }
                Some(Replaces::Slot) if Slot::of(&save.summary) == Slot::of(&recording.summary) => {
                    move_into(&save.path, &runs).map(drop)?
                }
                _ => {}
            }
        }
        self.replaces = None;
        self.scan().surplus().try_for_each(remove_if_present)?;
        self.refresh();
        Ok(())
    }

    pub fn load(&mut self, path: &Path) -> Option<Recording> {
        let result = Recording::read(path);
        if let Err(error) = &result {
            self.reported.remove(path);
            self.refuse(path, error);
            self.refresh();
        }
        result.ok()
    }

    pub fn scan(&mut self) -> Archive {
        let [mut saves, runs] = [self.folders.saves(), self.folders.runs()].map(|folder| {
            let read = |path: PathBuf| match read_summary(&path) {
                Ok(summary) => Some(StoredRun { path, summary }),
                Err(error) => {
                    self.refuse(&path, &error);
                    None
                }
            };
            let mut runs: Vec<_> =
                files_in(&folder, EXTENSION).into_iter().filter_map(read).collect();
            runs.sort_by_key(|run| Reverse(run.summary.played));
            runs
        });
        // A crash between storing a result and removing its save leaves both.
        let has_ended = |save: &StoredRun| {
            runs.iter().any(|run| {
                run.summary.outcome.is_some() && run.path.file_name() == save.path.file_name()
            })
        };
        saves.retain(|save| !has_ended(save));
        Archive { saves, runs }
    }

    pub fn take_problems(&mut self) -> Vec<String> {
        std::mem::take(&mut self.problems)
    }

    pub(super) fn take_fresh_archive(&mut self) -> Option<Archive> {
        self.fresh_archive.take()
    }

    pub(super) fn refresh(&mut self) {
        self.fresh_archive = Some(self.scan());
    }

    /// Keeps other copies of the game waiting until it is dropped.
    pub(super) fn lock(&self) -> io::Result<File> {
        let path = self.folders.lock();
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let file = File::options().create(true).append(true).read(true).open(path)?;
        file.lock()?;
        Ok(file)
    }

    fn refuse(&mut self, path: &Path, error: &FileError) {
        match error {
            // Another copy of the game has just moved it.
            FileError::Io(error) if error.kind() == io::ErrorKind::NotFound => {}
            FileError::Io(_) | FileError::Newer => self.leave_alone(path, error),
            _ => self.set_aside(path, error),
        }
    }

    pub(super) fn leave_alone(&mut self, path: &Path, cause: &dyn Display) {
        if self.reported.insert(path.into()) {
            self.problems.push(format!("Left {} alone: {cause}", path.display()));
        }
    }

    pub(super) fn set_aside(&mut self, path: &Path, cause: &dyn Display) {
        match move_into(path, &self.folders.damaged()) {
            Ok(aside) => {
                self.problems.push(format!("Set a file aside as {}: {cause}", aside.display()))
            }
            Err(_) => self.leave_alone(path, cause),
        }
    }

    pub(super) fn cannot_save(&mut self, what: &str, place: &Path, cause: &dyn Display) {
        self.problems.push(format!("Cannot save {what} to {}: {cause}", place.display()));
    }
}

/// Never overwrites: a name that is taken gets a number in front.
fn move_into(path: &Path, folder: &Path) -> io::Result<PathBuf> {
    let name = path.file_name().unwrap_or_default();
    let numbered = (2..).map(|number| folder.join(format!("{number}-{}", name.display())));
    let target = [folder.join(name)]
        .into_iter()
        .chain(numbered)
        .find(|target| !target.exists())
        .unwrap_or_default();
    fs::create_dir_all(folder)?;
    fs::rename(path, &target)?;
    Ok(target)
}

fn remove_if_present(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
        .or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

//! The files in `saves` and `runs`. Nothing else in the game deletes a file.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::folders::files_in;
use super::troubles::Troubles;
use super::{Archive, Folders, StoredRun};
use crate::notice::Notice;
use crate::platform;
use crate::replay::{EXTENSION, FileError, Recording, Sitting, Summary, read_summary};

/// What is known of the files, by their paths.
pub(super) struct Runs {
    folders: Folders,
    saves: HashMap<PathBuf, Arc<StoredRun>>,
    runs: HashMap<PathBuf, Arc<StoredRun>>,
}

impl Runs {
    pub fn new(folders: Folders) -> Self {
        Self { folders, saves: HashMap::new(), runs: HashMap::new() }
    }

    pub fn all(&self) -> impl Iterator<Item = &Arc<StoredRun>> {
        self.saves.values().chain(self.runs.values())
    }

    /// Where a run belongs.
    pub fn place(&self, summary: &Summary) -> StoredRun {
        let in_saves = !summary.is_closed();
        let folder = if in_saves { self.folders.saves() } else { self.folders.runs() };
        let path = folder.join(format!("{}.{EXTENSION}", summary.lineage.sitting));
        StoredRun { path, summary: summary.clone(), in_saves }
    }

    /// Another copy of the game may be rewriting any save, so each is read anew.
    pub fn scan_saves(&mut self, troubles: &mut Troubles) {
        self.saves = scan(&self.folders.saves(), true, HashMap::new(), troubles);
        // A crash between storing a result and removing its save leaves both, under one name.
        let runs = self.folders.runs();
        self.saves.retain(|path, _| {
            let result = runs.join(path.file_name().unwrap_or_default());
            !read_summary(&result).is_ok_and(|result| result.is_closed())
        });
    }

    /// Only new files are read. A closed run changes in nothing but its owner's name.
    pub fn scan_runs(&mut self, troubles: &mut Troubles) {
        self.runs = scan(&self.folders.runs(), false, std::mem::take(&mut self.runs), troubles);
    }

    /// Writes the run, and then removes the saves that it holds all of.
    pub fn write(&mut self, recording: &Recording) -> io::Result<()> {
        let (new, lineage) = (self.place(&recording.summary), &recording.summary.lineage);
        new.path.parent().map_or(Ok(()), platform::create_dir_all)?;
        recording.write(&new.path)?;
        let held = lineage.earlier.iter().copied().chain([(lineage.sitting, new.summary.ticks)]);
        let held: HashMap<Sitting, u32> = held.collect();
        self.saves.retain(|path, old| {
            let Summary { lineage, ticks, .. } = &old.summary;
            let is_held = held.get(&lineage.sitting).is_some_and(|held| held >= ticks);
            let replaced = is_held && !old.summary.is_closed() && *path != new.path;
            !(replaced && has_the_games_name(path) && platform::remove_file(path).is_ok())
        });
        let list = if new.in_saves { &mut self.saves } else { &mut self.runs };
        list.insert(new.path.clone(), Arc::new(new));
        Ok(())
    }

    /// Deletes the player's own finished, unranked runs that are neither recent nor in a table.
    pub fn drop_surplus(&mut self, profile: u64) {
        let is_disposable = |Summary { owner, outcome, marks, .. }: &Summary| {
            owner.as_ref().is_some_and(|owner| owner.profile == profile)
                && outcome.is_some()
                && !marks.is_empty()
        };
        let disposable = self.runs.values().filter(|run| is_disposable(&run.summary));
        let listed = Archive::new(disposable, Some(profile), &BTreeSet::new());
        let wanted = listed.recent().chain(listed.tables.values().flatten());
        let wanted: HashSet<Sitting> = wanted.map(|run| run.summary.lineage.sitting).collect();
        self.runs.retain(|path, run| {
            let surplus = is_disposable(&run.summary)
                && !wanted.contains(&run.summary.lineage.sitting)
                && has_the_games_name(path)
                && read_summary(path).is_ok_and(|still| still == run.summary);
            !(surplus && platform::remove_file(path).is_ok())
        });
    }

    /// Under a name that the game never deletes. False if it is there already.
    pub fn import(&self, recording: &Recording) -> io::Result<bool> {
        let Summary { lineage, ticks, .. } = &recording.summary;
        let usual = self.place(&recording.summary).path;
        let path =
            usual.with_file_name(format!("imported-{}-{ticks}.{EXTENSION}", lineage.sitting));
        let is_new = !platform::exists(&path)
            && !read_summary(&usual).is_ok_and(|known| known.ticks == *ticks);
        if is_new {
            path.parent().map_or(Ok(()), platform::create_dir_all)?;
            recording.write(&path)?;
        }
        Ok(is_new)
    }

    /// At the player's wish.
    pub fn delete(&mut self, save: &Path, troubles: &mut Troubles) {
        match platform::remove_file(save) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                troubles.tell(Notice::CannotDelete { file: save.into(), error: error.to_string() });
            }
            _ => {}
        }
    }
}

/// A copy that the player made has another name.
fn has_the_games_name(path: &Path) -> bool {
    path.file_stem().and_then(OsStr::to_str).is_some_and(Sitting::is_name)
}

fn scan(
    folder: &Path,
    in_saves: bool,
    mut known: HashMap<PathBuf, Arc<StoredRun>>,
    troubles: &mut Troubles,
) -> HashMap<PathBuf, Arc<StoredRun>> {
    let paths = files_in(folder, EXTENSION).unwrap_or_else(|error| {
        let notice = Notice::CannotList { folder: folder.into(), error: error.to_string() };
        troubles.tell_once(folder, notice);
        Vec::new()
    });
    let read = |path: PathBuf| {
        let run = known.remove(&path).or_else(|| {
            let summary = read_summary(&path).inspect_err(|error| refuse(&path, error, troubles));
            Some(Arc::new(StoredRun { path: path.clone(), summary: summary.ok()?, in_saves }))
        });
        Some((path, run?))
    };
    paths.into_iter().filter_map(read).collect()
}

pub(super) fn refuse(file: &Path, error: &FileError, troubles: &mut Troubles) {
    match error {
        // Another copy of the game has just moved it.
        FileError::Io(error) if error.kind() == io::ErrorKind::NotFound => {}
        FileError::Io(_) | FileError::Newer(_) | FileError::TooLarge(_) => {
            troubles.leave_alone(file, error.into())
        }
        FileError::WrongKind | FileError::Damaged(_) => troubles.set_aside(file, error.into()),
    }
}

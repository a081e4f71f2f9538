//! What happens to a file that cannot be read, and what the player is told of it.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use super::folders::free_place;
use crate::notice::{Notice, Unreadable};
use crate::platform;

/// A folder from a newer version may hold thousands.
const MOST_NAMED: usize = 5;

pub(super) struct Troubles {
    damaged: PathBuf,
    notices: Vec<Notice>,
    /// So that each look at a folder does not report the same files again.
    reported: HashSet<PathBuf>,
}

impl Troubles {
    pub fn new(damaged: PathBuf) -> Self {
        Self { damaged, notices: Vec::new(), reported: HashSet::new() }
    }

    pub fn tell(&mut self, notice: Notice) {
        self.notices.push(notice);
    }

    pub fn tell_once(&mut self, about: &Path, notice: Notice) {
        if self.reported.insert(about.into()) {
            self.tell(notice);
        }
    }

    /// The player has asked for this file, and is owed an answer again.
    pub fn forget(&mut self, file: &Path) {
        self.reported.remove(file);
    }

    pub fn leave_alone(&mut self, file: &Path, cause: Unreadable) {
        self.tell_once(file, Notice::LeftAlone { file: file.into(), cause });
    }

    pub fn set_aside(&mut self, file: &Path, cause: Unreadable) {
        match move_into(file, &self.damaged) {
            Ok(file) => self.tell(Notice::SetAside { file, cause }),
            Err(_) => self.leave_alone(file, cause),
        }
    }

    pub fn take(&mut self) -> Vec<Notice> {
        let mut files = 0_usize;
        self.notices.retain(|notice| {
            let is_file = matches!(notice, Notice::LeftAlone { .. } | Notice::SetAside { .. });
            files += usize::from(is_file);
            !is_file || files <= MOST_NAMED
        });
        self.notices.extend((files > MOST_NAMED).then(|| Notice::MoreFiles(files - MOST_NAMED)));
        std::mem::take(&mut self.notices)
    }
}

fn move_into(path: &Path, folder: &Path) -> io::Result<PathBuf> {
    let target = free_place(folder, path);
    platform::create_dir_all(folder)?;
    platform::rename(path, &target)?;
    Ok(target)
}

//! Where things are stored.

use std::io;
use std::path::{Path, PathBuf};

use bevy::prelude::Resource;
use directories::{ProjectDirs, UserDirs};

#[derive(Resource, Clone, Debug)]
pub struct Folders {
    config: PathBuf,
    data: PathBuf,
    exports: PathBuf,
}

impl Folders {
    /// The platform's folders for this user, if there is a home to put them in.
    pub fn of_user() -> Option<Self> {
        let folders = ProjectDirs::from("", "", "Groundfall")?;
        let downloads = UserDirs::new().and_then(|user| user.download_dir().map(PathBuf::from));
        let exports = downloads.unwrap_or_else(|| folders.data_dir().join("exports"));
        Some(Self { config: folders.config_dir().into(), data: folders.data_dir().into(), exports })
    }

    pub fn inside(folder: &Path) -> Self {
        Self { config: folder.into(), data: folder.into(), exports: folder.join("exports") }
    }

    pub fn data(&self) -> PathBuf {
        self.data.clone()
    }

    pub fn profile(&self) -> PathBuf {
        self.data.join("profile.toml")
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn progress(&self) -> PathBuf {
        self.data.join("progress.toml")
    }

    /// Two copies, so that damage to one loses nothing.
    pub fn earned(&self) -> [PathBuf; 2] {
        ["earned.toml", "earned-copy.toml"].map(|name| self.data.join(name))
    }

    pub fn exports(&self) -> PathBuf {
        self.exports.clone()
    }

    /// Runs that can be continued.
    pub fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    /// Runs that ended or were restarted.
    pub fn runs(&self) -> PathBuf {
        self.data.join("runs")
    }

    pub fn damaged(&self) -> PathBuf {
        self.data.join("damaged")
    }

    pub fn lock(&self) -> PathBuf {
        self.data.join("lock")
    }

    /// The player's own rules files.
    pub fn rules_files(&self) -> Vec<PathBuf> {
        let mut files = files_in(&self.config.join("rules"), "toml").unwrap_or_default();
        files.sort();
        files
    }
}

/// A folder that is missing has none.
pub(super) fn files_in(folder: &Path, extension: &str) -> io::Result<Vec<PathBuf>> {
    let entries = match folder.read_dir() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let paths = entries.flatten().map(|entry| entry.path());
    Ok(paths
        .filter(|path| path.extension().is_some_and(|its| its.eq_ignore_ascii_case(extension)))
        .collect())
}

//! Where things are stored.

use std::io;
use std::path::{Path, PathBuf};

use bevy::prelude::Resource;

use crate::platform;

#[derive(Resource, Clone, Debug)]
pub struct Folders {
    config: PathBuf,
    data: PathBuf,
    exports: PathBuf,
}

impl Folders {
    pub fn new(config: PathBuf, data: PathBuf, exports: PathBuf) -> Self {
        Self { config, data, exports }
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

    pub fn rules(&self) -> PathBuf {
        self.config.join("rules")
    }

    /// The player's own rules files.
    pub fn rules_files(&self) -> Vec<PathBuf> {
        let mut files = files_in(&self.rules(), "toml").unwrap_or_default();
        files.sort();
        files
    }
}

/// A folder that is missing has none.
pub(super) fn files_in(folder: &Path, extension: &str) -> io::Result<Vec<PathBuf>> {
    let mut paths = match platform::list(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        paths => paths?,
    };
    paths.retain(|path| has_extension(path, extension));
    Ok(paths)
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|its| its.eq_ignore_ascii_case(extension))
}

/// Never an existing file: a name that is taken gets a number in front.
pub fn free_place(folder: &Path, like: &Path) -> PathBuf {
    let name = like.file_name().unwrap_or_default();
    let numbered = (2..).map(|number| folder.join(format!("{number}-{}", name.display())));
    let mut places = [folder.join(name)].into_iter().chain(numbered);
    places.find(|place| !platform::exists(place)).unwrap_or_default()
}

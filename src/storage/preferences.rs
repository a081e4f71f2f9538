//! The two small TOML files: settings and progress.

use std::path::Path;
use std::{fs, io};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Store;
use crate::files::write_atomically;
use crate::game::WaveNumber;
use crate::settings::Settings;
use crate::toml_file::{self, Mistake};

const VERSION: i64 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Progress {
    reached: WaveNumber,
}

#[derive(Debug, thiserror::Error)]
enum Unreadable {
    #[error("{0}")]
    Io(io::Error),
    #[error("it is from a newer version of Groundfall")]
    Newer,
    #[error(transparent)]
    Mistake(#[from] Mistake),
}

impl Store {
    pub fn load_settings(&mut self) -> Settings {
        let path = self.folders.settings();
        read(&path).unwrap_or_else(|cause| {
            self.leave_alone(&path, &format!("{cause}. Using default settings."));
            Settings::default()
        })
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        let path = self.folders.settings();
        // A file that cannot be read holds someone's work, and is theirs to mend.
        let readable = read::<Settings>(&path).map_err(io::Error::other);
        if let Err(error) = readable.and_then(|_| write(&path, settings)) {
            self.cannot_save("settings", &path, &error);
        }
    }

    pub fn load_progress(&mut self) -> WaveNumber {
        let path = self.folders.progress();
        let progress = read::<Progress>(&path).inspect_err(|cause| match cause {
            Unreadable::Mistake(_) => self.set_aside(&path, cause),
            Unreadable::Io(_) | Unreadable::Newer => self.leave_alone(&path, cause),
        });
        progress.unwrap_or_default().reached
    }

    /// Progress only grows, whichever copy of the game writes last.
    pub fn save_progress(&mut self, reached: WaveNumber) {
        let path = self.folders.progress();
        let merged = self.lock().and_then(|_lock| {
            let stored: Progress = read(&path).map_err(io::Error::other)?;
            write(&path, &Progress { reached: reached.max(stored.reached) })
        });
        if let Err(error) = merged {
            self.cannot_save("progress", &path, &error);
        }
    }
}

/// A file that is not there is all defaults.
fn read<T: DeserializeOwned + Default>(path: &Path) -> Result<T, Unreadable> {
    let text = match toml_file::read(path) {
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            return Ok(T::default());
        }
        text => text.map_err(Unreadable::Io)?,
    };
    let mut table = toml_file::parse(&text)?;
    if table
        .remove("version")
        .and_then(|version| version.as_integer())
        .is_some_and(|version| version > VERSION)
    {
        return Err(Unreadable::Newer);
    }
    Ok(toml_file::typed(table).map_err(|mistake| mistake.locate(&text))?)
}

fn write(path: &Path, value: &impl Serialize) -> io::Result<()> {
    let text = toml::to_string(value).map_err(io::Error::other)?;
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    write_atomically(path, format!("version = {VERSION}\n{text}").as_bytes())
}

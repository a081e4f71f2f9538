//! Things that the player has to be told, whatever is on screen.

use std::path::{Path, PathBuf};

use bevy::prelude::Message;

use crate::replay::FileError;
use crate::words::{Words, fl};

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Notice {
    CannotSave {
        what: Unsaved,
        place: PathBuf,
        error: String,
    },
    CannotList {
        folder: PathBuf,
        error: String,
    },
    CannotDelete {
        file: PathBuf,
        error: String,
    },
    LeftAlone {
        file: PathBuf,
        cause: Unreadable,
    },
    SetAside {
        file: PathBuf,
        cause: Unreadable,
    },
    /// So many more were left alone or set aside.
    MoreFiles(usize),
    BadSetting {
        file: PathBuf,
        mistake: String,
    },
    BadFile(String),
    ResumedAtWaveStart,
    QuitWouldLose,
    Exported(PathBuf),
    Imported {
        name: String,
        points: u64,
    },
    ImportedRules(PathBuf),
    AlreadyImported(PathBuf),
    CannotImport {
        file: PathBuf,
        error: String,
    },
    Copied,
    CannotCopy(String),
    BadLink(String),
    StorageBlocked,
    StorageFailed(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unsaved {
    Run,
    Settings,
    Progress,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Unreadable {
    Newer,
    WrongKind,
    TooLarge,
    Damaged,
    /// In the words of the system or the parser.
    Other(String),
}

impl From<&FileError> for Unreadable {
    fn from(error: &FileError) -> Self {
        match error {
            FileError::Io(error) => Self::Other(error.to_string()),
            FileError::WrongKind => Self::WrongKind,
            FileError::Newer(_) => Self::Newer,
            FileError::TooLarge(_) => Self::TooLarge,
            FileError::Damaged(_) => Self::Damaged,
        }
    }
}

impl Notice {
    pub fn is_good_news(&self) -> bool {
        matches!(
            self,
            Self::Exported(_)
                | Self::Imported { .. }
                | Self::AlreadyImported(_)
                | Self::ImportedRules(_)
                | Self::Copied
        )
    }

    pub fn text(&self, words: &Words) -> String {
        let shown = |path: &Path| path.display().to_string();
        match self.clone() {
            Self::CannotSave { what, place, error } => {
                let place = shown(&place);
                match what {
                    Unsaved::Run => fl!(words, "cannot-save-run", place = place, error = error),
                    Unsaved::Settings => {
                        fl!(words, "cannot-save-settings", place = place, error = error)
                    }
                    Unsaved::Progress => {
                        fl!(words, "cannot-save-progress", place = place, error = error)
                    }
                }
            }
            Self::CannotList { folder, error } => {
                fl!(words, "cannot-list", folder = shown(&folder), error = error)
            }
            Self::CannotDelete { file, error } => {
                fl!(words, "cannot-delete", file = shown(&file), error = error)
            }
            Self::LeftAlone { file, cause } => {
                fl!(words, "left-alone", file = shown(&file), cause = cause.text(words))
            }
            Self::SetAside { file, cause } => {
                fl!(words, "set-aside", file = shown(&file), cause = cause.text(words))
            }
            Self::MoreFiles(count) => fl!(words, "more-files", count = count),
            Self::BadSetting { file, mistake } => {
                fl!(words, "bad-setting", file = shown(&file), mistake = mistake)
            }
            Self::BadFile(mistake) => mistake,
            Self::Exported(file) => fl!(words, "exported", file = shown(&file)),
            Self::Imported { name, points } => {
                fl!(words, "imported", name = words.friend(&name), points = words.grouped(points))
            }
            Self::AlreadyImported(file) => fl!(words, "already-imported", file = shown(&file)),
            Self::CannotImport { file, error } => {
                fl!(words, "cannot-import", file = shown(&file), error = error)
            }
            Self::ImportedRules(file) => {
                fl!(
                    words,
                    "imported-rules",
                    name = shown(file.file_stem().unwrap_or_default().as_ref())
                )
            }
            Self::BadLink(part) => fl!(words, "bad-link", part = part),
            Self::StorageBlocked => fl!(words, "storage-is-blocked"),
            Self::StorageFailed(error) => fl!(words, "storage-has-failed", error = error),
            Self::Copied => fl!(words, "copied"),
            Self::CannotCopy(error) => fl!(words, "cannot-copy", error = error),
            Self::ResumedAtWaveStart => fl!(words, "resumed-at-wave-start"),
            Self::QuitWouldLose => fl!(words, "quit-would-lose"),
        }
    }
}

impl Unreadable {
    fn text(self, words: &Words) -> String {
        match self {
            Self::Newer => fl!(words, "file-is-newer"),
            Self::WrongKind => fl!(words, "file-is-no-recording"),
            Self::TooLarge => fl!(words, "file-is-too-large"),
            Self::Damaged => fl!(words, "file-is-damaged"),
            Self::Other(cause) => cause,
        }
    }
}

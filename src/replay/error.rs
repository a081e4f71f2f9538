//! Why a file cannot be read as a recording.

use std::io;

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("it is not a Groundfall recording")]
    WrongKind,
    /// Its version is higher, or it is whole and holds something that this version does not know.
    #[error("it is from a newer version of Groundfall ({0}); update the game to open it")]
    Newer(String),
    #[error("it is past the limit of {0}")]
    TooLarge(&'static str),
    #[error("it is damaged: {0}")]
    Damaged(String),
}

impl FileError {
    pub(super) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }

    pub(super) fn bad_summary() -> Self {
        Self::damaged("its summary fails its checksum")
    }

    pub(super) fn impossible() -> Self {
        Self::damaged("it holds a value that no recording has")
    }

    pub(super) fn cut_short() -> Self {
        Self::damaged("it is cut short")
    }
}

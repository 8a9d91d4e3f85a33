//! What can go wrong with the player's files.

use std::io;
use std::path::{Path, PathBuf};

use super::disk::NoHome;
use crate::document::{Problem, ReadError, Version};

/// What is wrong with a file that is there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Condition {
    /// Its bytes must be kept under another name before it is replaced.
    Damaged(Vec<Problem>),
    /// Too large, or no file: it must be moved away before it is replaced.
    Refused(ReadError),
    /// Written by a later release, and never replaced.
    Newer(Version),
    /// Perhaps whole, so never replaced.
    Unreadable(ReadError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub path: PathBuf,
    pub condition: Condition,
    /// Where the original goes, if the file is being repaired.
    pub kept_as: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveFailure {
    DiskFull,
    NoHome,
    GameInUse,
    WriterStopped,
    /// With the system's own account of it.
    System(String),
}

impl From<io::Error> for SaveFailure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::DiskFull,
            _ if error.get_ref().is_some_and(|inner| inner.is::<NoHome>()) => Self::NoHome,
            _ => Self::System(error.to_string()),
        }
    }
}

impl Fault {
    pub(super) fn unreadable(path: &Path, error: ReadError) -> Self {
        Self { path: path.to_owned(), condition: Condition::Unreadable(error), kept_as: None }
    }
}

/// A change that needs a file which cannot be read fails, and is tried again.
impl From<Fault> for io::Error {
    fn from(Fault { path, condition, .. }: Fault) -> Self {
        match condition {
            Condition::Unreadable(ReadError::Io { kind, message }) => {
                Self::new(kind, format!("{}: {message}", path.display()))
            }
            _ => Self::other(path.display().to_string()),
        }
    }
}

use std::path::{Path, PathBuf};

use super::{Side, ThemeId};
use crate::document::{Problem, ReadError, SizeLimit, Version};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ThemeError {
    Missing(ThemeId),
    Broken { file: PathBuf, cause: Cause },
}

impl ThemeError {
    pub fn broken(file: &Path, cause: Cause) -> Self {
        Self::Broken { file: file.to_owned(), cause }
    }
}

/// What is wrong with a theme's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Unread(ReadError),
    /// With a fault in the manifest that may be the reason.
    Absent(Option<Box<ThemeError>>),
    Outside,
    Newer(Version),
    Problems(Vec<Problem>),
    NotAPicture,
    NoPixels,
    TooManyPixels {
        width: u32,
        height: u32,
        megapixels: u64,
    },
    UnpacksTooLarge(SizeLimit),
    EntitiesTooLarge(SizeLimit),
    TooIntricate {
        depth: u32,
    },
    UnclosedVariable,
    NoColour(String),
    NoEntry(&'static str),
    NoElement(String, Side),
    NoPictures(Vec<Side>),
    /// With a decoder's or the system's own account of it.
    Library(String),
}

impl Cause {
    pub fn library(error: impl std::error::Error) -> Self {
        Self::Library(error.to_string())
    }
}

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
    /// Cards are missing, and each of these names could mean more than one.
    UnclearNames(Vec<String>),
    /// Each pair is of one card, and its first file is in use.
    TwoForOneCard(Vec<[String; 2]>),
    /// The ranks run from 1 to 14, and nothing says whether 12 is a Queen or a Knight.
    CourtsUnknown,
    /// The pack is whole, but only the player can say which picture is which card.
    OrderUnknown,
    /// A copy would not look like the original.
    NotCopied,
    /// It is a set for Mahjongg, Hanafuda or the like.
    NotPlayingCards,
    NotADeck,
    TooManyFiles(usize),
    MemberOutside(String),
    MemberTooDeep(String, usize),
    /// With a decoder's or the system's own account of it.
    Library(String),
}

impl Cause {
    pub fn library(error: impl std::error::Error) -> Self {
        Self::Library(error.to_string())
    }
}

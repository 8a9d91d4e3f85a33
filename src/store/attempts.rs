//! First attempts at puzzles: a file for each, which is never rewritten.

use std::path::PathBuf;

use jiff::Timestamp;

use super::format::{Fields, Format};
use super::{Fault, Folder};
use crate::ai::puzzles::{Idea, Rating};
use crate::document::{Document, SizeLimit, Version};
use crate::game::DealKey;
use crate::rules::Variant;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleAttempt {
    pub made: Timestamp,
    pub variant: Variant,
    /// No two puzzles are from one deal.
    pub deal: DealKey,
    pub idea: Idea,
    /// A lesson's positions have none, and count once they are solved.
    pub rating: Option<Rating>,
    pub solved: bool,
}

impl PuzzleAttempt {
    /// The oldest first.
    pub fn read_all(folder: &Folder) -> (Vec<Self>, Vec<Fault>) {
        let files = folder.load_all::<Self>(&folder.attempts());
        let faults = files.iter().filter_map(|file| folder.repair(file)).collect();
        let mut all: Vec<Self> = files.into_iter().filter_map(|file| file.value).collect();
        all.sort_by_key(|attempt| attempt.made);
        all.dedup();
        (all, faults)
    }

    pub(super) fn path(&self, folder: &Folder) -> PathBuf {
        folder.attempts().join(format!("{}-{}.ron", self.made.as_millisecond(), self.deal))
    }
}

impl Format for PuzzleAttempt {
    const VERSION: Version = Version(1);
    const SIZE_LIMIT: SizeLimit = SizeLimit { mebibytes: 1 };

    fn decode(document: &mut Document) -> Option<Self> {
        let (game, deal): (String, String) = (document.require("game")?, document.require("deal")?);
        Some(Self {
            made: document.require("made")?,
            variant: game.parse().ok()?,
            deal: deal.parse().ok()?,
            idea: document.require("theme")?,
            rating: document.get("rating").flatten(),
            solved: document.require("solved")?,
        })
    }

    fn encode(&self, fields: &mut Fields) -> ron::Result<()> {
        fields.put("made", &self.made)?;
        fields.put("game", &self.variant.key())?;
        fields.put("deal", &self.deal.to_string())?;
        fields.put("theme", &self.idea)?;
        fields.put("rating", &self.rating)?;
        fields.put("solved", &self.solved)
    }
}

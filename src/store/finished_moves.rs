//! The moves of finished games: a file each, in a folder among the results.
//!
//! The statistics never read them, and a reset moves them with the pages. A restore brings each
//! folder back whole under a free name, so a game's file can be in any of several.

use std::io;
use std::path::{Path, PathBuf};

use super::fault::Fault;
use super::folder::{Edit, Folder};
use super::format::{Fields, Format, Loaded};
use super::steps;
use crate::document::{Document, SizeLimit, Text, Version, list_folder};
use crate::game::{Game, GameId, History};
use crate::rules::{Deal, Position, Variant};

const FOLDER: &str = "moves";

#[derive(Debug, PartialEq, Eq)]
pub struct FinishedMoves {
    pub variant: Variant,
    pub deal: Deal,
    pub history: History,
}

impl Format for FinishedMoves {
    const VERSION: Version = Version(1);
    const SIZE_LIMIT: SizeLimit = SizeLimit { mebibytes: 16 };

    fn decode(document: &mut Document) -> Option<Self> {
        let (variant, deal) = (document.require("game"), document.require("deal"));
        let texts = document.list("steps");
        let (Text(variant), Text(deal)) = variant.zip(deal)?;
        let history = steps::decode(document, "steps", &texts, Position::new(variant, &deal));
        Some(Self { variant, deal, history })
    }

    fn encode(&self, fields: &mut Fields) -> ron::Result<()> {
        fields.put("game", &Text(self.variant))?;
        fields.put("deal", &self.deal.to_string())?;
        steps::encode(fields, "steps", self.history.steps())
    }
}

/// As much of a finished game as was kept, and what is wrong with its file. A damaged one is kept
/// aside and written afresh.
pub fn read_finished_moves(folder: &Folder, id: GameId) -> (Option<History>, Option<Fault>) {
    let Some(path) = find(folder, id) else { return (None, None) };
    let loaded = Loaded::<FinishedMoves>::read(&path);
    let fault = folder.repair(&loaded);
    (loaded.value.map(|moves| moves.history), fault)
}

/// The moves of a game that has a result, unless they are kept already.
pub fn missing_for(folder: &Folder, game: &Game) -> Option<FinishedMoves> {
    let record = game.record()?;
    if find(folder, record.id).is_some() {
        return None;
    }
    Some(FinishedMoves {
        variant: record.variant,
        deal: record.deal.clone(),
        history: game.deciding_history()?,
    })
}

pub fn add(edit: &Edit, id: GameId, moves: &FinishedMoves) -> io::Result<()> {
    edit.replace(&Loaded::read(&file_in(&edit.folder.results().join(FOLDER), id)), Some(moves))
}

fn find(folder: &Folder, id: GameId) -> Option<PathBuf> {
    folders_in(&folder.results()).iter().map(|place| file_in(place, id)).find(|path| path.exists())
}

/// Brings back the folders of moves that a backup holds.
pub fn restore(edit: &Edit, backup: &Path) -> io::Result<()> {
    let names = (1_u32..).map(|number| edit.folder.results().join(format!("{FOLDER}-{number}")));
    let mut moves = folders_in(backup).into_iter().zip(names.filter(|name| !name.exists()));
    moves.try_for_each(|(from, to)| edit.rename(&from, &to))
}

fn folders_in(results: &Path) -> Vec<PathBuf> {
    let mut paths = list_folder(results);
    paths.retain(|path| {
        path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(FOLDER))
    });
    paths
}

fn file_in(folder: &Path, id: GameId) -> PathBuf {
    folder.join(format!("{id}.ron"))
}

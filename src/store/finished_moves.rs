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
use crate::document::{Document, SizeLimit, Text, Version};
use crate::game::{Game, History, Record};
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
pub fn read_finished_moves(folder: &Folder, record: &Record) -> (Option<History>, Option<Fault>) {
    let Some(loaded) = find(folder, record) else { return (None, None) };
    let fault = folder.repair(&loaded);
    (loaded.value.map(|moves| moves.history), fault)
}

/// The moves of a game that has a result and where they go, unless they are kept already.
pub fn missing_for(folder: &Folder, game: &Game) -> Option<(PathBuf, FinishedMoves)> {
    let (record, history) = (game.record()?, game.deciding_history()?);
    let [own, shared] = files_in(&folder.results().join(FOLDER), record);
    let path = match find(folder, record) {
        None => shared,
        Some(kept) if kept.value.as_ref().is_some_and(|kept| kept.history == history) => {
            return None;
        }
        Some(_) if folder.load::<FinishedMoves>(&own).is_there() => return None,
        Some(_) => own,
    };
    Some((path, FinishedMoves { variant: record.variant, deal: record.deal.clone(), history }))
}

fn find(folder: &Folder, record: &Record) -> Option<Loaded<FinishedMoves>> {
    let (usual, all) = (folder.results().join(FOLDER), folders_in(folder, &folder.results()));
    let places = [&usual].into_iter().chain(all.iter().flatten().filter(|&place| *place != usual));
    let mut files = places.flat_map(|place| files_in(place, record)).map(|path| folder.load(&path));
    files.find(Loaded::is_there).or(all.clone().err().map(Loaded::failed))
}

/// Brings back the folders of moves that a backup holds.
pub fn restore(edit: &Edit, backup: &Path) -> io::Result<()> {
    let results = edit.folder.results();
    let taken = folders_in(edit.folder, &results)?;
    let names = (1_u32..).map(|number| results.join(format!("{FOLDER}-{number}")));
    let free = names.filter(|name| !taken.contains(name));
    folders_in(edit.folder, backup)?
        .into_iter()
        .zip(free)
        .try_for_each(|(from, to)| edit.rename(&from, &to))
}

fn folders_in(folder: &Folder, results: &Path) -> Result<Vec<PathBuf>, Fault> {
    let mut paths = folder.list(results)?;
    paths.retain(|path| {
        path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(FOLDER))
    });
    Ok(paths)
}

/// A try that was copied, and ended on two computers, has two results with one id. The moves of
/// the one that is filed later go under the first of these names.
fn files_in(folder: &Path, Record { id, finished, .. }: &Record) -> [PathBuf; 2] {
    [format!("{id}-{}.ron", finished.as_second()), format!("{id}.ron")]
        .map(|name| folder.join(name))
}

//! The results folder: numbered pages of records.
//!
//! Adding a record replaces only the last page. So it is atomic, which appending to one long file
//! would not be, and its cost does not grow with the player's history.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::fault::{Condition, Fault};
use super::folder::{Edit, Folder, ron_files};
use super::format::{Fields, Format, Loaded};
use super::saved_game::SavedGame;
use crate::document::{Document, SizeLimit, Version, list_folder};
use crate::game::{KnownDays, Record};

pub const RECORDS_PER_PAGE: usize = 250;

pub struct Page(pub Vec<Record>);

impl Format for Page {
    const VERSION: Version = Version(2);
    const SIZE_LIMIT: SizeLimit = SizeLimit { mebibytes: 16 };

    fn decode(document: &mut Document) -> Option<Self> {
        Some(Self(document.only_list("results")))
    }

    fn encode(&self, fields: &mut Fields) -> ron::Result<()> {
        fields.put_lines("results", &self.0)
    }
}

/// Every finished game, oldest first.
#[derive(Default)]
pub struct Results {
    pub records: Vec<Record>,
    pub has_backup: bool,
    pub faults: Vec<Fault>,
}

impl Results {
    /// Changes nothing on the disk.
    pub fn read(folder: &Folder) -> Self {
        Self::read_with(folder, Loaded::fault)
    }

    /// Also keeps damaged pages aside, and rewrites them with what they still hold.
    pub fn read_and_repair(folder: &Folder) -> Self {
        Self::read_with(folder, |page| folder.repair(page))
    }

    fn read_with(folder: &Folder, report: impl Fn(&Loaded<Page>) -> Option<Fault>) -> Self {
        let mut results = Self { has_backup: latest_backup(folder).is_some(), ..Self::default() };
        // Games first: a result that is filed meanwhile is then seen twice, not missed.
        let games = SavedGame::read_all(folder);
        let unfiled =
            games.iter().filter_map(|loaded| loaded.value.as_ref()?.unfiled_result().cloned());
        for path in ron_files(&folder.results()) {
            let page = Loaded::<Page>::read(&path);
            results.faults.extend(report(&page));
            results.records.extend(page.value.into_iter().flat_map(|page| page.0));
        }
        results.records.extend(unfiled);
        let mut seen = HashSet::new();
        results.records.retain(|record| seen.insert(record.id));
        results.records.sort_by_key(|record| record.finished);
        let days = KnownDays::among(results.records.iter().map(Record::dealt));
        for record in &mut results.records {
            record.origin = days.origin_of(record.variant, &record.deal, record.origin);
        }
        results
    }
}

/// Changes whenever a result is added or taken away, by any window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fingerprint(Vec<(PathBuf, u64)>);

impl Fingerprint {
    pub fn of(folder: &Folder) -> Self {
        let sized = |path: PathBuf| {
            let size = path.metadata().map_or(0, |metadata| metadata.len());
            (path, size)
        };
        Self(ron_files(&folder.results()).into_iter().map(sized).collect())
    }
}

/// Adds a record unless the last page has it. Returns a warning if that page was damaged.
pub fn add(edit: &Edit, record: &Record) -> io::Result<Option<Fault>> {
    let number = last_page_number(edit.folder).max(1);
    let mut last = Loaded::<Page>::read(&page_path(edit.folder, number));
    let warning = last.warning();
    let mut records = last.value.take().map_or_else(Vec::new, |page| page.0);
    if records.iter().any(|known| known.id == record.id) {
        return Ok(None);
    }
    let untouchable =
        matches!(last.condition, Some(Condition::Newer(_) | Condition::Unreadable(_)));
    if untouchable || records.len() >= RECORDS_PER_PAGE {
        let next = Loaded::read(&page_path(edit.folder, number + 1));
        return edit.replace(&next, Some(&Page(vec![record.clone()]))).map(|()| None);
    }
    records.push(record.clone());
    edit.replace(&last, Some(&Page(records))).map(|()| warning)
}

/// Moves all results to a new backup, in one step.
pub fn reset(edit: &Edit) -> io::Result<()> {
    let results = edit.folder.results();
    if !results.exists() {
        return Ok(());
    }
    let name = Timestamp::now().strftime("results-%Y%m%d-%H%M%S%.6f").to_string();
    edit.rename(&results, &edit.folder.backups().join(name))
}

/// Adds the latest backup to the results. At every instant each page is in one or the other.
pub fn restore(edit: &Edit) -> io::Result<()> {
    let Some(backup) = latest_backup(edit.folder) else {
        return Ok(());
    };
    // First, since a backup with no pages left is no longer looked at.
    super::finished_moves::restore(edit, &backup)?;
    for (page, number) in ron_files(&backup).iter().zip(last_page_number(edit.folder) + 1..) {
        edit.rename(page, &page_path(edit.folder, number))?;
    }
    if list_folder(&backup).is_empty() { edit.remove(&backup) } else { Ok(()) }
}

fn latest_backup(folder: &Folder) -> Option<PathBuf> {
    list_folder(&folder.backups()).into_iter().rfind(|backup| !ron_files(backup).is_empty())
}

pub fn page_path(folder: &Folder, number: u64) -> PathBuf {
    folder.results().join(format!("{number:06}.ron"))
}

fn last_page_number(folder: &Folder) -> u64 {
    let number =
        |path: &Path| path.file_name()?.to_str()?.strip_suffix(".ron")?.parse::<u32>().ok();
    let entries = std::fs::read_dir(folder.results()).into_iter().flatten().flatten();
    entries.filter_map(|entry| number(entry.file_name().as_ref())).max().map_or(0, u64::from)
}

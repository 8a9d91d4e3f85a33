//! The results folder: pages of records.
//!
//! Adding a record rewrites only the last page, so its cost does not grow with the player's history.
//! A page's name follows from its content. So whatever is copied over the folder, no page is
//! replaced by another, and a record that is on two pages is read once.

use std::io;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::fault::{Condition, Fault};
use super::folder::{Edit, Folder};
use super::format::{self, Fields, Format, Loaded};
use super::saved_game::SavedGame;
use crate::document::{Document, SizeLimit, Version};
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

    /// Also keeps damaged pages aside and rewrites them with what they still hold, and gives a name
    /// of its own to each page that an earlier release or a syncing program has named.
    pub fn read_and_repair(folder: &Folder) -> Self {
        Self::read_with(folder, |page| {
            let warning = page.warning();
            let repair = || {
                let edit = folder.edit()?;
                // Another window may have been here first.
                rewrite(&edit, &folder.load(&page.path), None)
            };
            let is_misnamed = page.value.is_some() && !has_own_name(&page.path);
            if (page.needs_repair() || is_misnamed) && repair().is_err() {
                page.fault()
            } else {
                warning
            }
        })
    }

    /// Whether every page could be read, as far as it is a page at all.
    pub fn is_whole(&self) -> bool {
        self.faults.iter().all(|fault| !matches!(fault.condition, Condition::Unreadable(_)))
    }

    fn read_with(folder: &Folder, report: impl Fn(&Loaded<Page>) -> Option<Fault>) -> Self {
        let backup = latest_backup(folder);
        let has_backup = matches!(backup, Ok(Some(_)));
        let (mut records, mut faults) = (Vec::new(), Vec::from_iter(backup.err()));
        // Games first: a result that is filed meanwhile is then seen twice, not missed.
        let games = SavedGame::read_all(folder);
        for page in folder.load_all::<Page>(&folder.results()) {
            faults.extend(report(&page));
            records.extend(page.value.into_iter().flat_map(|page| page.0));
        }
        for game in games {
            records.extend(game.value.as_ref().and_then(SavedGame::unfiled_result).cloned());
            faults.extend(
                game.fault().filter(|fault| matches!(fault.condition, Condition::Unreadable(_))),
            );
        }
        records.sort_by_key(Record::key);
        records.dedup_by_key(|record| record.key());
        let days = KnownDays::among(records.iter().map(Record::dealt));
        for record in &mut records {
            record.origin = days.origin_of(record.variant, &record.deal, record.origin);
        }
        Self { records, has_backup, faults }
    }
}

/// Changes whenever a result is added or taken away, by any window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fingerprint(Vec<(PathBuf, u64)>);

impl Fingerprint {
    /// `None` if the results cannot be listed.
    pub fn of(folder: &Folder) -> Option<Self> {
        let sized = |path: PathBuf| {
            let size = path.metadata().map_or(0, |metadata| metadata.len());
            (path, size)
        };
        Some(Self(folder.ron_files(&folder.results()).ok()?.into_iter().map(sized).collect()))
    }
}

/// Adds a record unless the last page has it. Returns a warning if that page was damaged.
pub fn add(edit: &Edit, record: &Record) -> io::Result<Option<Fault>> {
    // A page that cannot be found or read is only not added to.
    let paths = edit.folder.ron_files(&edit.folder.results()).unwrap_or_default();
    let number = paths.iter().map(|path| page_number(path)).max().unwrap_or_default();
    let last = paths.iter().filter(|path| page_number(path) == number);
    let last: Vec<Loaded<Page>> = last.map(|path| edit.folder.load(path)).collect();
    let mut known = last.iter().flat_map(|page| &page.value).flat_map(|page| &page.0);
    if known.any(|known| known.key() == record.key()) {
        return Ok(None);
    }
    let has_room = |page: &&Loaded<Page>| {
        page.value.as_ref().is_some_and(|page| page.0.len() < RECORDS_PER_PAGE)
    };
    match last.iter().find(has_room) {
        Some(page) => rewrite(edit, page, Some(record)).map(|()| page.warning()),
        None => write(edit, number.saturating_add(1), &Page(vec![record.clone()])).map(|_| None),
    }
}

/// Writes what a page holds under its new name, and only then removes the old one.
fn rewrite(edit: &Edit, old: &Loaded<Page>, added: Option<&Record>) -> io::Result<()> {
    let Some(Page(records)) = &old.value else { return edit.replace(old, None) };
    let page = Page(records.iter().chain(added).cloned().collect());
    if old.needs_repair() {
        edit.write(&old.keeping_place(), &old.original)?;
    }
    if write(edit, page_number(&old.path), &page)? == old.path {
        Ok(())
    } else {
        edit.remove(&old.path)
    }
}

fn write(edit: &Edit, number: u32, page: &Page) -> io::Result<PathBuf> {
    let (text, mut checksum) =
        (format::encode(page).map_err(io::Error::other)?, flate2::Crc::new());
    checksum.update(text.as_bytes());
    let path = edit.folder.results().join(format!("{number:06}-{:08x}.ron", checksum.sum()));
    edit.write(&path, text.as_bytes()).map(|()| path)
}

/// Moves all results to a new backup, in one step.
pub fn reset(edit: &Edit) -> io::Result<()> {
    let results = edit.folder.results();
    if !results.try_exists()? {
        return Ok(());
    }
    let name = Timestamp::now().strftime("results-%Y%m%d-%H%M%S%.6f").to_string();
    edit.rename(&results, &edit.folder.backups().join(name))
}

/// Adds the latest backup to the results. At every instant each page is in one or the other.
pub fn restore(edit: &Edit) -> io::Result<()> {
    let Some(backup) = latest_backup(edit.folder)? else {
        return Ok(());
    };
    // First, since a backup with no pages left is no longer looked at.
    super::finished_moves::restore(edit, &backup)?;
    for page in edit.folder.ron_files(&backup)? {
        // It gets a name of its own when it is next read.
        let name = format!("{:06}-restored-{:016x}.ron", page_number(&page), rand::random::<u64>());
        edit.rename(&page, &edit.folder.results().join(name))?;
    }
    if edit.folder.list(&backup)?.is_empty() { edit.remove(&backup) } else { Ok(()) }
}

fn latest_backup(folder: &Folder) -> Result<Option<PathBuf>, Fault> {
    for backup in folder.list(&folder.backups())?.into_iter().rev() {
        if !folder.ron_files(&backup)?.is_empty() {
            return Ok(Some(backup));
        }
    }
    Ok(None)
}

fn page_number(path: &Path) -> u32 {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.split(|c: char| !c.is_ascii_digit())
        .next()
        .and_then(|digits| digits.parse().ok())
        .unwrap_or(0)
}

fn has_own_name(path: &Path) -> bool {
    let stem = path.file_stem().and_then(|stem| stem.to_str()?.split_once('-'));
    stem.is_some_and(|(_, checksum)| {
        checksum.len() == 8 && u32::from_str_radix(checksum, 16).is_ok()
    })
}

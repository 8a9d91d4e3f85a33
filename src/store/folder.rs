//! The config directory: where each file is, and how one is safely replaced.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::disk::{Disk, NoDisk, RealDisk};
use super::fault::{Condition, Fault};
use super::format::{self, Format, Loaded};
use crate::game::{DealKey, GameId};

#[derive(Clone)]
pub struct Folder {
    root: PathBuf,
    disk: Arc<dyn Disk>,
}

impl Folder {
    /// The player's config directory.
    pub fn standard() -> Self {
        match directories::ProjectDirs::from("", "", "alternation") {
            Some(directories) => Self::at(directories.config_dir()),
            None => Self::on_disk(Path::new("the config directory"), Arc::new(NoDisk)),
        }
    }

    pub fn at(root: &Path) -> Self {
        Self::on_disk(root, Arc::new(RealDisk))
    }

    pub fn on_disk(root: &Path, disk: Arc<dyn Disk>) -> Self {
        Self { root: root.to_owned(), disk }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn crash_log(&self) -> PathBuf {
        self.root.join("crash.log")
    }

    pub(super) fn settings(&self) -> PathBuf {
        self.root.join("settings.ron")
    }

    pub(super) fn window(&self) -> PathBuf {
        self.root.join("window.ron")
    }

    pub(super) fn ready_deals(&self) -> PathBuf {
        self.root.join("ready-deals.ron")
    }

    pub(super) fn games(&self) -> PathBuf {
        self.root.join("games")
    }

    pub(super) fn game(&self, id: GameId) -> PathBuf {
        self.games().join(format!("{id}.ron"))
    }

    pub(super) fn deal_help(&self, deal: DealKey) -> PathBuf {
        self.root.join("help").join(format!("{deal}.ron"))
    }

    pub(super) fn mistakes(&self, id: GameId) -> PathBuf {
        self.root.join("mistakes").join(format!("{id}.ron"))
    }

    pub(super) fn attempts(&self) -> PathBuf {
        self.root.join("learn")
    }

    pub(super) fn results(&self) -> PathBuf {
        self.root.join("results")
    }

    pub(super) fn backups(&self) -> PathBuf {
        self.root.join("backups")
    }

    pub(super) fn load<T: Format>(&self, path: &Path) -> Loaded<T> {
        Loaded::of(path, self.disk.read(path, T::SIZE_LIMIT))
    }

    pub(super) fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, Fault> {
        self.disk.list(folder).map_err(|error| Fault::unreadable(folder, error))
    }

    /// Sorted by name.
    pub(super) fn ron_files(&self, folder: &Path) -> Result<Vec<PathBuf>, Fault> {
        Ok(self.list(folder)?.into_iter().filter(|path| is_ron_file(path)).collect())
    }

    /// Every file in a folder. One that cannot be listed comes back as a file that cannot be read.
    pub(super) fn load_all<T: Format>(&self, folder: &Path) -> Vec<Loaded<T>> {
        loop {
            let paths = match self.ron_files(folder) {
                Ok(paths) => paths,
                Err(fault) => return vec![Loaded::failed(fault)],
            };
            let all: Vec<Loaded<T>> = paths.iter().map(|path| self.load(path)).collect();
            // Another window may have given a file a new name meanwhile.
            if all.iter().all(Loaded::is_there)
                || self.ron_files(folder).is_ok_and(|now| now == paths)
            {
                return all;
            }
        }
    }

    /// Opens a lock or a log, making it if need be.
    pub fn open_to_append(&self, path: &Path) -> io::Result<File> {
        self.disk.create_folder(path.parent().unwrap_or(&self.root))?;
        File::options().append(true).read(true).create(true).open(path)
    }

    /// A lock that lasts until it is dropped or its process ends, unless another window has it.
    pub(super) fn try_lock(&self, path: &Path) -> io::Result<Option<File>> {
        let lock = self.open_to_append(path)?;
        // Any other failure is a file system without locks, where one window must still work.
        while matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
            // A shared lock is only somebody's look at whether it is free, and is gone in a moment.
            if lock.try_lock_shared().is_err() {
                return Ok(None);
            }
            lock.unlock()?;
            std::thread::yield_now();
        }
        Ok(Some(lock))
    }

    /// Keeps a damaged file aside, and rewrites it with what it still holds. Returns what to tell
    /// the player, which names no copy if none could be made.
    pub(super) fn repair<T: Format>(&self, loaded: &Loaded<T>) -> Option<Fault> {
        let warning = loaded.warning();
        let repair = || {
            let edit = self.edit()?;
            // Another window may have been here first.
            let current = self.load::<T>(&loaded.path);
            edit.replace(&current, current.value.as_ref())
        };
        if loaded.needs_repair() && repair().is_err() { loaded.fault() } else { warning }
    }

    /// Waits until no other window or thread is writing.
    pub fn edit(&self) -> io::Result<Edit<'_>> {
        let lock = self.open_to_append(&self.root.join("write.lock"))?;
        // Where the file system has no locks, one window must still be able to save.
        let _ = self.disk.lock(&lock);
        Ok(Edit { folder: self, _lock: lock })
    }
}

impl crate::theme::Writer for Folder {
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.edit()?.write(path, bytes)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.edit()?.rename(from, to)
    }
}

/// Whether a file is one of ours, or a copy that a syncing program has made of one. Hidden files
/// are the system's, such as those that a Mac leaves beside each file on a stick.
fn is_ron_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_conflict = |(_, end): (&str, &str)| end.contains("conflict") && !end.contains('.');
    !name.starts_with('.')
        && (name.ends_with(".ron") || name.split_once(".ron.").is_some_and(is_conflict))
}

/// The sole right to change the folder, until it is dropped.
pub struct Edit<'a> {
    pub(super) folder: &'a Folder,
    _lock: File,
}

impl Edit<'_> {
    /// Replaces a file, so that at every instant it is whole: old or new.
    pub fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        // A file that is a link stays one.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let temporary = path.with_added_extension("new");
        let disk = &self.folder.disk;
        disk.create_folder(path.parent().unwrap_or(&self.folder.root))?;
        disk.write(&temporary, bytes).and_then(|()| disk.rename(&temporary, &path)).inspect_err(
            |_| {
                // It only wastes space, and the next attempt reuses its name.
                let _ = disk.remove(&temporary);
            },
        )
    }

    /// Replaces or removes what `old` found. A damaged file is kept aside first, and a newer
    /// one is left as it is.
    pub(super) fn replace<T: Format>(&self, old: &Loaded<T>, new: Option<&T>) -> io::Result<()> {
        match &old.condition {
            None => {}
            Some(Condition::Damaged(_)) => self.write(&old.keeping_place(), &old.original)?,
            Some(Condition::Newer(_)) => return Ok(()),
            Some(Condition::Unreadable(error)) => {
                return Err(Fault::unreadable(&old.path, error.clone()).into());
            }
            Some(Condition::Refused(_)) => {
                self.rename(&old.path, &old.keeping_place())?;
            }
        }
        match new {
            Some(value) => {
                self.write(&old.path, format::encode(value).map_err(io::Error::other)?.as_bytes())
            }
            None => self.remove(&old.path),
        }
    }

    pub fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.folder.disk.create_folder(to.parent().unwrap_or(&self.folder.root))?;
        self.folder.disk.rename(from, to)
    }

    pub(super) fn remove(&self, path: &Path) -> io::Result<()> {
        self.folder.disk.remove(path)
    }
}

//! Every use of the disk goes through here, so that tests can make any one of them fail.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::document::{ReadError, SizeLimit, list_folder, read_limited};

/// Each operation is durable once it returns, as far as the file system can promise that.
pub trait Disk: Send + Sync {
    fn create_folder(&self, path: &Path) -> io::Result<()>;
    /// Not atomic: a failure can leave any part of `bytes`.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    /// Removes a file, or a folder that is empty. What is already gone is no error.
    fn remove(&self, path: &Path) -> io::Result<()>;

    fn read(&self, path: &Path, limit: SizeLimit) -> Result<Vec<u8>, ReadError> {
        read_limited(path, limit)
    }

    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, ReadError> {
        list_folder(folder)
    }

    /// Waits for the sole right to a file.
    fn lock(&self, file: &File) -> io::Result<()> {
        file.lock()
    }
}

pub struct RealDisk;

impl Disk for RealDisk {
    fn create_folder(&self, path: &Path) -> io::Result<()> {
        if !path.is_dir() {
            fs::create_dir_all(path)?;
            sync_parent(path);
        }
        Ok(())
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut file = File::create(path)?;
        file.write_all(bytes)?;
        file.sync_all().or_else(unless_unsupported)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        patiently(|| fs::rename(from, to), cfg!(windows))?;
        sync_parent(to);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        match if path.is_dir() { fs::remove_dir(path) } else { fs::remove_file(path) } {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => {
                sync_parent(path);
                Ok(())
            }
        }
    }
}

/// A virus scanner or the search index may hold a new file for a moment, on Windows.
pub fn patiently(mut rename: impl FnMut() -> io::Result<()>, is_windows: bool) -> io::Result<()> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const PAUSES: [Duration; 20] = [Duration::from_millis(50); _];
    for pause in PAUSES {
        match rename() {
            Err(error)
                if is_windows
                    && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION)) =>
            {
                std::thread::sleep(pause)
            }
            outcome => return outcome,
        }
    }
    rename()
}

/// Some network shares cannot sync, and each says so in its own way. Only an error that means
/// that the bytes were not stored fails the write.
pub fn unless_unsupported(error: io::Error) -> io::Result<()> {
    /// `EIO` on every Unix. It has no `ErrorKind` of its own.
    const DEVICE_FAULT: i32 = 5;
    let is_loss = matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded)
        || cfg!(unix) && error.raw_os_error() == Some(DEVICE_FAULT);
    if is_loss { Err(error) } else { Ok(()) }
}

/// Makes a changed name survive a power cut. Windows and some file systems cannot sync a folder,
/// and the change has happened either way, so failure is ignored.
fn sync_parent(path: &Path) {
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        let _ = folder.sync_all();
    }
}

/// Stands in when the system names no home folder.
pub struct NoDisk;

#[derive(Debug, thiserror::Error)]
#[error("the system names no home folder")]
pub struct NoHome;

impl NoDisk {
    fn refuse() -> io::Result<()> {
        Err(io::Error::other(NoHome))
    }
}

impl Disk for NoDisk {
    fn create_folder(&self, _: &Path) -> io::Result<()> {
        Self::refuse()
    }

    fn write(&self, _: &Path, _: &[u8]) -> io::Result<()> {
        Self::refuse()
    }

    fn rename(&self, _: &Path, _: &Path) -> io::Result<()> {
        Self::refuse()
    }

    fn remove(&self, _: &Path) -> io::Result<()> {
        Self::refuse()
    }
}

//! Keeps two windows from playing the same saved game.
//!
//! A claim is a lock on a file beside the game's. The system drops it when its process ends, so
//! a crash leaves nothing stale.

use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::folder::Folder;
use crate::game::GameId;

/// The games that this window holds. Clones share them.
#[derive(Clone)]
pub struct Claims {
    folder: Folder,
    held: Arc<Mutex<HashMap<GameId, File>>>,
}

impl Claims {
    pub fn new(folder: Folder) -> Self {
        Self { folder, held: Arc::default() }
    }

    /// Returns whether this window now holds the game.
    pub fn claim(&self, id: GameId) -> io::Result<bool> {
        if self.holds(id) {
            return Ok(true);
        }
        let Some(lock) = self.folder.try_lock(&self.lock_path(id))? else {
            return Ok(self.holds(id));
        };
        self.held().insert(id, lock);
        Ok(true)
    }

    /// Whether no window, this one included, holds the game.
    pub fn is_free(&self, id: GameId) -> bool {
        let is_locked =
            |lock: File| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock));
        !self.holds(id) && !File::open(self.lock_path(id)).is_ok_and(is_locked)
    }

    pub fn release(&self, id: GameId) {
        self.held().remove(&id);
    }

    pub fn release_all(&self) {
        self.held().clear();
    }

    /// Releases a game whose file is gone.
    pub fn forget(&self, id: GameId) {
        self.release(id);
        // An empty file left behind does no harm.
        let _ = fs::remove_file(self.lock_path(id));
    }

    fn holds(&self, id: GameId) -> bool {
        self.held().contains_key(&id)
    }

    fn held(&self) -> MutexGuard<'_, HashMap<GameId, File>> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn lock_path(&self, id: GameId) -> PathBuf {
        self.folder.game(id).with_extension("lock")
    }
}

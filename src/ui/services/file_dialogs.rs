//! The system's file dialogs, of which only one is open at a time.

use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

use rfd::FileDialog;

pub struct FileDialogs {
    /// What every dialog starts from. With the window as its parent, it stays in front of the game.
    pub blank: FileDialog,
    /// Asks where to save a file. Tests answer for the player.
    pub ask_where: fn(FileDialog) -> Option<PathBuf>,
    turn: Turn,
}

/// The right to have a dialog open, until it is dropped.
pub type Turn = Rc<()>;

impl Default for FileDialogs {
    fn default() -> Self {
        Self { blank: FileDialog::new(), ask_where: FileDialog::save_file, turn: Turn::default() }
    }
}

impl FileDialogs {
    pub fn take_turn(&self) -> Option<(Turn, FileDialog)> {
        (Rc::strong_count(&self.turn) == 1).then(|| (self.turn.clone(), self.blank.clone()))
    }
}

/// A desktop with no file dialog answers as if the player had cancelled, only sooner than anyone can.
pub enum Picked {
    File(PathBuf),
    Cancelled,
    NoDialog,
}

pub fn pick(dialog: impl FnOnce() -> Option<PathBuf>) -> Picked {
    let start = Instant::now();
    match dialog() {
        Some(path) => Picked::File(path),
        None if start.elapsed() < Duration::from_millis(400) => Picked::NoDialog,
        None => Picked::Cancelled,
    }
}

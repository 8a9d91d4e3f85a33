//! File dialogs and the copying that follows them, off the interface thread.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::game::Record;
use crate::store::{Folder, write_csv};
use crate::text::t;
use crate::theme::{Library, ThemeError, ThemeId, import_picture};
use crate::ui::services::task::{Crashed, Task, Waker};

pub enum Done {
    Cancelled,
    PictureAdded(ThemeId),
    PictureRefused(ThemeError),
    /// With the folder that a picture can be copied to.
    NoDialog(PathBuf),
    Exported(PathBuf, std::io::Result<()>),
    Crashed(Crashed),
}

impl Done {
    /// What to tell the player, if it went wrong.
    pub fn warning(&self) -> Option<String> {
        match self {
            Self::Cancelled | Self::PictureAdded(_) | Self::Exported(_, Ok(())) => None,
            Self::PictureRefused(error) => Some(t!(picture_refused, cause = error.to_string())),
            Self::NoDialog(folder) => Some(t!(no_file_dialog, folder = folder.to_string_lossy())),
            Self::Exported(path, Err(error)) => {
                Some(t!(export_failed, path = path.to_string_lossy(), cause = error.to_string()))
            }
            Self::Crashed(crashed) => Some(t!(no_answer, cause = crashed.to_string())),
        }
    }
}

pub struct FileDialogs {
    waker: Waker,
    folder: Folder,
    library: Library,
    running: Vec<Task<Done>>,
    /// Asks where to save a file, given the name to suggest. Tests answer for the player.
    pub ask_where: fn(&str) -> Option<PathBuf>,
}

/// A desktop with no file dialog answers as if the player had cancelled, only sooner than anyone can.
enum Picked {
    File(PathBuf),
    Cancelled,
    NoDialog,
}

fn pick(dialog: impl FnOnce() -> Option<PathBuf>) -> Picked {
    let start = Instant::now();
    match dialog() {
        Some(path) => Picked::File(path),
        None if start.elapsed() < Duration::from_millis(400) => Picked::NoDialog,
        None => Picked::Cancelled,
    }
}

impl FileDialogs {
    pub fn new(waker: Waker, folder: Folder, library: Library) -> Self {
        let ask_where = |name: &str| {
            rfd::FileDialog::new().add_filter("CSV", &["csv"]).set_file_name(name).save_file()
        };
        Self { waker, folder, library, running: Vec::new(), ask_where }
    }

    pub fn is_busy(&self) -> bool {
        !self.running.is_empty()
    }

    pub fn finished(&mut self) -> Vec<Done> {
        let mut finished = Vec::new();
        self.running.retain(|task| {
            let done = task.poll().map(|done| done.unwrap_or_else(Done::Crashed));
            done.map(|done| finished.push(done)).is_none()
        });
        finished
    }

    /// Makes a picture a background, asking for one if none is given.
    pub fn add_picture(&mut self, given: Option<PathBuf>) {
        let (folder, library) = (self.folder.clone(), self.library.clone());
        let kind = t!(picture_files);
        let ask = move || {
            let extensions = ["png", "jpg", "jpeg", "webp", "PNG", "JPG", "JPEG"];
            rfd::FileDialog::new().add_filter(kind, &extensions).pick_file()
        };
        let add = move |_: &_| match given.map_or_else(|| pick(ask), Picked::File) {
            Picked::File(path) => {
                let added = import_picture(&library, &path, |copy, bytes| {
                    folder.edit()?.write(copy, bytes)
                });
                added.map_or_else(Done::PictureRefused, Done::PictureAdded)
            }
            Picked::Cancelled => Done::Cancelled,
            Picked::NoDialog => Done::NoDialog(library.user_backgrounds()),
        };
        self.running.push(self.waker.spawn(add));
    }

    pub fn export(&mut self, records: Vec<Record>) {
        const NAME: &str = "alternation-results.csv";
        let (fallback, ask_where) = (self.folder.root().join(NAME), self.ask_where);
        self.running.push(self.waker.spawn(move |_| {
            let path = match pick(|| ask_where(NAME)) {
                Picked::File(path) => path,
                Picked::Cancelled => return Done::Cancelled,
                Picked::NoDialog => fallback,
            };
            let written = std::fs::File::create(&path).and_then(|file| write_csv(&records, file));
            Done::Exported(path, written)
        }));
    }
}

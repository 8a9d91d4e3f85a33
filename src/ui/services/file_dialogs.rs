//! File dialogs and the copying that follows them, off the interface thread.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::game::Record;
use crate::store::{Folder, write_csv};
use crate::theme::{Library, ThemeId, import_picture};
use crate::ui::services::task::{Task, Waker};

pub enum Done {
    Cancelled,
    PictureAdded(ThemeId),
    Told(String),
    Failed(String),
}

pub struct FileDialogs {
    waker: Waker,
    folder: Folder,
    library: Library,
    running: Vec<Task<Done>>,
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
        Self { waker, folder, library, running: Vec::new() }
    }

    pub fn is_busy(&self) -> bool {
        !self.running.is_empty()
    }

    pub fn finished(&mut self) -> Vec<Done> {
        let mut finished = Vec::new();
        self.running.retain(|task| {
            let done = task
                .poll()
                .map(|done| done.unwrap_or_else(|crashed| Done::Failed(crashed.to_string())));
            done.map(|done| finished.push(done)).is_none()
        });
        finished
    }

    /// Makes a picture a background, asking for one if none is given.
    pub fn add_picture(&mut self, given: Option<PathBuf>) {
        let (folder, library) = (self.folder.clone(), self.library.clone());
        let ask = || {
            rfd::FileDialog::new()
                .add_filter("Pictures", &["png", "jpg", "jpeg", "webp", "PNG", "JPG", "JPEG"])
                .pick_file()
        };
        self.running.push(self.waker.spawn(move |_| match given.map_or_else(|| pick(ask), Picked::File) {
            Picked::File(path) => match import_picture(&library, &path, |copy, bytes| folder.edit()?.write(copy, bytes)) {
                Ok(id) => Done::PictureAdded(id),
                Err(error) => Done::Failed(format!("That picture cannot be the background. {error}.")),
            },
            Picked::Cancelled => Done::Cancelled,
            Picked::NoDialog => Done::Failed(format!(
                "This desktop has no file dialog (xdg-desktop-portal or zenity gives it one). Drop a picture on the window, or copy it to {}.",
                library.user_backgrounds().display()
            )),
        }));
    }

    pub fn export(&mut self, records: Vec<Record>) {
        const NAME: &str = "alternation-results.csv";
        let fallback = self.folder.root().join(NAME);
        self.running.push(self.waker.spawn(move |_| {
            let path = match pick(|| {
                rfd::FileDialog::new().add_filter("CSV", &["csv"]).set_file_name(NAME).save_file()
            }) {
                Picked::File(path) => path,
                Picked::Cancelled => return Done::Cancelled,
                Picked::NoDialog => fallback,
            };
            match std::fs::File::create(&path).and_then(|file| write_csv(&records, file)) {
                Ok(()) => Done::Told(format!("Results exported to {}", path.display())),
                Err(error) => Done::Failed(format!(
                    "The results were not exported to {}: {error}.",
                    path.display()
                )),
            }
        }));
    }
}

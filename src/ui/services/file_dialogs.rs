//! File dialogs and the copying that follows them, off the interface thread.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rfd::FileDialog;

use crate::ai::Cancel;
use crate::game::Record;
use crate::store::{Folder, write_csv};
use crate::text::t;
use crate::theme::{
    self, Answers, Entry, Library, PixelSize, Pixmap, Questions, ThemeError, ThemeId, Writer,
};
use crate::ui::services::task::{Crashed, Pending, Task, Waker, take_finished};

/// Where a new theme is to come from.
pub enum Import {
    AskForPicture,
    AskForDeckFile,
    AskForDeckFolder,
    Dropped(PathBuf),
}

/// A deck that has been read, and is yet to be added.
pub struct SeenDeck {
    pub path: PathBuf,
    pub answers: Answers,
    /// One for each deck in the download.
    pub titles: Vec<String>,
    pub questions: Questions,
    pub sheet: Pixmap,
    pub warning: Option<ThemeError>,
}

impl SeenDeck {
    pub fn title(&self) -> &str {
        self.titles.get(self.answers.deck).map_or("", String::as_str)
    }
}

/// A theme that has been moved among the backups.
#[derive(Clone)]
pub struct Removed {
    pub entry: Entry,
    kept_at: PathBuf,
}

pub enum Done {
    Cancelled,
    DeckSeen(Box<SeenDeck>),
    DeckAdded(ThemeId),
    DeckRefused(ThemeError),
    Removed(Removed),
    PutBack,
    NotMoved(std::io::Error),
    PictureAdded(ThemeId),
    PictureRefused(ThemeError),
    /// With the folder that the theme can be copied to.
    NoDialog(PathBuf),
    Exported(PathBuf, std::io::Result<()>),
    Crashed(Crashed),
}

impl Done {
    /// What to tell the player, if it went wrong.
    pub fn warning(&self) -> Option<String> {
        match self {
            Self::Cancelled
            | Self::PictureAdded(_)
            | Self::Exported(_, Ok(()))
            | Self::DeckSeen(_)
            | Self::DeckAdded(_)
            | Self::Removed(_)
            | Self::PutBack => None,
            Self::DeckRefused(error) => Some(t!(deck_refused, cause = error.to_string())),
            Self::NotMoved(error) => Some(t!(theme_not_moved, cause = error.to_string())),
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
    /// The task that may have a dialog open. There is never a second.
    asking: Pending<(), Done>,
    seeing_again: Pending<(), Done>,
    /// What every dialog starts from. With the window as its parent, it stays in front of the game.
    pub blank: FileDialog,
    /// On Wayland, winit takes no dropped files.
    pub takes_drops: bool,
    /// Asks where to save a file. Tests answer for the player.
    pub ask_where: fn(FileDialog) -> Option<PathBuf>,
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

fn preview(path: &Path, answers: Answers) -> Result<theme::DeckPreview, ThemeError> {
    theme::preview_deck(path, answers, PixelSize::new(90.0, 126.0))
}

/// Before the player has answered anything, the pictures at least say which suits are red.
fn see_new_deck(path: PathBuf) -> Done {
    let answers = Answers::default();
    match preview(&path, answers) {
        Ok(first) if first.questions.suits => see_deck(path, first.with_suits_by_colour(answers)),
        first => seen(path, answers, first),
    }
}

fn see_deck(path: PathBuf, answers: Answers) -> Done {
    let preview = preview(&path, answers);
    seen(path, answers, preview)
}

fn seen(path: PathBuf, answers: Answers, preview: Result<theme::DeckPreview, ThemeError>) -> Done {
    match preview {
        Ok(preview) => {
            let (sheet, warning) = (theme::contact_sheet(&preview.art), preview.art.warning);
            let (titles, questions) = (preview.titles, preview.questions);
            Done::DeckSeen(SeenDeck { path, answers, titles, questions, sheet, warning }.into())
        }
        Err(error) => Done::DeckRefused(error),
    }
}

impl FileDialogs {
    pub fn new(waker: Waker, folder: Folder, library: Library) -> Self {
        let (blank, ask_where) = (FileDialog::new(), FileDialog::save_file);
        Self {
            waker,
            folder,
            library,
            running: Vec::new(),
            asking: None,
            seeing_again: None,
            blank,
            takes_drops: true,
            ask_where,
        }
    }

    pub fn is_busy(&self) -> bool {
        !self.running.is_empty() || self.asking.is_some() || self.seeing_again.is_some()
    }

    pub fn finished(&mut self) -> Vec<Done> {
        let answers =
            [&mut self.asking, &mut self.seeing_again].into_iter().filter_map(take_finished);
        let mut finished: Vec<Done> =
            answers.map(|((), done)| done.unwrap_or_else(Done::Crashed)).collect();
        self.running.retain(|task| {
            let done = task.poll().map(|done| done.unwrap_or_else(Done::Crashed));
            done.map(|done| finished.push(done)).is_none()
        });
        finished
    }

    /// A picture is added at once. A deck is only read, for the player to see.
    pub fn import(&mut self, import: Import) {
        let (folder, library) = (self.folder.clone(), self.library.clone());
        let (dialog, is_dropped) = (self.blank.clone(), matches!(import, Import::Dropped(_)));
        let work = move |_: &_| {
            let files = |kind: String, extensions: &[&str]| {
                let either_case: Vec<String> = extensions
                    .iter()
                    .flat_map(|&end| [end.to_owned(), end.to_uppercase()])
                    .collect();
                pick(|| dialog.clone().add_filter(kind, &either_case).pick_file())
            };
            let (is_deck, picked) = match import {
                Import::AskForPicture => {
                    (false, files(t!(picture_files), &theme::PICTURE_EXTENSIONS))
                }
                Import::AskForDeckFile => (
                    true,
                    files(
                        t!(deck_files),
                        &[&["zip", "svg", "svgz"][..], &theme::PICTURE_EXTENSIONS].concat(),
                    ),
                ),
                Import::AskForDeckFolder => (true, pick(|| dialog.pick_folder())),
                Import::Dropped(path) => (theme::could_be_a_deck(&path), Picked::File(path)),
            };
            match picked {
                Picked::File(path) if is_deck => see_new_deck(path),
                Picked::File(path) => theme::import_picture(&library, &path, &folder)
                    .map_or_else(Done::PictureRefused, Done::PictureAdded),
                Picked::Cancelled => Done::Cancelled,
                Picked::NoDialog if is_deck => Done::NoDialog(library.user_decks()),
                Picked::NoDialog => Done::NoDialog(library.user_backgrounds()),
            }
        };
        if is_dropped { self.running.push(self.waker.spawn(work)) } else { self.ask(work) }
    }

    fn ask(&mut self, work: impl FnOnce(&Cancel) -> Done + Send + 'static) {
        self.asking.get_or_insert_with(|| ((), self.waker.spawn(work)));
    }

    /// Draws a deck again with other answers, in place of any such drawing that is under way.
    pub fn see_again(&mut self, path: PathBuf, answers: Answers) {
        self.seeing_again = Some(((), self.waker.spawn(move |_| see_deck(path, answers))));
    }

    pub fn stop_seeing_again(&mut self) {
        self.seeing_again = None;
    }

    pub fn add_deck(&mut self, path: PathBuf, answers: Answers) {
        let (folder, library) = (self.folder.clone(), self.library.clone());
        self.running.push(self.waker.spawn(move |_| {
            theme::import_deck(&library, &path, answers, &folder)
                .map_or_else(Done::DeckRefused, Done::DeckAdded)
        }));
    }

    /// Nothing is deleted.
    pub fn remove(&mut self, entry: Entry) {
        let Some(path) = entry.path.clone() else { return };
        let folder = self.folder.clone();
        self.running.push(self.waker.spawn(move |_| {
            let kept_at = theme::free_path(&folder.root().join("backups/themes"), &path);
            folder
                .rename(&path, &kept_at)
                .map_or_else(Done::NotMoved, |()| Done::Removed(Removed { entry, kept_at }))
        }));
    }

    pub fn put_back(&mut self, Removed { entry, kept_at }: Removed) {
        let (Some(path), folder) = (entry.path, self.folder.clone()) else { return };
        self.running.push(self.waker.spawn(move |_| {
            let place = match path.parent() {
                Some(parent) if path.exists() => theme::free_path(parent, &path),
                _ => path,
            };
            folder.rename(&kept_at, &place).map_or_else(Done::NotMoved, |()| Done::PutBack)
        }));
    }

    pub fn export(&mut self, records: Vec<Record>) {
        const NAME: &str = "alternation-results.csv";
        let (fallback, ask_where) = (self.folder.root().join(NAME), self.ask_where);
        let dialog = self.blank.clone().add_filter("CSV", &["csv"]).set_file_name(NAME);
        self.ask(move |_| {
            let path = match pick(|| ask_where(dialog)) {
                Picked::File(path) => path,
                Picked::Cancelled => return Done::Cancelled,
                Picked::NoDialog => fallback,
            };
            let written = std::fs::File::create(&path).and_then(|file| write_csv(&records, file));
            Done::Exported(path, written)
        });
    }
}

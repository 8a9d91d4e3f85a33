//! Reads, adds and removes the player's own themes, off the interface thread.

use std::path::{Path, PathBuf};

use rfd::FileDialog;

use super::file_dialogs::{Picked, pick};
use super::task::Crashed;
use crate::store::Folder;
use crate::text::t;
use crate::theme::{
    self, Answers, Entry, Library, PixelSize, Pixmap, Questions, ThemeError, ThemeId, Writer,
};

/// What a file dialog is to ask for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Import {
    Picture,
    DeckFile,
    DeckFolder,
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
    Crashed(Crashed),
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

pub fn see_deck(path: PathBuf, answers: Answers) -> Done {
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

/// The player's own themes on the disk. Every method waits for it.
#[derive(Clone)]
pub struct ThemeFiles {
    pub folder: Folder,
    pub library: Library,
}

impl ThemeFiles {
    pub fn ask_for(&self, wanted: Import, dialog: FileDialog) -> Done {
        let files = |kind: String, extensions: &[&str]| {
            let either_case: Vec<String> =
                extensions.iter().flat_map(|&end| [end.to_owned(), end.to_uppercase()]).collect();
            dialog.clone().add_filter(kind, &either_case).pick_file()
        };
        let decks = [&["zip", "svg", "svgz"][..], &theme::PICTURE_EXTENSIONS].concat();
        let picked = pick(|| match wanted {
            Import::Picture => files(t!(picture_files), &theme::PICTURE_EXTENSIONS),
            Import::DeckFile => files(t!(deck_files), &decks),
            Import::DeckFolder => dialog.clone().pick_folder(),
        });
        match (picked, wanted) {
            (Picked::File(path), _) => self.open(path, wanted != Import::Picture),
            (Picked::Cancelled, _) => Done::Cancelled,
            (Picked::NoDialog, Import::Picture) => Done::NoDialog(self.library.user_backgrounds()),
            (Picked::NoDialog, _) => Done::NoDialog(self.library.user_decks()),
        }
    }

    /// A picture is added at once. A deck is only read, for the player to see.
    pub fn open(&self, path: PathBuf, is_deck: bool) -> Done {
        if is_deck {
            return see_new_deck(path);
        }
        theme::import_picture(&self.library, &path, &self.folder)
            .map_or_else(Done::PictureRefused, Done::PictureAdded)
    }

    pub fn add_deck(&self, path: &Path, answers: Answers) -> Done {
        theme::import_deck(&self.library, path, answers, &self.folder)
            .map_or_else(Done::DeckRefused, Done::DeckAdded)
    }

    /// Nothing is deleted.
    pub fn remove(&self, entry: Entry) -> Done {
        let Some(path) = &entry.path else { return Done::Cancelled };
        let kept_at = theme::free_path(&self.folder.root().join("backups/themes"), path);
        let moved = self.folder.rename(path, &kept_at);
        moved.map_or_else(Done::NotMoved, |()| Done::Removed(Removed { entry, kept_at }))
    }

    pub fn put_back(&self, Removed { entry, kept_at }: Removed) -> Done {
        let Some(path) = entry.path else { return Done::Cancelled };
        let place = match path.parent() {
            Some(parent) if path.exists() => theme::free_path(parent, &path),
            _ => path,
        };
        self.folder.rename(&kept_at, &place).map_or_else(Done::NotMoved, |()| Done::PutBack)
    }
}

//! Adds and removes the player's own themes.

use crate::store::Settings;
use crate::theme::{Entry, ThemeId};
use crate::ui::services::file_dialogs::{Done, FileDialogs, Removed};

pub struct Themes {
    pub file_dialogs: FileDialogs,
    /// Those that can be put back, the latest last.
    removed: Vec<Removed>,
}

impl Themes {
    pub(super) fn new(file_dialogs: FileDialogs) -> Self {
        Self { file_dialogs, removed: Vec::new() }
    }

    pub fn last_removed(&self) -> Option<&Entry> {
        self.removed.last().map(|removed| &removed.entry)
    }

    /// One that is in use gives way to the default.
    pub(super) fn remove(&mut self, entry: Entry, settings: &mut Settings) {
        if settings.deck.is_in_same_file(&entry.id) {
            settings.deck = ThemeId::default_deck();
        }
        if settings.background == entry.id {
            settings.background = ThemeId::default_background();
        }
        self.file_dialogs.remove(entry);
    }

    pub(super) fn put_back(&mut self) {
        if let Some(removed) = self.removed.pop() {
            self.file_dialogs.put_back(removed);
        }
    }

    /// What has been done since the last call. A theme that was added is chosen.
    pub(super) fn finished(&mut self, settings: &mut Settings) -> Vec<Done> {
        let finished = self.file_dialogs.finished();
        for done in &finished {
            match done {
                Done::DeckAdded(deck) => settings.deck = deck.clone(),
                Done::PictureAdded(picture) => settings.background = picture.clone(),
                Done::Removed(removed) => self.removed.push(removed.clone()),
                _ => {}
            }
        }
        finished
    }
}

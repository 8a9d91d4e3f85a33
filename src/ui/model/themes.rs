//! Adds and removes the player's own themes.

use super::Model;
use super::event::Event;
use super::panels::Dialog;
use crate::store::Settings;
use crate::text::t;
use crate::theme::{Entry, ThemeId};
use crate::ui::services::file_dialogs::Done;

impl Model {
    /// One that is in use gives way to the default first.
    pub(super) fn remove_theme(&mut self, entry: Entry) {
        let mut settings = self.settings.clone();
        let chosen = [
            (&mut settings.deck, ThemeId::default_deck()),
            (&mut settings.background, ThemeId::default_background()),
        ];
        chosen
            .into_iter()
            .filter(|(id, _)| **id == entry.id)
            .for_each(|(id, default)| *id = default);
        self.change_settings(settings);
        self.file_dialogs.remove(entry);
    }

    pub(super) fn receive_file_dialogs(&mut self) {
        for done in self.file_dialogs.finished() {
            done.warning().into_iter().for_each(|warning| self.warn(warning));
            match done {
                Done::DeckSeen(deck) => self.panels.dialog = Some(Dialog::AddDeck(deck)),
                Done::DeckAdded(deck) => {
                    self.change_settings(Settings { deck, ..self.settings.clone() })
                }
                Done::PictureAdded(background) => {
                    self.change_settings(Settings { background, ..self.settings.clone() })
                }
                Done::Removed(removed) => {
                    self.events.push(Event::Said(t!(theme_removed, name = &removed.entry.title)));
                    self.removed_themes.push(removed);
                }
                Done::Exported(path, Ok(())) => {
                    self.remark(t!(exported, path = path.to_string_lossy()));
                    continue;
                }
                Done::Cancelled => continue,
                _ => {}
            }
            self.events.push(Event::ThemesChanged);
        }
    }
}

//! Adds and removes the player's own themes.

use std::path::PathBuf;

use super::shell::{Dialog, Event, Shell, Topic};
use crate::text::t;
use crate::theme::{Answers, Entry, ThemeId, could_be_a_deck};
use crate::ui::services::file_dialogs::Turn;
use crate::ui::services::task::{Pending, Task, take_finished};
use crate::ui::services::theme_files::{Done, Import, Removed, ThemeFiles, see_deck};

#[cfg_attr(test, derive(strum::EnumCount))]
pub enum ThemesAction {
    AskFor(Import),
    OpenDropped(PathBuf),
    SeeDeckAgain(PathBuf, Answers),
    /// The player has seen it so.
    AddDeck(PathBuf, Answers),
    Remove(Entry),
    PutBack,
}

pub struct Themes {
    /// On Wayland, winit takes no dropped files.
    pub takes_drops: bool,
    files: ThemeFiles,
    /// Those that can be put back, the latest last.
    removed: Vec<Removed>,
    running: Vec<(Option<Turn>, Task<Done>)>,
    seeing_again: Pending<(), Done>,
}

impl Themes {
    pub(super) fn new(files: ThemeFiles) -> Self {
        Self { takes_drops: true, files, removed: vec![], running: vec![], seeing_again: None }
    }

    pub fn last_removed(&self) -> Option<&Entry> {
        self.removed.last().map(|removed| &removed.entry)
    }

    #[cfg(feature = "internal")]
    pub(super) fn is_busy(&self) -> bool {
        !self.running.is_empty() || self.seeing_again.is_some()
    }

    pub(super) fn update(&mut self, action: ThemesAction, shell: &mut Shell) {
        let (files, waker, mut turn) = (self.files.clone(), shell.waker.clone(), None);
        let task = match action {
            ThemesAction::AskFor(wanted) => {
                let Some((own, dialog)) = shell.file_dialogs.take_turn() else { return };
                turn = Some(own);
                waker.spawn(move |_| files.ask_for(wanted, dialog))
            }
            ThemesAction::OpenDropped(path) => {
                waker.spawn(move |_| files.open(path.clone(), could_be_a_deck(&path)))
            }
            ThemesAction::SeeDeckAgain(path, answers) => {
                self.seeing_again = Some(((), waker.spawn(move |_| see_deck(path, answers))));
                return;
            }
            ThemesAction::AddDeck(path, answers) => {
                shell.panels.dialog = None;
                waker.spawn(move |_| files.add_deck(&path, answers))
            }
            ThemesAction::Remove(entry) => {
                // One that is in use gives way to the default.
                shell.change_settings(|settings| {
                    if settings.deck.is_in_same_file(&entry.id) {
                        settings.deck = ThemeId::default_deck();
                    }
                    if settings.background == entry.id {
                        settings.background = ThemeId::default_background();
                    }
                });
                waker.spawn(move |_| files.remove(entry))
            }
            ThemesAction::PutBack => {
                let Some(removed) = self.removed.pop() else { return };
                waker.spawn(move |_| files.put_back(removed))
            }
        };
        self.running.push((turn, task));
    }

    pub(super) fn poll(&mut self, shell: &mut Shell) {
        if !matches!(shell.panels.dialog, Some(Dialog::AddDeck(_))) {
            self.seeing_again = None;
        }
        let mut finished =
            Vec::from_iter(take_finished(&mut self.seeing_again).map(|(_, done)| done));
        self.running.retain(|(_, task)| task.poll().map(|done| finished.push(done)).is_none());
        for done in finished {
            self.take_in(done.unwrap_or_else(Done::Crashed), shell);
        }
    }

    fn take_in(&mut self, done: Done, shell: &mut Shell) {
        if let Done::Cancelled = done {
            return;
        }
        // What was said about the last attempt no longer holds.
        shell.notices.withdraw(Topic::Theme);
        shell.events.push(Event::ThemesChanged);
        let warning = match done {
            Done::Cancelled | Done::PutBack => return,
            Done::DeckSeen(deck) => return shell.panels.dialog = Some(Dialog::AddDeck(deck)),
            Done::DeckAdded(id) => return shell.change_settings(|all| all.deck = id),
            Done::PictureAdded(id) => return shell.change_settings(|all| all.background = id),
            Done::Removed(removed) => {
                shell.events.push(Event::Said(t!(theme_removed, name = &removed.entry.title)));
                return self.removed.push(removed);
            }
            Done::DeckRefused(error) => t!(deck_refused, cause = error.to_string()),
            Done::NotMoved(error) => t!(theme_not_moved, cause = error.to_string()),
            Done::PictureRefused(error) => t!(picture_refused, cause = error.to_string()),
            Done::NoDialog(folder) => t!(no_file_dialog, folder = folder.to_string_lossy()),
            Done::Crashed(crashed) => t!(no_answer, cause = crashed.to_string()),
        };
        shell.warn(Topic::Theme, warning);
    }
}

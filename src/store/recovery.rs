use std::collections::HashSet;

use super::Store;
use super::saved_game::SavedGame;
use super::writer::{AfterSaving, Job};

impl Store {
    /// Repairs damaged game files, and finishes what a crash cut short.
    pub(super) fn tidy_games(&mut self) {
        let mut variants_seen = HashSet::new();
        for loaded in SavedGame::read_all(&self.folder) {
            self.warn_of(&loaded);
            let needs_repair = loaded.needs_repair();
            let Some(saved) = loaded.value else {
                if needs_repair {
                    self.send(Job::ClearGameFile(loaded.path));
                }
                continue;
            };
            self.latest_save = self.latest_save.max(saved.saved);
            let id = saved.game.id();
            let is_spent = saved.was_abandoned()
                || !variants_seen.insert((saved.game.variant(), saved.game.is_daily()))
                    && !saved.game.is_in_progress();
            // A copy made by hand beside its original is left alone.
            let is_misnamed = loaded.path != self.folder.game(id);
            if !self.claims.is_free(id) || is_misnamed && self.folder.game(id).exists() {
                continue;
            }
            if is_spent || is_misnamed || needs_repair || saved.unfiled_result().is_some() {
                self.send(Job::Game(
                    Box::new(saved),
                    if is_spent { AfterSaving::Discard } else { AfterSaving::SetAside },
                ));
            }
            if is_misnamed {
                self.send(Job::ClearGameFile(loaded.path));
            }
        }
        // Nearly always there is nothing to wait for.
        self.flush();
    }
}

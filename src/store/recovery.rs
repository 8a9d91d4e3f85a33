use std::collections::HashSet;

use super::saved_game::SavedGame;
use super::shelf::adopt_copies;
use super::writer::{AfterSaving, Job};
use super::{Store, finished_moves};

impl Store {
    /// Repairs damaged game files, and finishes what a crash cut short.
    pub(super) fn tidy_games(&mut self) {
        for fault in adopt_copies(&self.folder) {
            self.warn(fault);
        }
        let mut slots_seen = HashSet::new();
        for (place, loaded) in SavedGame::read_all(&self.folder).into_iter().enumerate() {
            if let Some(fault) = loaded.warning() {
                self.warn(fault);
            }
            let needs_repair = loaded.needs_repair();
            let Some(saved) = loaded.value else {
                if needs_repair {
                    self.send(Job::ClearGameFile(loaded.path));
                }
                continue;
            };
            self.latest_save = self.latest_save.max(saved.saved);
            let id = saved.game.id();
            let slot = saved.game.slot();
            // The first is the game that was on the table.
            let is_to_be_seen = slots_seen.insert(slot) && (place == 0 || slot.keeps_idle_game());
            let is_spent = saved.was_abandoned() || !saved.game.is_unfinished() && !is_to_be_seen;
            if !self.claims.is_free(id) || loaded.path != self.folder.game(id) {
                continue;
            }
            let is_unfiled = saved.unfiled_result().is_some()
                || finished_moves::missing_for(&self.folder, &saved.game).is_some();
            if is_spent || needs_repair || is_unfiled {
                self.send(Job::Game(
                    Box::new(saved),
                    if is_spent { AfterSaving::Discard } else { AfterSaving::SetAside },
                ));
            }
        }
        // Nearly always there is nothing to wait for.
        self.flush();
    }
}

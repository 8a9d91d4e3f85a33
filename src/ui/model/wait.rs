//! What the player has asked for that needs the disk or the maker of deals.
//!
//! The mode stays as it is meanwhile, so a wait that is cancelled or fails has changed nothing.

use super::Model;
use super::shell::wait::Awaited;
use crate::game::Record;

impl Model {
    pub(super) fn poll_wait(&mut self) {
        let Some(wait) = &self.shell.wait else { return };
        match &wait.awaited {
            Awaited::DailyDeal(..) | Awaited::SavedGame(_) => {}
            Awaited::Moves(record, task) => {
                let Some(read) = task.poll() else { return };
                let record = Record::clone(record);
                self.shell.stop_waiting();
                match read {
                    Ok((history, fault)) => self.review_kept_moves(record, history, fault),
                    Err(crashed) => self.shell.warn_of_crash(&crashed),
                }
            }
            Awaited::Puzzles(task) => {
                let Some(read) = task.poll() else { return };
                self.shell.stop_waiting();
                match read {
                    Ok((puzzles, faults)) => self.start_drill(puzzles, faults),
                    Err(crashed) => self.shell.warn_of_crash(&crashed),
                }
            }
            Awaited::Saving(task) => {
                let Some(is_saved) = task.poll() else { return };
                self.shell.stop_waiting();
                self.shell.quit_if(is_saved.unwrap_or(false));
            }
        }
    }
}

//! The mistakes of finished games. Each game is gone through once, when it is first asked for.

mod drill;

use std::collections::HashMap;

pub use self::drill::Drill;
use super::shell::{Awaited, Shell};
use crate::game::{GameId, Record};
use crate::store::{Mistake, Mistakes};
use crate::ui::services::past_mistakes::{GoneThrough, PastMistake};
use crate::ui::services::task::{Pending, take_finished};

const MISTAKES_IN_A_ROUND: usize = 10;

#[cfg_attr(test, derive(strum::EnumCount))]
pub enum MistakesAction {
    Count(Box<Record>),
    /// Practises the mistakes of some games, which come oldest first.
    Drill(Vec<Record>),
}

#[derive(Default)]
pub struct PastMistakes {
    known: HashMap<GameId, Option<Mistakes>>,
    finding: Pending<GameId, GoneThrough>,
}

impl PastMistakes {
    pub fn has_looked_at(&self, id: GameId) -> bool {
        self.known.contains_key(&id)
    }

    pub fn of(&self, id: GameId) -> Option<&[Mistake]> {
        Some(&self.known.get(&id)?.as_ref()?.0)
    }

    pub fn is_busy(&self) -> bool {
        self.finding.is_some()
    }

    pub(super) fn update(&mut self, action: MistakesAction, shell: &mut Shell) {
        let (folder, flush) = (shell.store.folder().clone(), shell.store.flusher());
        match action {
            MistakesAction::Count(record) => {
                let id = record.id;
                let task = shell.waker.spawn(move |cancel| {
                    flush();
                    GoneThrough::of(&record, &folder, cancel)
                });
                self.finding = Some((id, task));
            }
            MistakesAction::Drill(records) => {
                let mut wanted = Vec::new();
                for record in records.iter().rev() {
                    // An earlier release may have marked each of a run of slips.
                    let runs = self
                        .of(record.id)
                        .unwrap_or_default()
                        .chunk_by(|one, next| one.place.abs_diff(next.place) <= 2);
                    let own =
                        runs.filter_map(|run| run.iter().max_by_key(|mistake| mistake.weight()));
                    wanted.extend(own.map(|mistake| (record.clone(), mistake.clone())));
                }
                let today = (shell.today)();
                wanted.sort_by_key(|(_, mistake)| mistake.turn(today));
                wanted.truncate(MISTAKES_IN_A_ROUND);
                let task = shell.waker.spawn(move |_| PastMistake::read_all(wanted, &folder));
                shell.wait_for(Awaited::Drill(task));
            }
        }
    }

    /// Puts an answer in a drill on record.
    pub(super) fn follow(&mut self, drill: &mut Drill, shell: &Shell) {
        if let Some((id, place, was_right)) = drill.take_answer()
            && let Some(Some(mistakes)) = self.known.get_mut(&id)
            && let Some(mistake) = mistakes.0.iter_mut().find(|mistake| mistake.place == place)
        {
            mistake.note_answer(was_right, (shell.today)());
            shell.store.save_mistakes(id, mistakes.clone());
        }
    }

    pub(super) fn poll(&mut self, shell: &mut Shell) {
        let Some((id, found)) = take_finished(&mut self.finding) else { return };
        let found = found.inspect_err(|crashed| shell.warn_of_crash(crashed)).unwrap_or_default();
        if let (true, Some(mistakes)) = (found.is_new, &found.mistakes) {
            shell.store.save_mistakes(id, mistakes.clone());
        }
        self.known.insert(id, found.mistakes);
        shell.warn_of_faults(found.fault);
    }
}

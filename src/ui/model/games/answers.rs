//! The deals whose whole answer the player has been shown. That is all the help that outlasts a try.

use std::collections::{BTreeSet, HashMap};

use crate::game::{DealKey, Help};
use crate::store::{DealHelp, Fault};
use crate::ui::model::shell::Shell;
use crate::ui::services::task::Task;

type Lookup = (DealKey, (BTreeSet<Help>, Option<Fault>));

#[derive(Default)]
pub struct ShownAnswers {
    /// As far as this window has heard.
    known: HashMap<DealKey, BTreeSet<Help>>,
    looking: Vec<Task<Vec<Lookup>>>,
}

impl ShownAnswers {
    pub fn of(&self, deal: DealKey) -> impl Iterator<Item = Help> {
        self.known.get(&deal).into_iter().flatten().copied()
    }

    pub fn has(&self, deal: DealKey) -> bool {
        self.of(deal).next().is_some()
    }

    #[cfg(feature = "internal")]
    pub fn is_busy(&self) -> bool {
        !self.looking.is_empty()
    }

    pub fn note(&mut self, deal: DealKey, how: Help, shell: &Shell) {
        if self.known.entry(deal).or_default().insert(how) {
            shell.store.note_answer_shown(deal, how);
        }
    }

    /// Starts to read what earlier runs and other windows have shown.
    pub fn look_up(&mut self, deals: Vec<DealKey>, shell: &Shell) {
        let folder = shell.store.folder().clone();
        let read = move |deal| (deal, DealHelp::read(&folder, deal));
        self.looking.push(shell.waker.spawn(move |_| deals.into_iter().map(read).collect()));
    }

    /// Returns whether anything has been read.
    pub(super) fn poll(&mut self, shell: &mut Shell) -> bool {
        let mut finished = Vec::new();
        self.looking.retain(|task| task.poll().map(|read| finished.push(read)).is_none());
        let has_read = !finished.is_empty();
        for read in finished {
            for (deal, (help, fault)) in
                read.inspect_err(|crashed| shell.warn_of_crash(crashed)).unwrap_or_default()
            {
                self.known.entry(deal).or_default().extend(help);
                shell.warn_of_faults(fault);
            }
        }
        has_read
    }
}

//! When a search must stop.

use std::time::Instant;

use crate::ai::Cancel;

/// How many boards are visited between looks at the clock and the cancel flag.
const CHECK_EVERY: u64 = 256;

/// A search ran out of boards or time, or was cancelled.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stopped;

/// The work that a search may do, counted in boards visited.
pub(super) struct Budget<'a> {
    spent: u64,
    limit: u64,
    deadline: Option<Instant>,
    cancel: &'a Cancel,
    /// Set by another search of the same position.
    decided: Option<&'a Cancel>,
}

impl<'a> Budget<'a> {
    pub(super) fn until(deadline: Option<Instant>, cancel: &'a Cancel) -> Self {
        Self { spent: 0, limit: u64::MAX, deadline, cancel, decided: None }
    }

    pub(super) fn or_until(self, decided: &'a Cancel) -> Self {
        Self { decided: Some(decided), ..self }
    }

    pub(super) fn of_nodes(nodes: usize, cancel: &'a Cancel) -> Self {
        Self { spent: 0, limit: nodes as u64, deadline: None, cancel, decided: None }
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent
    }

    /// Pays for visiting one board.
    pub(super) fn spend(&mut self) -> Result<(), Stopped> {
        self.spent += 1;
        let is_due = self.spent > self.limit || self.spent.is_multiple_of(CHECK_EVERY);
        if is_due { self.check() } else { Ok(()) }
    }

    /// Pays for other work that takes as long as so many boards.
    pub(super) fn spend_many(&mut self, boards: u64) -> Result<(), Stopped> {
        self.spent += boards;
        self.check()
    }

    pub(super) fn check(&self) -> Result<(), Stopped> {
        let is_over = self.spent > self.limit
            || self.cancel.is_cancelled()
            || self.decided.is_some_and(Cancel::is_cancelled)
            || self.deadline.is_some_and(|end| Instant::now() >= end);
        if is_over { Err(Stopped) } else { Ok(()) }
    }

    /// Lets `search` visit at most `nodes` of the boards. `None` if those were too few.
    pub(super) fn lend<T>(
        &mut self,
        nodes: u64,
        search: impl FnOnce(&mut Self) -> Result<T, Stopped>,
    ) -> Result<Option<T>, Stopped> {
        let limit = self.limit;
        self.limit = limit.min(self.spent.saturating_add(nodes));
        let outcome = search(self);
        self.limit = limit;
        outcome.map(Some).or_else(|Stopped| self.check().map(|()| None))
    }
}

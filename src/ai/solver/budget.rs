//! When a search must stop.

use std::time::Instant;

use crate::ai::Cancel;

/// How many boards are visited between looks at the clock and the cancel flag.
const CHECK_EVERY: usize = 256;

/// A search ran out of boards or time, or was cancelled.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stopped;

/// The work that a search may still do.
pub(super) struct Budget<'a> {
    nodes: usize,
    deadline: Option<Instant>,
    cancel: &'a Cancel,
}

impl<'a> Budget<'a> {
    pub(super) fn new(nodes: usize, deadline: Option<Instant>, cancel: &'a Cancel) -> Self {
        Self { nodes, deadline, cancel }
    }

    /// Pays for visiting one board.
    pub(super) fn spend(&mut self) -> Result<(), Stopped> {
        if self.nodes.is_multiple_of(CHECK_EVERY) && self.is_interrupted() {
            return Err(Stopped);
        }
        self.nodes = self.nodes.checked_sub(1).ok_or(Stopped)?;
        Ok(())
    }

    pub(super) fn is_interrupted(&self) -> bool {
        self.cancel.is_cancelled() || self.deadline.is_some_and(|end| Instant::now() >= end)
    }
}

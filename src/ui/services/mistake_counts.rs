//! How many mistakes finished games had. Each is worked out from its moves when first asked for.

use std::collections::HashMap;

use super::task::{Pending, Waker, take_finished};
use crate::ai::review::{PlayedLine, count_mistakes};
use crate::game::GameId;
use crate::store::{Store, read_finished_moves};

#[derive(Clone, Copy)]
pub enum Count {
    Mistakes(usize),
    MovesNotKept,
}

#[derive(Default)]
pub struct MistakeCounts {
    known: HashMap<GameId, Count>,
    counting: Pending<GameId, Option<usize>>,
}

impl MistakeCounts {
    pub fn get(&self, id: GameId) -> Option<Count> {
        self.known.get(&id).copied()
    }

    pub fn is_busy(&self) -> bool {
        self.counting.is_some()
    }

    pub fn count(&mut self, id: GameId, store: &Store, waker: &Waker) {
        let (folder, flush) = (store.folder().clone(), store.flusher());
        let task = waker.spawn(move |cancel| {
            flush();
            let history = read_finished_moves(&folder, id)?;
            Some(count_mistakes(&PlayedLine::new(history.opening(), history.line()).ok()?, cancel))
        });
        self.counting = Some((id, task));
    }

    pub fn poll(&mut self) {
        if let Some((id, count)) = take_finished(&mut self.counting) {
            self.known
                .insert(id, count.ok().flatten().map_or(Count::MovesNotKept, Count::Mistakes));
        }
    }
}

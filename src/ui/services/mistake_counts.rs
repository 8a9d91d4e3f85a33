//! How many mistakes finished games had. Each is worked out from its moves when first asked for.

use std::collections::HashMap;

use super::task::{Pending, Waker, take_finished};
use crate::ai::review::{PlayedLine, count_mistakes};
use crate::game::{GameId, Record};
use crate::store::{Fault, Store, read_finished_moves};
use crate::text::t;

#[derive(Clone, Copy)]
pub enum Count {
    Mistakes(usize),
    /// Its moves were not all kept, or could not be gone through.
    Unknown,
}

#[derive(Default)]
pub struct MistakeCounts {
    known: HashMap<GameId, Count>,
    counting: Pending<GameId, (Count, Option<Fault>)>,
}

impl MistakeCounts {
    pub fn get(&self, id: GameId) -> Option<Count> {
        self.known.get(&id).copied()
    }

    pub fn is_busy(&self) -> bool {
        self.counting.is_some()
    }

    pub fn count(&mut self, record: &Record, store: &Store, waker: &Waker) {
        let (folder, flush) = (store.folder().clone(), store.flusher());
        let (id, moves) = (record.id, record.moves as usize);
        let task = waker.spawn(move |cancel| {
            flush();
            let (history, fault) = read_finished_moves(&folder, id);
            let count = match history {
                Some(history) if history.line().len() >= moves => {
                    Count::Mistakes(count_mistakes(&PlayedLine::of(&history), cancel))
                }
                _ => Count::Unknown,
            };
            (count, fault)
        });
        self.counting = Some((id, task));
    }

    /// Takes in a finished count. Returns a warning if something went wrong with it.
    pub fn poll(&mut self) -> Option<String> {
        let (id, counted) = take_finished(&mut self.counting)?;
        let (count, warning) = match counted {
            Ok((count, fault)) => (count, fault.map(|fault| fault.to_string())),
            Err(crashed) => (Count::Unknown, Some(t!(no_answer, cause = crashed.to_string()))),
        };
        self.known.insert(id, count);
        warning
    }
}

//! Reads a finished game back from the disk.

use super::task::{Task, Waker};
use crate::game::{Game, Record};
use crate::store::{Fault, Store, read_finished_moves};

/// The game, if its moves were kept.
pub type KeptGame = (Option<Game>, Option<Fault>);

pub fn read(record: Record, store: &Store, waker: &Waker) -> Task<KeptGame> {
    let (folder, flush) = (store.folder().clone(), store.flusher());
    waker.spawn(move |_| {
        // A game that has only just been left may not be on the disk yet.
        flush();
        let (history, fault) = read_finished_moves(&folder, &record);
        let history = history.filter(|history| history.can_undo());
        (history.map(|history| Game::of_record(record, history)), fault)
    })
}

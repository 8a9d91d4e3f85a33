//! The mistakes of finished games. Each game is gone through once, when it is first asked for.

use std::collections::HashMap;

use jiff::civil::Date;

use super::task::{Pending, Waker, take_finished};
use crate::ai::review::{PlayedLine, Review};
use crate::ai::{Cancel, Progress};
use crate::game::{GameId, Record};
use crate::store::{Fault, Folder, Mistake, Mistakes, Store, read_finished_moves};
use crate::text::t;

struct Found {
    /// There are none if the game's moves were not all kept.
    mistakes: Option<Mistakes>,
    is_new: bool,
    fault: Option<Fault>,
}

#[derive(Default)]
pub struct PastMistakes {
    known: HashMap<GameId, Option<Mistakes>>,
    finding: Pending<GameId, Found>,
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

    pub fn look_at(&mut self, record: &Record, store: &Store, waker: &Waker) {
        let (folder, flush) = (store.folder().clone(), store.flusher());
        let (id, moves) = (record.id, record.moves as usize);
        let task = waker.spawn(move |cancel| {
            flush();
            match Mistakes::read(&folder, id) {
                (None, None) => go_through(&folder, id, moves, cancel),
                (mistakes, fault) => Found { mistakes, is_new: false, fault },
            }
        });
        self.finding = Some((id, task));
    }

    pub fn note_answer(
        &mut self,
        id: GameId,
        place: usize,
        was_right: bool,
        today: Date,
        store: &Store,
    ) {
        let Some(Some(mistakes)) = self.known.get_mut(&id) else { return };
        if let Some(mistake) = mistakes.0.iter_mut().find(|mistake| mistake.place == place) {
            mistake.note_answer(was_right, today);
            store.save_mistakes(id, mistakes.clone());
        }
    }

    /// Takes in a finished game. Returns a warning if something went wrong with it.
    pub fn poll(&mut self, store: &Store) -> Option<String> {
        let (id, found) = take_finished(&mut self.finding)?;
        let Found { mistakes, is_new, fault } = match found {
            Ok(found) => found,
            Err(crashed) => {
                self.known.insert(id, None);
                return Some(t!(no_answer, cause = crashed.to_string()));
            }
        };
        if is_new && let Some(mistakes) = &mistakes {
            store.save_mistakes(id, mistakes.clone());
        }
        self.known.insert(id, mistakes);
        fault.map(|fault| fault.to_string())
    }
}

fn go_through(folder: &Folder, id: GameId, moves: usize, cancel: &Cancel) -> Found {
    let (history, fault) = read_finished_moves(folder, id);
    let mistakes = history.filter(|history| history.line().len() >= moves).map(|history| {
        let line = PlayedLine::of(&history);
        Mistakes::of(&line, &Review::of(&line, &Progress::default(), cancel))
    });
    Found { mistakes, is_new: true, fault }
}

//! Reads the mistakes of finished games from the disk, or finds them afresh.

use crate::ai::review::{Mark, PlayedLine, Review};
use crate::ai::{Cancel, Progress};
use crate::game::{Game, Record};
use crate::store::{Fault, Folder, Mistake, Mistakes, read_finished_moves};

#[derive(Default)]
pub struct GoneThrough {
    /// There are none if the game's moves were not all kept.
    pub mistakes: Option<Mistakes>,
    pub is_new: bool,
    pub fault: Option<Fault>,
}

impl GoneThrough {
    pub fn of(record: &Record, folder: &Folder, cancel: &Cancel) -> Self {
        let (mistakes, fault) = Mistakes::read(folder, record.id);
        if mistakes.is_some() || fault.is_some() {
            return Self { mistakes, is_new: false, fault };
        }
        let (history, fault) = read_finished_moves(folder, record);
        let whole = history.filter(|history| history.line().len() >= record.moves as usize);
        let mistakes = whole.map(|history| {
            let line = PlayedLine::of(&history);
            Mistakes::of(&line, &Review::of(&line, &Progress::default(), cancel))
        });
        Self { mistakes, is_new: true, fault }
    }
}

/// A mistake, with its game.
#[derive(Clone)]
pub struct PastMistake {
    pub game: Game,
    /// How many moves come before it.
    pub place: usize,
    pub mark: Mark,
}

impl PastMistake {
    /// Leaves out any whose game's moves are no longer those that it was found in.
    pub fn read_all(wanted: Vec<(Record, Mistake)>, folder: &Folder) -> (Vec<Self>, Vec<Fault>) {
        let mut faults = Vec::new();
        let read = |(record, mistake): (Record, Mistake)| {
            let (history, fault) = read_finished_moves(folder, &record);
            faults.extend(fault);
            let (history, mark, place) = (history?, mistake.mark()?, mistake.place);
            let line = history.line();
            let before = line.get(..=place)?.split_last()?.1;
            history.opening().clone().play_all(&[before, &mark.line].concat()).ok()?;
            Some(Self { game: Game::of_record(record, history), place, mark })
        };
        (wanted.into_iter().filter_map(read).collect(), faults)
    }
}

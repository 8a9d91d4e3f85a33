//! A round of mistakes from past games, in which those that are missed come round again.

use std::collections::VecDeque;

use super::Model;
use super::lesson::Lesson;
use super::mode::Mode;
use super::replay::Replay;
use super::shell::event::Event;
use super::shell::wait::Awaited;
use crate::ai::review::Mark;
use crate::game::{Game, GameId, Help, Record};
use crate::rules::{Move, Position};
use crate::store::{Fault, Folder, read_finished_moves};
use crate::text::t;

const MISTAKES_IN_A_ROUND: usize = 10;

#[derive(Clone)]
pub struct Puzzle {
    pub game: Game,
    place: usize,
    start: Position,
    played: Move,
    mark: Mark,
    /// It was missed earlier in this round.
    pub is_repeat: bool,
}

impl Puzzle {
    /// `None` if the game's moves are no longer those that the mark was made for.
    fn read(
        folder: &Folder,
        record: Record,
        place: usize,
        mark: Mark,
        faults: &mut Vec<Fault>,
    ) -> Option<Self> {
        let (history, fault) = read_finished_moves(folder, record.id);
        faults.extend(fault);
        let history = history?;
        let (line, mut start) = (history.line(), history.opening().clone());
        let played = *line.get(place)?;
        start.play_all(&line[..place]).ok()?;
        start.clone().play_all(&mark.line).ok()?;
        Some(Self {
            game: Game::of_record(record, history),
            place,
            start,
            played,
            mark,
            is_repeat: false,
        })
    }
}

pub struct Drill {
    pub puzzle: Puzzle,
    queue: VecDeque<Puzzle>,
    /// How many different mistakes it has, and how many of those were put right at the first try.
    pub length: usize,
    pub right: usize,
    has_noted_answer: bool,
}

impl Drill {
    pub fn left(&self) -> usize {
        self.queue.len()
    }

    pub(super) fn lesson(&self) -> Lesson {
        let Puzzle { place, start, played, mark, .. } = self.puzzle.clone();
        Lesson::new(place, start, played, mark)
    }

    /// Returns whether there was another.
    pub(super) fn advance(&mut self) -> bool {
        let Some(next) = self.queue.pop_front() else { return false };
        (self.puzzle, self.has_noted_answer) = (next, false);
        true
    }

    /// Returns the mistake whose record should change, if this is the round's first answer to it.
    pub(super) fn note_answer(&mut self, was_right: bool) -> Option<(GameId, usize)> {
        if std::mem::replace(&mut self.has_noted_answer, true) || self.puzzle.is_repeat {
            return None;
        }
        if was_right {
            self.right += 1;
        } else {
            self.queue.push_back(Puzzle { is_repeat: true, ..self.puzzle.clone() });
        }
        Some((self.puzzle.game.id(), self.puzzle.place))
    }
}

impl Model {
    /// From the mistakes of some games, oldest first.
    pub(super) fn prepare_drill(&mut self, records: &[Record]) {
        let today = (self.shell.today)();
        let mut wanted: Vec<_> = records
            .iter()
            .rev()
            .flat_map(|record| {
                self.mistakes
                    .of(record.id)
                    .into_iter()
                    .flatten()
                    .map(move |mistake| (record, mistake))
            })
            .filter_map(|(record, mistake)| {
                Some((mistake.turn(today), record.clone(), mistake.place, mistake.mark()?))
            })
            .collect();
        wanted.sort_by_key(|(turn, ..)| *turn);
        wanted.truncate(MISTAKES_IN_A_ROUND);
        let folder = self.shell.store.folder().clone();
        self.shell.wait_for(Awaited::Puzzles(self.shell.waker.spawn(move |_| {
            let mut faults = Vec::new();
            let read =
                |(_, record, place, mark)| Puzzle::read(&folder, record, place, mark, &mut faults);
            (wanted.into_iter().filter_map(read).collect(), faults)
        })));
    }

    pub(super) fn start_drill(&mut self, mut queue: VecDeque<Puzzle>, faults: Vec<Fault>) {
        let length = queue.len();
        match queue.pop_front() {
            Some(puzzle) => {
                let drill = Drill { puzzle, queue, length, right: 0, has_noted_answer: false };
                self.shell.panels.dialog = None;
                self.enter(Mode::Replaying(Replay::of_drill(drill).into()), Event::ReplayChanged);
                self.follow_drill();
            }
            None => self.shell.remark(t!(review_no_moves)),
        }
        self.shell.warn_of_faults(faults);
    }

    /// A mistake that is on the table is part of its deal's review, and its answer goes on record.
    pub(super) fn follow_drill(&mut self) {
        let Some((drill, lesson)) = self.mode.replay_mut().and_then(Replay::drill_mut) else {
            return;
        };
        if let Some(was_right) = lesson.and_then(|lesson| lesson.was_right)
            && let Some((id, place)) = drill.note_answer(was_right)
        {
            self.mistakes.note_answer(
                id,
                place,
                was_right,
                (self.shell.today)(),
                &self.shell.store,
            );
        }
        self.note_help(Help::Review);
    }
}

//! A line of play to step through or watch. It never touches the game.

use super::drill::Drill;
use super::lesson::Lesson;
use super::review::Reviewed;
use crate::ai::coach::{Advice, Reason, View, advise};
use crate::rules::{Move, Position};
use crate::ui::services::Seconds;
use crate::ui::services::task::{Pending, Waker, take_finished};

#[derive(Clone, Copy, Debug)]
pub enum Stride {
    First,
    Back,
    Forward,
    Last,
    /// To a marked move of a review. Past the last comes the first again.
    NextMark,
    PreviousMark,
    /// To the position after this many moves.
    To(usize),
}

pub enum Subject {
    Win,
    /// The moves of the game on the table, to go back among.
    OwnMoves,
    Review(Box<Reviewed>),
    Drill(Box<Drill>),
    Coach(CoachLine),
}

/// The coach's line grows as it is watched.
#[derive(Default)]
pub struct CoachLine {
    /// One for each move so far.
    reasons: Vec<Reason>,
    thinking: Pending<(), Option<Advice>>,
    has_ended: bool,
}

pub struct Replay {
    pub subject: Subject,
    /// At a marked move. It has the table until the player steps on.
    pub lesson: Option<Lesson>,
    /// The player has not yet stepped, so a review may open where it likes.
    is_untouched: bool,

    start: Position,
    line: Vec<Move>,
    cursor: usize,
    position: Position,
    /// When the next move is made, while it plays by itself.
    next_step: Option<Seconds>,
}

impl Replay {
    /// `line` must be legal from `start`.
    pub fn new(subject: Subject, start: Position, line: Vec<Move>) -> Self {
        let position = start.clone();
        Self {
            subject,
            lesson: None,
            is_untouched: true,
            position,
            start,
            line,
            cursor: 0,
            next_step: None,
        }
    }

    pub(super) fn of_drill(drill: Drill) -> Self {
        let lesson = drill.lesson();
        let start = lesson.start.clone();
        Self { lesson: Some(lesson), ..Self::new(Subject::Drill(drill.into()), start, Vec::new()) }
    }

    pub fn of_coach(start: Position) -> Self {
        Self::new(Subject::Coach(CoachLine::default()), start, Vec::new())
    }

    pub fn position(&self) -> &Position {
        self.lesson.as_ref().map_or(&self.position, Lesson::position)
    }

    pub fn moves_shown(&self) -> &[Move] {
        &self.line[..self.cursor]
    }

    pub fn next_move(&self) -> Option<Move> {
        self.line.get(self.cursor).copied()
    }

    /// The coach's next move, and why.
    pub fn advice(&self) -> Option<Advice> {
        let Subject::Coach(coach) = &self.subject else { return None };
        Some(Advice { mv: self.next_move()?, reason: *coach.reasons.get(self.cursor)? })
    }

    pub fn reviewed(&self) -> Option<&Reviewed> {
        if let Subject::Review(reviewed) = &self.subject { Some(reviewed) } else { None }
    }

    pub(super) fn drill_mut(&mut self) -> Option<(&mut Drill, Option<&Lesson>)> {
        if let Subject::Drill(drill) = &mut self.subject {
            Some((drill, self.lesson.as_ref()))
        } else {
            None
        }
    }

    pub fn length(&self) -> usize {
        self.line.len()
    }

    pub fn next_step(&self) -> Option<Seconds> {
        self.next_step.or(self.lesson.as_ref().and_then(Lesson::next_step))
    }

    /// Whether the next move is still being worked out.
    pub fn is_busy(&self) -> bool {
        self.next_move().is_none()
            && matches!(&self.subject, Subject::Coach(coach) if !coach.has_ended)
    }

    pub(super) fn step(&mut self, stride: Stride) {
        self.pause();
        self.is_untouched = false;
        if let Subject::Drill(drill) = &mut self.subject {
            if let Stride::NextMark = stride {
                self.position = self
                    .lesson
                    .take()
                    .map_or(self.position.clone(), |last| last.position().clone());
                self.lesson = drill.advance().then(|| drill.lesson());
            }
            return;
        }
        let marks = || {
            self.reviewed().into_iter().flat_map(|reviewed| reviewed.review.marks.keys().copied())
        };
        self.seek(match stride {
            Stride::First => 0,
            Stride::Back => self.cursor.saturating_sub(1),
            Stride::Forward => self.cursor + 1,
            Stride::Last => usize::MAX,
            Stride::NextMark => {
                marks().find(|&mark| mark > self.cursor).or(marks().next()).unwrap_or(self.cursor)
            }
            Stride::PreviousMark => marks()
                .rfind(|&mark| mark < self.cursor)
                .or(marks().next_back())
                .unwrap_or(self.cursor),
            Stride::To(cursor) => cursor,
        });
    }

    pub(super) fn pause(&mut self) {
        self.next_step = None;
    }

    /// If it plays, its first move comes at `due`.
    pub(super) fn play_or_pause(&mut self, due: Seconds) {
        if let Some(lesson) = &mut self.lesson
            && lesson.next_step().is_some()
        {
            return lesson.show();
        } else if let Subject::Drill(_) = self.subject {
            return;
        }
        self.is_untouched = false;
        self.next_step = self.next_step.xor(Some(due));
        if self.next_step.is_some() && self.next_move().is_none() && !self.is_busy() {
            self.seek(0);
        }
    }

    /// Thinks, and makes a move that is due. Returns whether there is something new to show.
    pub(super) fn poll(&mut self, now: Seconds, step: Seconds, waker: &Waker) -> bool {
        let was_busy = self.is_busy();
        let is_due = self.next_step.is_some_and(|due| due <= now) && !was_busy;
        if is_due {
            self.seek(self.cursor + 1);
            // It waits at a mark, whose sentence takes longer to read than a move.
            let goes_on = (self.next_move().is_some() || self.is_busy()) && self.lesson.is_none();
            self.next_step = goes_on.then_some(now + step);
        }
        self.think(waker);
        let has_lesson_changed = self.lesson.as_mut().is_some_and(|lesson| lesson.poll(now, step));
        (is_due || was_busy || has_lesson_changed) && !self.is_busy()
    }

    /// Returns whether a review has just been completed. It opens on the move that decided the game.
    pub(super) fn poll_review(&mut self, waker: &Waker) -> bool {
        let Subject::Review(reviewed) = &mut self.subject else { return false };
        if !reviewed.poll(waker) {
            return false;
        }
        let decisive = reviewed.review.decisive().map(|(place, _)| place);
        self.seek(if self.is_untouched { decisive.unwrap_or_default() } else { self.cursor });
        true
    }

    /// Keeps the coach a move ahead of the one on show.
    fn think(&mut self, waker: &Waker) {
        let Subject::Coach(coach) = &mut self.subject else { return };
        match take_finished(&mut coach.thinking) {
            Some(((), Ok(Some(Advice { mv, reason })))) => {
                self.line.push(mv);
                coach.reasons.push(reason);
            }
            Some(_) => coach.has_ended = true,
            None => {}
        }
        if !coach.has_ended && coach.thinking.is_none() && self.line.len() < self.cursor + 2 {
            let mut end = self.position.clone();
            coach.has_ended = end.play_all(&self.line[self.cursor..]).is_err();
            coach.thinking = Some(((), waker.spawn(move |_| advise(&View::of(&end)))));
        }
    }

    fn seek(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.line.len());
        self.position = self.start.clone();
        let replayed = self.position.play_all(&self.line[..self.cursor]);
        debug_assert!(replayed.is_ok(), "a replay holds legal moves");
        let mark = self.reviewed().and_then(|reviewed| reviewed.review.marks.get(&self.cursor));
        self.lesson = mark.zip(self.next_move()).map(|(mark, played)| {
            Lesson::new(self.cursor, self.position.clone(), played, mark.clone())
        });
    }
}

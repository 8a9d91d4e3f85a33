//! A review on the table: a game's moves to step through, and a question at each marked one.

mod findings;

pub use self::findings::Findings;
use super::exercise::{Exercise, Goal};
use super::replay::{Line, ReplayAction};
use super::shell::{Awaited, Event, Shell};
use crate::game::{Game, Record, Standing};
use crate::text;
use crate::ui::services::kept_game;

#[cfg_attr(test, derive(strum::EnumCount))]
pub enum ReviewAction {
    /// From practice, it goes back to the review that was left.
    Open,
    OpenResult(Box<Record>),
    /// Plays on from the position on show.
    Practise,
    EndPractice,
}

pub struct Walkthrough {
    pub game: Game,
    pub findings: Findings,
    pub line: Line,
    /// At a marked move. It has the table until the player steps on.
    pub question: Option<Exercise>,
    /// The player has not yet stepped, so it may open where it likes.
    is_untouched: bool,
}

impl Walkthrough {
    pub(super) fn new(game: Game, shell: &Shell) -> Self {
        let line = Line::new(game.history().opening(), game.history().line());
        let findings = Findings::start(&game, &shell.waker);
        Self { game, findings, line, question: None, is_untouched: true }
    }

    /// Starts to read a finished game's moves.
    pub(super) fn fetch(record: Record, shell: &mut Shell) {
        shell.wait_for(Awaited::Review(kept_game::read(record, &shell.store, &shell.waker)));
    }

    /// How many moves the game had, if a damaged file has kept fewer.
    pub fn whole_length(&self) -> Option<usize> {
        let moves = self.game.record()?.moves as usize;
        let is_cut_short = matches!(self.game.standing(), Standing::Decided { steps: None, .. })
            && self.game.move_count() < moves;
        is_cut_short.then_some(moves)
    }

    pub(super) fn update(&mut self, action: ReplayAction, shell: &Shell) {
        self.is_untouched = false;
        let ReplayAction::Step(stride) = action else {
            return self.line.play_or_pause(shell.now, false);
        };
        self.line.step(stride, &Vec::from_iter(self.findings.review.marks.keys().copied()));
        self.ask();
    }

    pub(super) fn practice(&mut self) -> Exercise {
        self.line.next_step = None;
        let shown = self
            .question
            .as_ref()
            .map_or_else(|| self.line.shown().to_vec(), |asked| asked.game.history().line());
        let lessons =
            self.findings.review.marks.keys().filter_map(|&place| self.findings.lesson(place));
        Exercise::new(self.game.setup(), &shown, Goal::PlayOn(lessons.collect()))
    }

    /// A review that has just been completed opens on the move that decided the game.
    pub(super) fn poll(&mut self, shell: &mut Shell) {
        if self.findings.poll(&self.game, &shell.waker) {
            let review = &self.findings.review;
            if self.is_untouched {
                self.line.seek(review.decisive().map_or(0, |(place, _)| place));
            }
            if !self.findings.has_failed {
                shell.events.push(Event::Said(text::review_summary(review, self.game.status())));
            }
        } else if !self.line.advance(shell.now, shell.next_step(), false) {
            return;
        }
        self.ask();
        shell.events.push(Event::ReplayChanged);
    }

    /// It waits at a mark, whose sentence takes longer to read than a move.
    fn ask(&mut self) {
        let goal = self
            .findings
            .lesson(self.line.shown().len())
            .map(|lesson| Goal::Improve(lesson.into()));
        self.question = goal.map(|goal| Exercise::new(self.game.setup(), self.line.shown(), goal));
        self.line.next_step.take_if(|_| self.question.is_some());
    }
}

//! Puzzles and lessons. Nothing is read or made until the player first opens Learn.

mod round;
mod supply;

use std::collections::HashSet;

use jiff::Timestamp;

pub use self::round::Round;
use self::supply::Supply;
use super::exercise::State;
use super::shell::{Dialog, Shell};
use crate::ai::puzzles::{Idea, Puzzle};
use crate::game::DealKey;
use crate::rules::Variant;
use crate::stats::Skill;
use crate::store::{Fault, PuzzleAttempt};
use crate::ui::services::starter_puzzles;
use crate::ui::services::task::{Pending, take_finished};

#[cfg_attr(test, derive(strum::EnumCount))]
pub enum LearnAction {
    Open,
    Puzzle,
    Lesson(Idea),
    /// The next puzzle, or the next position of a lesson.
    Next,
}

#[derive(Default)]
pub struct Learning {
    /// The oldest first.
    attempts: Vec<PuzzleAttempt>,
    solved: HashSet<DealKey>,
    pub skill: Skill,
    reading: Pending<(), (Vec<PuzzleAttempt>, Vec<Fault>)>,
    /// For the game that Learn was last opened in.
    supply: Option<Supply>,
    lessons: Vec<Puzzle>,
}

impl Learning {
    #[cfg(feature = "internal")]
    pub fn is_busy(&self) -> bool {
        self.reading.is_some()
    }

    pub fn has_puzzle(&self) -> bool {
        self.supply.as_ref().is_some_and(|supply| !supply.is_empty())
    }

    /// Whether each position of a lesson has been solved. A game that lacks the lesson has none.
    pub fn steps_solved(&self, idea: Idea) -> Vec<bool> {
        let is_solved =
            |puzzle: &Puzzle| self.solved.contains(&DealKey::of(puzzle.variant, &puzzle.deal));
        self.lesson(idea).map(is_solved).collect()
    }

    fn lesson(&self, idea: Idea) -> impl Iterator<Item = &Puzzle> {
        self.lessons.iter().filter(move |puzzle| puzzle.idea == idea)
    }

    /// Returns the round that is to take the table, from the `current` one if there is one.
    pub(super) fn update(
        &mut self,
        action: LearnAction,
        variant: Variant,
        current: Option<&Round>,
        shell: &mut Shell,
    ) -> Option<Round> {
        if self.supply.as_ref().is_none_or(|supply| supply.variant != variant) {
            (self.supply, self.lessons) =
                (Some(Supply::new(variant)), starter_puzzles::lessons(variant));
            self.read(shell);
        }
        let step = current.and_then(|round| Some((round.puzzle.idea, round.step?)));
        match (action, step) {
            (LearnAction::Lesson(idea), _) => self
                .step(idea, self.steps_solved(idea).iter().position(|solved| !solved).unwrap_or(0)),
            (LearnAction::Next, Some((idea, (step, steps)))) if step + 1 < steps => {
                self.step(idea, step + 1)
            }
            (LearnAction::Puzzle, _) | (LearnAction::Next, None) if self.has_puzzle() => {
                Some(Round::new(self.supply.as_mut()?.take(self.skill.fitting())?, None))
            }
            _ => {
                // Another window or computer may have added attempts.
                self.read(shell);
                shell.panels.dialog = Some(Dialog::Learn);
                None
            }
        }
    }

    fn step(&self, idea: Idea, step: usize) -> Option<Round> {
        Some(Round::new(
            self.lesson(idea).nth(step)?.clone(),
            Some((step, self.lesson(idea).count())),
        ))
    }

    fn read(&mut self, shell: &Shell) {
        if self.reading.is_some() {
            return;
        }
        let folder = shell.store.folder().clone();
        self.reading = Some(((), shell.waker.spawn(move |_| PuzzleAttempt::read_all(&folder))));
    }

    /// Puts the first attempt at a puzzle on record, or the solving of a lesson's position.
    pub(super) fn follow(&mut self, round: &mut Round, shell: &Shell) {
        let (puzzle, is_rated) = (&round.puzzle, round.step.is_none());
        let outcome = if is_rated {
            round.exercise.was_right
        } else {
            matches!(round.exercise.state, State::Solved).then_some(true)
        };
        if let Some(solved) = outcome.filter(|_| !round.is_on_record) {
            let attempt = PuzzleAttempt {
                made: Timestamp::now(),
                variant: puzzle.variant,
                deal: DealKey::of(puzzle.variant, &puzzle.deal),
                idea: puzzle.idea,
                rating: is_rated.then_some(puzzle.rating),
                solved,
            };
            shell.store.save_attempt(attempt.clone());
            round.is_on_record = true;
            self.add([attempt]);
        }
    }

    fn add(&mut self, attempts: impl IntoIterator<Item = PuzzleAttempt>) {
        self.attempts.extend(attempts);
        self.attempts.sort_by_key(|attempt| attempt.made);
        self.attempts.dedup();
        self.solved.extend(
            self.attempts.iter().filter(|attempt| attempt.solved).map(|attempt| attempt.deal),
        );
        self.skill = Skill::default();
        for attempt in &self.attempts {
            if let Some(rating) = attempt.rating {
                self.skill.add(attempt.idea, rating, attempt.solved);
            }
        }
        if let Some(supply) = &mut self.supply {
            supply.forget(|deal| self.attempts.iter().any(|attempt| attempt.deal == deal));
        }
    }

    /// Puzzles are made only while the player `is_here`.
    pub(super) fn poll(&mut self, is_here: bool, shell: &mut Shell) {
        if let Some(((), read)) = take_finished(&mut self.reading) {
            let (attempts, faults) =
                read.inspect_err(|crashed| shell.warn_of_crash(crashed)).unwrap_or_default();
            self.add(attempts);
            shell.warn_of_faults(faults);
        }
        if let Some(supply) = self.supply.as_mut().filter(|_| is_here) {
            supply.poll(self.skill.fitting(), &shell.waker);
        }
    }
}

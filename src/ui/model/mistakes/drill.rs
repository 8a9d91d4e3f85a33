//! A round of mistakes from past games, in which those that are missed come round again.

use std::collections::VecDeque;

use crate::ai::review::Lesson;
use crate::game::{Author, Game, GameId};
use crate::ui::model::exercise::{Exercise, Goal};
use crate::ui::services::past_mistakes::PastMistake;

pub struct Drill {
    pub exercise: Exercise,
    /// The player has gone on from the last exercise.
    pub is_over: bool,
    /// The one on the table, and then those to come. Each says whether it was missed in this round.
    current: (PastMistake, bool),
    queue: VecDeque<(PastMistake, bool)>,
    /// How many different mistakes it has, and how many of those were put right at the first try.
    pub length: usize,
    pub right: usize,
    has_noted_answer: bool,
}

impl Drill {
    pub fn new(mistakes: Vec<PastMistake>) -> Option<Self> {
        let length = mistakes.len();
        let mut queue: VecDeque<_> = mistakes.into_iter().map(|mistake| (mistake, false)).collect();
        let current = queue.pop_front()?;
        let exercise = exercise(&current.0);
        Some(Self {
            exercise,
            is_over: false,
            current,
            queue,
            length,
            right: 0,
            has_noted_answer: false,
        })
    }

    pub fn game(&self) -> &Game {
        &self.current.0.game
    }

    pub fn is_repeat(&self) -> bool {
        self.current.1
    }

    pub fn left(&self) -> usize {
        self.queue.len()
    }

    pub fn advance(&mut self) {
        let Some(next) = self.queue.pop_front() else { return self.is_over = true };
        (self.exercise, self.current, self.has_noted_answer) = (exercise(&next.0), next, false);
    }

    /// The round's first answer to a mistake, once: its game, its place and whether it was right.
    pub(super) fn take_answer(&mut self) -> Option<(GameId, usize, bool)> {
        let was_right = self.exercise.was_right?;
        if std::mem::replace(&mut self.has_noted_answer, true) || self.is_repeat() {
            return None;
        }
        if was_right {
            self.right += 1;
        } else {
            self.queue.push_back((self.current.0.clone(), true));
        }
        Some((self.game().id(), self.current.0.place, was_right))
    }
}

fn exercise(PastMistake { game, place, mark }: &PastMistake) -> Exercise {
    let line = game.history().line();
    let position =
        Game::after(game.setup().clone(), Author::Player, &line[..*place]).position().clone();
    let lesson = Lesson { position, played: line[*place], mark: mark.clone() };
    Exercise::new(game.setup(), &line[..*place], Goal::Improve(lesson.into()))
}

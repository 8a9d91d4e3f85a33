//! The analysis behind a review, which fills in by stages. Dropping it cancels the work.

use std::sync::Arc;

use crate::ai::Progress;
use crate::ai::review::{Lesson, PlayedLine, Review};
use crate::game::Game;
use crate::ui::services::task::{Pending, Waker, take_finished};

enum Stage {
    Outlooks,
    Marks,
}

pub struct Findings {
    /// As much as is known so far.
    pub review: Review,
    pub has_failed: bool,
    pub progress: Progress,
    line: Arc<PlayedLine>,
    work: Pending<Stage, Review>,
}

impl Findings {
    pub(super) fn start(game: &Game, waker: &Waker) -> Self {
        let (line, progress) = (Arc::new(PlayedLine::of(game.history())), Progress::default());
        let (shared, counted) = (Arc::clone(&line), progress.clone());
        let task = waker.spawn(move |cancel| Review::estimate(&shared, &counted, cancel));
        let work = Some((Stage::Outlooks, task));
        Self { review: Review::default(), has_failed: false, progress, line, work }
    }

    /// At the move that so many others come before, if it is marked.
    pub(super) fn lesson(&self, place: usize) -> Option<Lesson> {
        let (mark, (position, played)) =
            (self.review.marks.get(&place)?, self.line.turns().nth(place)?);
        Some(Lesson { position: position.clone(), played, mark: mark.clone() })
    }

    pub fn is_busy(&self) -> bool {
        self.work.is_some()
    }

    /// Returns whether the work has just ended.
    pub(super) fn poll(&mut self, game: &Game, waker: &Waker) -> bool {
        match take_finished(&mut self.work) {
            None => return false,
            Some((Stage::Outlooks, Ok(review))) => {
                self.review = review.clone();
                let (line, progress) = (Arc::clone(&self.line), self.progress.clone());
                let known_wins = Vec::from_iter(game.setup().known_win.clone());
                let task = waker
                    .spawn(move |cancel| review.completed(&line, &known_wins, &progress, cancel));
                self.work = Some((Stage::Marks, task));
            }
            Some((Stage::Marks, Ok(review))) => self.review = review,
            Some((_, Err(_))) => self.has_failed = true,
        }
        !self.is_busy()
    }
}

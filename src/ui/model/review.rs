//! The analysis behind a review, which fills in by stages. Dropping it cancels the work.

use std::sync::Arc;

use crate::ai::Progress;
use crate::ai::review::{PlayedLine, Review};
use crate::game::Game;
use crate::ui::services::task::{Pending, Waker, take_finished};

enum Stage {
    Outlooks,
    Marks,
}

pub struct Reviewed {
    pub game: Game,
    /// As much as is known so far.
    pub review: Review,
    pub has_failed: bool,
    pub progress: Progress,
    line: Arc<PlayedLine>,
    work: Pending<Stage, Review>,
}

impl Reviewed {
    pub(super) fn start(game: Game, waker: &Waker) -> Self {
        let line = Arc::new(PlayedLine::of(game.history()));
        let progress = Progress::default();
        let (shared, counted) = (Arc::clone(&line), progress.clone());
        let task = waker.spawn(move |cancel| Review::estimate(&shared, &counted, cancel));
        Self {
            game,
            review: Review::default(),
            has_failed: false,
            progress,
            line,
            work: Some((Stage::Outlooks, task)),
        }
    }

    /// How many moves the game had, if a damaged file has kept fewer.
    pub fn whole_length(&self) -> Option<usize> {
        let record = self.game.tally().result.as_ref()?;
        let is_cut_short = self.game.tally().deciding_steps.is_none()
            && self.game.move_count() < record.moves as usize;
        is_cut_short.then_some(record.moves as usize)
    }

    pub fn is_busy(&self) -> bool {
        self.work.is_some()
    }

    /// Returns whether the work has just ended.
    pub(super) fn poll(&mut self, waker: &Waker) -> bool {
        match take_finished(&mut self.work) {
            None => return false,
            Some((Stage::Outlooks, Ok(review))) => {
                self.review = review.clone();
                let (line, progress) = (Arc::clone(&self.line), self.progress.clone());
                let known_wins = Vec::from_iter(self.game.setup().known_win.clone());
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

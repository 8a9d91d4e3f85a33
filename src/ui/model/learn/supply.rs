//! Puzzles that are ready to be set, and the making of more.

use crate::ai::puzzles::{Puzzle, Rating, make_puzzle};
use crate::game::DealKey;
use crate::rules::Variant;
use crate::ui::services::starter_puzzles;
use crate::ui::services::task::{Pending, Waker, take_finished};

/// More are made until so many are ready within `NEAR` of the rating that is wanted,
const SPARE: usize = 3;
const NEAR: u16 = 100;
/// but no more than this for each that is set, as some ratings are rare.
const MOST_MADE: u8 = 8;

pub(super) struct Supply {
    pub variant: Variant,
    ready: Vec<Puzzle>,
    making: Pending<(), Option<Puzzle>>,
    made: u8,
}

impl Supply {
    pub fn new(variant: Variant) -> Self {
        Self { variant, ready: starter_puzzles::puzzles(variant), making: None, made: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.ready.is_empty()
    }

    pub fn forget(&mut self, is_seen: impl Fn(DealKey) -> bool) {
        self.ready.retain(|puzzle| !is_seen(DealKey::of(puzzle.variant, &puzzle.deal)));
    }

    pub fn take(&mut self, wanted: Rating) -> Option<Puzzle> {
        let (nearest, _) = self
            .ready
            .iter()
            .enumerate()
            .min_by_key(|(_, puzzle)| puzzle.rating.0.abs_diff(wanted.0))?;
        self.made = 0;
        Some(self.ready.swap_remove(nearest))
    }

    pub fn poll(&mut self, wanted: Rating, waker: &Waker) {
        if let Some(((), made)) = take_finished(&mut self.making) {
            self.ready.extend(made.ok().flatten());
        }
        let fitting = self.ready.iter().filter(|puzzle| puzzle.rating.0.abs_diff(wanted.0) <= NEAR);
        if self.making.is_none() && self.made < MOST_MADE && fitting.count() < SPARE {
            let variant = self.variant;
            self.making =
                Some(((), waker.spawn(move |cancel| make_puzzle(variant, rand::random(), cancel))));
            self.made += 1;
        }
    }
}

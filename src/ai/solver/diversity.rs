//! Keeps the beam varied. Its best subtrees tend to share one idea, and to fail together.

use super::board::{Board, Talon};
use super::fixed_cards::COLUMNS;
use super::hashing::Counter;
use super::score::{Cost, weigh_doublings};

/// Columns whose heights fall in the same band of this many rows count as roughly alike.
const ROWS_PER_BAND: usize = 3;

// The cost of each doubling of the subtrees that are alike in one respect.
const SAME_HEIGHTS: Cost = 50;
const ROUGHLY_SAME_HEIGHTS: Cost = 28;
const SAME_FOUNDATIONS: Cost = 34;
const SAME_FREE_PARENTS: Cost = 33;
const SAME_TALON: Cost = 44;

/// The respects in which two tables can be alike, each as a number.
#[derive(Clone, Copy)]
pub(super) struct Likeness {
    heights: u64,
    rough_heights: u64,
    foundations: u64,
    free_parents: u64,
}

impl Likeness {
    pub(super) fn of(board: &Board) -> Self {
        let bands = (0..COLUMNS).map(|column| board.height(column).div_ceil(ROWS_PER_BAND) as u64);
        Self {
            heights: board.skyline(),
            rough_heights: bands.fold(0, |key, band| key << u8::BITS | band),
            foundations: board.foundations.key(),
            free_parents: board.places.free_parents_key(),
        }
    }
}

/// Counts the subtrees that have entered the beam, by what they have in common.
pub(super) struct DiversityPenalty(Counter);

impl DiversityPenalty {
    pub(super) fn new(slots: usize) -> Self {
        Self(Counter::new(slots))
    }

    /// Counts a subtree in, and returns what it pays for being like the earlier ones.
    pub(super) fn join(&mut self, table: Likeness, talon: Talon) -> Cost {
        let respects = [
            (SAME_HEIGHTS, table.heights),
            (ROUGHLY_SAME_HEIGHTS, table.rough_heights),
            (SAME_FOUNDATIONS, table.foundations),
            (SAME_FREE_PARENTS, table.free_parents),
            (SAME_TALON, talon.unplayed()),
        ];
        let costs = respects.into_iter().zip(0_u128..).map(|((weight, key), respect)| {
            weigh_doublings(weight, self.0.add(respect << u64::BITS | u128::from(key)))
        });
        costs.sum()
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }
}

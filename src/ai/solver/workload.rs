//! A count that shows any change to the searches.

use super::budget::Budget;
use super::decide;
use crate::ai::Cancel;
use crate::rules::{Deal, Position, Variant};

/// Wins and losses of each game, by both searches.
const DEALS: [(Variant, &[&str]); 3] = [
    (Variant::Alternation, &["3", "7", "3000002", "3000031", "3000049"]),
    (Variant::Breakwater, &["1", "2", "3"]),
    (Variant::Interchange, &["1", "2", "3"]),
];

/// The boards' worth of work that it takes to decide a few deals. It is the same on every machine.
pub fn work_on_fixed_positions() -> u64 {
    let cancel = Cancel::default();
    let mut budget = Budget::until(None, &cancel);
    for (variant, deals) in DEALS {
        for deal in deals.iter().flat_map(|deal| deal.parse::<Deal>()) {
            decide(&Position::new(variant, &deal), &mut budget);
        }
    }
    budget.spent()
}

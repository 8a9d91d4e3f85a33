//! How a position stands as the cards lie: the share of the crowd who win from it.

use std::collections::HashMap;

use rayon::prelude::*;

use crate::ai::frozen::{Member, Playout};
use crate::ai::{Cancel, Progress};
use crate::rules::Position;

/// The same members play every position, so that a change is the move's and not their luck.
const FIRST_MEMBER: Member = Member(1 << 40);
const MEMBERS: u32 = 300;

/// From 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Outlook(u8);

impl Outlook {
    pub const NONE: Self = Self(0);
    /// None of the crowd finds a win, but it is not proved that there is none.
    pub(super) const FAINT: Self = Self(1);

    pub(super) fn of(position: &Position) -> Self {
        Self((100 * Playout::of(position).wins(FIRST_MEMBER, MEMBERS)).div_ceil(MEMBERS) as u8)
    }

    pub fn percent(self) -> u8 {
        self.0
    }

    /// How many points it is above another, if any.
    pub(super) fn lead_over(self, other: Self) -> u8 {
        self.0.saturating_sub(other.0)
    }
}

/// A long game is mostly cards moved to and fro, so each position is played out only once.
pub(super) fn of_each(
    positions: &[Position],
    progress: &Progress,
    cancel: &Cancel,
) -> Vec<Outlook> {
    let mut visits = HashMap::<&Position, usize>::new();
    for position in positions {
        *visits.entry(position).or_default() += 1;
    }
    let of = |(position, visits)| {
        let outlook = if cancel.is_cancelled() { Outlook::NONE } else { Outlook::of(position) };
        progress.advance(visits);
        (position, outlook)
    };
    let outlooks: HashMap<_, _> =
        Vec::from_iter(visits).into_par_iter().with_max_len(1).map(of).collect();
    positions.iter().map(|position| outlooks[position]).collect()
}

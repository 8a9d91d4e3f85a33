//! What a card shuts in by lying where it does.

use super::census::Census;
use super::face::{BuildRule, Face, Kind};
use super::view::View;

/// The cards under one card in its pile. None of them can help it to leave.
pub(super) struct Underneath {
    /// The sets of faces with at least one copy here, and with both.
    once: u64,
    twice: u64,
    kinds: [u8; Face::LIMIT],
}

impl Default for Underneath {
    fn default() -> Self {
        Self { once: 0, twice: 0, kinds: [0; Face::LIMIT] }
    }
}

impl Underneath {
    pub fn add(&mut self, rule: BuildRule, face: Face) {
        self.twice |= self.once & face.bit();
        self.once |= face.bit();
        self.kinds[rule.kind(face).index()] += 1;
    }

    /// How many of its suit's two foundations are closed to `face`: because it covers a card that
    /// they need first or, if that closes one, because its twin has taken the other.
    pub fn blockage(&self, view: &View, face: Face) -> usize {
        let covers_one = self.once & face.predecessors() != 0;
        let covers_both = self.twice & face.predecessors() != 0;
        usize::from(covers_one)
            + usize::from(covers_both | (covers_one & (view.copies_home(face) > 0)))
    }

    /// The parents that could take `face`, less the cards that compete for them. A shortage of two
    /// or more is 0.
    pub fn spare_parents(&self, rule: BuildRule, census: &Census, face: Face) -> usize {
        let elsewhere = |kind: Kind| census.tally(kind).in_play - self.kinds[kind.index()];
        (elsewhere(rule.parent(face)) + 2).saturating_sub(elsewhere(rule.kind(face))).into()
    }
}

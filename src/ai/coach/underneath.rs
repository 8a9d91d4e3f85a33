//! What a card shuts in by lying where it does.

use super::census::Census;
use crate::ai::cards::{BuildRule, CardSet, Face, Group};
use crate::ai::view::View;

/// The cards under one card in its pile. None of them can help it to leave.
pub(super) struct Underneath {
    cards: CardSet,
    groups: [u8; Face::LIMIT],
}

impl Default for Underneath {
    fn default() -> Self {
        Self { cards: CardSet::NONE, groups: [0; Face::LIMIT] }
    }
}

impl Underneath {
    pub fn add(&mut self, rule: BuildRule, face: Face) {
        self.cards.insert(face);
        self.groups[rule.group(face).index()] += 1;
    }

    /// How many of its suit's two foundations are closed to `face`: because it covers a card that
    /// they need first or, if that closes one, because its twin has taken the other.
    pub fn blockage(&self, view: &View, face: Face) -> usize {
        let covers_one = self.cards.once.has_lower_in_suit(face);
        let covers_both = self.cards.twice.has_lower_in_suit(face);
        usize::from(covers_one)
            + usize::from(covers_both | (covers_one & (view.copies_home(face) > 0)))
    }

    /// The parents that could take `face`, less the cards that compete for them. A shortage of two
    /// or more is 0.
    pub fn spare_parents(&self, rule: BuildRule, census: &Census, face: Face) -> usize {
        let elsewhere = |group: Group| census.count(group).in_play - self.groups[group.index()];
        (elsewhere(rule.parents(face)) + 2).saturating_sub(elsewhere(rule.group(face))).into()
    }
}

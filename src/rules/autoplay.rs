//! Foundation moves that need no thought.

use super::{Building, Card, Move, Position, Source, Suit, Variant};

impl Position {
    /// Foundation moves, in order, none of which can turn a winnable game into a lost one.
    pub(crate) fn safe_moves(&self) -> Vec<Move> {
        self.clone().play_while(Self::next_safe_move)
    }

    /// Whether sending a card home would take away a parent that a card in view is waiting for.
    pub(crate) fn is_needed_as_parent(&self, card: Card) -> bool {
        let is_waiting = |source: Source, place: usize| {
            let (pile, child) = (self.pile(source), self.pile(source)[place]);
            let under =
                pile[..place].last().filter(|under| source != Source::Waste && under.face_up);
            child.face_up
                && self.variant().builds(child.card, card)
                && self.foundation_for(child.card).is_none()
                && !under.is_some_and(|under| self.variant().builds(child.card, under.card))
        };
        !self.is_safe(card)
            && Source::all()
                .any(|source| (0..self.pile(source).len()).any(|place| is_waiting(source, place)))
    }

    pub(super) fn play_while(&mut self, choose: impl Fn(&Self) -> Option<Move>) -> Vec<Move> {
        std::iter::from_fn(|| choose(self).filter(|&mv| self.play(mv).is_ok())).collect()
    }

    pub(super) fn next_safe_move(&self) -> Option<Move> {
        self.lowest_homeward(|card| self.is_safe(card))
    }

    pub(super) fn lowest_homeward(&self, wanted: impl Fn(Card) -> bool) -> Option<Move> {
        Source::all()
            .filter_map(|from| Some((from, self.top(from)?)))
            .filter(|&(_, card)| self.foundation_for(card).is_some() && wanted(card))
            .min_by_key(|(_, card)| card.rank())
            .map(|(from, _)| Move::to_foundation(from))
    }

    fn is_safe(&self, card: Card) -> bool {
        let heights = Suit::ALL.map(|suit| self.foundation_heights(suit)[1]);
        card.rank().number() <= self.variant().safe_ranks(heights)[card.suit().index()]
    }
}

impl Variant {
    /// The highest safe rank of each suit, given the height of each suit's `lower` foundation.
    ///
    /// A card is safe when it takes no slot that its twin needs and no card needs it as a parent.
    /// A child does not, if it is home, or can go home whenever it moves and carries nothing.
    #[inline]
    pub(crate) fn safe_ranks(self, lower: [u8; 4]) -> [u8; 4] {
        let [black, red] = [lower[0].min(lower[1]), lower[2].min(lower[3])];
        let children = match self.rules().building {
            Building::OtherColour => [red, red, black, black],
            Building::AnySuit => [black.min(red); 4],
            Building::SameSuit => lower,
        };
        std::array::from_fn(|suit| lower[suit].min(children[suit].max(black.min(red) + 1)) + 1)
    }
}

//! The eight foundations, and which cards can go there without regret.

use super::{CardSet, Face, Faces, KING, SUITS};
use crate::rules::{Position, Suit, Variant};

const COMPLETE: [u8; 2] = [KING; 2];

/// The heights of each suit's higher and lower foundation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Foundations(pub [[u8; 2]; SUITS]);

impl Foundations {
    /// The bits that one height takes in a [`Self::key`].
    pub const HEIGHT_BITS: u32 = KING.ilog2() + 1;

    pub fn of(position: &Position) -> Self {
        Self(Suit::ALL.map(|suit| position.foundation_heights(suit)))
    }

    pub fn count(self) -> usize {
        self.0.as_flattened().iter().map(|&height| usize::from(height)).sum()
    }

    pub fn are_complete(self) -> bool {
        self.0 == [COMPLETE; SUITS]
    }

    /// All the heights in one number.
    pub fn key(self) -> u64 {
        self.0
            .as_flattened()
            .iter()
            .fold(0, |key, &height| key << Self::HEIGHT_BITS | u64::from(height))
    }

    pub fn cards(self) -> CardSet {
        let mut cards = CardSet::NONE;
        for (suit, [higher, lower]) in self.0.into_iter().enumerate() {
            cards.once = cards.once.or(Faces::suit_up_to(suit, higher));
            cards.twice = cards.twice.or(Faces::suit_up_to(suit, lower));
        }
        cards
    }

    pub fn accept(self, face: Face) -> bool {
        self.0[face.suit()].contains(&(face.rank() - 1))
    }

    pub fn wanted(self) -> Faces {
        let mut wanted = Faces::NONE;
        for (suit, heights) in self.0.into_iter().enumerate() {
            for height in heights {
                wanted.insert(Face::new(height + 1, suit));
            }
        }
        wanted
    }

    /// The faces that both foundations of their suit are ready for, if they are safe.
    pub fn safe(self, variant: Variant) -> Faces {
        let (lower, mut safe) = (self.0.map(|[_, lower]| lower), Faces::NONE);
        for (suit, rank) in variant.safe_ranks(lower).into_iter().enumerate() {
            if rank > lower[suit] {
                safe.insert(Face::new(rank, suit));
            }
        }
        safe
    }

    /// Adds a wanted face.
    pub fn add(&mut self, face: Face) {
        let [higher, lower] = &mut self.0[face.suit()];
        *(if *higher + 1 == face.rank() { higher } else { lower }) += 1;
    }
}

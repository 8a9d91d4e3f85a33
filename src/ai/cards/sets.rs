//! Sets of cards, as the bits of machine words.

use super::{Face, SUITS};

/// The bits of every face of the first suit.
const FIRST_SUIT: u64 = 0x1111_1111_1111_1111;

/// A set of faces. It iterates from the lowest rank up.
#[derive(Clone, Copy, Debug)]
pub struct Faces(u64);

impl Faces {
    pub const NONE: Self = Self(0);

    /// A suit up to and including `rank`, with the rank 0 that an empty foundation stands for.
    pub const fn suit_up_to(suit: usize, rank: u8) -> Self {
        Self((FIRST_SUIT << suit) & ((1 << Face::new(rank + 1, suit).index()) - 1))
    }

    pub const fn contains(self, face: Face) -> bool {
        self.0 >> face.index() & 1 == 1
    }

    pub const fn insert(&mut self, face: Face) {
        self.0 |= 1 << face.index();
    }

    pub const fn remove(&mut self, face: Face) {
        self.0 &= !(1 << face.index());
    }

    /// Whether it holds a face that must go home before `face`.
    pub const fn has_lower_in_suit(self, face: Face) -> bool {
        self.0 & (FIRST_SUIT << face.suit()) & ((1 << face.index()) - 1) != 0
    }

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Each suit up to and including its lowest face that is not in this set.
    pub fn up_to_first_gaps(self) -> Self {
        let up_to_gap = |suit: usize| {
            let gaps = !self.0 & (FIRST_SUIT << suit);
            (gaps ^ gaps.wrapping_sub(1)) & (FIRST_SUIT << suit)
        };
        Self((0..SUITS).map(up_to_gap).sum())
    }

    pub fn iter(self) -> impl Iterator<Item = Face> {
        ones(self.0).map(Face::from_index)
    }
}

/// A collection that can hold both twins.
#[derive(Clone, Copy, Debug)]
pub struct CardSet {
    /// The faces that it holds at least once.
    pub once: Faces,
    pub twice: Faces,
}

impl CardSet {
    pub const NONE: Self = Self { once: Faces::NONE, twice: Faces::NONE };

    pub const fn insert(&mut self, face: Face) {
        if self.once.contains(face) { &mut self.twice } else { &mut self.once }.insert(face);
    }

    pub const fn remove(&mut self, face: Face) {
        if self.twice.contains(face) { &mut self.twice } else { &mut self.once }.remove(face);
    }

    /// Two sets that share no card.
    pub const fn plus(self, other: Self) -> Self {
        let twice = self.twice.or(other.twice).or(self.once.and(other.once));
        Self { once: self.once.or(other.once), twice }
    }

    pub const fn len(self) -> u32 {
        self.once.0.count_ones() + self.twice.0.count_ones()
    }
}

/// The places of the set bits, lowest first.
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

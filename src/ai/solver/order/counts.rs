//! Counts loose cards against parents for every group at once. Each number is a set of faces.

use crate::ai::cards::{BuildRule, Face, KING, SUITS, ones};

/// The lowest bit of each rank's four.
const RANKS: u64 = 0x1111_1111_1111_1111;
/// An Ace needs no place.
const ABOVE_ACES: u64 = (1 << (SUITS * (KING as usize + 1))) - (1 << (2 * SUITS));

/// What is certain at one event, of each face's first copy and of its second.
#[derive(Clone, Copy)]
pub struct Counts {
    pub left: [u64; 2],
    pub covered: [u64; 2],
    /// Of its goings home, those that are yet to come, and those that are not. The event's own is both.
    pub staying: [u64; 2],
    pub gone: [u64; 2],
}

impl Counts {
    /// The faces with at least one loose copy, and with two.
    pub fn loose(&self) -> [u64; 2] {
        let ([one, other], [first, second]) = (self.left, self.staying);
        [(one | other) & first | one & other & second, one & other & first]
            .map(|faces| faces & ABOVE_ACES)
    }

    /// The faces that may have at least one copy to build on, and two.
    pub fn parents(&self) -> [u64; 2] {
        let ([one, other], [first, second]) = (self.covered, self.gone);
        [one & other | (one | other) & first | second, one | other | first]
            .map(|lacking| !lacking & ABOVE_ACES)
    }
}

#[derive(Clone, Copy)]
pub struct Shortfall {
    /// How many loose cards lack a parent.
    pub cards: usize,
    /// The faces of their groups.
    pub short: u64,
    /// The faces of the groups with no parent to spare, and those groups' parents.
    pub full: u64,
    pub needed: u64,
}

/// Suits whose cards of one rank build alike, and the suits of their parents, a bit for each.
pub struct Families(Vec<(u64, u64)>);

impl Families {
    pub fn of(rule: BuildRule) -> Self {
        let suits_of = |rank, group| {
            (0..SUITS)
                .filter(|&suit| rule.group(Face::new(rank, suit)) == group)
                .map(|suit| 1 << suit)
                .sum()
        };
        let twos = rule.examples().filter(|face| face.rank() == 2);
        Self(
            twos.map(|two| (suits_of(2, rule.group(two)), suits_of(3, rule.parents(two))))
                .collect(),
        )
    }

    /// The faces of a face's group, and their parents.
    pub fn group(&self, face: usize) -> (u64, u64) {
        let (suit, rank) = (face % SUITS, face - face % SUITS);
        let (suits, parents) =
            self.0.iter().copied().find(|(suits, _)| suits >> suit & 1 == 1).unwrap_or_default();
        (suits << rank, parents << (rank + SUITS) & ABOVE_ACES)
    }

    pub fn shortfall(&self, counts: &Counts) -> Shortfall {
        const LOW: u64 = 0x0f0f_0f0f_0f0f_0f0f;
        const ONES: u64 = 0x0101_0101_0101_0101;
        let (loose, present) = (counts.loose(), counts.parents());
        let (mut cards, mut short, mut full, mut needed) = (0, 0, 0, 0);
        for &(suits, parents) in &self.0 {
            let (loose, present) =
                (count_by_rank(loose, suits), count_by_rank(present, parents) >> SUITS);
            // Odd and even ranks in turn, so that each has a byte, whose top bit takes the borrow.
            for shift in [0, SUITS] {
                let excess = (loose >> shift & LOW | ONES << 7) - (present >> shift & LOW);
                let is_full = excess >> 7 & ONES;
                cards += (excess & (is_full * 0x0f)).wrapping_mul(ONES) >> 56;
                short |= (((excess - ONES) >> 7 & ONES) << shift) * suits;
                full |= (is_full << shift) * suits;
                needed |= ((is_full << shift) * parents) << SUITS;
            }
        }
        Shortfall {
            cards: cards as usize,
            short: short & ABOVE_ACES,
            full: full & ABOVE_ACES,
            needed: needed & present[0],
        }
    }
}

fn count_by_rank([one, other]: [u64; 2], suits: u64) -> u64 {
    ones(suits).map(|suit| (one >> suit & RANKS) + (other >> suit & RANKS)).sum()
}

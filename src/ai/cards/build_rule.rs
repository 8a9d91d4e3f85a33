//! The build rules as arithmetic on faces.

use super::{Face, KING, SUITS};
use crate::rules::{Suit, Variant};

/// Faces that the build rule cannot tell apart, such as the red Sixes in Alternation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group(Face);

impl Group {
    pub const fn index(self) -> usize {
        self.0.index()
    }
}

// The two bits of a suit.
const COLOUR: u8 = 0b10;
const SUIT_IN_COLOUR: u8 = 0b01;

/// A variant's rules for the columns, in terms of groups.
#[derive(Clone, Copy, Debug)]
pub struct BuildRule {
    /// The bits of a face that matter in building.
    significant: u8,
    /// The suit bits in which a child differs from its parent.
    flipped: u8,
    lowest_in_empty_column: u8,
}

impl BuildRule {
    pub const fn of(variant: Variant) -> Self {
        const ALL: [BuildRule; Variant::ALL.len()] = {
            let mut all = [BuildRule::derive(Variant::ALL[0]); Variant::ALL.len()];
            let mut place = 0;
            while place < all.len() {
                all[Variant::ALL[place] as usize] = BuildRule::derive(Variant::ALL[place]);
                place += 1;
            }
            all
        };
        ALL[variant as usize]
    }

    /// Reads the bits off the suits that Clubs, whose bits are 0, build on. A test holds the result
    /// to the rules for every pair of cards.
    const fn derive(variant: Variant) -> Self {
        let (rules, mut flipped, mut significant) = (variant.rules(), 0, u8::MAX);
        while !rules.building.allows(Suit::Clubs, Suit::ALL[flipped as usize]) {
            flipped += 1;
        }
        let mut bit = SUIT_IN_COLOUR;
        while bit <= COLOUR {
            if rules.building.allows(Suit::Clubs, Suit::ALL[(flipped ^ bit) as usize]) {
                significant &= !bit;
            }
            bit <<= 1;
        }
        Self { significant, flipped, lowest_in_empty_column: rules.lowest_in_empty_column.number() }
    }

    pub const fn group(self, face: Face) -> Group {
        Group(Face(face.0 & self.significant))
    }

    /// The group that can lie on `parent`. For an Ace it is one of rank 0, which has no cards.
    pub const fn children(self, parent: Face) -> Group {
        self.group(Face(parent.0.wrapping_sub(SUITS as u8) ^ self.flipped))
    }

    /// The group that `child` can lie on. For a King it has no cards either.
    pub const fn parents(self, child: Face) -> Group {
        self.group(Face((child.0 + SUITS as u8) ^ self.flipped))
    }

    pub fn builds(self, child: Face, parent: Face) -> bool {
        self.parents(child) == self.group(parent)
    }

    pub const fn fills_empty_column(self, group: Group) -> bool {
        group.0.rank() >= self.lowest_in_empty_column
    }

    /// One face of each group.
    pub fn examples(self) -> impl Iterator<Item = Face> {
        let suits = (0..SUITS).filter(move |&suit| suit as u8 & !self.significant == 0);
        suits.flat_map(|suit| (1..KING + 1).map(move |rank| Face::new(rank, suit)))
    }
}

#[test]
fn the_arithmetic_agrees_with_the_rules_for_every_pair_of_cards() {
    use crate::rules::Card;
    for variant in Variant::ALL {
        let rule = BuildRule::of(variant);
        for child in Card::all() {
            assert_eq!(
                rule.fills_empty_column(rule.group(child.into())),
                variant.fills_empty_column(child)
            );
            for parent in Card::all() {
                assert_eq!(rule.builds(child.into(), parent.into()), variant.builds(child, parent));
            }
        }
    }
}

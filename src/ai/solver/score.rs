//! Guesses how far a board is from a win. The guess orders the search, and proves nothing.

use super::board::{Board, Talon};
use super::fixed_cards::{FixedCards, Placed};
use crate::ai::cards::{Face, Faces, KING};

/// Lower is better.
pub(super) type Cost = i32;

// A card's urgency is the number of ranks above it: low cards hold up the most.
const FIXED_CARD: Cost = 30;
/// For each fixed card on top of the urgent one.
const BURIED_URGENCY: Cost = 1;
const WASTE_CARD: Cost = 90;
/// For the square of a waste card's urgency.
const WASTE_URGENCY: Cost = 1;
/// A card that lies over a lower one of its suit must be built on something before it goes home.
const COLUMN_BLOCKER: Cost = 6;
const WASTE_BLOCKER: Cost = 26;
const LOOSE_CARD: Cost = 12;
const UNCLEARED_COLUMN: Cost = 35;
const SPARE_COLUMN: Cost = -50;
const GROUP_WITH_A_FREE_PARENT: Cost = -12;
const TOP_CARD_WITH_A_FREE_PARENT: Cost = -14;
/// For each card on a suit's higher foundation, which frees low cards soonest.
const LEADING_FOUNDATION: Cost = -4;
/// For each doubling of the boards that a subtree can reach.
const FREEDOM: Cost = -20;
/// For each stock card that must be turned before a column can be spare.
const DRAW_TO_SPARE_A_COLUMN: Cost = 40;

pub(super) struct Scorer<'a> {
    fixed: &'a FixedCards,
    /// For each column and height, the cost of the fixed cards.
    columns: Vec<Vec<Cost>>,
}

impl<'a> Scorer<'a> {
    pub(super) fn new(fixed: &'a FixedCards) -> Self {
        let by_height = |cards: &Vec<Placed>| {
            (0..=cards.len()).map(|height| column_cost(&cards[..height])).collect()
        };
        Self { fixed, columns: fixed.columns.iter().map(by_height).collect() }
    }

    /// The cost of everything but the talon.
    pub(super) fn table(&self, board: &Board) -> Cost {
        let places = &board.places;
        let fits = |face| places.has_free_parent(self.fixed.rule.group(face));
        let columns = self.columns.iter().enumerate().map(|(column, by_height)| {
            let can_move = board.top_fixed(self.fixed, column).is_some_and(fits);
            by_height[board.height(column)] + TOP_CARD_WITH_A_FREE_PARENT * Cost::from(can_move)
        });
        let leading: u8 = board.foundations.0.iter().map(|[higher, _]| higher).sum();
        columns.sum::<Cost>()
            + LOOSE_CARD * places.loose().len().cast_signed()
            + SPARE_COLUMN * Cost::from(places.spare_columns())
            + GROUP_WITH_A_FREE_PARENT * Cost::from(places.groups_with_a_free_parent())
            + LEADING_FOUNDATION * Cost::from(leading)
    }

    /// What the talon holds, and how many of its cards must be turned before a column is spare.
    pub(super) fn talon(&self, talon: Talon, draws: u8) -> Cost {
        self.waste(talon) + DRAW_TO_SPARE_A_COLUMN * Cost::from(draws)
    }

    fn waste(&self, talon: Talon) -> Cost {
        let cards = with_blocking(talon.waste().map(|index| self.fixed.talon_card(index)));
        let cost = |(face, blocks)| {
            WASTE_CARD + WASTE_URGENCY * urgency(face).pow(2) + WASTE_BLOCKER * Cost::from(blocks)
        };
        cards.map(cost).sum()
    }
}

pub(super) fn freedom(boards: usize) -> Cost {
    weigh_doublings(FREEDOM, boards.try_into().unwrap_or(u16::MAX))
}

/// `weight` times the binary logarithm of `count`, to the nearest quarter below. Whole numbers give
/// the same search on every machine.
pub(super) fn weigh_doublings(weight: Cost, count: u16) -> Cost {
    const PARTS: u32 = 4;
    let parts = u64::from(count).pow(PARTS).checked_ilog2().unwrap_or(0);
    weight * parts.cast_signed() / PARTS.cast_signed()
}

fn column_cost(cards: &[Placed]) -> Cost {
    let depths = (0..cards.len() as Cost).rev();
    let costs = with_blocking(cards.iter().map(|card| card.face)).zip(depths).map(
        |((face, blocks), depth)| {
            let beyond_average = urgency(face) - Cost::from(KING / 2);
            FIXED_CARD
                + BURIED_URGENCY * beyond_average * depth
                + COLUMN_BLOCKER * Cost::from(blocks)
        },
    );
    costs.sum::<Cost>() + UNCLEARED_COLUMN * Cost::from(!cards.is_empty())
}

/// The cards of a pile from the bottom up, each with whether it covers a lower one of its suit.
fn with_blocking(pile: impl Iterator<Item = Face>) -> impl Iterator<Item = (Face, bool)> {
    let mut beneath = Faces::NONE;
    pile.map(move |face| {
        beneath.insert(face);
        (face, beneath.has_lower_in_suit(face))
    })
}

fn urgency(face: Face) -> Cost {
    Cost::from(KING - face.rank())
}

//! Guesses how far a board is from a win. The guess orders the search, and proves nothing.

use super::board::{Board, Talon};
use super::face::{Face, Faces, KING};
use super::layout::{Layout, Placed};

/// Lower is better.
pub(super) type Cost = i32;

// A card's urgency is the number of ranks above it: low cards hold up the most.
const FIXED_CARD: Cost = 55;
const FIXED_URGENCY: Cost = 1;
/// For each fixed card on top of the urgent one.
const BURIED_URGENCY: Cost = 1;
const WASTE_CARD: Cost = 65;
/// For the square of a waste card's urgency, in quarters.
const WASTE_URGENCY: Cost = 2;
/// A card that lies over a lower one of its suit must be built on something before it goes home.
const COLUMN_BLOCKER: Cost = 10;
const WASTE_BLOCKER: Cost = 20;
const LOOSE_CARD: Cost = 14;
const UNCLEARED_COLUMN: Cost = 35;
const SPARE_COLUMN: Cost = -100;
const GROUP_WITH_A_FREE_PARENT: Cost = -12;
const TOP_CARD_WITH_A_FREE_PARENT: Cost = -14;
/// For each card on a suit's higher foundation, which frees low cards soonest.
const LEADING_FOUNDATION: Cost = -10;
/// For each doubling of the boards that a family can reach.
const FREEDOM: Cost = -15;
/// For each doubling of the families that have dug into the columns in the same way.
const CROWDING: Cost = 45;

pub(super) struct Scorer<'a> {
    layout: &'a Layout,
    /// For each column and height, the cost of the fixed cards.
    columns: Vec<Vec<Cost>>,
}

impl<'a> Scorer<'a> {
    pub(super) fn new(layout: &'a Layout) -> Self {
        let by_height = |cards: &Vec<Placed>| {
            (0..=cards.len()).map(|height| column_cost(&cards[..height])).collect()
        };
        Self { layout, columns: layout.columns.iter().map(by_height).collect() }
    }

    /// The cost of everything but the talon.
    pub(super) fn table(&self, board: &Board) -> Cost {
        let places = &board.places;
        let fits = |face| places.has_free_parent(self.layout.rule.group(face));
        let columns = self.columns.iter().enumerate().map(|(column, by_height)| {
            let can_move = board.top_fixed(self.layout, column).is_some_and(fits);
            by_height[board.height(column)] + TOP_CARD_WITH_A_FREE_PARENT * Cost::from(can_move)
        });
        let leading: u8 = board.foundations.0.iter().map(|[higher, _]| higher).sum();
        columns.sum::<Cost>()
            + LOOSE_CARD * places.loose_count().cast_signed()
            + SPARE_COLUMN * Cost::from(places.spare_columns())
            + GROUP_WITH_A_FREE_PARENT * Cost::from(places.groups_with_a_free_parent())
            + LEADING_FOUNDATION * Cost::from(leading)
    }

    pub(super) fn waste(&self, talon: Talon) -> Cost {
        let cards = with_blocking(talon.waste().map(|index| self.layout.talon_card(index)));
        let cost = |(face, blocks)| {
            WASTE_CARD
                + WASTE_URGENCY * urgency(face).pow(2) / 4
                + WASTE_BLOCKER * Cost::from(blocks)
        };
        cards.map(cost).sum()
    }
}

pub(super) fn freedom(boards: usize) -> Cost {
    FREEDOM * doublings(boards)
}

pub(super) fn crowding(families: u16) -> Cost {
    CROWDING * doublings(families.into())
}

fn column_cost(cards: &[Placed]) -> Cost {
    let depths = (0..cards.len() as Cost).rev();
    let costs = with_blocking(cards.iter().map(|card| card.face)).zip(depths).map(
        |((face, blocks), depth)| {
            let beyond_average = urgency(face) - Cost::from(KING / 2);
            FIXED_CARD
                + FIXED_URGENCY * urgency(face)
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

fn doublings(count: usize) -> Cost {
    count.checked_ilog2().unwrap_or(0).cast_signed()
}

//! Tables of a dozen cards or so, on which one idea stands out. Each is a real game: most of its
//! columns have gone straight home, and the stock holds the rest.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use crate::rules::{
    Building, CARD_COUNT, Card, Column, DEALT_ROWS, Deal, Move, Rank, Source, Suit, Target,
    Variant, WrittenDeal,
};

const DEALT: usize = DEALT_ROWS * Column::ALL.len();
const HEIGHTS: [usize; 8] = [1, 1, 2, 2, 2, 3, 3, 4];
const SHARE_WITH_A_GAP: f64 = 0.25;
const MOST_BUILT: usize = 6;
const MOST_IN_WASTE: usize = 3;
/// The table's cards are of about so many ranks above the foundations, so that some fit on others.
const RANKS_IN_PLAY: f32 = 7.0;

/// A deal, and the moves that lead to such a table.
pub(super) fn small_table(variant: Variant, rng: &mut impl Rng) -> Option<(Deal, Vec<Move>)> {
    let (mut columns, mut moves) = ([[None; DEALT_ROWS]; Column::ALL.len()], Vec::new());
    let mut rest = packs_with_low_cards_last(variant, rng);
    for (column, row, card) in homeward_cards(rng)? {
        columns[column.index()][row] = take(&mut rest, |other| other == card);
        moves.push(Move::to_foundation(Source::Column(column)));
    }
    let on_table = rest.len() - (DEALT - moves.len());
    rest[on_table..].shuffle(rng);
    let mut tops = [None; Column::ALL.len()];
    for (column, top) in columns.iter_mut().zip(&mut tops) {
        for slot in column.iter_mut().filter(|slot| slot.is_none()) {
            *slot = rest.pop();
            *top = *slot;
        }
    }
    let mut stock = Vec::new();
    for _ in 0..rng.random_range(0..=MOST_BUILT) {
        let column = *Column::ALL.choose(rng)?;
        let top = &mut tops[column.index()];
        if let Some(child) =
            take(&mut rest, |card| top.is_some_and(|top| variant.builds(card, top)))
        {
            *top = Some(child);
            stock.push(child);
            moves.extend([
                Move::Draw,
                Move::Transfer { from: Source::Waste, to: Target::Column(column), count: 1 },
            ]);
        }
    }
    for _ in 0..rng.random_range(0..=MOST_IN_WASTE) {
        stock.extend(rest.pop());
        moves.push(Move::Draw);
    }
    rest.shuffle(rng);
    let dealt = (0..DEALT_ROWS).flat_map(|row| columns.map(|column| column[row])).flatten();
    let cards: Vec<Card> = dealt.chain(stock).chain(rest).collect();
    Some((Deal::Written(WrittenDeal::try_from(cards.as_slice()).ok()?), moves))
}

/// The same deal with two cards swapped, of which one lies near the table.
pub(super) fn varied(deal: &Deal, rng: &mut impl Rng) -> Option<Deal> {
    let mut cards = deal.cards();
    let in_columns = rng.random_range(0..HEIGHTS.iter().max()? * Column::ALL.len());
    let drawn = DEALT + rng.random_range(0..MOST_BUILT + MOST_IN_WASTE);
    cards.swap(*[in_columns, drawn].choose(rng)?, rng.random_range(0..CARD_COUNT));
    WrittenDeal::try_from(cards.as_slice()).ok().map(Deal::Written)
}

fn take(cards: &mut Vec<Card>, is_wanted: impl Fn(Card) -> bool) -> Option<Card> {
    Some(cards.remove(cards.iter().rposition(|&card| is_wanted(card))?))
}

/// Roughly so, with twins side by side.
fn packs_with_low_cards_last(variant: Variant, rng: &mut impl Rng) -> Vec<Card> {
    // In ranks. Where only a suit builds on itself, the table has fewer suits.
    let suits_apart = if variant.rules().building == Building::SameSuit { 24.0 } else { 5.0 };
    let suits = Suit::ALL.map(|_| rng.random_range(0.0..suits_apart));
    let mut height = |card: Card| {
        f32::from(card.rank().number())
            + suits[card.suit().index()]
            + rng.random_range(0.0..RANKS_IN_PLAY)
    };
    let mut pack: Vec<_> = Card::all().map(|card| (height(card), card)).collect();
    pack.sort_by(|one, other| other.0.total_cmp(&one.0));
    pack.into_iter().flat_map(|(_, card)| [card; 2]).collect()
}

/// The cards that go home first, in that order, each with the column and the row that it is dealt to.
fn homeward_cards(rng: &mut impl Rng) -> Option<Vec<(Column, usize, Card)>> {
    let gap = rng.random_bool(SHARE_WITH_A_GAP).then(|| Column::ALL.choose(rng)).flatten();
    let mut leaving = Vec::new();
    for column in Column::ALL {
        let kept = if gap == Some(&column) { 0 } else { *HEIGHTS.choose(rng)? };
        leaving.extend((kept..DEALT_ROWS).rev().map(|row| (column, row)));
    }
    let mut foundations: Vec<(Suit, u8)> =
        Suit::ALL.repeat(2).into_iter().map(|suit| (suit, 0)).collect();
    let mut cards = Vec::new();
    for (column, row) in leaving {
        // The lower of two keeps the foundations about level.
        foundations.shuffle(rng);
        let (suit, height) = foundations[..2].iter_mut().min_by_key(|(_, height)| *height)?;
        *height += 1;
        cards.push((column, row, Card::new(Rank::new(*height)?, *suit)));
    }
    Some(cards)
}

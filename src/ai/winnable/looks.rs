//! The signs by which a player could tell a stacked deal from a shuffled one.

use crate::rules::{CARD_COUNT, Card, Rank, Variant};

const COLUMNS: usize = 7;
const TABLE_CARDS: usize = COLUMNS * 7;

/// Measures of a deal that making it winnable tends to push one way.
#[derive(Clone, Copy)]
pub(super) struct Looks {
    building_neighbours: i32,
    table_slope: i32,
    stock_slope: i32,
    table_ranks: i32,
    aces: i32,
    kings: i32,
}

impl Looks {
    pub fn of(variant: Variant, cards: &[Card; CARD_COUNT]) -> Self {
        let (table, stock) = cards.split_at(TABLE_CARDS);
        let in_columns = table.iter().zip(&table[COLUMNS..]);
        let in_stock = stock.iter().zip(&stock[1..]);
        let builds = |&(&a, &b): &(&Card, &Card)| variant.builds(a, b) || variant.builds(b, a);
        let height = |card: &Card| i32::from(card.rank().number()) - 7;
        let depth = |i: usize| {
            if i < TABLE_CARDS { 52 - 8 * (i / 7) as i32 } else { (i - TABLE_CARDS) as i32 + 1 }
        };
        let depths = |rank| (0..CARD_COUNT).filter(|&i| cards[i].rank() == rank).map(depth).sum();
        Self {
            building_neighbours: in_columns.chain(in_stock).filter(builds).count() as i32,
            table_slope: (0..).zip(table).map(|(i, card)| (i / 7 - 3) * height(card)).sum(),
            stock_slope: (-27..).zip(stock).map(|(i, card)| i * height(card)).sum(),
            table_ranks: table.iter().map(height).sum(),
            aces: depths(Rank::ACE),
            kings: depths(Rank::KING),
        }
    }

    pub fn is_like(self, o: Self) -> bool {
        let t = 1.0;
        let ok = |a: i32, b: i32, sd: f32| (a - b).abs() as f32 <= sd * t;
        ok(self.building_neighbours, o.building_neighbours, 2.0)
            && ok(self.table_slope, o.table_slope, 52.0)
            && ok(self.stock_slope, o.stock_slope, 440.0)
            && ok(self.table_ranks, o.table_ranks, 19.0)
            && ok(self.aces, o.aces, 43.0)
            && ok(self.kings, o.kings, 43.0)
    }
}

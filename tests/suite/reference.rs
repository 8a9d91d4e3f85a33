//! Games recorded from PySolFC, and deals made to show one thing.

use alternation::rules::{Card, Deal, Move, Position, Status, Variant, WrittenDeal, parse_moves};

pub struct Recorded {
    pub variant: Variant,
    pub deal: Deal,
    pub moves: Vec<Move>,
    /// Before each move, sorted as text. The first is empty.
    pub legal: Vec<Vec<&'static str>>,
    pub final_position: String,
    pub won: bool,
}

impl Recorded {
    pub fn opening(&self) -> Position {
        Position::new(self.variant, &self.deal)
    }

    pub fn end(&self) -> Position {
        let mut position = self.opening();
        position.play_all(&self.moves).unwrap();
        position
    }
}

pub fn games() -> Vec<Recorded> {
    let read = |text: &'static str| {
        let lines: Vec<&str> = text.lines().filter(|line| !line.is_empty()).collect();
        let [game, deal, body @ .., won] = lines.as_slice() else { panic!("a short game") };
        let (steps, position): (Vec<&str>, Vec<&str>) =
            body.iter().partition(|line| line.contains('|'));
        let steps = steps.into_iter().map(|step| step.split_once('|').unwrap());
        Recorded {
            variant: game.parse().unwrap(),
            deal: deal.strip_prefix("deal: ").unwrap().parse().unwrap(),
            moves: steps.clone().flat_map(|(mv, _)| parse_moves(mv).unwrap()).collect(),
            legal: steps.map(|(_, legal)| legal.split_whitespace().collect()).collect(),
            final_position: position.join("\n") + "\n",
            won: *won == "won: yes",
        }
    };
    include_str!("../data/games.txt").split("game: ").skip(1).map(read).collect()
}

pub fn won_game(variant: Variant) -> Recorded {
    games().into_iter().find(|game| game.won && game.variant == variant).unwrap()
}

pub fn stuck_game() -> Recorded {
    games().into_iter().find(|game| game.end().status() == Status::Stuck).unwrap()
}

/// A deal with `row` on top of the columns, from the first, and `stock` turned first.
pub fn deal_with(row: &str, stock: &str) -> Deal {
    let cards = |text: &str| -> Vec<Card> {
        text.split_whitespace().map(|card| card.parse().unwrap()).collect()
    };
    let (row, stock) = (cards(row), cards(stock));
    let mut deal: Vec<Card> = Card::all().chain(Card::all()).collect();
    for card in row.iter().chain(&stock) {
        deal.remove(deal.iter().position(|other| other == card).unwrap());
    }
    deal.splice(42..42, row);
    deal.splice(49..49, stock);
    Deal::Written(WrittenDeal::try_from(deal.as_slice()).unwrap())
}

/// Playing each of the first twelve stock cards to column 1 makes it 19 cards long.
pub fn long_column_deal() -> Deal {
    deal_with("KS", "QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS")
}

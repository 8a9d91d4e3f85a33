//! Turns a position into rectangles. Painting, hit-testing and the accessibility tree all use them.

use egui::{Pos2, Rect};

use super::geometry::Geometry;
use super::pile::Pile;
use crate::rules::{Position, TableCard};

/// Where one card lies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub held: TableCard,
    pub pile: Pile,
    /// How many cards of the pile this one and those on it make.
    pub depth: u8,
    pub rect: Rect,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub geometry: Geometry,
    /// All 104 cards, each after those that it covers.
    pub places: Vec<Place>,
}

impl Layout {
    pub fn new(position: &Position, geometry: Geometry) -> Self {
        let mut places = Vec::new();
        for pile in Pile::all() {
            let cards = pile.cards(position);
            let rects = match pile {
                Pile::Stock => (0..cards.len()).map(|index| geometry.stock_rect(index)).collect(),
                Pile::Waste => geometry.waste_rects(cards.len()),
                Pile::Foundation(_) => vec![geometry.slot(pile); cards.len()],
                Pile::Column(column) => geometry.column_rects(column, cards),
            };
            let depths = (1..=cards.len() as u8).rev();
            places.extend(
                cards.iter().zip(rects).zip(depths).map(|((&held, rect), depth)| Place {
                    held,
                    pile,
                    depth,
                    rect,
                }),
            );
        }
        Self { geometry, places }
    }

    /// Every card face down on the stock, as before a deal.
    pub fn gathered(mut self) -> Self {
        self.places.sort_by_key(|place| std::cmp::Reverse(place.held.id.index()));
        for (index, place) in self.places.iter_mut().enumerate() {
            (place.pile, place.held.face_up, place.rect) =
                (Pile::Stock, false, self.geometry.stock_rect(index.min(54)));
        }
        self
    }

    /// The topmost card at `point`.
    pub fn at(&self, point: Pos2) -> Option<&Place> {
        self.places.iter().rfind(|place| place.rect.contains(point))
    }

    /// The top `count` cards of a pile, the deepest first.
    pub fn run(&self, pile: Pile, count: u8) -> impl Iterator<Item = &Place> {
        self.places.iter().filter(move |place| place.pile == pile && place.depth <= count)
    }

    /// Round the top `count` cards of a pile, or its slot if it is empty.
    pub fn outline(&self, pile: Pile, count: u8) -> Rect {
        self.run(pile, count)
            .map(|place| place.rect)
            .reduce(Rect::union)
            .unwrap_or(self.geometry.slot(pile))
    }
}

//! Turns a position into rectangles. Painting, hit-testing and the accessibility tree all use them.

use egui::{Pos2, Rect};

use super::arrangement::CHIP_GAP;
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

impl Place {
    pub fn is_buried_in_waste(&self) -> bool {
        self.pile == Pile::Waste && self.depth > 1
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub geometry: Geometry,
    /// All 104 cards, each after those that it covers.
    pub places: Vec<Place>,
    /// The cards under the waste's top one again, each where its chip is, the deepest first.
    pub chips: Vec<Place>,
}

impl Layout {
    pub fn new(position: &Position, geometry: Geometry) -> Self {
        let mut places = Vec::new();
        for pile in Pile::all() {
            let cards = pile.cards(position);
            let rects = match pile {
                Pile::Stock => (0..cards.len()).map(|index| geometry.stock_rect(index)).collect(),
                Pile::Waste | Pile::Foundation(_) => vec![geometry.slot(pile); cards.len()],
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
        let chip = |place: &Place| Place {
            rect: geometry.chip_rect(usize::from(place.depth) - 2),
            ..*place
        };
        let chips = places.iter().filter(|place| place.is_buried_in_waste()).map(chip).collect();
        Self { geometry, places, chips }
    }

    /// Every card face down on the stock, as before a deal.
    pub fn gathered(mut self) -> Self {
        self.chips.clear();
        self.places.sort_by_key(|place| std::cmp::Reverse(place.held.id.index()));
        for (index, place) in self.places.iter_mut().enumerate() {
            (place.pile, place.held.face_up, place.rect) =
                (Pile::Stock, false, self.geometry.stock_rect(index.min(54)));
        }
        self
    }

    /// The topmost card at `point`, or the one whose chip is there.
    pub fn at(&self, point: Pos2) -> Option<&Place> {
        let gap = self.geometry.card.x * CHIP_GAP;
        let card = self.places.iter().rfind(|place| place.rect.contains(point));
        card.or_else(|| self.chips.iter().find(|chip| chip.rect.expand(gap).contains(point)))
    }

    /// Where the player sees a pile's card, 1 being the top one.
    pub fn shown(&self, pile: Pile, depth: u8) -> Option<&Place> {
        self.chips
            .iter()
            .chain(&self.places)
            .find(|place| (place.pile, place.depth) == (pile, depth))
    }

    pub fn note_room(&self) -> Rect {
        self.geometry.note_room(self.chips.len())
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

//! The sizes and places of cards in a window of a given size.

use egui::emath::GuiRounding;
use egui::{Pos2, Rect, Vec2, pos2, vec2};

use super::arrangement::{Arrangement, FACE_DOWN_STEP, FACE_UP_STEP, MARGIN, Row, TRAY_LABEL};
use super::pile::Pile;
use crate::rules::{Column, FOUNDATION_COUNT, Position, TableCard, Target};
use crate::theme::{PixelSize, STRIP_WIDTH, Shape};

/// The part of the window that the cards have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    pub area: Rect,
    /// The height of a passing bar at the foot of `area`. The piles close up to keep clear of it,
    /// and only if they cannot do the cards shrink.
    pub bar: f32,
}

/// Where the piles are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    pub area: Rect,
    /// A whole number of pixels, so that a texture matches it exactly.
    pub card: Vec2,
    /// What a card of the standard shape takes. Other shapes fit inside it.
    pub card_room: PixelSize,
    pub pixels_per_point: f32,
    stock: Pos2,
    foundations: Row,
    columns: Row,
    /// What the waste's cards are spread over.
    spread: Rect,
    /// The lowest that a card may reach.
    floor: f32,
    /// From a face-up card to the one on it when there is room, in card heights.
    loose_step: f32,
}

impl Geometry {
    pub fn new(
        room: Room,
        scale: f32,
        shape: Shape,
        left_handed: bool,
        position: &Position,
    ) -> Self {
        let clear = room.area.with_max_y(room.area.bottom() - room.bar);
        let within = |area| Self::within(area, clear.bottom(), scale, shape, left_handed);
        Some(within(room.area))
            .filter(|whole| whole.holds(position))
            .unwrap_or_else(|| within(clear))
    }

    fn within(area: Rect, bottom: f32, scale: f32, shape: Shape, left_handed: bool) -> Self {
        let (arrangement, card_room) = Arrangement::best_for(area.size(), scale);
        let points = |size: PixelSize| vec2(size.width(), size.height()) / scale;
        let (card, standard) = (points(shape.fit(card_room)), points(card_room));
        let floor = bottom - standard.y * MARGIN;
        let piles = arrangement.place(area, standard, card, left_handed);
        Self {
            area,
            card,
            card_room,
            pixels_per_point: scale,
            stock: piles.stock,
            foundations: piles.foundations,
            columns: piles.columns,
            spread: piles.spread.with_max_y(piles.spread.bottom().min(floor)),
            floor,
            loose_step: piles.loose_step,
        }
    }

    /// Whether every pile, closed up as far as it can be read, stays above the floor.
    fn holds(&self, position: &Position) -> bool {
        let columns = Column::ALL.map(|column| self.column_rects(column, position.column(column)));
        let waste = self.waste_rects(position.waste().len());
        columns.iter().chain([&waste]).flatten().all(|card| card.bottom() <= self.floor + 1.0)
    }

    /// Where a pile's first card lies.
    pub fn slot(&self, pile: Pile) -> Rect {
        self.card_at(match pile {
            Pile::Stock => self.stock,
            Pile::Waste => self.spread.min,
            Pile::Foundation(place) => self.foundations.corner(place),
            Pile::Column(column) => self.columns.corner(column.index()),
        })
    }

    /// Where a dropped card is taken by `target`.
    pub fn drop_zone(&self, target: Target) -> Rect {
        match target {
            Target::Column(column) => {
                self.slot(Pile::Column(column)).with_max_y(self.area.bottom())
            }
            Target::Foundation => self
                .slot(Pile::Foundation(0))
                .union(self.slot(Pile::Foundation(FOUNDATION_COUNT - 1))),
        }
    }

    /// The strip over the waste that names it.
    pub fn tray_label(&self) -> Rect {
        self.spread
            .with_min_y(self.spread.top() - self.card.y * TRAY_LABEL)
            .with_max_y(self.spread.top())
    }

    /// The panel that the waste lies on.
    pub fn tray(&self) -> Rect {
        self.spread.union(self.tray_label()).expand(self.card.x * 0.045)
    }

    pub fn corner_radius(&self) -> f32 {
        self.card.x * 0.064
    }

    fn card_at(&self, corner: Pos2) -> Rect {
        Rect::from_min_size(corner.round_to_pixels(self.pixels_per_point), self.card)
    }

    pub(super) fn column_rects(&self, column: Column, cards: &[TableCard]) -> Vec<Rect> {
        let steps = |card: &TableCard| {
            if card.face_up {
                [FACE_UP_STEP, self.loose_step]
            } else {
                [FACE_DOWN_STEP, self.loose_step * 0.45]
            }
        };
        let covered = cards.split_last().map_or(&[][..], |(_, covered)| covered);
        let [tight, loose] =
            [0, 1].map(|end| covered.iter().map(|card| steps(card)[end]).sum::<f32>());
        let mut corner = self.columns.corner(column.index());
        let room = (self.floor - corner.y) / self.card.y - 1.0;
        let looseness = ((room - tight) / (loose - tight).max(f32::EPSILON)).clamp(0.0, 1.0);
        let place = |card: &TableCard| {
            let (rect, [tight, loose]) = (self.card_at(corner), steps(card));
            corner.y += egui::lerp(tight..=loose, looseness) * self.card.y;
            rect
        };
        cards.iter().map(place).collect()
    }

    /// The cards overlap like roof tiles and read like text, so the playable one lies last, on top.
    pub(super) fn waste_rects(&self, count: usize) -> Vec<Rect> {
        let (room, across) = (self.spread.size() - self.card, self.card.x * STRIP_WIDTH);
        let per_row = (room.x / across) as usize + 1;
        let stagger = room.x - (per_row - 1) as f32 * across;
        let rows = count.div_ceil(per_row).max(2);
        let down = (room.y / (rows - 1) as f32 / self.card.y).clamp(FACE_UP_STEP, self.loose_step);
        let place = |index: usize| {
            let (row, place) = (index / per_row, index % per_row);
            let x = place as f32 * across + if row % 2 == 1 { stagger } else { 0.0 };
            self.card_at(self.spread.min + vec2(x, row as f32 * down * self.card.y))
        };
        (0..count).map(place).collect()
    }

    /// The stock shows its thickness.
    pub(super) fn stock_rect(&self, index: usize) -> Rect {
        const CARDS_IN_A_LAYER: usize = 11;
        let rise = (index / CARDS_IN_A_LAYER) as f32
            * (self.card.x * 0.012).max(1.0 / self.pixels_per_point);
        self.card_at(pos2(self.stock.x - rise * 0.6, self.stock.y - rise))
    }
}

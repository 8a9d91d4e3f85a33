//! The sizes and places of cards in a window of a given size.
//!
//! The table is ten cards wide. The top row has the stock, the waste's playable card and the
//! foundations. Below it, the rest of the waste is fanned beside the seven columns.

use egui::emath::GuiRounding;
use egui::{Pos2, Rect, Vec2, pos2, vec2};

use super::pile::Pile;
use crate::rules::{Column, FOUNDATION_COUNT, TableCard, Target};
use crate::theme::{PixelSize, STRIP_HEIGHT, Shape};

const SLOTS: f32 = 10.0;
const FIRST_FOUNDATION_SLOT: usize = 2;
const FIRST_COLUMN_SLOT: usize = 3;
/// From one slot to the next, in card widths: the least and the most.
const PITCH: [f32; 2] = [1.085, 1.3];

// These are in card heights.
const MARGIN: f32 = 0.07;
const ROW_GAP: f32 = 0.18;
/// From a card to the one on it: when a column is at its longest, and when it has room.
const FACE_UP_STEP: [f32; 2] = [STRIP_HEIGHT, 0.27];
const FACE_DOWN_STEP: [f32; 2] = [0.055, 0.12];
const WASTE_STEP: f32 = 0.2;
/// The longest column covers 15 face-up cards and 3 face-down ones.
const TABLE_HEIGHT: f32 =
    2.0 * MARGIN + ROW_GAP + 2.0 + 15.0 * FACE_UP_STEP[0] + 3.0 * FACE_DOWN_STEP[0];

/// Everything about the table that does not depend on the position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    pub area: Rect,
    /// A whole number of pixels, so that a texture matches it exactly.
    pub card: Vec2,
    /// What a card of the standard shape takes. Other shapes fit inside it.
    room: Vec2,
    pitch: f32,
    pub left_handed: bool,
    pub pixels_per_point: f32,
}

impl Geometry {
    pub fn new(area: Rect, pixels_per_point: f32, shape: Shape, left_handed: bool) -> Self {
        let room = Self::card_room(area.size(), pixels_per_point);
        let points = |size: PixelSize| vec2(size.width(), size.height()) / pixels_per_point;
        let (card, room) = (points(shape.fit(room)), points(room));
        let pitch = (area.width() / (SLOTS + 0.15)).min(room.x * PITCH[1]);
        Self { area, card, room, pitch, left_handed, pixels_per_point }
    }

    /// The most room that a card can have on a table of `size`.
    pub fn card_room(size: Vec2, pixels_per_point: f32) -> PixelSize {
        let ratio = Shape::STANDARD.ratio();
        let width = (size.x / ((SLOTS + 0.15) * PITCH[0])).min(size.y / TABLE_HEIGHT * ratio);
        let pixels = (width * pixels_per_point).floor();
        Shape::STANDARD.fit(PixelSize::new(pixels, pixels / ratio))
    }

    /// Where a pile's first card lies. For the waste, it is where the playable card lies.
    pub fn slot(&self, pile: Pile) -> Rect {
        let (slot, top) = match pile {
            Pile::Stock => (0, self.top_row()),
            Pile::Waste => (1, self.top_row()),
            Pile::Foundation(place) => {
                (self.ordered(FIRST_FOUNDATION_SLOT, FOUNDATION_COUNT, place), self.top_row())
            }
            Pile::Column(column) => (
                self.ordered(FIRST_COLUMN_SLOT, Column::ALL.len(), column.index()),
                self.lower_row(),
            ),
        };
        self.card_at(pos2(self.left_of(slot), top))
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

    /// The panel that the waste is fanned on.
    pub fn tray(&self) -> Rect {
        let [one, other] = [0, FIRST_COLUMN_SLOT - 1]
            .map(|slot| self.card_at(pos2(self.left_of(slot), self.lower_row())));
        one.union(other)
            .with_max_y(self.bottom())
            .expand((self.pitch - self.room.x).min(self.room.x * 0.16) * 0.45)
    }

    pub fn corner_radius(&self) -> f32 {
        self.card.x * 0.064
    }

    /// Mirroring moves the groups of piles, but columns and foundations still count from the left.
    fn ordered(&self, first: usize, count: usize, place: usize) -> usize {
        first + if self.left_handed { count - 1 - place } else { place }
    }

    fn left_of(&self, slot: usize) -> f32 {
        let from_centre = (slot as f32 - (SLOTS - 1.0) / 2.0) * self.pitch;
        self.area.center().x + if self.left_handed { -from_centre } else { from_centre }
            - self.card.x / 2.0
    }

    fn top_row(&self) -> f32 {
        self.area.top() + self.room.y * MARGIN * self.slack()
    }

    fn lower_row(&self) -> f32 {
        self.top_row() + self.card.y + self.room.y * ROW_GAP * self.slack()
    }

    fn bottom(&self) -> f32 {
        self.area.bottom() - self.room.y * MARGIN
    }

    /// How much wider the gaps may be, where the width limits the cards and leaves height over.
    fn slack(&self) -> f32 {
        1.0 + (self.area.height() / self.room.y - TABLE_HEIGHT).clamp(0.0, 0.5)
    }

    fn card_at(&self, corner: Pos2) -> Rect {
        Rect::from_min_size(corner.round_to_pixels(self.pixels_per_point), self.card)
    }

    /// The height over which a fan's cards can be spread, in card heights.
    fn fan_room(&self) -> f32 {
        (self.bottom() - self.lower_row()) / self.card.y - 1.0
    }

    pub(super) fn column_rects(&self, column: Column, cards: &[TableCard]) -> Vec<Rect> {
        let steps = |card: &TableCard| if card.face_up { FACE_UP_STEP } else { FACE_DOWN_STEP };
        let covered = cards.split_last().map_or(&[][..], |(_, covered)| covered);
        let [tight, loose] =
            [0, 1].map(|end| covered.iter().map(|card| steps(card)[end]).sum::<f32>());
        let looseness =
            ((self.fan_room() - tight) / (loose - tight).max(f32::EPSILON)).clamp(0.0, 1.0);
        let mut corner = self.slot(Pile::Column(column)).min;
        let place = |card: &TableCard| {
            let (rect, [tight, loose]) = (self.card_at(corner), steps(card));
            corner.y += egui::lerp(tight..=loose, looseness) * self.card.y;
            rect
        };
        cards.iter().map(place).collect()
    }

    /// The buried cards in short fans, oldest first, and the playable one beside the stock.
    pub(super) fn waste_rects(&self, count: usize) -> Vec<Rect> {
        const LONGEST_FAN: usize = 18;
        let buried = count.saturating_sub(1);
        let fan_length = ((self.fan_room() / WASTE_STEP) as usize + 1).min(LONGEST_FAN);
        let step =
            (self.fan_room() / (fan_length.max(2) - 1) as f32).min(FACE_UP_STEP[1]) * self.card.y;
        let last_slot = FIRST_COLUMN_SLOT - 1;
        // A fourth fan makes them overlap, but never as far as an index.
        let fan_pitch = self.pitch * last_slot as f32
            / (buried.div_ceil(fan_length).max(FIRST_COLUMN_SLOT) - 1) as f32;
        let left = self.left_of(0).min(self.left_of(last_slot));
        let place = |index: usize| {
            self.card_at(pos2(
                left + (index / fan_length) as f32 * fan_pitch,
                self.lower_row() + (index % fan_length) as f32 * step,
            ))
        };
        (0..buried).map(place).chain((count > 0).then(|| self.slot(Pile::Waste))).collect()
    }

    /// The stock shows its thickness.
    pub(super) fn stock_rect(&self, index: usize) -> Rect {
        const CARDS_IN_A_LAYER: usize = 11;
        let rise = (index / CARDS_IN_A_LAYER) as f32
            * (self.card.x * 0.012).max(1.0 / self.pixels_per_point);
        self.card_at(self.slot(Pile::Stock).min - vec2(rise * 0.6, rise))
    }
}

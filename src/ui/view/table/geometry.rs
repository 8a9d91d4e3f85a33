//! The sizes and places of cards in a window of a given size.

use egui::emath::GuiRounding;
use egui::{Pos2, Rect, Vec2, pos2, vec2};

use super::arrangement::{Arrangement, CAPTION, CHIP_GAP, FACE_DOWN_STEP, FACE_UP_STEP, Plan};
use super::pile::Pile;
use crate::rules::{Column, FOUNDATION_COUNT, TableCard, Target};
use crate::theme::{PixelSize, Shape, chip_size};

/// Where the piles are. It depends on neither the position nor the notes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    pub area: Rect,
    /// A whole number of pixels, so that a texture matches it exactly.
    pub card: Vec2,
    chip: Vec2,
    /// What a card of the standard shape takes. Other shapes fit inside it.
    pub card_room: PixelSize,
    pub pixels_per_point: f32,
    chips_in_a_row: usize,
    plan: Plan,
}

impl Geometry {
    pub fn new(area: Rect, scale: f32, shape: Shape, left_handed: bool) -> Self {
        let (arrangement, card_room) = Arrangement::best_for(area.size(), scale);
        let points = |size: PixelSize| vec2(size.width(), size.height()) / scale;
        let plan = arrangement.plan(area, points(card_room));
        let (chip, least_gap) =
            (points(chip_size(card_room)), points(card_room).x * CHIP_GAP / 2.0);
        Self {
            area,
            card: points(shape.fit(card_room)),
            chip,
            card_room,
            pixels_per_point: scale,
            chips_in_a_row: (((plan.chips.width() + least_gap) / (chip.x + least_gap)) as usize)
                .max(2),
            plan: if left_handed { plan.mirrored(area) } else { plan },
        }
    }

    /// Part of the way from this one to `other`.
    pub(super) fn towards(self, other: Self, share: f32) -> Self {
        Self {
            card: egui::lerp(self.card..=other.card, share),
            chip: egui::lerp(self.chip..=other.chip, share),
            plan: self.plan.map(other.plan, |from, to| from.lerp_towards(&to, share)),
            ..other
        }
    }

    /// Where a pile's first card lies.
    pub fn slot(&self, pile: Pile) -> Rect {
        let Plan { stock, waste, foundations, columns, .. } = self.plan;
        let in_row = |row: Rect, place: usize, count: usize| {
            let pitch = (row.width() - stock.width()) / (count - 1) as f32;
            row.min + vec2(place as f32 * pitch, 0.0)
        };
        let corner = match pile {
            Pile::Stock => stock.min,
            Pile::Waste => waste.min,
            Pile::Foundation(place) => in_row(foundations, place, FOUNDATION_COUNT),
            Pile::Column(column) => in_row(columns, column.index(), Column::ALL.len()),
        };
        self.card_at(corner + vec2((stock.width() - self.card.x) / 2.0, 0.0))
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

    /// The panel that the stock, the waste and its chips lie on.
    pub fn tray(&self) -> Rect {
        self.plan.tray
    }

    /// The line under the stock or the waste.
    pub(super) fn caption(&self, pile: Pile) -> Rect {
        let (slot, pitch) =
            (self.slot(pile), (self.plan.stock.left() - self.plan.waste.left()).abs());
        let height = self.plan.stock.height() * CAPTION;
        Rect::from_center_size(slot.center_bottom() + vec2(0.0, height * 0.6), vec2(pitch, height))
    }

    /// The line over the chips.
    pub(super) fn heading(&self) -> Rect {
        let chips = self.plan.chips;
        chips.with_min_y(chips.top() - self.plan.stock.height() * CAPTION).with_max_y(chips.top())
    }

    /// The part of the tray that `count` chips leave free.
    pub(super) fn free_of_chips(&self, count: usize) -> Rect {
        let chips = self.plan.chips;
        if count == 0 {
            return chips.union(self.heading());
        }
        chips.with_min_y(self.chip_rect(count - 1).bottom() + self.chip.y * 0.25)
    }

    /// Where notes can stand beside `count` chips. No card ever lies there.
    pub fn note_room(&self, count: usize) -> Rect {
        let notes = self.plan.notes;
        notes.with_min_y(notes.top().max(self.free_of_chips(count).top()))
    }

    pub fn corner_radius(&self) -> f32 {
        self.card.x * 0.064
    }

    fn card_at(&self, corner: Pos2) -> Rect {
        Rect::from_min_size(corner.round_to_pixels(self.pixels_per_point), self.card)
    }

    pub(super) fn column_rects(&self, column: Column, cards: &[TableCard]) -> Vec<Rect> {
        let Plan { columns, loose_step, .. } = self.plan;
        let steps = |card: &TableCard| {
            if card.face_up {
                [FACE_UP_STEP, loose_step]
            } else {
                [FACE_DOWN_STEP, loose_step * 0.45]
            }
        };
        let covered = cards.split_last().map_or(&[][..], |(_, covered)| covered);
        let [tight, loose] =
            [0, 1].map(|end| covered.iter().map(|card| steps(card)[end]).sum::<f32>());
        let mut corner = self.slot(Pile::Column(column)).min;
        let room = columns.height() / self.card.y - 1.0;
        let looseness = ((room - tight) / (loose - tight).max(f32::EPSILON)).clamp(0.0, 1.0);
        let place = |card: &TableCard| {
            let (rect, [tight, loose]) = (self.card_at(corner), steps(card));
            corner.y += egui::lerp(tight..=loose, looseness) * self.card.y;
            rect
        };
        cards.iter().map(place).collect()
    }

    /// The chips read like text, from the card that comes up next, at place 0.
    pub(super) fn chip_rect(&self, place: usize) -> Rect {
        let (chips, across) = (self.plan.chips, self.chips_in_a_row);
        let pitch = vec2(
            (chips.width() - self.chip.x) / (across - 1) as f32,
            self.chip.y + self.plan.stock.width() * CHIP_GAP,
        );
        let corner = chips.min + vec2((place % across) as f32, (place / across) as f32) * pitch;
        Rect::from_min_size(corner.round_to_pixels(self.pixels_per_point), self.chip)
    }

    /// The stock shows its thickness.
    pub(super) fn stock_rect(&self, index: usize) -> Rect {
        const CARDS_IN_A_LAYER: usize = 14;
        let rise = (index / CARDS_IN_A_LAYER) as f32
            * (self.card.x * 0.012).max(1.0 / self.pixels_per_point);
        let slot = self.slot(Pile::Stock);
        self.card_at(pos2(slot.left() - rise * 0.6, slot.top() - rise))
    }
}

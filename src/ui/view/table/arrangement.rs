//! The two ways to lay out the piles. A window gets the one with the larger cards.

use egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::theme::{PixelSize, STRIP_HEIGHT, Shape};

/// From one slot to the next, in card widths: the least and the most.
const PITCH: [f32; 2] = [1.085, 1.3];
/// Beside the slots, in slots.
const SIDES: f32 = 0.25;

// These are in card heights.
pub const MARGIN: f32 = 0.07;
const ROW_GAP: f32 = 0.18;
/// From a card to the one on it, in a pile that is closed up.
pub const FACE_UP_STEP: f32 = STRIP_HEIGHT;
pub const FACE_DOWN_STEP: f32 = 0.055;
pub const TRAY_LABEL: f32 = 0.22;
/// The longest column covers 15 face-up cards and 3 face-down ones.
const LONGEST_COLUMN: f32 = 1.0 + 15.0 * FACE_UP_STEP + 3.0 * FACE_DOWN_STEP;
/// A full waste takes six rows across a tall table.
const TALL_SPREAD: f32 = 1.0 + 5.0 * FACE_UP_STEP;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrangement {
    /// Ten cards wide: the stock and the waste stand beside the foundations and the columns.
    Wide,
    /// Eight cards wide: they have a band of their own between the two.
    Tall,
}

/// Piles side by side, which count from the left in either hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row {
    first: Pos2,
    pitch: f32,
}

impl Row {
    pub fn corner(self, place: usize) -> Pos2 {
        self.first + vec2(place as f32 * self.pitch, 0.0)
    }
}

pub struct Piles {
    pub stock: Pos2,
    pub foundations: Row,
    pub columns: Row,
    /// Beside the columns it has no lower edge of its own.
    pub spread: Rect,
    pub loose_step: f32,
}

impl Arrangement {
    /// With the most room that a card can have on a table of `size`.
    pub fn best_for(size: Vec2, pixels_per_point: f32) -> (Self, PixelSize) {
        let ratio = Shape::STANDARD.ratio();
        let width = |way: Self| {
            (size.x / ((way.slots() + SIDES) * PITCH[0])).min(size.y / way.height() * ratio)
        };
        let best = if width(Self::Tall) > width(Self::Wide) { Self::Tall } else { Self::Wide };
        let pixels = (width(best) * pixels_per_point).floor();
        (best, Shape::STANDARD.fit(PixelSize::new(pixels, pixels / ratio)))
    }

    fn slots(self) -> f32 {
        if self == Self::Wide { 10.15 } else { 8.0 }
    }

    /// In card heights, with the longest column.
    fn height(self) -> f32 {
        let band = if self == Self::Tall { TRAY_LABEL + TALL_SPREAD + ROW_GAP * 1.3 } else { 0.0 };
        2.0 * MARGIN + 1.0 + ROW_GAP + band + LONGEST_COLUMN
    }

    /// `standard` is the size of a card of the standard shape, and `card` that of the deck's.
    pub fn place(self, area: Rect, standard: Vec2, card: Vec2, left_handed: bool) -> Piles {
        let pitch = (area.width() / (self.slots() + SIDES)).min(standard.x * PITCH[1]);
        let last = self.slots() - 1.0;
        let left_of = |slot: f32| {
            let from_centre = (slot - last / 2.0) * pitch;
            area.center().x + if left_handed { -from_centre } else { from_centre } - card.x / 2.0
        };
        let span =
            |from: f32, to: f32| [left_of(from).min(left_of(to)), left_of(from).max(left_of(to))];
        let row = |[left, right]: [f32; 2], count: f32, top| Row {
            first: pos2(left, top),
            pitch: (right - left) / (count - 1.0),
        };
        let spread = |[left, right]: [f32; 2], top: f32, height: f32| {
            Rect::from_min_size(
                pos2(left, top + card.y * TRAY_LABEL),
                vec2(right - left + card.x, height),
            )
        };
        // Where the width limits the cards, the height that is left goes to the gaps and the fans.
        let spare = (area.height() / standard.y - self.height()).clamp(0.0, 2.0);
        let slack = standard.y * (1.0 + spare.min(0.5));
        let top = area.top() + MARGIN * slack;
        let second = top + card.y + ROW_GAP * slack;
        let (stock, spread, columns) = match self {
            Self::Wide => (
                pos2(left_of(0.0), top),
                spread(span(0.0, 2.1), second + card.x * 0.045, area.height()),
                row(span(last - 6.0, last), 7.0, second),
            ),
            Self::Tall => {
                let spread = spread(span(1.1, last), second, card.y * TALL_SPREAD);
                let third = spread.bottom() + ROW_GAP * 1.3 * slack;
                (pos2(left_of(0.0), spread.top()), spread, row(span(0.0, last), 7.0, third))
            }
        };
        let foundations = row(span(last - 7.0, last), 8.0, top);
        Piles { stock, foundations, columns, spread, loose_step: 0.27 + spare * 0.045 }
    }
}

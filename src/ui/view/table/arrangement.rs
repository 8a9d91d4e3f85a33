//! The two ways to lay out the table. A window gets the one with the larger cards.
//!
//! Each keeps room for the longest column, a full waste and the notes, so that nothing which
//! comes and goes can move a card.

use egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::theme::{CHIP, PixelSize, STRIP_HEIGHT, Shape};

// These are in card widths.
/// From one foundation to the next: the least and the most.
const PITCH: [f32; 2] = [1.05, 1.22];
const FOUNDATIONS: f32 = 7.0 * PITCH[0] + 1.0;
const SIDE: f32 = 0.08;
const BESIDE_TRAY: f32 = 0.13;
const TRAY_PADDING: f32 = 0.08;
const STOCK_TO_WASTE: f32 = 1.2;
pub const CHIP_GAP: f32 = 0.035;
/// It takes six chips side by side.
const TRAY_WIDTH: f32 = 6.0 * (CHIP[0] + CHIP_GAP) - CHIP_GAP + 2.0 * TRAY_PADDING;

// These are in card heights.
const MARGIN: f32 = 0.06;
const TRAY_TOP: f32 = 0.075;
const ROW_GAP: f32 = 0.18;
/// A line of words on the tray.
pub const CAPTION: f32 = 0.21;
/// From a card to the one on it, in a pile that is closed up.
pub const FACE_UP_STEP: f32 = STRIP_HEIGHT;
pub const FACE_DOWN_STEP: f32 = 0.055;
/// The longest column covers 15 face-up cards and 3 face-down ones.
const LONGEST_COLUMN: f32 = 1.0 + 15.0 * FACE_UP_STEP + 3.0 * FACE_DOWN_STEP;
/// Across a tall table, a full waste takes five rows of chips.
const BAND: f32 = 2.0 * TRAY_TOP + CAPTION + 5.0 * (CHIP[1] + CHIP_GAP) * Shape::STANDARD.ratio();

// These are in points, as words do not shrink with the cards.
const NARROWEST_TRAY: f32 = 170.0;
/// The height of a tall table's notes: the least and the most.
const NOTE_STRIP: [f32; 2] = [84.0, 170.0];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrangement {
    /// The tray stands beside the foundations and the columns, with the notes at its foot.
    Wide,
    /// The tray lies between the two, and the notes are under the columns.
    Tall,
}

/// Where everything is, for a right hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    /// Holds the stock, the waste and its chips.
    pub tray: Rect,
    pub stock: Rect,
    pub waste: Rect,
    pub chips: Rect,
    pub foundations: Rect,
    /// It reaches as low as a card may.
    pub columns: Rect,
    /// Less whatever the chips take of it.
    pub notes: Rect,
    /// From a face-up card to the one on it when there is room, in card heights.
    pub loose_step: f32,
}

impl Plan {
    pub fn map(self, other: Self, rect: impl Fn(Rect, Rect) -> Rect) -> Self {
        Self {
            tray: rect(self.tray, other.tray),
            stock: rect(self.stock, other.stock),
            waste: rect(self.waste, other.waste),
            chips: rect(self.chips, other.chips),
            foundations: rect(self.foundations, other.foundations),
            columns: rect(self.columns, other.columns),
            notes: rect(self.notes, other.notes),
            loose_step: other.loose_step,
        }
    }

    pub fn mirrored(self, area: Rect) -> Self {
        self.map(self, |rect, _| {
            rect.translate(vec2(2.0 * (area.center().x - rect.center().x), 0.0))
        })
    }
}

impl Arrangement {
    /// With the most room that a card can have on a table of `size`.
    pub fn best_for(size: Vec2, pixels_per_point: f32) -> (Self, PixelSize) {
        let ratio = Shape::STANDARD.ratio();
        let (wide, tall) = (Self::Wide.card_width(size), Self::Tall.card_width(size));
        let best = if tall > wide { Self::Tall } else { Self::Wide };
        let pixels = (wide.max(tall) * pixels_per_point).floor();
        (best, Shape::STANDARD.fit(PixelSize::new(pixels, pixels / ratio)))
    }

    fn card_width(self, size: Vec2) -> f32 {
        let by_height = |height: f32| height / self.height() * Shape::STANDARD.ratio();
        let across = FOUNDATIONS + 2.0 * SIDE;
        match self {
            Self::Wide => (size.x / (across + BESIDE_TRAY + TRAY_WIDTH))
                .min((size.x - NARROWEST_TRAY) / (across + BESIDE_TRAY))
                .min(by_height(size.y)),
            Self::Tall => (size.x / across).min(by_height(size.y - NOTE_STRIP[0])),
        }
    }

    /// In card heights, with the longest column.
    fn height(self) -> f32 {
        let tray = if self == Self::Tall { BAND + MARGIN * 2.0 } else { TRAY_TOP };
        2.0 * MARGIN + 1.0 + ROW_GAP + tray + LONGEST_COLUMN
    }

    /// `card` is the size of a card of the standard shape.
    pub fn plan(self, area: Rect, card: Vec2) -> Plan {
        match self {
            Self::Wide => wide(area, card),
            Self::Tall => tall(area, card),
        }
    }

    /// Where the width limits the cards, the height that is left goes to the gaps and the fans.
    fn spare_height(self, height: f32, card: Vec2) -> f32 {
        (height / card.y - self.height()).clamp(0.0, 2.0)
    }
}

/// How wide the cards are on a table of `size`.
pub fn card_width(size: Vec2) -> f32 {
    Arrangement::Wide.card_width(size).max(Arrangement::Tall.card_width(size))
}

fn loose_step(spare_height: f32) -> f32 {
    0.27 + spare_height * 0.045
}

/// The width of the foundations, with as much of some spare width as suits them.
fn foundations_width(card: Vec2, spare: f32) -> f32 {
    FOUNDATIONS * card.x + spare.clamp(0.0, 7.0 * (PITCH[1] - PITCH[0]) * card.x)
}

fn stock_and_waste(corner: Pos2, card: Vec2) -> [Rect; 2] {
    [0.0, STOCK_TO_WASTE].map(|step| Rect::from_min_size(corner + vec2(step * card.x, 0.0), card))
}

fn wide(area: Rect, card: Vec2) -> Plan {
    let tray_width = (TRAY_WIDTH * card.x).max(NARROWEST_TRAY);
    let spare = area.width() - tray_width - (FOUNDATIONS + 2.0 * SIDE + BESIDE_TRAY) * card.x;
    let width = foundations_width(card, spare * 0.66);
    let gap = BESIDE_TRAY * card.x + (spare * 0.13).clamp(0.0, 0.3 * card.x);
    let left = area.center().x - (tray_width + gap + width) / 2.0;
    let spare_height = Arrangement::Wide.spare_height(area.height(), card);
    let inside = area.shrink2(vec2(0.0, MARGIN * card.y * (1.0 + spare_height.min(0.5))));
    let tray = Rect::from_x_y_ranges(left..=left + tray_width, inside.y_range());
    let top = tray.top() + TRAY_TOP * card.y;
    let first = pos2(tray.center().x - (1.0 + STOCK_TO_WASTE) * card.x / 2.0, top);
    let [stock, waste] = stock_and_waste(first, card);
    let foundations = Rect::from_min_size(pos2(tray.right() + gap, top), vec2(width, card.y));
    let second = foundations.bottom() + ROW_GAP * card.y * (1.0 + spare_height.min(0.5));
    let under_stock =
        tray.shrink(TRAY_PADDING * card.x).with_min_y(stock.bottom() + CAPTION * card.y * 1.2);
    Plan {
        tray,
        stock,
        waste,
        chips: under_stock.with_min_y(under_stock.top() + CAPTION * card.y),
        foundations,
        columns: Rect::from_x_y_ranges(foundations.x_range(), second..=inside.bottom()),
        notes: under_stock,
        loose_step: loose_step(spare_height),
    }
}

fn tall(area: Rect, card: Vec2) -> Plan {
    let strip =
        (area.height() - Arrangement::Tall.height() * card.y).clamp(NOTE_STRIP[0], NOTE_STRIP[1]);
    let spare_height = Arrangement::Tall.spare_height(area.height() - strip, card);
    let width = foundations_width(card, (area.width() - (FOUNDATIONS + 2.0 * SIDE) * card.x) * 0.8);
    let margin = MARGIN * card.y * (1.0 + spare_height.min(0.5));
    let row = |top: f32, height: f32| {
        Rect::from_min_size(pos2(area.center().x - width / 2.0, top), vec2(width, height))
    };
    let foundations = row(area.top() + margin, card.y);
    let tray = row(foundations.bottom() + 2.0 * margin, BAND * card.y);
    let inside = tray.shrink2(vec2(TRAY_PADDING * card.x, TRAY_TOP * card.y));
    let first =
        pos2(inside.left() + SIDE * card.x, tray.center().y - (1.0 + CAPTION * 0.8) * card.y / 2.0);
    let [stock, waste] = stock_and_waste(first, card);
    let second = tray.bottom() + ROW_GAP * card.y;
    let notes = area.with_min_y(area.bottom() - strip);
    Plan {
        tray,
        stock,
        waste,
        chips: inside
            .with_min_x(waste.right() + 0.2 * card.x)
            .with_min_y(inside.top() + CAPTION * card.y),
        foundations,
        columns: row(second, notes.top() - MARGIN * card.y - second),
        notes: notes.shrink2(vec2(6.0, 0.0)).with_max_y(area.bottom() - 6.0),
        loose_step: loose_step(spare_height),
    }
}

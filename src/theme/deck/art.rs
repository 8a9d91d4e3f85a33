//! A deck as it is drawn: its shape, and its pictures at one size.

use resvg::tiny_skia::Pixmap;

use crate::theme::{PixelSize, Side, ThemeError};

/// The share of a card's height that always shows in a column.
pub const STRIP_HEIGHT: f32 = 0.175;
/// The width and height of a chip, in widths of a standard card.
pub const CHIP: [f32; 2] = [0.46, 0.29];

/// The size of a chip, beside cards that have `room`.
pub fn chip_size(room: PixelSize) -> PixelSize {
    PixelSize::new(room.width() * CHIP[0], room.width() * CHIP[1])
}

/// A card's width over its height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape(f32);

impl Shape {
    pub const STANDARD: Self = Self(5.0 / 7.0);

    /// A stranger shape would break the layout.
    pub(super) fn of(width: f32, height: f32) -> Self {
        Self((width / height).clamp(0.58, 0.78))
    }

    pub const fn ratio(self) -> f32 {
        self.0
    }

    /// The largest card of this shape in `room`.
    pub fn fit(self, room: PixelSize) -> PixelSize {
        PixelSize::new(
            room.width().min(room.height() * self.0),
            room.height().min(room.width() / self.0),
        )
    }
}

/// A whole deck at one size.
pub struct DeckArt<Picture = Pixmap> {
    pub shape: Shape,
    /// In the order of [`Side::all`].
    pub pictures: Vec<Picture>,
    /// For a deck whose strip hides the rank or suit: an index to lay on each covered card. Else empty.
    pub indices: Vec<Picture>,
    /// Each card's rank and suit alone, to list the cards that are buried in the waste.
    pub chips: Vec<Picture>,
    pub warning: Option<ThemeError>,
}

impl<Picture> DeckArt<Picture> {
    pub fn map<Other>(self, convert: impl Fn(Picture) -> Other) -> DeckArt<Other> {
        let Self { shape, pictures, indices, chips, warning } = self;
        let [pictures, indices, chips] =
            [pictures, indices, chips].map(|all| all.into_iter().map(&convert).collect());
        DeckArt { shape, pictures, indices, chips, warning }
    }
}

impl DeckArt {
    pub fn picture(&self, face: Side) -> &Pixmap {
        &self.pictures[face.index()]
    }
}

//! The three kinds of deck, behind one way of drawing them.

mod answers;
mod canvas;
mod composed;
mod file_names;
mod finish;
mod grid;
mod indices;
mod likeness;
mod manifest;
mod name_words;
mod pictures;
mod pysol;
mod search;
mod single_svg;
mod source;
mod vocabulary;

use rayon::prelude::*;
use resvg::tiny_skia::Pixmap;
use serde::{Deserialize, Serialize};

use super::folder::ThemeFolder;
use super::{PixelSize, ThemeError, ThemeId};
use crate::rules::Card;
pub use answers::{Answers, Questions, RankOrder};
use composed::Composed;
pub use grid::Grid;
use pictures::Pictures;
pub use pysol::CONFIG as PYSOL_CONFIG;
pub use search::Found;
pub use single_svg::KDE_INDEX;
use single_svg::SingleSvg;
pub use source::DeckSource;

/// The share of a card's height that always shows in a column.
pub const STRIP_HEIGHT: f32 = 0.175;
/// The width and height of a chip, in widths of a standard card.
pub const CHIP: [f32; 2] = [0.46, 0.29];

/// The size of a chip, beside cards that have `room`.
pub fn chip_size(room: PixelSize) -> PixelSize {
    PixelSize::new(room.width() * CHIP[0], room.width() * CHIP[1])
}

/// One of a deck's 53 pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Card(Card),
    Back,
}

impl Side {
    pub fn all() -> impl Iterator<Item = Self> {
        Card::all().map(Self::Card).chain([Self::Back])
    }

    /// The face's place in [`Side::all`].
    pub fn index(self) -> usize {
        match self {
            Self::Card(card) => card.index(),
            Self::Back => 52,
        }
    }
}

/// A card's width over its height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape(f32);

impl Shape {
    pub const STANDARD: Self = Self(5.0 / 7.0);

    /// A stranger shape would break the layout.
    fn of(width: f32, height: f32) -> Self {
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

/// Which back a deck is shown with.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Back {
    #[default]
    Default,
    /// One of the deck's files. A deck that has no such file shows its default.
    Own(String),
    /// That of a built-in deck.
    Of(ThemeId),
}

pub enum Deck {
    Composed(Box<Composed>),
    Pictures(Box<Pictures>),
    SingleSvg(Box<SingleSvg>),
}

impl Deck {
    fn shape(&self) -> Shape {
        match self {
            Self::Composed(_) => Shape::STANDARD,
            Self::Pictures(deck) => deck.shape,
            Self::SingleSvg(deck) => deck.shape,
        }
    }

    pub fn questions(&self) -> Questions {
        if let Self::Pictures(deck) = self { deck.questions } else { Questions::default() }
    }

    /// The default, then any others that it has.
    pub fn own_backs(&self) -> Vec<Back> {
        let others = if let Self::Pictures(deck) = self {
            deck.backs.get(1..).unwrap_or_default()
        } else {
            &[]
        };
        [Back::Default].into_iter().chain(others.iter().cloned().map(Back::Own)).collect()
    }

    pub fn render_back(&self, back: &Back, room: PixelSize) -> Result<Pixmap, ThemeError> {
        let size = self.shape().fit(room);
        let built_in = |id: &ThemeId| render_built_in(id, Side::Back, size);
        if let Back::Of(id) = back
            && let Ok(back) = built_in(id)
        {
            return Ok(back);
        }
        match (self, back) {
            (Self::Pictures(deck), Back::Own(file)) if deck.backs.contains(file) => {
                deck.render_back(file, size)
            }
            (Self::Pictures(deck), _) if !deck.backs.is_empty() => {
                deck.render_back(&deck.backs[0], size)
            }
            (Self::Composed(deck), _) => deck.render(Side::Back, size),
            (Self::SingleSvg(deck), _) if deck.has_back() => deck.render(Side::Back, size),
            _ => built_in(&ThemeId::default_deck()),
        }
    }

    pub fn render(
        &self,
        sides: &[Side],
        back: &Back,
        room: PixelSize,
    ) -> Result<Vec<Pixmap>, ThemeError> {
        let size = self.shape().fit(room);
        let render = |&side: &Side| match (self, side) {
            (_, Side::Back) => self.render_back(back, room),
            (Self::Composed(deck), _) => deck.render(side, size),
            (Self::Pictures(deck), Side::Card(card)) => match deck.render_face(card, size)? {
                Some(face) => Ok(face),
                None => render_built_in(&ThemeId::default_deck(), side, size),
            },
            (Self::SingleSvg(deck), _) => deck.render(side, size),
        };
        sides.par_iter().map(render).collect()
    }

    pub fn render_all(self, back: &Back, room: PixelSize) -> Result<DeckArt, ThemeError> {
        let pictures = self.render(&Side::all().collect::<Vec<_>>(), back, room)?;
        let (shape, indices, chips) = (self.shape(), Vec::new(), Vec::new());
        let mut art = DeckArt { shape, pictures, indices, chips, warning: None };
        art.chips = match &self {
            Self::Composed(deck) => Card::all()
                .map(|card| deck.render_chip(card, card.suit(), chip_size(room)))
                .collect::<Result<_, _>>()?,
            Self::Pictures(_) | Self::SingleSvg(_) => indices::render_chips(&art, chip_size(room))?,
        };
        let (needs_indices, warning) = match self {
            Self::Composed(deck) => (false, deck.warning),
            Self::Pictures(deck) => (
                deck.height < indices::LEAST_LEGIBLE_HEIGHT || indices::are_needed(&art),
                deck.warning,
            ),
            Self::SingleSvg(_) => (indices::are_needed(&art), None),
        };
        if needs_indices {
            art.indices = indices::render(&art, art.shape.fit(room))?;
        }
        Ok(DeckArt { warning, ..art })
    }
}

fn render_built_in(id: &ThemeId, side: Side, size: PixelSize) -> Result<Pixmap, ThemeError> {
    Composed::load(ThemeFolder::built_in("cards").subfolder(&id.to_string()))?.render(side, size)
}

//! The three kinds of deck, behind one way of drawing them.

mod canvas;
mod composed;
mod file_names;
mod finish;
mod manifest;
mod pictures;
mod single_svg;

use std::path::PathBuf;

use rayon::prelude::*;
use resvg::tiny_skia::Pixmap;

use super::folder::ThemeFolder;
use super::{PixelSize, ThemeError};
use crate::rules::{Card, Rank, Suit};
use composed::Composed;
use manifest::{MANIFEST, Manifest};
use pictures::Pictures;
pub use single_svg::KDE_INDEX;
use single_svg::SingleSvg;

/// The share of a card's height that always shows in a column.
pub const STRIP_HEIGHT: f32 = 0.175;
/// The share of a card's width that always shows in the waste.
pub const STRIP_WIDTH: f32 = 0.7;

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

    /// A stranger shape is stretched, so that it cannot break the layout.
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
pub struct DeckArt {
    pub shape: Shape,
    /// In the order of [`Side::all`].
    pub pictures: Vec<Pixmap>,
    /// For a deck whose strip hides the suit: an index to lay on each covered card. Else empty.
    pub indices: Vec<Pixmap>,
    pub warning: Option<ThemeError>,
}

impl DeckArt {
    pub fn picture(&self, face: Side) -> &Pixmap {
        &self.pictures[face.index()]
    }
}

/// Where a deck is. What a folder holds decides its kind.
pub enum Source {
    Folder(ThemeFolder),
    AisleriotFile(ThemeFolder, String),
}

impl Source {
    pub fn path(&self) -> PathBuf {
        match self {
            Self::Folder(folder) => folder.path().to_owned(),
            Self::AisleriotFile(folder, file) => folder.path().join(file),
        }
    }

    /// The name that the deck gives itself.
    pub fn title(&self) -> Option<String> {
        match self {
            Self::Folder(folder) if folder.has(MANIFEST) => Manifest::read(folder).ok()?.0.name,
            Self::Folder(folder) => single_svg::kde_entry(folder, "Name").ok(),
            Self::AisleriotFile(..) => None,
        }
    }
}

pub enum Deck {
    Composed(Box<Composed>),
    Pictures(Pictures),
    SingleSvg(Box<SingleSvg>),
}

impl Deck {
    pub fn load(source: Source) -> Result<Self, ThemeError> {
        Ok(match source {
            Source::Folder(folder) if folder.has(MANIFEST) => {
                Self::Composed(Composed::load(folder)?.into())
            }
            Source::Folder(folder) if folder.has(KDE_INDEX) => {
                Self::SingleSvg(SingleSvg::load_kde(&folder)?.into())
            }
            Source::Folder(folder) => Self::Pictures(Pictures::load(folder)?),
            Source::AisleriotFile(folder, file) => {
                Self::SingleSvg(SingleSvg::load_aisleriot(&folder, &file)?.into())
            }
        })
    }

    fn shape(&self) -> Shape {
        match self {
            Self::Composed(_) => Shape::STANDARD,
            Self::Pictures(deck) => deck.shape,
            Self::SingleSvg(deck) => deck.shape,
        }
    }

    pub fn render(&self, faces: &[Side], room: PixelSize) -> Result<Vec<Pixmap>, ThemeError> {
        let size = self.shape().fit(room);
        let render = |&face: &Side| match self {
            Self::Composed(deck) => deck.render(face, size),
            Self::Pictures(deck) => deck.render(face, size).map(finish::as_card),
            Self::SingleSvg(deck) => deck.render(face, size).map(finish::as_card),
        };
        faces.par_iter().map(render).collect()
    }

    pub fn render_all(self, room: PixelSize) -> Result<DeckArt, ThemeError> {
        let pictures = self.render(&Side::all().collect::<Vec<_>>(), room)?;
        let mut art = DeckArt { shape: self.shape(), pictures, indices: Vec::new(), warning: None };
        if let Self::Composed(deck) = self {
            art.warning = deck.warning;
        } else if hides_suits(&art) {
            let lender = Composed::load(ThemeFolder::built_in("cards").subfolder("four-colour"))?;
            let size = art.shape.fit(room);
            art.indices = Card::all()
                .map(|card| lender.render_index(card, size))
                .collect::<Result<_, _>>()?;
        }
        Ok(art)
    }
}

/// An index's pip is in the same place on every card, so that is where two suits of one colour
/// must differ at every rank.
fn hides_suits(art: &DeckArt) -> bool {
    /// The share of the strip that a legible pip changes.
    const LEGIBLE: f32 = 0.02;
    let picture = |rank, suit| art.picture(Side::Card(Card::new(rank, suit)));
    [[Suit::Clubs, Suit::Spades], [Suit::Hearts, Suit::Diamonds]].into_iter().any(|suits| {
        let pairs: Vec<_> = Rank::all().map(|rank| suits.map(|suit| picture(rank, suit))).collect();
        finish::strip_difference(&pairs) < LEGIBLE
    })
}

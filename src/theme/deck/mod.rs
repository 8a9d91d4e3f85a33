//! The three kinds of deck, behind one way of drawing them.

mod answers;
mod art;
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
use super::{PixelSize, Side, ThemeError, ThemeId};
use crate::rules::Card;
pub use answers::{Answers, Questions, RankOrder};
pub use art::{CHIP, DeckArt, STRIP_HEIGHT, Shape, chip_size};
use composed::Composed;
pub use grid::Grid;
use pictures::Pictures;
pub use pysol::CONFIG as PYSOL_CONFIG;
pub use search::Found;
pub use single_svg::KDE_INDEX;
use single_svg::SingleSvg;
pub use source::DeckSource;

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
                deck.warning.into_inner(),
            ),
            Self::SingleSvg(deck) => (indices::are_needed(&art), deck.warning),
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

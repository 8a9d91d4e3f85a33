//! Finds, checks and rasterises decks and backgrounds. `docs/themes.md` has the formats.

mod archive;
mod background;
mod colour;
mod contact_sheet;
mod deck;
mod error;
mod extensions;
mod fit;
mod folder;
mod id;
mod import;
mod ink;
mod library;
mod names;
mod photo;
mod picture;
mod side;
pub mod surface;
mod svg;

pub use background::Backdrop;
pub use colour::Rgb;
pub use contact_sheet::contact_sheet;
pub use deck::{
    Answers, Back, CHIP, DeckArt, Grid, Questions, RankOrder, STRIP_HEIGHT, Shape, chip_size,
};
pub use error::{Cause, ThemeError};
pub use extensions::PICTURE_EXTENSIONS;
pub use fit::{Dimming, Fit, PictureStyle};
pub use id::{Supplier, ThemeId};
pub use import::{
    DeckPreview, Writer, could_be_a_deck, free_path, import_deck, import_picture, preview_deck,
};
pub use ink::Ink;
pub use library::{Entry, Library};
pub use picture::PixelSize;
pub use resvg::tiny_skia::Pixmap;
pub use side::Side;
pub use svg::render_icon;

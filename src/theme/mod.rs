//! Finds, checks and rasterises decks and backgrounds. `docs/themes.md` has the formats.

mod background;
mod colour;
mod contact_sheet;
mod deck;
mod error;
mod folder;
mod id;
mod ink;
mod library;
mod photo;
mod picture;
mod surface;
mod svg;

pub use background::{Backdrop, import_picture};
pub use colour::Rgb;
pub use contact_sheet::contact_sheet;
pub use deck::{DeckArt, STRIP_HEIGHT, STRIP_WIDTH, Shape, Side};
pub use error::{Cause, ThemeError};
pub use id::{Origin, ThemeId};
pub use ink::Ink;
pub use library::{Entry, Library};
pub use picture::PixelSize;
pub use resvg::tiny_skia::Pixmap;
pub use svg::render_icon;

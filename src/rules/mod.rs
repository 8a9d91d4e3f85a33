//! Cards, variants, deals, positions and moves. Nothing here does I/O or reads a clock.

mod autoplay;
mod card;
mod deal;
mod finish;
mod legality;
mod moves;
mod notation;
mod position;
mod shuffle;
mod stuck;
#[cfg(test)]
mod tests;
mod variant;

pub use card::{Card, Colour, Rank, Suit};
pub use deal::{Deal, DealNumber, WrittenDeal};
pub use moves::{Column, IllegalLine, IllegalMove, Move, Source, Target};
pub use notation::{NotationError, ParseCause, format_moves, parse_moves};
pub use position::{Position, Status, TableCard};
pub use variant::Variant;

pub(crate) use notation::plain;
pub(crate) use position::CardId;
pub(crate) use variant::Building;

/// Two packs.
pub(crate) const CARD_COUNT: usize = 104;
/// Two for each suit.
pub(crate) const FOUNDATION_COUNT: usize = 8;
pub(crate) const DEALT_ROWS: usize = 7;

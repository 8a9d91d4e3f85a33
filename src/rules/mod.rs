//! Cards, variants, deals, positions and moves. Nothing here does I/O or reads a clock.
//!
//! ```
//! use alternation::rules::{Deal, Position, Variant, parse_moves};
//!
//! let deal: Deal = "#3".parse()?;
//! let mut position = Position::new(Variant::Alternation, &deal);
//! position.play_all(&parse_moves("d 15 1f")?)?;
//! assert_eq!(position.cards_home(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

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

pub(crate) use position::CardId;
pub(crate) use variant::Building;

/// Two packs.
pub(crate) const CARD_COUNT: usize = 104;
/// Two for each suit.
pub(crate) const FOUNDATION_COUNT: usize = 8;

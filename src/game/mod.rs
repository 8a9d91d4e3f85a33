//! Deals, tries at them, and their results.

mod attempt;
mod days;
mod deal_code;
mod deal_key;
mod history;
mod medal;
mod next_game;
mod origin;
mod record;
mod setup;
#[cfg(test)]
pub mod tests;
mod transcript;

pub use attempt::{Game, Standing, Tally};
pub use days::{Difficulty, KnownDays};
pub use deal_code::{CodeError, DealCode};
pub use deal_key::DealKey;
pub use history::{Author, History, UndoStep};
pub use medal::Medal;
pub use next_game::NextGame;
pub use origin::{DealKind, Level, Origin, Slot};
pub use record::{GameId, Help, Outcome, Record};
pub use setup::Setup;
pub use transcript::{Transcript, TranscriptError};

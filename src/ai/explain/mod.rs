//! Why a move is good or bad. Everything is read from the cards and from a line of play, and names
//! an unseen card only if that line does.

mod claimant;
mod cost;
mod deed;
mod gains;
mod purpose;

pub use self::claimant::Claimant;
pub use self::cost::{Cost, Habit};
pub use self::deed::{Deed, Spot};
pub use self::gains::{Gain, Gains};
pub use self::purpose::{GapUse, Purpose};

//! Cards, build rules and foundations as small numbers, for every search to share.

mod build_rule;
mod face;
mod foundations;
mod sets;

pub use build_rule::{BuildRule, Group};
pub use face::{Face, KING, SUITS};
pub use foundations::Foundations;
pub use sets::{CardSet, Faces, ones};

//! Hints: a move, what it is for, and why not the obvious one. Nothing here but the guide depends on
//! how the unseen cards lie.

mod comparison;
mod guide;
mod hint;
#[cfg(test)]
mod tests;

pub use self::comparison::{Comparison, Standing};
pub use self::guide::{Guidance, compare_guided, follow_guide, guide};
pub use self::hint::{Advice, Basis};

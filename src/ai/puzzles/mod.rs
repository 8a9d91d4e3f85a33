//! Short puzzles from real games. `docs/ai.md` has the method.

mod aim;
mod graph;
mod idea;
mod judge;
#[cfg(feature = "internal")]
mod lessons;
mod mining;
mod puzzle;
mod rating;
#[cfg(feature = "internal")]
mod small_table;

pub use self::aim::Aim;
pub use self::idea::Idea;
#[cfg(feature = "internal")]
pub use self::lessons::make_lessons;
pub use self::mining::make_puzzle;
pub use self::puzzle::Puzzle;
pub use self::rating::Rating;

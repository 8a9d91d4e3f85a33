//! Short puzzles from real games. `docs/ai.md` has the method.

mod aim;
mod graph;
mod idea;
mod judge;
mod mining;
mod puzzle;
mod rating;

pub use self::aim::Aim;
pub use self::idea::Idea;
pub use self::mining::make_puzzle;
pub use self::puzzle::Puzzle;
pub use self::rating::Rating;

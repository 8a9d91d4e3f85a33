//! The solver sees every card, and the coach only what the player sees. `docs/ai.md` has the methods.

pub mod advice;
mod cancel;
mod cards;
pub mod coach;
pub mod daily;
pub mod explain;
pub mod frozen;
pub mod inquiry;
mod progress;
pub mod puzzles;
pub mod review;
pub mod solver;
mod stable_rng;
mod tuning;
mod view;
mod weights_file;
pub mod winnable;

pub use cancel::Cancel;
pub use progress::Progress;

//! Work that takes time or touches the system, kept off the interface thread.

pub mod colour_scheme;
pub mod dealer;
pub mod file_dialogs;
pub mod kept_game;
pub mod past_mistakes;
pub mod previews;
pub mod spare_cores;
mod starter_deals;
pub mod starter_puzzles;
pub mod stopwatch;
pub mod task;
pub mod textures;
pub mod theme_files;

/// A reading of the window's own clock.
pub type Seconds = f64;

//! The frame and the window round it.

mod crash;
mod draw;
mod frame;
mod input;
mod launch;
mod poll;
mod update;

pub use frame::App;
pub use launch::run_window;

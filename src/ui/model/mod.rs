//! What the window knows.

pub mod action;
pub mod analysis;
pub mod command;
pub mod notices;
pub mod review;
pub mod session;
pub mod state;
pub mod words;

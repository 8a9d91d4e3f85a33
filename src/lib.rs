//! Alternation, Breakwater and Interchange: three solitaires for two packs.
//!
//! # Play a deal
//!
//! ```
//! use alternation::rules::{Deal, Position, Variant, parse_moves};
//!
//! let deal: Deal = "#3".parse()?;
//! let mut position = Position::new(Variant::Alternation, &deal);
//! position.play_all(&parse_moves("d 15 1f")?)?;
//! assert_eq!(position.cards_home(), 1);
//! println!("{position}");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Solve a position
//!
//! ```
//! use std::time::Duration;
//!
//! use alternation::rules::{Position, Variant, format_moves};
//! use alternation::{Verdict, solve};
//!
//! let position = Position::new(Variant::Breakwater, &"1".parse()?);
//! let Verdict::Winnable(line) = solve(&position, Duration::from_secs(60)) else {
//!     return Err("no win was found".into());
//! };
//! assert!(position.is_won_by(&line));
//! println!("{}", format_moves(&line));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Write a bot
//!
//! This one turns a hidden card whenever it can, and otherwise takes a [`hint`].
//!
//! ```
//! use alternation::hint;
//! use alternation::rules::{Move, Position, Status, Variant};
//!
//! fn choose(position: &Position) -> Option<Move> {
//!     let turning = position.legal_moves().into_iter().find(|&mv| position.turns_a_card(mv));
//!     turning.or_else(|| Some(hint(position)?.mv))
//! }
//!
//! let mut position = Position::new(Variant::Interchange, &"1".parse()?);
//! while let Some(mv) = choose(&position) {
//!     position.play(mv)?;
//! }
//! assert_ne!(position.status(), Status::Playing);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`review`] judges the moves of a game. With `default-features = false`, the crate leaves out its
//! window and all that draws one.

#![cfg_attr(
    not(feature = "window"),
    allow(
        dead_code,
        unused_imports,
        reason = "the default build finds what the window does not use"
    )
)]

mod ai;
mod cli;
mod document;
mod engine;
mod game;
pub mod rules;
mod sound;
mod stats;
mod store;
mod text;
mod theme;
#[cfg(feature = "window")]
mod ui;

pub use ai::review::Judgement;
pub use ai::solver::Verdict;
pub use cli::run_cli;
pub use engine::{Criticism, Hint, ReviewedMove, hint, review, solve};
#[cfg(feature = "window")]
pub use ui::run_window;

/// What this package's own tests, benchmarks and tools need. It can change in any release.
#[cfg(feature = "internal")]
#[doc(hidden)]
pub mod internal {
    pub use crate::ai::advice::{Basis, Standing, follow_guide};
    pub use crate::ai::coach::play_out;
    pub use crate::ai::coach::train::train as train_coach;
    pub use crate::ai::explain::{Cost, Deed};
    pub use crate::ai::frozen::{Member, Playout, WinnableDeal};
    pub use crate::ai::inquiry::Inquiry;
    pub use crate::ai::puzzles::{Aim, Puzzle, make_lessons, make_puzzle};
    pub use crate::ai::review::*;
    pub use crate::ai::solver::workload::work_on_fixed_positions;
    pub use crate::ai::solver::{solve, solve_on_all_cores};
    pub use crate::ai::winnable::*;
    pub use crate::ai::{Cancel, Progress, daily};
    pub use crate::game::Level;
    pub use crate::sound::{Cue, Mixer, Sound, Speaker, Volume};
    pub use crate::stats::Skill;
    pub use crate::store::{Folder, Results};
    pub use crate::theme::surface::{Material, paint};
    pub use crate::theme::{
        Answers, Grid, Library, PixelSize, RankOrder, Rgb, ThemeId, could_be_a_deck, import_deck,
    };
    #[cfg(feature = "window")]
    pub use crate::ui::{App, Layout, Pile, Start};
}

//! Alternation, Breakwater and Interchange: three solitaires for two packs.
//!
//! [`rules`] is the engine, for programs that want to deal or play the games. [`run_window`] and
//! [`run_cli`] are the two programs. `docs/architecture.md` describes the rest.

mod ai;
mod cli;
mod document;
mod game;
pub mod rules;
mod sound;
mod stats;
mod store;
mod text;
mod theme;
mod ui;

pub use cli::run_cli;
pub use ui::run_window;

/// What this package's own tests, benchmarks and tools need. It can change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::ai::coach::{play_out, train as train_coach};
    pub use crate::ai::frozen::{Member, Playout};
    pub use crate::ai::review::{Grade, Judgement, PlayedLine, Review};
    pub use crate::ai::solver::{Verdict, solve, solve_on_all_cores, work_on_fixed_positions};
    pub use crate::ai::winnable::{judges_rates, random_play_wins, winnable_deal};
    pub use crate::ai::{Cancel, Progress, daily};
    pub use crate::game::Level;
    pub use crate::sound::{Cue, Sound, Speaker, Volume};
    pub use crate::store::{Folder, Results};
    pub use crate::theme::{
        Answers, Library, PixelSize, RankOrder, Rgb, ThemeId, could_be_a_deck, import_deck,
    };
    pub use crate::ui::{App, Layout, Pile, Start};
}

//! Every sentence that the window shows or speaks, from the Fluent files in `assets/text`.
//!
//! The layers below give values and enums, and only this one puts them into words.

mod advice;
mod bundle;
mod cards;
mod direction;
mod faults;
mod figures;
mod games;
mod language;
mod moves;
mod notation;
mod puzzles;
mod review;
mod share;
mod teller;
#[cfg(test)]
mod tests;

pub use advice::{advice, comparison};
pub(crate) use bundle::t;
pub use bundle::{in_language, language, list, messages, sentences, set_language};
pub use cards::{SUIT_SIGNS, card, rank_letter, suit};
pub use direction::left_to_right;
pub use figures::{
    calendar_date, clock, count, date, day, month, percent, streak, time_of_day, with_tenths,
};
pub use games::{
    deal_promise, deal_title, difficulty, game_title, help, kind, medal, rule, rule_name,
    theme_title, variant,
};
pub use language::Language;
pub use moves::{illegal_move, proposal, report};
pub use notation::{code_error, notation_error, transcript_error};
pub use puzzles::{aim, idea_name, lesson};
pub use review::{failure, mark, mark_headline, mark_kind, question, review_summary, success};
pub use share::{share, which_try};
pub use teller::Said;

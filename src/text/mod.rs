//! Every sentence that the window shows or speaks, from the Fluent files in `assets/text`.
//!
//! The layers below give values and enums, and only this one puts them into words.

mod bundle;
mod cards;
mod faults;
mod figures;
mod games;
mod language;
mod moves;
mod notation;
mod review;
mod share;
#[cfg(test)]
mod tests;

pub use bundle::{in_language, language, messages, set_language};
pub use cards::{SUIT_SIGNS, card, rank_letter, suit};
pub use figures::{
    calendar_date, clock, count, date, day, month, percent, streak, time_of_day, with_tenths,
};
pub use games::{
    deal_promise, deal_title, game_title, help, kind, level, medal, rule, rule_name, variant,
};
pub use language::Language;
pub use moves::{gains, illegal_move, proposal, reason, report};
pub use notation::{code_error, notation_error, transcript_error};
pub use review::{attempt, mark, mark_headline, mark_kind, question, review_summary};
pub use share::share;

/// A message with its arguments, as in `t!(refuse_no_place, card = name)`. `build.rs` makes a type of
/// each message, so the compiler checks both.
macro_rules! t {
    ($id:ident $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::messages::$id { $($name: $value.into()),* }.text()
    };
}
pub(crate) use t;

/// Items such as "hint, check", joined as the language lists things.
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().reduce(|list, item| t!(list, list = list, item = item)).unwrap_or_default()
}

/// Those that there are, one after the other.
pub fn sentences(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    let joined = sentences
        .into_iter()
        .flatten()
        .reduce(|first, next| t!(sentences, first = first, next = next));
    joined.unwrap_or_default()
}

/// The themes that come with the program have names in every language.
pub fn theme_title(entry: &crate::theme::Entry) -> String {
    t!(theme_title, id = entry.id.to_string(), title = &entry.title)
}

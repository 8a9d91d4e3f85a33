//! Puts moves, times and deals into the player's words.

use crate::ai::solver::Verdict;
use crate::rules::{Move, Position, Source, Target};
use crate::ui::model::analysis::Answer;

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A move that has yet to be played, so it names no hidden card.
pub fn proposal(position: &Position, mv: Move) -> String {
    let Move::Transfer { from, to, count } = mv else {
        return "Turn a stock card".into();
    };
    let head = position.head_of_run(from, count).map(|card| card.name()).unwrap_or_default();
    let run = if count > 1 {
        format!(" and {}", counted(usize::from(count) - 1, "more card"))
    } else {
        String::new()
    };
    match to {
        Target::Column(column) => format!("{head}{run} to column {column}"),
        Target::Foundation => format!("{head} to a foundation"),
    }
}

/// Moves that have been played from `before`: the first in full, with the card that it turned.
pub fn report(before: &Position, moves: &[Move]) -> String {
    let Some((&mv, after)) = moves.first().and_then(|mv| Some((mv, before.after(*mv).ok()?)))
    else {
        return String::new();
    };
    let top = |source| after.top(source).map(|card| card.name()).unwrap_or_default();
    let first = match mv {
        Move::Draw => format!("Turned the {}. {} left.", top(Source::Waste), after.stock().len()),
        Move::Transfer { from, .. } if before.turns_a_card(mv) => {
            format!("{}. Turned the {}.", proposal(before, mv), top(from))
        }
        Move::Transfer { .. } => format!("{}.", proposal(before, mv)),
    };
    if moves.len() > 1 {
        format!("{first} Then {}.", counted(moves.len() - 1, "more move"))
    } else {
        first
    }
}

/// A headline, and a line under it. `position` is the one on the table.
pub fn answer(answer: &Answer, position: &Position) -> (String, String) {
    let fixed = |headline: &str, detail: &str| (headline.to_owned(), detail.to_owned());
    match answer {
        Answer::Hint(Some(advice)) => (proposal(position, advice.mv), advice.reason.to_string()),
        Answer::Hint(None) => fixed("The coach sees no useful move", ""),
        Answer::Verdict(Verdict::Winnable(line)) => (
            "Yes, this can still be won".into(),
            format!("With every card known, a win takes {}.", counted(line.len(), "move")),
        ),
        Answer::Verdict(Verdict::Unwinnable) => {
            fixed("No, this cannot be won", "That is proved, with every card known.")
        }
        Answer::Verdict(Verdict::Unknown) => {
            fixed("Unknown", "No win was found in the time allowed, and none was ruled out.")
        }
        Answer::Remark(text) => fixed(text, ""),
        Answer::Review(review) => {
            let next = review.next_move().map(|mv| proposal(position, mv));
            match (review.mistake_here(), next) {
                (Some(mistake), next) => {
                    let played = proposal(position, mistake.played);
                    (
                        mistake.explanation.clone(),
                        format!(
                            "Played, in red: {played}.\nWins, in green: {}.",
                            next.unwrap_or_default()
                        ),
                    )
                }
                (None, Some(next)) => (
                    format!("Move {} of {}", review.moves_shown().len() + 1, review.length()),
                    next,
                ),
                (None, None) => fixed("All the cards are home", "That was the whole line."),
            }
        }
    }
}

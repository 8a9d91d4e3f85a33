//! Puts moves, times and deals into the player's words.

use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::ai::solver::Verdict;
use crate::game::{DealKind, Outcome, Setup};
use crate::rules::{Deal, Move, Position, Source, Target, Variant};
use crate::ui::model::analysis::Answer;

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Such as "4:07" or "1:04:07".
pub fn clock(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    if minutes < 60 {
        format!("{minutes}:{seconds:02}")
    } else {
        format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60)
    }
}

/// Such as "7 Mar", in local time.
pub fn day(time: Timestamp) -> String {
    time.to_zoned_datetime(TimeZone::system()).strftime("%-d %b").to_string()
}

/// Such as "7 Mar 2027, 14:05", in local time.
pub fn moment(time: Timestamp) -> String {
    time.to_zoned_datetime(TimeZone::system()).strftime("%-d %b %Y, %H:%M").to_string()
}

/// Such as "Easy deal #42".
pub fn deal_title(kind: DealKind, deal: &Deal) -> String {
    match (kind, deal) {
        (DealKind::Chosen, Deal::Numbered(number)) => format!("Deal #{number}"),
        (_, Deal::Numbered(number)) => format!("{} deal #{number}", kind.title()),
        (_, Deal::Written(_)) => format!("{} deal", kind.title()),
    }
}

/// Such as "Breakwater, easy deal #42".
pub fn game_title(setup: &Setup) -> String {
    format!("{}, {}", setup.variant.title(), deal_title(setup.kind, &setup.deal).to_lowercase())
}

pub fn deal_promise(kind: DealKind) -> &'static str {
    match kind {
        DealKind::Easy => "The coach wins it without peeking.",
        DealKind::Hard => "It can be won, but not by the coach.",
        DealKind::Random | DealKind::Chosen => "Any shuffle. It may be impossible.",
    }
}

pub fn streak(streak: Option<(Outcome, u32)>) -> String {
    streak.map_or("–".into(), |(outcome, length)| format!("{length} {}", outcome.name()))
}

pub fn percent(rate: Option<f64>) -> String {
    match rate {
        None => "–".into(),
        Some(rate) if rate > 0.0 && rate < 10.0 || rate > 99.0 && rate < 100.0 => {
            format!("{rate:.1}%")
        }
        Some(rate) => format!("{rate:.0}%"),
    }
}

pub fn rule_name(variant: Variant) -> &'static str {
    match variant {
        Variant::Alternation => "Alternating colour: Alternation",
        Variant::Breakwater => "Any suit: Breakwater",
        Variant::Interchange => "Same suit: Interchange",
    }
}

pub fn rule(variant: Variant) -> &'static str {
    match variant {
        Variant::Alternation => "Build down, red on black and black on red.",
        Variant::Breakwater => "Build down by rank, whatever the suit.",
        Variant::Interchange => "Build down in suit. Only a King fills a gap.",
    }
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

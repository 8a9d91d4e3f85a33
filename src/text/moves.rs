//! Moves, and why one is refused.

use fluent_bundle::FluentValue;

use super::{card, t};
use crate::rules::{IllegalMove, Move, Position, Source, Target};

/// A move that has yet to be played, so it names no hidden card.
pub fn proposal(position: &Position, mv: Move) -> String {
    let Move::Transfer { from, to, count } = mv else {
        return t!(move_draw);
    };
    let head = position.head_of_run(from, count).map_or(FluentValue::None, card);
    match to {
        Target::Column(column) => {
            t!(
                move_to_column,
                card = head,
                more = count.saturating_sub(1),
                column = column.to_string()
            )
        }
        Target::Foundation => t!(move_home, card = head),
    }
}

/// A sentence for each thing that some moves did from `before`: the first move, the card that it
/// turned, and how many followed.
pub fn report(before: &Position, moves: &[Move]) -> Vec<String> {
    let Some((&mv, after)) = moves.first().and_then(|mv| Some((mv, before.after(*mv).ok()?)))
    else {
        return Vec::new();
    };
    let top = |source| after.top(source).map_or(FluentValue::None, card);
    let (first, turned) = match mv {
        Move::Draw => (t!(said_draw, card = top(Source::Waste), left = after.stock().len()), None),
        Move::Transfer { from, .. } => (
            t!(said_move, mv = proposal(before, mv)),
            before.turns_a_card(mv).then(|| t!(said_turned, card = top(from))),
        ),
    };
    let followers = (moves.len() > 1).then(|| t!(said_followers, moves = moves.len() - 1));
    [Some(first), turned, followers].into_iter().flatten().collect()
}

pub fn illegal_move(cause: IllegalMove) -> String {
    match cause {
        IllegalMove::StockEmpty => t!(illegal_stock_empty),
        IllegalMove::NothingToMove => t!(illegal_nothing),
        IllegalMove::BuriedInWaste => t!(illegal_buried),
        IllegalMove::NotARun => t!(illegal_not_a_run),
        IllegalMove::SameColumn => t!(illegal_same_column),
        IllegalMove::NeedsKing => t!(illegal_needs_king),
        IllegalMove::WrongRank => t!(illegal_rank),
        IllegalMove::WrongColour => t!(illegal_colour),
        IllegalMove::WrongSuit => t!(illegal_suit),
        IllegalMove::RunToFoundation => t!(illegal_run_home),
        IllegalMove::NoFoundation(unwanted) => t!(illegal_no_foundation, card = card(unwanted)),
    }
}

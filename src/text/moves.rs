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

/// A sentence for each thing that some moves did from `before`. Of a long row, as Finish makes,
/// only the first is named.
pub fn report(before: &Position, moves: &[Move]) -> Vec<String> {
    const MOST_NAMED: usize = 6;
    let (named, rest) = moves.split_at(if moves.len() > MOST_NAMED { 1 } else { moves.len() });
    let (mut position, mut sentences) = (before.clone(), Vec::new());
    for &mv in named {
        let Ok(after) = position.after(mv) else { break };
        let top = |source| after.top(source).map_or(FluentValue::None, card);
        match mv {
            Move::Draw => {
                sentences.push(t!(said_draw, card = top(Source::Waste), left = after.stock().len()))
            }
            Move::Transfer { from, .. } => {
                sentences.push(t!(said_move, mv = proposal(&position, mv)));
                if position.turns_a_card(mv) {
                    sentences.push(t!(said_turned, card = top(from)));
                }
            }
        }
        position = after;
    }
    if !rest.is_empty() {
        sentences.push(t!(said_followers, moves = rest.len()));
    }
    sentences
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

//! Moves, the reasons for them, and why one is refused.

use fluent_bundle::FluentValue;

use super::cards::short;
use super::{card, t};
use crate::ai::coach::{Goal, Reason};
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

pub fn reason(reason: Reason) -> String {
    match reason {
        Reason::NothingButStock => t!(reason_only_stock),
        Reason::PrefersStock => t!(reason_prefers_stock),
        Reason::ShowsNewCard => t!(reason_new_card),
        Reason::KeepsParent { card: left, parent, rival } => {
            t!(
                reason_keeps_parent,
                card = short(left),
                parent = short(parent),
                rival = short(rival)
            )
        }
        Reason::KeepsInPlay { card: left, child } => {
            t!(reason_keeps_in_play, card = short(left), child = short(child))
        }
        Reason::CanWait(left) => t!(reason_can_wait, card = short(left)),
        Reason::TurnsCard(column) => t!(reason_turns, column = column.to_string()),
        Reason::EmptiesColumn(column) => t!(reason_empties, column = column.to_string()),
        Reason::FirstOfTwo(Goal::TurnCard) => t!(reason_two_to_turn),
        Reason::FirstOfTwo(Goal::EmptyColumn) => t!(reason_two_to_empty),
        Reason::FirstOfThree(Goal::TurnCard) => t!(reason_three_to_turn),
        Reason::FirstOfThree(Goal::EmptyColumn) => t!(reason_three_to_empty),
        Reason::FreesForFoundation(freed) => t!(reason_frees, card = card(freed)),
        Reason::MakesPlace(placed) => t!(reason_makes_place, card = card(placed)),
        Reason::EmptiesWaste => t!(reason_empties_waste),
        Reason::Uncovers(under) => t!(reason_uncovers, card = card(under)),
    }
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

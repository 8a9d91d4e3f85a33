//! Moves, the reasons for them, and why one is refused.

use fluent_bundle::FluentValue;

use super::cards::short;
use super::{card, sentences, t};
use crate::ai::coach::{Advice, Reason};
use crate::ai::gains::{Gain, Gains};
use crate::rules::{Column, IllegalMove, Move, Position, Source, Target};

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

/// Such as "That sends the 9♦ up and turns a card."
pub fn gains(Gains(gains): Gains) -> Option<String> {
    let gain = |gain| match gain {
        Gain::TurnsCard => t!(gain_turns),
        Gain::EmptiesColumn => t!(gain_empties),
        Gain::SendsHome(card) => t!(gain_home, card = short(card)),
        Gain::ClearsWaste(card) => t!(gain_waste, card = short(card)),
        Gain::MakesPlace(card) => t!(gain_place, card = short(card)),
    };
    Some(match gains.map(|each| each.map(gain)) {
        [Some(first), Some(second)] => t!(gains_two, first = first, second = second),
        [first, _] => t!(gains_one, first = first?),
    })
}

/// Why a move is advised in `position`, and what it costs if that is the last empty column.
pub fn reason(position: &Position, Advice { mv, reason }: Advice) -> String {
    let has_gap =
        |position: &Position| Column::ALL.iter().any(|&column| position.column(column).is_empty());
    let spends_gap = has_gap(position) && position.after(mv).is_ok_and(|after| !has_gap(&after));
    sentences([Some(purpose(reason)), spends_gap.then(|| t!(reason_last_gap))])
}

fn purpose(reason: Reason) -> String {
    match reason {
        Reason::NothingButStock => t!(reason_only_stock),
        Reason::KeepsGap => t!(reason_keeps_gap),
        Reason::KeepsFoundation(left) => t!(reason_keeps_foundation, card = short(left)),
        Reason::KeepsUncovered { card: left, parent } => {
            t!(reason_keeps_uncovered, card = short(left), parent = short(parent))
        }
        Reason::KeepsInWaste(left) => t!(reason_keeps_in_waste, card = short(left)),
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
        Reason::Leads(gained) => gains(gained).unwrap_or_default(),
        Reason::Safe => t!(reason_safe),
        Reason::FreesForFoundation(freed) => t!(reason_frees, card = short(freed)),
        Reason::OpensFoundation(next) => t!(reason_opens, card = short(next)),
        Reason::DigsTowards(wanted) => t!(reason_digs, card = short(wanted)),
        Reason::NearerHidden(column) => t!(reason_nearer_hidden, column = column.to_string()),
        Reason::NearerEmpty(column) => t!(reason_nearer_empty, column = column.to_string()),
        Reason::SavesFromWaste => t!(reason_saves),
        Reason::ShortensWaste => t!(reason_shortens),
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

//! Judges the coach's reasons by the rules engine alone.

use crate::ai::coach::reason::Reason;
use crate::ai::gains::{Gain, Gains};
use crate::rules::{Card, Column, Move, Position, Source, Target};

/// Whether `reason` holds for the first move of `line`, which is the advice from `before` onwards.
pub(super) fn is_true(reason: Reason, before: &Position, line: &[Move]) -> bool {
    let Move::Transfer { from, to, .. } = line[0] else {
        let can_move = |card: Card, is_target: &dyn Fn(Target) -> bool| {
            before.legal_moves().into_iter().any(|mv| {
                matches!(mv, Move::Transfer { from, to, count } if before.head_of_run(from, count) == Ok(card) && is_target(to))
            })
        };
        let builds = |child, parent| before.variant().builds(child, parent);
        return match reason {
            Reason::KeepsGap => empty_columns(before) > 0,
            Reason::KeepsFoundation(card) | Reason::KeepsInWaste(card) => {
                can_move(card, &|to| to == Target::Foundation)
            }
            Reason::KeepsUncovered { card, parent } => {
                can_move(card, &|_| true) && builds(card, parent)
            }
            Reason::NothingButStock => !offers_progress(before),
            Reason::KeepsParent { card, parent, rival } => {
                let is_parent = |to| matches!(to, Target::Column(column) if before.top(Source::Column(column)) == Some(parent));
                can_move(card, &is_parent) && builds(rival, parent)
            }
            Reason::KeepsInPlay { card, child } => {
                can_move(card, &|to| to == Target::Foundation) && builds(child, card)
            }
            Reason::CanWait(card) => can_move(card, &|_| true),
            _ => false,
        };
    };
    let after = before.after(line[0]).unwrap();
    let is_hiding = |column| after.column(column).iter().any(|held| !held.face_up);
    match reason {
        Reason::NothingButStock
        | Reason::KeepsGap
        | Reason::KeepsFoundation(_)
        | Reason::KeepsInWaste(_)
        | Reason::KeepsUncovered { .. }
        | Reason::ShowsNewCard
        | Reason::KeepsParent { .. }
        | Reason::KeepsInPlay { .. }
        | Reason::CanWait(_) => false,
        Reason::TurnsCard(column) => from == Source::Column(column) && before.turns_a_card(line[0]),
        Reason::EmptiesColumn(column) => {
            from == Source::Column(column) && after.column(column).is_empty()
        }
        Reason::Leads(Gains(gains)) => gains
            .into_iter()
            .flatten()
            .all(|gain| comes_about(gain, before, &line[..line.len().min(4)])),
        Reason::Safe => to == Target::Foundation && !before.safe_moves().is_empty(),
        Reason::FreesForFoundation(card) => {
            after.top(from) == Some(card) && after.check(Move::to_foundation(from)).is_ok()
        }
        Reason::OpensFoundation(card) => {
            before.foundation_for(card).is_none() && after.foundation_for(card).is_some()
        }
        Reason::DigsTowards(card) => {
            after.foundation_for(card).is_some()
                && after.pile(from).iter().any(|held| held.face_up && held.card == card)
        }
        Reason::NearerHidden(column) => from == Source::Column(column) && is_hiding(column),
        Reason::NearerEmpty(column) => from == Source::Column(column) && !is_hiding(column),
        Reason::SavesFromWaste => from == Source::Waste && !after.stock().is_empty(),
        Reason::ShortensWaste => from == Source::Waste,
    }
}

fn offers_progress(position: &Position) -> bool {
    position.legal_moves().into_iter().any(|mv| match mv {
        Move::Draw => false,
        Move::Transfer { from, to, .. } => {
            from == Source::Waste || to == Target::Foundation || position.turns_a_card(mv)
        }
    })
}

fn empty_columns(position: &Position) -> usize {
    Column::ALL.into_iter().filter(|&column| position.column(column).is_empty()).count()
}

fn comes_about(gain: Gain, start: &Position, line: &[Move]) -> bool {
    let mut position = start.clone();
    line.iter().any(|&mv| {
        let before = position.clone();
        position.play(mv).unwrap();
        let Move::Transfer { from, to, count } = mv else { return false };
        let is_of = |card| before.head_of_run(from, count) == Ok(card);
        match gain {
            Gain::TurnsCard => before.turns_a_card(mv),
            Gain::EmptiesColumn => empty_columns(&position) > empty_columns(start),
            Gain::SendsHome(card) => is_of(card) && to == Target::Foundation,
            Gain::ClearsWaste(card) => is_of(card) && from == Source::Waste,
            Gain::MakesPlace(card) => is_of(card) && to != Target::Foundation,
        }
    })
}

//! Judges the coach's reasons by the rules engine alone.

use crate::ai::coach::reason::{Goal, Reason};
use crate::rules::{Card, Column, Move, Position, Source, Target};

/// Whether `reason` holds for the first move of `line`, which is the advice from `before` onwards.
pub(super) fn is_true(reason: Reason, before: &Position, line: &[Move]) -> bool {
    let Move::Transfer { from, .. } = line[0] else {
        let can_move = |card: Card, is_target: &dyn Fn(Target) -> bool| {
            before.legal_moves().into_iter().any(|mv| {
                matches!(mv, Move::Transfer { from, to, count } if before.head_of_run(from, count) == Ok(card) && is_target(to))
            })
        };
        let builds = |child, parent| before.variant().builds(child, parent);
        return match reason {
            Reason::PrefersStock => true,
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
    let is_needed =
        |goal, moves: &[Move]| reaches(goal, before, moves) && !reaches(goal, before, &moves[1..]);
    match reason {
        Reason::NothingButStock
        | Reason::PrefersStock
        | Reason::ShowsNewCard
        | Reason::KeepsParent { .. }
        | Reason::KeepsInPlay { .. }
        | Reason::CanWait(_) => false,
        Reason::TurnsCard(column) => from == Source::Column(column) && before.turns_a_card(line[0]),
        Reason::EmptiesColumn(column) => {
            from == Source::Column(column) && after.column(column).is_empty()
        }
        Reason::FirstOfTwo(goal) => is_needed(goal, &line[..2]),
        Reason::FirstOfThree(goal) => is_needed(goal, &line[..3]),
        Reason::FreesForFoundation(card) => {
            after.top(from) == Some(card) && after.check(Move::to_foundation(from)).is_ok()
        }
        Reason::MakesPlace(card) => takes_new_place(card, line[1], before, &after),
        Reason::EmptiesWaste => from == Source::Waste && after.top(from).is_none(),
        Reason::Uncovers(card) => after.top(from) == Some(card),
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

fn reaches(goal: Goal, start: &Position, moves: &[Move]) -> bool {
    let face_down = |position: &Position| {
        Column::ALL
            .iter()
            .flat_map(|&column| position.column(column))
            .filter(|held| !held.face_up)
            .count()
    };
    let empty = |position: &Position| {
        Column::ALL.into_iter().filter(|&column| position.column(column).is_empty()).count()
    };
    let mut end = start.clone();
    end.play_all(moves).is_ok()
        && match goal {
            Goal::TurnCard => face_down(&end) < face_down(start),
            Goal::EmptyColumn => empty(&end) > empty(start),
        }
}

fn takes_new_place(card: Card, mv: Move, before: &Position, after: &Position) -> bool {
    let Move::Transfer { from, to: Target::Column(column), count } = mv else {
        return false;
    };
    let variant = before.variant();
    let top = before.top(Source::Column(column));
    after.head_of_run(from, count) == Ok(card)
        && !top.map_or(variant.fills_empty_column(card), |top| variant.builds(card, top))
}

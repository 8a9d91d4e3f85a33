//! What a hint says, and how another move compares with it.

use super::t;
use super::teller::{Said, Teller};
use crate::ai::advice::{Advice, Basis, Comparison, Standing};
use crate::ai::explain::{Claimant, Cost, GapUse};
use crate::rules::{Move, Position};

/// Why a move is advised, and why not the obvious one.
pub fn advice(position: &Position, advice: &Advice) -> Said {
    let mut teller = Teller::new(position);
    let has_unseen = position.has_unseen_cards();
    let purpose = match advice.purpose {
        Some(purpose) => Some(teller.purpose(purpose)),
        None if advice.rank > 0 => Some(t!(reason_new_card)),
        None if advice.basis == Basis::Overruled => None,
        None => advice.rival.is_none().then(|| t!(reason_only_stock)),
    };
    let gap = advice.gap.map(|gap| match gap {
        GapUse::Spent => t!(reason_last_gap),
        GapUse::Borrowed => t!(reason_borrows_gap),
    });
    let rival = advice.rival.and_then(|rival| match rival.standing {
        Standing::Idle if advice.mv == Move::Draw => Some(t!(reason_only_stock)),
        Standing::OnlyOrder | Standing::Idle => None,
        Standing::Loses => {
            let deed = teller.deed(position, rival.mv);
            Some(if has_unseen {
                t!(guide_hidden_loses, deed = deed)
            } else {
                t!(guide_loses, deed = deed)
            })
        }
        Standing::AsGood => Some(t!(lesson_also_good, better = teller.deed(position, rival.mv))),
        _ => drawback(&mut teller, rival),
    });
    let basis = match advice.basis {
        Basis::Overruled if rival.is_none() => {
            Some(if has_unseen { t!(guide_hidden) } else { t!(guide_sure) })
        }
        Basis::NoWinFound => Some(t!(guide_unsure)),
        _ => None,
    };
    teller.says([purpose, gap, rival, basis])
}

/// For a move that the player has pointed at.
pub fn comparison(position: &Position, comparison: Comparison) -> Said {
    let mut teller = Teller::new(position);
    let verdict = match comparison.standing {
        Standing::OnlyOrder => Some(t!(compare_order)),
        Standing::AsGood => Some(t!(compare_as_good)),
        Standing::Idle => Some(t!(compare_idle)),
        Standing::CanWait(_) => None,
        Standing::Loses if position.has_unseen_cards() => Some(t!(compare_hidden_loses)),
        Standing::Loses => Some(t!(lesson_loses)),
        Standing::Unproved => Some(t!(compare_unproved)),
        Standing::Competes(_) | Standing::Worse(_) => Some(t!(compare_worse)),
    };
    let drawback = drawback(&mut teller, comparison);
    teller.says([verdict, drawback])
}

fn drawback(teller: &mut Teller, comparison: Comparison) -> Option<String> {
    Some(match comparison.standing {
        Standing::OnlyOrder
        | Standing::AsGood
        | Standing::Idle
        | Standing::Loses
        | Standing::Unproved => return None,
        Standing::CanWait(card) => t!(reason_can_wait, card = teller.card(card)),
        Standing::Competes(card) => t!(cost_competes, card = teller.card(card)),
        Standing::Worse(given_up) => cost(teller, given_up),
    })
}

/// Of a move that has not been made.
fn cost(teller: &mut Teller, cost: Cost) -> String {
    match cost {
        Cost::Buries(card, _) => t!(cost_buries, card = teller.bare(card)),
        Cost::DrawsEarly => t!(cost_draws_early),
        Cost::FillsGap { card, needed_by: Some(other), .. } => {
            t!(cost_gap_needed, card = teller.card(card), other = teller.card(other))
        }
        Cost::FillsGap { card, is_last: true, .. } => t!(cost_last_gap, card = teller.card(card)),
        Cost::FillsGap { card, .. } => t!(cost_gap, card = teller.card(card)),
        Cost::Covers { card, parent, needed_by } => {
            let (card, parent) = (teller.card(card), teller.card(parent));
            match needed_by {
                Some(Claimant::Sure(other)) => {
                    t!(cost_covers_needed, card = card, parent = parent, other = teller.card(other))
                }
                Some(other) => t!(
                    reason_keeps_parent,
                    card = card,
                    parent = parent,
                    rival = teller.claimant(other)
                ),
                None => t!(cost_covers, card = card, parent = parent),
            }
        }
        Cost::CoversHomeward { card, parent } => {
            t!(cost_covers_homeward, card = teller.card(card), parent = teller.card(parent))
        }
        Cost::KeepsDown(card, _) => t!(cost_keeps_down, card = teller.card(card)),
        Cost::SendsUp { card, needed_by: Some(other) } => {
            t!(reason_keeps_in_play, card = teller.card(card), child = teller.claimant(other))
        }
        Cost::SendsUp { card, needed_by: None } => t!(cost_sends_up, card = teller.card(card)),
        Cost::WrongTwin { card, .. } => t!(reason_keeps_foundation, card = teller.card(card)),
    }
}

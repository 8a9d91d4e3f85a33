//! How another move stands beside the advised one.

use crate::ai::coach::{Prospect, View, naturalness};
use crate::ai::explain::{Cost, Deed, Spot};
use crate::rules::{Move, Position, Source, TableCard};

/// A smaller lead in log-odds is within the coach's own error.
const AS_GOOD: f32 = 0.1;
/// So much of the advised line can be held against another move.
const MOVES_FORESEEN: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub mv: Move,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Both moves can be made, in either order.
    OnlyOrder,
    AsGood,
    /// It only shifts a run between parents that are alike.
    Idle,
    /// The advice is to turn the stock, and this card in a column can still move afterwards.
    CanWait(TableCard),
    /// This card wants the place that the advised move takes, and does less there.
    Competes(TableCard),
    Worse(Cost),
    /// With every card known, it is proved to lose.
    Loses,
    /// With every card known, no win was found after it.
    Unproved,
}

impl Comparison {
    pub(super) fn of(position: &Position, advised: &Prospect, other: &Prospect) -> Self {
        let (own, mv) = (advised.line[0], other.line[0]);
        let is_close = advised.log_odds - other.log_odds <= AS_GOOD;
        let foreseen = &advised.line[..advised.line.len().min(MOVES_FORESEEN)];
        // A column that the move empties takes whatever its parent would have.
        let empties =
            position.after(mv).is_ok_and(|after| after.empty_columns() > position.empty_columns());
        let cost = Cost::of(position, mv, foreseen);
        let cost = if empties { cost } else { cost.foreseen(position) };
        let can_wait =
            own == Move::Draw && !matches!(mv, Move::Transfer { from: Source::Waste, .. });
        let is_vague = matches!(
            cost,
            Cost::Covers { needed_by: None, .. } | Cost::SendsUp { needed_by: None, .. }
        );
        let standing = match (Deed::of(position, own), Deed::of(position, mv)) {
            _ if is_close && is_idle(position, mv) => Standing::Idle,
            _ if is_close && commute(position, own, mv) => Standing::OnlyOrder,
            (_, Some(deed)) if can_wait && (is_vague || is_close) && deed.spot != Spot::Gap => {
                Standing::CanWait(deed.card)
            }
            _ if is_close && !(can_wait && matches!(cost, Cost::FillsGap { .. })) => {
                Standing::AsGood
            }
            (Some(own), Some(deed))
                if own.spot == deed.spot && cost.needed_by() == Some(own.card) =>
            {
                Standing::Competes(deed.card)
            }
            _ => Standing::Worse(cost),
        };
        Self { mv, standing }
    }
}

/// The move that a player would think of first, of those that the `advised` one rules out or puts off.
pub(super) fn most_tempting(position: &Position, advised: Move) -> Option<Move> {
    let (view, card) = (View::of(position), Deed::of(position, advised).map(|deed| deed.card));
    let temptation = |mv: Move| match Deed::of(position, mv) {
        Some(deed) if deed.spot == Spot::Gap && Some(deed.card) == card => 0.0,
        Some(deed) if deed.spot == Spot::Gap && position.turns_a_card(mv) => 0.4,
        // Whoever is told to turn the stock wonders about any move at all.
        _ if advised == Move::Draw => naturalness(&view, mv).max(0.1),
        _ => naturalness(&view, mv),
    };
    // A safe card leaves no other candidate.
    let others = view.candidates().into_iter().map(|candidate| candidate.mv);
    others
        .filter(|&mv| mv != advised && temptation(mv) > 0.0 && !commute(position, advised, mv))
        .max_by(|&one, &other| temptation(one).total_cmp(&temptation(other)))
}

/// Whether each of two moves leaves the other to be made.
fn commute(position: &Position, one: Move, other: Move) -> bool {
    let leaves = |first, second| {
        let (first_deed, deed) = (Deed::of(position, first)?, Deed::of(position, second)?);
        let after = position.after(first).ok()?;
        // A card that the first move turns cannot be counted on as a parent.
        let is_open = if position.turns_a_card(first) {
            deed.move_in(&after).is_some()
        } else {
            deed.is_open_in(&after)
        };
        Some(is_open && first_deed.card != deed.card)
    };
    leaves(one, other) == Some(true) && leaves(other, one) == Some(true)
}

/// Whether a move changes nothing but where a run lies.
fn is_idle(position: &Position, mv: Move) -> bool {
    let Move::Transfer { from: from @ Source::Column(_), count, .. } = mv else { return false };
    let (pile, view) = (position.pile(from), View::of(position));
    let is_between_parents = matches!(Deed::of(position, mv), Some(Deed { spot: Spot::On(_), .. }))
        && count < position.run_length(from);
    let is_whole_column =
        pile.len() == usize::from(count) && view.after(mv).empty_columns() == view.empty_columns();
    let frees_a_card = view.under(from, count).is_some_and(|under| view.can_go_home(under));
    is_whole_column || is_between_parents && !frees_a_card
}

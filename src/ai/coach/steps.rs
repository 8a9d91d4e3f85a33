//! The moves that are worth considering.

use super::pile::Face;
use super::view::View;
use crate::rules::{Column, Move, Source, Target};

/// A move, and the move to a foundation that is the only point of it if it splits a run.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub mv: Move,
    pub then: Option<Move>,
}

impl Step {
    const fn single(mv: Move) -> Self {
        Self { mv, then: None }
    }
}

impl View {
    /// Lists the steps from here, apart from turning a stock card.
    ///
    /// Splitting a run covers one card to uncover another that builds alike, so it is listed only
    /// where the uncovered card goes to a foundation. No series of steps returns to its start.
    pub(super) fn list_steps(&self, steps: &mut Vec<Step>) {
        steps.clear();
        for from in Source::all() {
            let Some(&top) = self.pile(from).last() else { continue };
            if self.can_go_home(top) {
                if self.is_spare(top) {
                    steps.clear();
                    steps.push(Step::single(Move::to_foundation(from)));
                    return;
                }
                steps.push(Step::single(Move::to_foundation(from)));
            }
            self.list_column_steps(from, steps);
        }
    }

    fn list_column_steps(&self, from: Source, steps: &mut Vec<Step>) {
        let rule = self.rule();
        for (count, &head) in (1..).zip(self.pile(from).iter().rev()) {
            let under = self.under(from, count);
            let parent = under.filter(|&under| from != Source::Waste && rule.builds(head, under));
            if parent.is_none_or(|parent| self.can_go_home(parent)) {
                let then = parent.map(|_| Move::to_foundation(from));
                // Empty columns are all alike, and a whole column gains nothing by moving to one.
                let mut may_fill = (under.is_some() || from == Source::Waste)
                    && head.card().is_some_and(|card| self.variant.fills_empty_column(card));
                for (column, pile) in Column::ALL.into_iter().zip(&self.columns) {
                    let fits = match pile.last() {
                        Some(&top) => rule.builds(head, top),
                        None => std::mem::take(&mut may_fill),
                    };
                    if fits {
                        let mv = Move::Transfer { from, to: Target::Column(column), count };
                        steps.push(Step { mv, then });
                    }
                }
            }
            if parent.is_none() {
                return;
            }
        }
    }

    /// Whether a move sends home a card that is of no use on the table.
    pub(super) fn is_forced(&self, mv: Move) -> bool {
        matches!(mv, Move::Transfer { from, to: Target::Foundation, .. }
            if self.under(from, 0).is_some_and(|top| self.is_spare(top)))
    }

    /// Whether a card has no use left on the table: its twin has a foundation ready too, and
    /// whatever could build on it can go home instead.
    fn is_spare(&self, face: Face) -> bool {
        self.foundations[face.suit()][1] + 1 >= face.rank()
            && self.foundations.iter().all(|[_, low]| low + 2 >= face.rank())
    }

    /// Whether a move turns a card, plays the waste or adds to a foundation.
    pub(super) fn is_progress(&self, mv: Move) -> bool {
        match mv {
            Move::Transfer { from: from @ Source::Column(_), to: Target::Column(_), count } => {
                self.under(from, count) == Some(Face::DOWN)
            }
            _ => true,
        }
    }

    /// Whether no later moves can restore the position that a move leaves. Besides progress, that
    /// holds for lifting a run from a card that it does not build on, as nothing puts it back.
    pub(super) fn is_one_way(&self, mv: Move) -> bool {
        let Move::Transfer { from, count, .. } = mv else {
            return true;
        };
        let pair = self.under(from, count - 1).zip(self.under(from, count));
        self.is_progress(mv) || pair.is_some_and(|(head, under)| !self.rule().builds(head, under))
    }
}

//! The moves that are worth considering.

use super::view::View;
use crate::ai::cards::Face;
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
    /// The steps from here, apart from turning a stock card.
    ///
    /// Splitting a run covers one card to uncover another that builds alike, so it is listed only
    /// where the uncovered card goes to a foundation. No series of steps returns to its start.
    pub(super) fn steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        self.list_steps(&mut steps);
        steps
    }

    /// Replaces the contents of a buffer with [`Self::steps`].
    pub(super) fn list_steps(&self, steps: &mut Vec<Step>) {
        steps.clear();
        if let Some(mv) = self.spare_move() {
            steps.push(Step::single(mv));
            return;
        }
        for from in Source::all() {
            if self.under(from, 0).is_some_and(|top| self.can_go_home(top)) {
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

    /// A move that sends home a card that is of no use on the table. Nothing can be better.
    pub(super) fn spare_move(&self) -> Option<Move> {
        let safe = self.foundations.safe(self.variant);
        Source::all()
            .find(|&from| self.under(from, 0).is_some_and(|top| safe.contains(top)))
            .map(Move::to_foundation)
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

    /// Whether no later step can take a move back. Steps never put a run on a card that it does not
    /// build on, and never lift it from a parent that cannot go home.
    pub(super) fn is_firm(&self, mv: Move) -> bool {
        let Move::Transfer { from, to: Target::Column(to), count } = mv else {
            return true;
        };
        let pair = self.under(from, count - 1).zip(self.under(from, count));
        self.is_progress(mv)
            || pair.is_some_and(|(head, under)| !self.rule().builds(head, under))
            || self.columns[to.index()].last().is_some_and(|&parent| !self.can_go_home(parent))
    }
}

//! The moves that are worth considering.

use super::View;
use crate::ai::cards::Face;
use crate::rules::{Column, Move, Source, Target};

/// A move, and the move to a foundation that is the only point of it if it splits a run.
#[derive(Clone, Copy)]
pub(in crate::ai) struct Candidate {
    pub mv: Move,
    pub then: Option<Move>,
}

impl Candidate {
    const fn single(mv: Move) -> Self {
        Self { mv, then: None }
    }
}

impl View {
    /// The candidates from here, apart from turning a stock card.
    ///
    /// Splitting a run covers one card to uncover another that builds alike, so it is listed only
    /// where the uncovered card goes to a foundation. No series of candidates returns to its start.
    pub(in crate::ai) fn candidates(&self) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        self.list_candidates(&mut candidates);
        candidates
    }

    /// Replaces the contents of a buffer with [`Self::candidates`].
    pub(in crate::ai) fn list_candidates(&self, candidates: &mut Vec<Candidate>) {
        candidates.clear();
        if let Some(mv) = self.safe_move() {
            candidates.push(Candidate::single(mv));
            return;
        }
        self.list_every_candidate(candidates);
    }

    /// The candidates, even if there is a safe move to make first.
    pub(in crate::ai) fn list_every_candidate(&self, candidates: &mut Vec<Candidate>) {
        for from in Source::all() {
            if self.under(from, 0).is_some_and(|top| self.can_go_home(top)) {
                candidates.push(Candidate::single(Move::to_foundation(from)));
            }
            self.list_column_candidates(from, candidates);
        }
    }

    fn list_column_candidates(&self, from: Source, candidates: &mut Vec<Candidate>) {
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
                        candidates.push(Candidate { mv, then });
                    }
                }
            }
            if parent.is_none() {
                return;
            }
        }
    }

    /// A move that sends home a card that is of no use on the table. Nothing can be better.
    pub(in crate::ai) fn safe_move(&self) -> Option<Move> {
        let safe = self.foundations.safe(self.variant);
        Source::all()
            .find(|&from| self.under(from, 0).is_some_and(|top| safe.contains(top)))
            .map(Move::to_foundation)
    }

    /// Whether a move turns a card, plays the waste or adds to a foundation.
    pub(in crate::ai) fn is_progress(&self, mv: Move) -> bool {
        match mv {
            Move::Transfer { from: from @ Source::Column(_), to: Target::Column(_), count } => {
                self.under(from, count) == Some(Face::DOWN)
            }
            _ => true,
        }
    }

    /// Whether no later candidate can take a move back. Candidates never put a run on a card that it does not
    /// build on, and never lift it from a parent that cannot go home.
    pub(in crate::ai) fn is_irreversible(&self, mv: Move) -> bool {
        let Move::Transfer { from, to: Target::Column(to), count } = mv else {
            return true;
        };
        let pair = self.under(from, count - 1).zip(self.under(from, count));
        self.is_progress(mv)
            || pair.is_some_and(|(head, under)| !self.rule().builds(head, under))
            || self.columns[to.index()].last().is_some_and(|&parent| !self.can_go_home(parent))
    }
}

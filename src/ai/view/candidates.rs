//! The moves that are worth considering.

use super::View;
use crate::ai::cards::{Face, ones};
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
        let (rule, wanted) = (self.rule(), self.foundations.wanted());
        // For each group, a bit for each column whose top card takes it.
        let (mut takers, mut gaps) = ([0_u8; Face::LIMIT], 0_u8);
        for (column, pile) in self.columns.iter().enumerate() {
            *pile.last().map_or(&mut gaps, |&top| &mut takers[rule.children(top).index()]) |=
                1 << column;
        }
        // Empty columns are all alike.
        let gap = gaps & gaps.wrapping_neg();
        for from in Source::all() {
            let pile = self.pile(from);
            if pile.last().is_some_and(|&top| wanted.contains(top)) {
                candidates.push(Candidate::single(Move::to_foundation(from)));
            }
            for (row, &head) in
                pile.iter().enumerate().rev().take_while(|(_, head)| **head != Face::DOWN)
            {
                let under = pile[..row].last().filter(|_| from != Source::Waste);
                let parent = under.filter(|&&under| rule.builds(head, under));
                if parent.is_none_or(|&parent| wanted.contains(parent)) {
                    // A whole column gains nothing by moving to an empty one.
                    let may_fill = (row > 0 || from == Source::Waste)
                        && rule.fills_empty_column(rule.group(head));
                    let columns = takers[rule.group(head).index()] | if may_fill { gap } else { 0 };
                    candidates.extend(ones(columns.into()).map(|column| Candidate {
                        mv: Move::Transfer {
                            from,
                            to: Target::Column(Column::ALL[column]),
                            count: (pile.len() - row) as u8,
                        },
                        then: parent.map(|_| Move::to_foundation(from)),
                    }));
                }
                if parent.is_none() {
                    break;
                }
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

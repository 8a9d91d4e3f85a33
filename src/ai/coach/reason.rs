//! Says why a move is advised. Every reason is read from the cards, so it is true.

use super::policy::Policy;
use crate::ai::cards::Face;
use crate::ai::view::View;
use crate::rules::{Card, Column, Move, Source, Target};

/// What an advised move achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// No moves on the table would turn a card, play the waste or add to a foundation.
    NothingButStock,
    PrefersStock,
    TurnsCard(Column),
    EmptiesColumn(Column),
    /// The next hint reaches the goal, and could not without this move.
    FirstOfTwo(Goal),
    /// The next two hints reach the goal, and could not without this move.
    FirstOfThree(Goal),
    /// The move uncovers this card, and a foundation is ready for it.
    FreesForFoundation(Card),
    /// The next hint moves this card to a column that would not take it now.
    MakesPlace(Card),
    EmptiesWaste,
    Uncovers(Card),
}

/// What a few moves together achieve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    TurnCard,
    /// There is one more empty column than before.
    EmptyColumn,
}

impl Reason {
    /// The best thing to say for a legal move. It never just repeats the move, which the hint shows.
    pub(super) fn of(mv: Move, view: &View, policy: &mut Policy) -> Option<Self> {
        let Move::Transfer { from, count, .. } = mv else {
            return Some(if view.candidates().is_empty() {
                Self::NothingButStock
            } else {
                Self::PrefersStock
            });
        };
        let under = view.under(from, count);
        match (from, under) {
            (Source::Column(column), Some(Face::DOWN)) => return Some(Self::TurnsCard(column)),
            (Source::Column(column), None) => return Some(Self::EmptiesColumn(column)),
            _ => {}
        }
        let freed = under.filter(|&under| view.after(mv).can_go_home(under)).and_then(Face::card);
        let sequel = Sequel::after(mv, view, policy);
        let purpose = sequel.goal().or(freed.map(Self::FreesForFoundation)).or(sequel.place());
        purpose.or(match under {
            Some(under) => under.card().map(Self::Uncovers),
            None => Some(Self::EmptiesWaste),
        })
    }
}

/// The hints that are sure to follow one move, so that they keep any promise made for it.
struct Sequel<'a> {
    /// Before that move.
    start: &'a View,
    /// Each later move, and the view that it leads to.
    hints: Vec<(Move, View)>,
}

impl<'a> Sequel<'a> {
    const LONGEST: usize = 2;

    fn after(first: Move, start: &'a View, policy: &mut Policy) -> Self {
        let mut view = start.after(first);
        let mut hints = Vec::new();
        while hints.len() < Self::LONGEST
            && view.turning().is_none()
            && let Some(mv) = policy.foresee(&view).filter(|&mv| mv != Move::Draw)
        {
            view.play(mv);
            hints.push((mv, view.clone()));
        }
        Self { start, hints }
    }

    fn goal(&self) -> Option<Reason> {
        let reasons = [Reason::FirstOfTwo, Reason::FirstOfThree];
        // The same moves without the first, for as long as they are possible.
        let mut shortcut = Some(self.start.clone());
        self.hints.iter().zip(reasons).find_map(|((mv, view), reason)| {
            shortcut = shortcut.take().filter(|view| view.allows(*mv)).map(|view| view.after(*mv));
            let goal = self.reached(view)?;
            (shortcut.as_ref().and_then(|view| self.reached(view)) != Some(goal))
                .then(|| reason(goal))
        })
    }

    fn reached(&self, view: &View) -> Option<Goal> {
        if view.turning().is_some() {
            Some(Goal::TurnCard)
        } else {
            (view.empty_columns() > self.start.empty_columns()).then_some(Goal::EmptyColumn)
        }
    }

    fn place(&self) -> Option<Reason> {
        let (Move::Transfer { to: Target::Column(to), count, .. }, view) = self.hints.first()?
        else {
            return None;
        };
        let head = view.under(Source::Column(*to), count - 1)?;
        head.card().filter(|_| !self.start.takes(*to, head)).map(Reason::MakesPlace)
    }
}

//! Says why a move is advised. Every reason is read from the cards, so it is true.

use super::policy::{Policy, naturalness};
use crate::ai::cards::Face;
use crate::ai::view::View;
use crate::rules::{Card, Column, Move, Source, Target};

/// What an advised move achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// No moves on the table would turn a card, play the waste or add to a foundation.
    NothingButStock,
    PrefersStock,
    /// For turning the stock when that is not the best move.
    ShowsNewCard,
    /// Turning the stock leaves out the obvious move of `card`, which would cover `parent`. A
    /// `rival` that is not yet home or in a column fits there too.
    KeepsParent {
        card: Card,
        parent: Card,
        rival: Card,
    },
    /// The same, for a move that would send home a card that `child` fits on.
    KeepsInPlay {
        card: Card,
        child: Card,
    },
    /// The obvious move is of this card in a column, and is still there after the next card.
    CanWait(Card),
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
                Self::against_the_obvious(view).unwrap_or(Self::PrefersStock)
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

impl Reason {
    /// What turning the stock keeps, which the move that a player would think of first gives up.
    fn against_the_obvious(view: &View) -> Option<Self> {
        let moves = view.candidates().into_iter().map(|candidate| candidate.mv);
        let obvious = moves.filter(|&mv| naturalness(view, mv) > 0.0);
        let Move::Transfer { from, to, count } =
            obvious.max_by(|&a, &b| naturalness(view, a).total_cmp(&naturalness(view, b)))?
        else {
            return None;
        };
        let (rule, head) = (view.rule(), view.under(from, count - 1)?);
        let card = head.card()?;
        let buried = view.waste.iter().rev().skip(usize::from(from == Source::Waste)).copied();
        let mut homeless = buried.chain(view.unseen());
        let kept = match to {
            Target::Column(column) => {
                let parent = *view.columns[column.index()].last()?;
                let rival = homeless.find(|&face| face != head && rule.builds(face, parent));
                rival.and_then(|rival| {
                    Some(Self::KeepsParent { card, parent: parent.card()?, rival: rival.card()? })
                })
            }
            Target::Foundation => {
                let child = homeless
                    .find(|&face| rule.builds(face, head))
                    .filter(|_| from != Source::Waste);
                child.and_then(|child| Some(Self::KeepsInPlay { card, child: child.card()? }))
            }
        };
        kept.or((from != Source::Waste).then_some(Self::CanWait(card)))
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

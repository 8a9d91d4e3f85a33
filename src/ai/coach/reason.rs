//! Says why a move is advised. Every reason is read from the cards, so it is true.

use super::policy::{Policy, naturalness};
use crate::ai::cards::Face;
use crate::ai::gains::Gains;
use crate::ai::view::View;
use crate::rules::{Card, Column, Move, Source, Target};

/// What an advised move achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// No moves on the table would turn a card, play the waste or add to a foundation.
    NothingButStock,
    /// The only moves on the table that would be any use fill an empty column.
    KeepsGap,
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
    /// The same, for a move that would take the only foundation that is ready for the card's twin.
    KeepsFoundation(Card),
    /// The same, for a move that would bring a card from the waste to cover `parent`.
    KeepsUncovered {
        card: Card,
        parent: Card,
    },
    /// The same, for a move that would send the waste's card home. It can go once it is on top again.
    KeepsInWaste(Card),
    /// The obvious move is of this card in a column, and is still there after the next card.
    CanWait(Card),
    TurnsCard(Column),
    EmptiesColumn(Column),
    /// The next hints bring these about, through this move.
    Leads(Gains),
    /// No card can need this one on the table.
    Safe,
    /// The move uncovers this card, and a foundation is ready for it.
    FreesForFoundation(Card),
    /// The foundation is then ready for this card, which is in view.
    OpensFoundation(Card),
    /// There is then less on this card, for which a foundation is ready.
    DigsTowards(Card),
    /// There is then less on a face-down card.
    NearerHidden(Column),
    /// There is then less in a column that has no face-down card.
    NearerEmpty(Column),
    /// The next turn of the stock would have covered the card.
    SavesFromWaste,
    /// The stock is empty, and the waste has one card fewer.
    ShortensWaste,
}

impl Reason {
    /// The best thing to say for a legal move. It never just repeats the move, which the hint shows.
    pub(super) fn of(mv: Move, view: &View, policy: &mut Policy) -> Option<Self> {
        let Move::Transfer { from, to, count } = mv else {
            return Some(if view.candidates().is_empty() {
                Self::NothingButStock
            } else {
                Self::against_the_obvious(view).unwrap_or_else(|| Self::against_the_rest(view))
            });
        };
        let under = view.under(from, count);
        match (from, under) {
            (Source::Column(column), Some(Face::DOWN)) => return Some(Self::TurnsCard(column)),
            (Source::Column(column), None) => return Some(Self::EmptiesColumn(column)),
            _ => {}
        }
        let (after, gains) = (view.after(mv), Gains::of(view, &sure_line(mv, view, policy)));
        if !gains.is_empty() {
            return Some(Self::Leads(gains));
        }
        let freed = under.filter(|&under| after.can_go_home(under)).and_then(Face::card);
        if let Some(freed) = freed {
            return Some(Self::FreesForFoundation(freed));
        }
        let head = view.under(from, count - 1)?;
        if to == Target::Foundation {
            if view.foundations.safe(view.variant).contains(head) {
                return Some(Self::Safe);
            }
            let next = Face::new(head.rank() + 1, head.suit());
            let is_in_view = Source::all().any(|source| after.pile(source).contains(&next));
            if is_in_view
                && !view.can_go_home(next)
                && let Some(next) = next.card()
            {
                return Some(Self::OpensFoundation(next));
            }
        }
        Self::by_what_is_under(from, &after)
    }

    fn by_what_is_under(from: Source, after: &View) -> Option<Self> {
        /// A card that lies deeper is no reason for a move.
        const WITHIN_REACH: usize = 5;
        let near = after.pile(from).iter().rev().take(WITHIN_REACH);
        let wanted =
            near.take_while(|&&face| face != Face::DOWN).find(|&&face| after.can_go_home(face));
        Some(match (wanted, from) {
            (Some(wanted), _) => Self::DigsTowards(wanted.card()?),
            (None, Source::Waste) if after.stock > 0 => Self::SavesFromWaste,
            (None, Source::Waste) => Self::ShortensWaste,
            (None, Source::Column(column)) if after.pile(from).contains(&Face::DOWN) => {
                Self::NearerHidden(column)
            }
            (None, Source::Column(column)) => Self::NearerEmpty(column),
        })
    }

    /// Where no move is obvious, the others either fill an empty column or only shift a run.
    fn against_the_rest(view: &View) -> Self {
        let mut shifts = view.candidates().into_iter().filter_map(|candidate| match candidate.mv {
            Move::Transfer { from, to: Target::Column(to), count }
                if !view.columns[to.index()].is_empty() =>
            {
                view.under(from, count - 1)?.card()
            }
            _ => None,
        });
        shifts.next().map_or(Self::KeepsGap, Self::CanWait)
    }

    /// What turning the stock keeps, which the move that a player would think of first gives up.
    fn against_the_obvious(view: &View) -> Option<Self> {
        let moves = view.candidates().into_iter().map(|candidate| candidate.mv);
        let obvious = moves
            .filter(|&mv| naturalness(view, mv) > 0.0)
            .max_by(|&a, &b| naturalness(view, a).total_cmp(&naturalness(view, b)))?;
        let Move::Transfer { from, to, count } = obvious else { return None };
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
                let child = homeless.find(|&face| rule.builds(face, head)).and_then(Face::card);
                match child {
                    _ if view.copies_home(head) == 0 && !view.after(obvious).can_go_home(head) => {
                        Some(Self::KeepsFoundation(card))
                    }
                    Some(child) if from != Source::Waste => Some(Self::KeepsInPlay { card, child }),
                    _ => None,
                }
            }
        };
        kept.or(Some(match (from, to) {
            (Source::Column(_), _) => Self::CanWait(card),
            (Source::Waste, Target::Foundation) => Self::KeepsInWaste(card),
            (Source::Waste, Target::Column(column)) => {
                Self::KeepsUncovered { card, parent: view.columns[column.index()].last()?.card()? }
            }
        }))
    }
}

/// A move, and the hints that are sure to follow it, so that they keep any promise made for it.
fn sure_line(first: Move, start: &View, policy: &mut Policy) -> Vec<Move> {
    const LONGEST: usize = 4;
    let (mut view, mut line) = (start.after(first), vec![first]);
    while line.len() < LONGEST
        && view.turning().is_none()
        && let Some(mv) = policy.foresee(&view)
        && mv != Move::Draw
    {
        view.play(mv);
        line.push(mv);
    }
    line
}

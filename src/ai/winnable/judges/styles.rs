//! Rules of thumb, as the order in which a player prefers the kinds of move.

use crate::ai::cards::Face;
use crate::ai::view::{Candidate, View};
use crate::rules::{Move, Source, Target};

/// What a move is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    GoHome,
    TurnACard,
    EmptyAColumn,
    Uncover,
    PlayTheWaste,
    /// Parts a run to free a card for a foundation.
    Split,
    // The same, into an empty column.
    TurnIntoGap,
    UncoverIntoGap,
    WasteIntoGap,
    SplitIntoGap,
    Draw,
}

use Purpose::*;

/// The best liked first. What comes after [`Draw`] waits until the stock is empty.
pub type Style = [Purpose; 11];

#[rustfmt::skip]
pub const STYLES: [Style; 7] = [
    // Sends everything home, and makes every move that there is.
    [GoHome, TurnACard, EmptyAColumn, Uncover, PlayTheWaste, Split, TurnIntoGap, UncoverIntoGap, WasteIntoGap, SplitIntoGap, Draw],
    // Keeps the waste short.
    [GoHome, PlayTheWaste, TurnACard, EmptyAColumn, Uncover, WasteIntoGap, TurnIntoGap, Split, UncoverIntoGap, Draw, SplitIntoGap],
    // Builds first, and sends home what is left.
    [TurnACard, EmptyAColumn, PlayTheWaste, Uncover, GoHome, Split, TurnIntoGap, WasteIntoGap, UncoverIntoGap, SplitIntoGap, Draw],
    // Digs for the hidden cards at any price.
    [TurnACard, TurnIntoGap, GoHome, Uncover, EmptyAColumn, UncoverIntoGap, PlayTheWaste, Split, WasteIntoGap, Draw, SplitIntoGap],
    // Attends to the columns first, and spends an empty one only on them.
    [GoHome, TurnACard, Uncover, EmptyAColumn, Split, TurnIntoGap, PlayTheWaste, UncoverIntoGap, SplitIntoGap, Draw, WasteIntoGap],
    // Would rather fill an empty column from the waste than from another column.
    [GoHome, PlayTheWaste, TurnACard, EmptyAColumn, Uncover, Split, WasteIntoGap, TurnIntoGap, Draw, UncoverIntoGap, SplitIntoGap],
    // Never parts a run while the stock lasts.
    [GoHome, TurnACard, PlayTheWaste, EmptyAColumn, Uncover, TurnIntoGap, WasteIntoGap, UncoverIntoGap, Draw, Split, SplitIntoGap],
];

impl Purpose {
    pub fn of(Candidate { mv, then }: Candidate, view: &View) -> Self {
        let Move::Transfer { from, to, count } = mv else { return Draw };
        let Target::Column(to) = to else { return GoHome };
        let [onto_parent, into_gap] = match view.under(from, count) {
            _ if from == Source::Waste => [PlayTheWaste, WasteIntoGap],
            _ if then.is_some() => [Split, SplitIntoGap],
            Some(Face::DOWN) => [TurnACard, TurnIntoGap],
            Some(_) => [Uncover, UncoverIntoGap],
            None => [EmptyAColumn; 2],
        };
        if view.columns[to.index()].is_empty() { into_gap } else { onto_parent }
    }
}

//! Decides exactly whether anything but shuffling runs about is left.

use std::collections::{HashSet, VecDeque};

use super::{Column, Move, Position, Source, Suit, TableCard, Target};

impl Position {
    /// Searches every arrangement that moves between columns can reach for one step of progress.
    pub(super) fn is_stuck(&self) -> bool {
        if !self.stock().is_empty() {
            return false;
        }
        let mut seen = HashSet::from([self.arrangement()]);
        let mut queue = VecDeque::from([self.clone()]);
        while let Some(position) = queue.pop_front() {
            let moves = position.legal_moves();
            if moves.iter().any(|&mv| position.is_progress(mv)) {
                return false;
            }
            let useful = moves.into_iter().filter(|&mv| !position.is_idle_split(mv));
            let reached = useful.filter_map(|mv| position.after(mv).ok());
            queue.extend(reached.filter(|next| seen.insert(next.arrangement())));
        }
        true
    }

    /// Whether a legal move uncovers a face-down card.
    pub fn turns_a_card(&self, mv: Move) -> bool {
        let Move::Transfer { from, count, .. } = mv else {
            return false;
        };
        self.pile(from).iter().rev().nth(count.into()).is_some_and(|under| !under.face_up)
    }

    /// Parting a run frees one parent by using up an equal place, so it is of use only if that
    /// parent can go home. Following every such move took seconds in Breakwater.
    fn is_idle_split(&self, mv: Move) -> bool {
        let Move::Transfer { from, count, .. } = mv else { return false };
        let parent = self.pile(from).iter().rev().nth(count.into());
        count < self.run_length(from)
            && parent.is_some_and(|parent| self.foundation_for(parent.card).is_none())
    }

    fn is_progress(&self, mv: Move) -> bool {
        let between_columns =
            matches!(mv, Move::Transfer { from: Source::Column(_), to: Target::Column(_), .. });
        !between_columns || self.turns_a_card(mv)
    }

    /// The columns in any order, with cards that behave alike made equal. Without that merging,
    /// Breakwater's runs could be rearranged in billions of ways that make no difference.
    fn arrangement(&self) -> [Vec<Option<Behaviour>>; 7] {
        let mut columns = Column::ALL.map(|column| {
            self.column(column).iter().map(|held| self.behaviour(held)).collect::<Vec<_>>()
        });
        columns.sort_unstable();
        columns
    }

    fn behaviour(&self, held: &TableCard) -> Option<Behaviour> {
        let building = self.variant().rules().building;
        held.face_up.then(|| Behaviour {
            rank: held.card.rank().number(),
            parents: Suit::ALL.map(|parent| building.allows(held.card.suit(), parent)),
            can_go_home: self.foundation_for(held.card).is_some(),
        })
    }
}

/// All that matters about a face-up card until progress is made.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Behaviour {
    rank: u8,
    /// For each suit, whether the card builds on it.
    parents: [bool; 4],
    can_go_home: bool,
}

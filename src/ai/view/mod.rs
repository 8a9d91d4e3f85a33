//! What the player can see of a position.

mod candidates;
mod face_stack;
mod hidden;

pub(super) use self::candidates::Candidate;
use self::face_stack::{ColumnPile, LongPile};
pub(super) use self::hidden::Hidden;
use crate::ai::cards::{BuildRule, Face, Foundations};
use crate::rules::{CARD_COUNT, Column, Move, Position, Source, Target, Variant};

pub(in crate::ai) const COLUMNS: usize = Column::ALL.len();

/// A position as the player knows it. Face-down cards have no identity here, and the stock is only
/// a count, so nothing that is given a view can peek.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub(in crate::ai) variant: Variant,
    /// Inside a search, a face-down card on top is one that is about to turn.
    pub(in crate::ai) columns: [ColumnPile; COLUMNS],
    pub(in crate::ai) waste: LongPile,
    pub(in crate::ai) foundations: Foundations,
    pub(in crate::ai) stock: u8,
}

impl View {
    pub fn of(position: &Position) -> Self {
        Self {
            variant: position.variant(),
            columns: Column::ALL
                .map(|column| position.column(column).iter().map(Face::from).collect()),
            waste: position.waste().iter().map(Face::from).collect(),
            foundations: Foundations::of(position),
            stock: position.stock().len() as u8,
        }
    }

    pub(in crate::ai) fn rule(&self) -> BuildRule {
        BuildRule::of(self.variant)
    }

    pub(in crate::ai) fn pile(&self, source: Source) -> &[Face] {
        match source {
            Source::Column(column) => &self.columns[column.index()],
            Source::Waste => &self.waste,
        }
    }

    /// The card that lifting `count` cards from a pile uncovers.
    pub(in crate::ai) fn under(&self, source: Source, count: u8) -> Option<Face> {
        self.pile(source).iter().rev().nth(count.into()).copied()
    }

    pub(in crate::ai) fn cards_home(&self) -> usize {
        self.foundations.count()
    }

    /// The cards that are neither home nor built on a parent. It is 0 only when the game is won.
    pub(in crate::ai) fn disorder(&self) -> usize {
        let pairs = self.columns.iter().flat_map(|pile| pile.windows(2));
        let built = pairs.filter(|pair| self.rule().builds(pair[1], pair[0])).count();
        CARD_COUNT - self.cards_home() - built
    }

    pub(in crate::ai) fn is_won(&self) -> bool {
        self.cards_home() == CARD_COUNT
    }

    pub(in crate::ai) fn can_go_home(&self, face: Face) -> bool {
        self.foundations.accept(face)
    }

    pub(in crate::ai) fn copies_home(&self, face: Face) -> u8 {
        let [high, low] = self.foundations.0[face.suit()];
        u8::from(high >= face.rank()) + u8::from(low >= face.rank())
    }

    /// The column whose top card is about to turn.
    pub(in crate::ai) fn turning(&self) -> Option<usize> {
        self.columns.iter().position(|pile| pile.last() == Some(&Face::DOWN))
    }

    /// The cards that are face down or in the stock, in the order of an unshuffled pack.
    pub(in crate::ai) fn unseen(&self) -> Vec<Face> {
        let mut seen = [0; Face::LIMIT];
        for face in Source::all().flat_map(|source| self.pile(source)) {
            seen[face.index()] += 1;
        }
        let copies = |face: Face| 2 - seen[face.index()] - self.copies_home(face);
        Face::all().flat_map(|face| std::iter::repeat_n(face, copies(face).into())).collect()
    }

    pub(in crate::ai) fn empty_columns(&self) -> usize {
        self.columns.iter().filter(|pile| pile.is_empty()).count()
    }

    /// The view that [`Self::play`] would leave.
    pub(in crate::ai) fn after(&self, mv: Move) -> Self {
        let mut next = self.clone();
        next.play(mv);
        next
    }

    /// Plays a legal move, short of showing the card that it turns.
    pub(in crate::ai) fn play(&mut self, mv: Move) {
        let Move::Transfer { from, to, count } = mv else {
            return;
        };
        for depth in (0..count).rev() {
            match (self.under(from, depth), to) {
                (Some(face), Target::Column(column)) => self.columns[column.index()].push(face),
                (Some(face), Target::Foundation) => self.foundations.add(face),
                (None, _) => {}
            }
        }
        for _ in 0..count {
            match from {
                Source::Column(column) => self.columns[column.index()].pop(),
                Source::Waste => self.waste.pop(),
            };
        }
    }

    /// Tells apart the views that one search can reach, whatever the order of their columns.
    pub(in crate::ai) fn fingerprint(&self) -> u64 {
        let columns = self.columns.iter().map(ColumnPile::fingerprint);
        columns.fold(self.waste.len() as u64, u64::wrapping_add)
    }
}

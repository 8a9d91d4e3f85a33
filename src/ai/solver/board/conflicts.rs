//! What a proof of a loss depends on, so that the prover can backjump.
//!
//! A step harms only by what it uses up: a place, or a foundation that the card's twin wanted. If
//! the proof that it loses never lacked those, it would have lost with them too. Then leaving the
//! step out cannot win either, and the other steps need no search.

use std::ops::BitOrAssign;

use super::{Board, Step};
use crate::ai::cards::{Face, Faces, Groups};
use crate::ai::solver::fixed_cards::{COLUMNS, FixedCards};

/// What some boards lacked. With more of anything else, they would allow just the same steps.
#[derive(Clone, Copy, Debug)]
pub struct Conflicts {
    /// Groups that had no place, or had to fill an empty column.
    pub places: Groups,
    /// Faces that could move, but that no foundation wanted.
    pub homes: Faces,
}

impl Conflicts {
    pub const NONE: Self = Self { places: Groups::NONE, homes: Faces::NONE };

    pub fn overlap(self, other: Self) -> bool {
        self.places.overlap(other.places) || !self.homes.and(other.homes).is_empty()
    }
}

impl BitOrAssign for Conflicts {
    fn bitor_assign(&mut self, other: Self) {
        *self = Self { places: self.places.or(other.places), homes: self.homes.or(other.homes) };
    }
}

impl Board {
    /// What a legal step takes from the other cards.
    pub fn used_up_by(&self, fixed: &FixedCards, step: Step) -> Conflicts {
        let (face, mut used) = (self.face_moved_by(fixed, step), Conflicts::NONE);
        if let Step::ColumnBuild(_) | Step::TalonBuild(_) = step {
            used.places.insert(fixed.rule.group(face));
            return used;
        }
        used.places.insert(fixed.rule.children(face));
        // Two loose twins are alike, so it cannot matter which goes.
        if step != Step::LooseHome(face) || !self.places.loose().twice.contains(face) {
            used.homes.insert(face);
        }
        used
    }

    /// What forbids the table steps that [`Self::table_steps`] does not offer.
    pub fn table_conflicts(&self, fixed: &FixedCards) -> Conflicts {
        let (wanted, mut uncovered) = (self.foundations.wanted(), self.places.loose().once);
        let mut lacked =
            Conflicts { places: self.places.shortfalls(), homes: uncovered.without(wanted) };
        for face in (0..COLUMNS).filter_map(|column| self.top_fixed(fixed, column)) {
            lacked |= self.card_conflicts(fixed, face);
            uncovered.insert(face);
        }
        for face in uncovered.and(wanted).iter() {
            if !self.places.can_uncover(fixed.rule, face) {
                lacked.places.insert(fixed.rule.children(face));
            }
        }
        lacked
    }

    /// What keeps a card that can be reached from being built, or from going home.
    pub fn card_conflicts(&self, fixed: &FixedCards, face: Face) -> Conflicts {
        let (group, mut lacked) = (fixed.rule.group(face), Conflicts::NONE);
        if !self.places.has_place(fixed.rule, group) {
            lacked.places.insert(group);
        }
        if !self.foundations.accept(face) {
            lacked.homes.insert(face);
        }
        lacked
    }

    fn face_moved_by(&self, fixed: &FixedCards, step: Step) -> Face {
        match step {
            Step::ColumnBuild(column) | Step::ColumnHome(column) => {
                let column = usize::from(column);
                fixed.columns[column][self.height(column) - 1].face
            }
            Step::TalonBuild(index) | Step::TalonHome(index) => fixed.talon_card(index),
            Step::LooseHome(face) => face,
        }
    }
}

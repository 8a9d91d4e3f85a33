//! Says which literals make some loose cards lack a parent. Every one too many weakens a clause.

use super::counts::{Counts, Families};
use super::events::{Events, GOING_HOME, LEAVING, STRAIGHT, event_of, has_passed};
use crate::ai::cards::{Face, ones};
use crate::ai::solver::cdcl::{Event, Lit};

/// The literals behind a [`Counts`]. An event takes before it gives: a card needs its place as it
/// leaves and keeps it as it goes home, and it is no parent as it goes home.
#[derive(Clone, Copy)]
pub struct Facts<'a> {
    pub events: &'a Events,
    pub event: Event,
}

fn has(faces: u64, face: usize) -> bool {
    faces >> face & 1 == 1
}

impl Facts<'_> {
    fn is_own(self, word: usize, face: usize) -> bool {
        event_of(word, Face::from_index(face)) == self.event
    }

    pub fn left(self, face: usize, copy: usize) -> Lit {
        if self.is_own(LEAVING + copy, face) {
            return !self.event.flag(STRAIGHT);
        }
        has_passed(self.events.twins[face][copy].leaves, self.event)
    }

    pub fn covered(self, face: usize, copy: usize) -> Lit {
        let uncovered = self.events.twins[face][copy].uncovered;
        if self.is_own(LEAVING + copy, face) && uncovered != Some(self.event) {
            return self.event.flag(STRAIGHT);
        }
        !has_passed(uncovered, self.event)
    }

    pub fn staying(self, face: usize, copy: usize) -> Lit {
        !has_passed(self.events.homes[face][copy], self.event)
    }

    pub fn gone(self, face: usize, copy: usize) -> Lit {
        if self.is_own(GOING_HOME + copy, face) { Lit::TRUE } else { !self.staying(face, copy) }
    }

    /// Adds why so many `cards` among the `short` faces lack a parent.
    pub fn explain(
        self,
        mut short: u64,
        mut cards: usize,
        counts: &Counts,
        families: &Families,
        reason: &mut Vec<Lit>,
    ) {
        let (loose, present) = (counts.loose(), counts.parents());
        let count =
            |[one, two]: [u64; 2], face| usize::from(has(one, face)) + usize::from(has(two, face));
        while cards > 0
            && let Some(face) = ones(short).next()
        {
            let (children, parents) = families.group(face);
            let mut places = 0;
            for parent in ones(parents) {
                places += count(present, parent);
                self.explain_lack(parent, 2 - count(present, parent), counts, reason);
            }
            let mut named = 0;
            for child in ones(children & loose[0]) {
                let copies = count(loose, child).min(places + cards - named);
                named += copies;
                self.explain_loose(child, copies, counts, reason);
            }
            (cards, short) = (cards - (named - places), short & !children);
        }
    }

    fn explain_lack(self, face: usize, copies: usize, counts: &Counts, reason: &mut Vec<Lit>) {
        if has(counts.gone[1], face) {
            return reason.push(self.gone(face, 1));
        }
        let covered = (0..2)
            .filter(|&copy| has(counts.covered[copy], face))
            .map(|copy| self.covered(face, copy));
        reason.extend(
            covered.chain(has(counts.gone[0], face).then(|| self.gone(face, 0))).take(copies),
        );
    }

    fn explain_loose(self, face: usize, copies: usize, counts: &Counts, reason: &mut Vec<Lit>) {
        if copies > 0 {
            let at_home = usize::from(!has(counts.staying[0], face));
            let left = (0..2)
                .filter(|&copy| has(counts.left[copy], face))
                .map(|copy| self.left(face, copy));
            reason.extend(left.take(copies + at_home).chain([self.staying(face, at_home)]));
        }
    }
}

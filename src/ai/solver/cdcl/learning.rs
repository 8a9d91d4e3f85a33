//! Turns a conflict into a clause that rules it out for good. Every literal here is a false one.

use std::collections::BinaryHeap;

use super::activity::Activity;
use super::clauses::Clauses;
use super::events::{Event, Lit};
use super::trail::{Conflict, Order, Reason, Rows};

/// How far back a literal's reasons are followed, to see whether the clause needs it.
const DEEPEST: u32 = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Seen {
    No,
    /// It is in the clause, or follows from literals that are.
    Implied,
    Needed,
}

pub(super) struct Learner {
    /// The latest. Its first literal is the one to make true, and its second has the highest level of the rest.
    pub clause: Vec<Lit>,
    /// Those of the conflict's own level, the latest first.
    open: BinaryHeap<(u32, u8, u8)>,
    seen: Vec<Seen>,
    marked: Vec<Lit>,
    /// For each level, whether the clause has a literal of it.
    levels: Vec<bool>,
}

impl Default for Learner {
    fn default() -> Self {
        Self {
            clause: Vec::new(),
            open: BinaryHeap::new(),
            seen: vec![Seen::No; Lit::COUNT],
            marked: Vec::new(),
            levels: Vec::new(),
        }
    }
}

impl Learner {
    /// Resolves as far as the first literal that the conflict must pass through. Returns the level
    /// to go back to and how many levels the clause spans, unless the conflict owes nothing to a choice.
    pub fn analyse(
        &mut self,
        Conflict(lit, mut reason): Conflict,
        order: &Order,
        clauses: &mut Clauses,
        activity: &mut Activity,
    ) -> Option<(u16, u32)> {
        let levels =
            clauses.causes(&reason, order).iter().chain([&lit]).map(|&lit| order.level_of(!lit));
        let level = levels.max().filter(|&level| level > 0)?;
        self.clause.clear();
        self.clause.push(Lit::FALSE);
        self.take_in(&[lit], level, order);
        loop {
            clauses.note_use(reason);
            self.take_in(clauses.causes(&reason, order), level, order);
            let (_, first, second) = self.open.pop()?;
            self.clause[0] = Lit(Event(first), Event(second));
            if self.open.is_empty() {
                break;
            }
            reason = order.reason_for(!self.clause[0]);
        }
        activity.bump(&self.marked);
        let glue = self.shorten(order, clauses);
        for lit in self.marked.drain(..) {
            self.seen[lit.index()] = Seen::No;
        }
        let Some(highest) =
            (1..self.clause.len()).max_by_key(|&place| order.level_of(!self.clause[place]))
        else {
            return Some((0, glue));
        };
        self.clause.swap(1, highest);
        Some((order.level_of(!self.clause[1]), glue))
    }

    fn take_in(&mut self, lits: &[Lit], level: u16, order: &Order) {
        for &lit in lits {
            if self.seen[lit.index()] == Seen::No && order.level_of(!lit) > 0 {
                self.see(lit, Seen::Implied);
                if order.level_of(!lit) == level {
                    self.open.push((order.time_of(!lit), lit.0.0, lit.1.0));
                } else {
                    self.clause.push(lit);
                }
            }
        }
    }

    fn see(&mut self, lit: Lit, how: Seen) {
        self.seen[lit.index()] = how;
        self.marked.push(lit);
    }

    /// Leaves out the literals that the others imply. Returns the glue.
    fn shorten(&mut self, order: &Order, clauses: &Clauses) -> u32 {
        self.levels.clear();
        self.levels.resize(usize::from(order.level()) + 1, false);
        let mut glue = 0;
        for &lit in &self.clause[1..] {
            glue += u32::from(!std::mem::replace(
                &mut self.levels[usize::from(order.level_of(!lit))],
                true,
            ));
        }
        let mut clause = std::mem::take(&mut self.clause);
        let first = clause[0];
        clause.retain(|&lit| lit == first || !self.follows(lit, 0, order, clauses));
        drop_the_stronger(&mut clause, order.facts());
        self.clause = clause;
        glue
    }

    fn follows(&mut self, lit: Lit, depth: u32, order: &Order, clauses: &Clauses) -> bool {
        let reason = order.reason_for(!lit);
        if matches!(reason, Reason::Choice) || depth > DEEPEST {
            return false;
        }
        clauses.causes(&reason, order).iter().all(|&cause| {
            match (self.seen[cause.index()], order.level_of(!cause)) {
                (Seen::Implied, _) | (_, 0) => true,
                (Seen::Needed, _) => false,
                (Seen::No, level) => {
                    let follows = self.levels[usize::from(level)]
                        && self.follows(cause, depth + 1, order, clauses);
                    self.see(cause, if follows { Seen::Implied } else { Seen::Needed });
                    follows
                }
            }
        })
    }
}

/// "A before b" adds nothing to a clause that has a literal which the `facts` make it imply.
fn drop_the_stronger(clause: &mut Vec<Lit>, facts: &Rows) {
    let is_in_order = |first: Event, second: Event| {
        first.is_real() && second.is_real() && (first == second || facts[first.index()].has(second))
    };
    let mut place = 1;
    while let Some(&lit) = clause.get(place) {
        let is_weaker = |&other: &Lit| {
            other != lit && is_in_order(other.0, lit.0) && is_in_order(lit.1, other.1)
        };
        if clause.iter().any(is_weaker) {
            clause.swap_remove(place);
        } else {
            place += 1;
        }
    }
}

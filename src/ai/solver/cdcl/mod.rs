//! Conflict-driven clause learning (CDCL) for an order of events. It knows nothing of cards.
//!
//! A general solver gives a value to each of some 20,000 "a before b" variables in turn. Here the
//! order is rows of bits, which one new edge closes under transitivity a word at a time, and an
//! implied pair costs nothing more unless a clause is watching it.

mod activity;
mod clauses;
mod events;
mod learning;
#[cfg(test)]
mod tests;
mod trail;

use self::activity::Activity;
use self::clauses::Clauses;
pub use self::events::{Event, EventSet, Flag, Lit};
use self::learning::Learner;
use self::trail::Reason;
pub use self::trail::{Conflict, Order};

/// Conflicts between restarts, at the least.
const SHORTEST_RUN: u64 = 10;

/// Implies what would take too many clauses.
pub trait Propagator {
    /// More is known of the `changed` events. It must find any conflict in a complete order.
    fn propagate(&mut self, changed: EventSet, order: &mut Order) -> Result<(), Conflict>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Ordered,
    Impossible,
    /// The work that it was given is done. It can go on from here.
    Paused,
}

pub struct Solver<P> {
    propagator: P,
    order: Order,
    clauses: Clauses,
    activity: Activity,
    learner: Learner,
    is_refuted: bool,
    conflicts: u64,
    last_restart: u64,
    /// The mean glue of the latest few clauses, and of the latest few thousand.
    glue: [f32; 2],
}

impl<P: Propagator> Solver<P> {
    /// The first guess is the order in which the `events` are given, with no flag set.
    pub fn new(events: &[Event], propagator: P) -> Self {
        Self {
            propagator,
            order: Order::of(events.iter().copied().collect()),
            clauses: Clauses::default(),
            activity: Activity::of(events),
            learner: Learner::default(),
            is_refuted: false,
            conflicts: 0,
            last_restart: 0,
            glue: [0.0; 2],
        }
    }

    pub fn order(&self) -> &Order {
        &self.order
    }

    /// A count of the steps taken so far, which is the same on every machine.
    pub fn work(&self) -> u64 {
        self.order.steps + self.clauses.visits
    }

    /// At least one of `lits` must be true.
    pub fn add_clause(&mut self, lits: &[Lit]) {
        self.restart();
        let mut open: Vec<Lit> = Vec::new();
        for &lit in lits {
            if self.order.holds(lit) || open.contains(&!lit) {
                return;
            } else if !self.order.holds(!lit) && !open.contains(&lit) {
                open.push(lit);
            }
        }
        match open[..] {
            [] => self.is_refuted = true,
            [only] => self.order.assign(only, Reason::Choice),
            _ => drop(self.clauses.add(&open, None, &mut self.order)),
        }
    }

    /// Searches until its [`Self::work`] reaches `limit`.
    pub fn solve(&mut self, limit: u64) -> Outcome {
        while !self.is_refuted {
            if let Err(conflict) = self.propagate() {
                self.learn(conflict);
            } else if self.work() >= limit {
                return Outcome::Paused;
            } else if self.is_restart_due() {
                self.restart();
                self.clauses.forget_if_due(self.conflicts, &mut self.order);
            } else if let Some(lit) = self.activity.choose(&self.order) {
                self.order.choose(lit);
            } else {
                return Outcome::Ordered;
            }
        }
        Outcome::Impossible
    }

    fn propagate(&mut self) -> Result<(), Conflict> {
        loop {
            while let Some(lit) = self.order.take_news() {
                self.clauses.propagate(lit, &mut self.order)?;
            }
            let changed = self.order.take_changed();
            if changed.is_empty() {
                return Ok(());
            }
            self.propagator.propagate(changed, &mut self.order)?;
        }
    }

    fn learn(&mut self, conflict: Conflict) {
        self.conflicts += 1;
        let Some((level, glue)) =
            self.learner.analyse(conflict, &self.order, &mut self.clauses, &mut self.activity)
        else {
            self.is_refuted = true;
            return;
        };
        for (mean, span) in self.glue.iter_mut().zip([32.0, 4096.0]) {
            *mean += (glue as f32 - *mean) / span;
        }
        self.go_back_to(level);
        let clause = &self.learner.clause;
        let reason = if clause.len() == 1 {
            Reason::Choice
        } else {
            self.clauses.add(clause, Some(glue), &mut self.order)
        };
        self.order.assign(clause[0], reason);
    }

    /// It is, when the latest clauses have been worse than usual.
    fn is_restart_due(&self) -> bool {
        self.conflicts >= self.last_restart + SHORTEST_RUN && self.glue[0] > self.glue[1]
    }

    fn restart(&mut self) {
        self.last_restart = self.conflicts;
        self.go_back_to(0);
    }

    fn go_back_to(&mut self, level: u16) {
        if level < self.order.level() {
            self.activity.remember_values(&self.order);
            self.order.go_back_to(level);
            self.activity.go_back_to(level, &self.order);
        }
    }
}

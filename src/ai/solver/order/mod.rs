//! Searches for an order of the events that win a game, and learns a clause from each dead end.
//!
//! A search of boards meets one dead end again under every order of unrelated moves. This one
//! meets it once. `docs/solver.md` has the model.

mod counts;
mod events;
mod places;
mod reasons;
mod rules;
mod schedule;
#[cfg(test)]
mod tests;

pub(super) use self::events::Events;
use self::places::Places;
use self::rules::Clauses;
pub(super) use self::schedule::Guess;
use self::schedule::steps_of;
use super::budget::{Budget, Stopped};
use super::fixed_cards::FixedCards;
use super::verdict::Proof;
use crate::ai::solver::cdcl::{Outcome, Solver};

/// Steps of the search that take about as long as one board does.
const STEPS_IN_A_BOARD: u64 = 30;
const BOARDS_BETWEEN_LOOKS: u64 = 1000;

pub(super) struct OrderSearch<'a> {
    fixed: &'a FixedCards,
    events: &'a Events,
    solver: Solver<Places<'a>>,
}

impl<'a> OrderSearch<'a> {
    pub fn new(fixed: &'a FixedCards, events: &'a Events, guess: Guess) -> Self {
        Self::with(fixed, events, guess, Places::new(events, fixed.rule))
    }

    fn with(fixed: &'a FixedCards, events: &'a Events, guess: Guess, places: Places<'a>) -> Self {
        let mut solver = Solver::new(&guess.sequence(events), places);
        for clause in Clauses::of(events, fixed.waste_len).0 {
            solver.add_clause(&clause);
        }
        Self { fixed, events, solver }
    }

    /// Goes on from where it last stopped.
    pub fn run(&mut self, budget: &mut Budget) -> Result<Proof, Stopped> {
        loop {
            let start = self.solver.work();
            let outcome = self.solver.solve(start + BOARDS_BETWEEN_LOOKS * STEPS_IN_A_BOARD);
            let paid = budget.spend_many((self.solver.work() - start) / STEPS_IN_A_BOARD);
            match outcome {
                Outcome::Impossible => return Ok(Proof::Loss),
                Outcome::Ordered => {
                    return Ok(Proof::Win(steps_of(self.solver.order(), self.fixed, self.events)));
                }
                Outcome::Paused => paid?,
            }
        }
    }
}

//! Exhaustive depth-first search with backjumping: the only source of "unwinnable".
//!
//! Where cards build by suit, taking a suit away only ever helps the others. So a board of
//! Interchange is lost if some of its suits cannot get home even with the table to themselves.

use super::board::{Board, Conflicts, Step};
use super::budget::{Budget, Stopped};
use super::fixed_cards::FixedCards;
use super::memo::{Memo, Outcome};
use crate::ai::cards::Suits;

/// Larger sets of suits cost too much to try at every board, so are tried only at the start.
const MOST_SUITS_EN_ROUTE: u32 = 2;

pub(super) enum Proof {
    Win(Vec<Step>),
    Loss,
}

/// The step that wins a board, or what the proof that none does lacked.
type Choice = Result<Step, Conflicts>;

pub(super) struct Prover<'a> {
    fixed: &'a FixedCards,
    /// The sets of suits that make an easier game, the smaller first.
    relaxations: Vec<Suits>,
    memo: Memo,
    /// The table steps of every board on the current path.
    pending: Vec<Step>,
}

impl<'a> Prover<'a> {
    pub(super) fn new(fixed: &'a FixedCards) -> Self {
        let by_suit = fixed.rule.keeps_suits_apart();
        let relaxations = if by_suit { Suits::all_sets() } else { Vec::new() };
        Self { fixed, relaxations, memo: Memo::new(), pending: Vec::new() }
    }

    /// Gives `turn` boards to each easier game, so that a hard one cannot hide a quick proof, and
    /// to the whole game once those are won. The next attempt builds on what this one proved.
    pub(super) fn attempt(
        &mut self,
        turn: u64,
        budget: &mut Budget,
    ) -> Result<Option<Proof>, Stopped> {
        let start = Board::new(self.fixed);
        let in_play = start.foundations.suits_in_play();
        let mut undecided: Vec<Suits> = Vec::new();
        for kept in self.relaxations.clone() {
            let is_premature = undecided.iter().any(|fewer| fewer.is_proper_subset_of(kept));
            if is_premature || !kept.is_proper_subset_of(in_play) {
                continue;
            }
            let easier = start.keeping(self.fixed, kept);
            match budget.lend(turn, |budget| self.outcome(easier, budget))? {
                Some(Outcome::Won) => {}
                Some(Outcome::Lost(_)) => return Ok(Some(Proof::Loss)),
                None => undecided.push(kept),
            }
        }
        if !undecided.is_empty() {
            return Ok(None);
        }
        budget.lend(turn, |budget| self.prove(start, budget))
    }

    fn prove(&mut self, mut board: Board, budget: &mut Budget) -> Result<Proof, Stopped> {
        let mut line = Vec::new();
        while !board.is_won() {
            let step = match board.safe_step(self.fixed) {
                None => self.choose(&board, budget)?.ok(),
                safe => safe,
            };
            let Some(step) = step else { return Ok(Proof::Loss) };
            board.play(self.fixed, step);
            line.push(step);
        }
        Ok(Proof::Win(line))
    }

    fn outcome(&mut self, mut board: Board, budget: &mut Budget) -> Result<Outcome, Stopped> {
        budget.spend()?;
        while let Some(step) = board.safe_step(self.fixed) {
            board.play(self.fixed, step);
        }
        if board.is_won() {
            return Ok(Outcome::Won);
        }
        if let Some(known) = self.memo.get(&board) {
            return Ok(known);
        }
        let mut outcome = match board.draws_to_spare_a_column(self.fixed) {
            Ok(_) => self.outcome_with_fewer_suits(&board, budget)?,
            Err(lacked) => Outcome::Lost(lacked),
        };
        if let Outcome::Won = outcome {
            outcome = self.choose(&board, budget)?.map_or_else(Outcome::Lost, |_| Outcome::Won);
        }
        self.memo.insert(&board, outcome);
        self.memo.make_room(budget)?;
        Ok(outcome)
    }

    fn outcome_with_fewer_suits(
        &mut self,
        board: &Board,
        budget: &mut Budget,
    ) -> Result<Outcome, Stopped> {
        let in_play = board.foundations.suits_in_play();
        // By index, since the search borrows the whole prover.
        for index in 0..self.relaxations.len() {
            let kept = self.relaxations[index];
            if kept.is_proper_subset_of(in_play)
                && kept.len() <= MOST_SUITS_EN_ROUTE
                && let lost @ Outcome::Lost(_) =
                    self.outcome(board.keeping(self.fixed, kept), budget)?
            {
                return Ok(lost);
            }
        }
        Ok(Outcome::Won)
    }

    fn choose(&mut self, board: &Board, budget: &mut Budget) -> Result<Choice, Stopped> {
        let first = self.pending.len();
        board.table_steps(self.fixed, |step| self.pending.push(step));
        let choice = self.try_steps(board, first, budget);
        self.pending.truncate(first);
        choice
    }

    /// Tries the pending steps from `first` on, and then the talon's cards in their order.
    fn try_steps(
        &mut self,
        board: &Board,
        first: usize,
        budget: &mut Budget,
    ) -> Result<Choice, Stopped> {
        let (fixed, mut lacked) = (self.fixed, board.table_conflicts(self.fixed));
        for place in first..self.pending.len() {
            let step = self.pending[place];
            match self.outcome_after(board, step, budget)? {
                Outcome::Won => return Ok(Ok(step)),
                Outcome::Lost(why) if why.overlap(board.used_up_by(fixed, step)) => lacked |= why,
                Outcome::Lost(why) => return Ok(Err(why)),
            }
        }
        for index in board.talon.reachable() {
            for step in board.talon_steps(fixed, index) {
                let Outcome::Lost(why) = self.outcome_after(board, step, budget)? else {
                    return Ok(Ok(step));
                };
                lacked |= why;
                if !why.overlap(board.used_up_by(fixed, step)) {
                    // A step that turns the stock speaks only for the steps that turn it as far.
                    return Ok(Err(if board.talon.waste_top() == Some(index) {
                        why
                    } else {
                        lacked
                    }));
                }
            }
            lacked |= board.card_conflicts(fixed, fixed.talon_card(index));
        }
        Ok(Err(lacked))
    }

    fn outcome_after(
        &mut self,
        board: &Board,
        step: Step,
        budget: &mut Budget,
    ) -> Result<Outcome, Stopped> {
        let mut next = *board;
        next.play(self.fixed, step);
        self.outcome(next, budget)
    }
}

//! Exhaustive depth-first search: the only source of "unwinnable".
//!
//! Where cards build by suit, taking a suit away only ever helps the others. So a board of
//! Interchange is lost if some of its suits cannot get home even with the table to themselves.

use super::board::{Board, Step};
use super::budget::{Budget, Stopped};
use super::layout::Layout;
use super::memo::Memo;
use crate::ai::cards::Suits;
use crate::rules::Variant;

/// Larger sets of suits cost too much to try at every board, so are tried only at the start.
const MOST_SUITS_EN_ROUTE: u32 = 2;

pub(super) enum Proof {
    Win(Vec<Step>),
    Loss,
}

pub(super) struct Prover<'a> {
    layout: &'a Layout,
    /// The sets of suits that make an easier game, the smaller first.
    relaxations: Vec<Suits>,
    memo: Memo,
    /// The steps of every board on the current path.
    pending: Vec<Step>,
}

impl<'a> Prover<'a> {
    pub(super) fn new(layout: &'a Layout) -> Self {
        let by_suit = layout.variant == Variant::Interchange;
        let relaxations = if by_suit { Suits::all_sets() } else { Vec::new() };
        Self { layout, relaxations, memo: Memo::new(), pending: Vec::new() }
    }

    /// Gives `turn` boards to each easier game, so that a hard one cannot hide a quick proof, and
    /// to the whole game once those are won. The next attempt builds on what this one proved.
    pub(super) fn attempt(
        &mut self,
        turn: u64,
        budget: &mut Budget,
    ) -> Result<Option<Proof>, Stopped> {
        let start = Board::new(self.layout);
        let in_play = start.foundations.suits_in_play();
        let mut undecided: Vec<Suits> = Vec::new();
        for kept in self.relaxations.clone() {
            let is_premature = undecided.iter().any(|fewer| fewer.is_proper_subset_of(kept));
            if is_premature || !kept.is_proper_subset_of(in_play) {
                continue;
            }
            let easier = start.keeping(self.layout, kept);
            match budget.lend(turn, |budget| self.can_win(easier, budget))? {
                Some(true) => {}
                Some(false) => return Ok(Some(Proof::Loss)),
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
            let step = match board.safe_step(self.layout) {
                None => self.winning_step(&board, budget)?,
                safe => safe,
            };
            let Some(step) = step else { return Ok(Proof::Loss) };
            board.play(self.layout, step);
            line.push(step);
        }
        Ok(Proof::Win(line))
    }

    fn can_win(&mut self, mut board: Board, budget: &mut Budget) -> Result<bool, Stopped> {
        budget.spend()?;
        while let Some(step) = board.safe_step(self.layout) {
            board.play(self.layout, step);
        }
        if board.is_won() {
            return Ok(true);
        }
        if let Some(known) = self.memo.get(&board) {
            return Ok(known);
        }
        let won = board.draws_to_spare_a_column(self.layout).is_some()
            && self.wins_with_fewer_suits(&board, budget)?
            && self.winning_step(&board, budget)?.is_some();
        self.memo.insert(&board, won);
        self.memo.make_room(budget)?;
        Ok(won)
    }

    fn wins_with_fewer_suits(
        &mut self,
        board: &Board,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        let in_play = board.foundations.suits_in_play();
        // By index, since the search borrows the whole prover.
        for index in 0..self.relaxations.len() {
            let kept = self.relaxations[index];
            if kept.is_proper_subset_of(in_play)
                && kept.len() <= MOST_SUITS_EN_ROUTE
                && !self.can_win(board.keeping(self.layout, kept), budget)?
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn winning_step(
        &mut self,
        board: &Board,
        budget: &mut Budget,
    ) -> Result<Option<Step>, Stopped> {
        let (layout, first) = (self.layout, self.pending.len());
        for index in board.talon.reachable() {
            self.pending.extend(board.talon_steps(layout, index));
        }
        board.table_steps(layout, |step| self.pending.push(step));
        let winner = (first..self.pending.len()).find_map(|place| {
            let (mut next, step) = (*board, self.pending[place]);
            next.play(layout, step);
            self.can_win(next, budget).map(|won| won.then_some(step)).transpose()
        });
        self.pending.truncate(first);
        winner.transpose()
    }
}

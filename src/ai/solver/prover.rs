//! Exhaustive depth-first search: the only source of "unwinnable".

use super::board::{Board, Step};
use super::budget::{Budget, Stopped};
use super::face::{KING, SUITS};
use super::layout::Layout;
use super::memo::Memo;
use crate::rules::Variant;

/// Sets of suits, a bit for each, smallest first.
const SUIT_SETS: [u8; 14] = [1, 2, 4, 8, 3, 12, 5, 10, 6, 9, 7, 11, 13, 14];

/// The rules that let the search skip boards. Tests switch them off one by one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pruning {
    pub(super) safe_steps: bool,
    pub(super) fewer_suits: bool,
}

impl Pruning {
    pub(super) const ALL: Self = Self { safe_steps: true, fewer_suits: true };
}

pub(super) struct Prover<'a> {
    layout: &'a Layout,
    pruning: Pruning,
    memo: Memo,
    /// The steps still to try, of every board on the current path.
    pending: Vec<Step>,
}

impl<'a> Prover<'a> {
    pub(super) fn new(layout: &'a Layout, pruning: Pruning) -> Self {
        Self { layout, pruning, memo: Memo::new(), pending: Vec::new() }
    }

    /// Winning steps, or `None` if there are none. A stopped search keeps what it has proved.
    pub(super) fn decide(
        &mut self,
        mut board: Board,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Step>>, Stopped> {
        self.pending.clear();
        if self.loses_with_fewer_suits(&board, 3, budget)? {
            return Ok(None);
        }
        let mut line = Vec::new();
        while !board.is_won() {
            let Some(step) = self.winning_step(&board, budget)? else { return Ok(None) };
            board.play(self.layout, step);
            line.push(step);
        }
        Ok(Some(line))
    }

    fn can_win(&mut self, mut board: Board, budget: &mut Budget) -> Result<bool, Stopped> {
        budget.spend()?;
        if self.pruning.safe_steps {
            board.play_safe_steps(self.layout);
        }
        if board.is_won() {
            return Ok(true);
        }
        if let Some(known) = self.memo.get(&board) {
            return Ok(known);
        }
        let won = !self.loses_with_fewer_suits(&board, 2, budget)?
            && self.winning_step(&board, budget)?.is_some();
        self.memo.insert(&board, won);
        Ok(won)
    }

    fn winning_step(
        &mut self,
        board: &Board,
        budget: &mut Budget,
    ) -> Result<Option<Step>, Stopped> {
        let first = self.pending.len();
        board.column_steps(self.layout, |step| self.pending.push(step));
        for index in board.reachable() {
            board.talon_steps(self.layout, index, |step| self.pending.push(step));
        }
        let mut winner = None;
        for place in first..self.pending.len() {
            let (mut next, step) = (*board, self.pending[place]);
            next.play(self.layout, step);
            if self.can_win(next, budget)? {
                winner = Some(step);
                break;
            }
        }
        self.pending.truncate(first);
        Ok(winner)
    }

    /// Where cards build by suit, taking a suit away only ever helps the others.
    fn loses_with_fewer_suits(
        &mut self,
        board: &Board,
        most_suits: u32,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        if !self.pruning.fewer_suits || self.layout.variant != Variant::Interchange {
            return Ok(false);
        }
        let in_play = (0..SUITS).filter(|&suit| board.home()[suit] != [KING; 2]);
        let in_play = in_play.fold(0, |suits, suit| suits | 1 << suit);
        for kept in SUIT_SETS {
            if kept.count_ones() <= most_suits && kept & in_play == kept && kept != in_play {
                let easier = board.keeping(self.layout, |suit| kept >> suit & 1 == 1);
                if !self.can_win(easier, budget)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

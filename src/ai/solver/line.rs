//! Turns steps back into the moves of the real game.

use super::board::{Board, Step};
use super::fixed_cards::FixedCards;
use super::tidy::tidied;
use crate::ai::cards::Face;
use crate::rules::{Card, Column, Move, Position, Source, Target};

/// The moves that play `steps` from `position`, if the rules agree that they win.
pub(super) fn winning_moves(
    position: &Position,
    fixed: &FixedCards,
    steps: &[Step],
) -> Option<Vec<Move>> {
    let moves = tidied(position, replayed(position, fixed, steps)?);
    position.is_won_by(&moves).then_some(moves)
}

pub(super) fn replayed(
    position: &Position,
    fixed: &FixedCards,
    steps: &[Step],
) -> Option<Vec<Move>> {
    let mut board = Board::new(fixed);
    let mut table = Table { position: position.clone(), moves: Vec::new() };
    for &step in steps {
        table.play_step(fixed, &board, step)?;
        board.play(fixed, step);
    }
    Some(table.moves)
}

/// A real position, and the moves that led to it.
struct Table {
    position: Position,
    moves: Vec<Move>,
}

impl Table {
    fn play_step(&mut self, fixed: &FixedCards, board: &Board, step: Step) -> Option<()> {
        if let Step::TalonBuild(index) | Step::TalonHome(index) = step {
            while fixed.talon.len() - self.position.stock().len() <= index.into() {
                self.play(Move::Draw)?;
            }
        }
        // Each attempt that fails wants an empty column.
        while self.attempt(board, step).is_none() {
            self.empty_a_column()?;
        }
        Some(())
    }

    fn attempt(&mut self, board: &Board, step: Step) -> Option<()> {
        let top_fixed =
            |index: u8| (Column::ALL[usize::from(index)], board.height(index.into()) - 1);
        match step {
            Step::TalonHome(_) => self.play(Move::to_foundation(Source::Waste)),
            Step::TalonBuild(_) => self.build(Source::Waste, 1),
            Step::ColumnBuild(index) => {
                let (column, row) = top_fixed(index);
                self.build(Source::Column(column), self.position.column(column).len() - row)
            }
            Step::ColumnHome(index) => self.send_home(top_fixed(index)),
            Step::LooseHome(face) => self.send_home(self.find_loose(board, face)?),
        }
    }

    /// The column and row of a loose copy, a bare one if possible.
    fn find_loose(&self, board: &Board, face: Face) -> Option<(Column, usize)> {
        let copies = Column::ALL.into_iter().filter_map(|column| {
            let cards = self.position.column(column);
            let mut loose = board.height(column.index())..cards.len();
            Some((column, loose.find(|&row| Face::from(cards[row].card) == face)?))
        });
        copies.min_by_key(|&(column, row)| self.position.column(column).len() - row)
    }

    fn send_home(&mut self, (column, row): (Column, usize)) -> Option<()> {
        let covering = self.position.column(column).len() - row - 1;
        if covering > 0 {
            self.build(Source::Column(column), covering)?;
        }
        self.play(Move::to_foundation(Source::Column(column)))
    }

    /// Moves a run to a parent, or failing that to an empty column.
    fn build(&mut self, from: Source, count: usize) -> Option<()> {
        let count = u8::try_from(count).ok()?;
        let head = self.position.head_of_run(from, count).ok()?;
        let empty = || Column::ALL.into_iter().find(|&to| self.position.column(to).is_empty());
        let to = Target::Column(self.parent_for(head).or_else(empty)?);
        self.play(Move::Transfer { from, to, count })
    }

    fn parent_for(&self, card: Card) -> Option<Column> {
        let builds = |top| self.position.variant().builds(card, top);
        Column::ALL
            .into_iter()
            .find(|&to| self.position.top(Source::Column(to)).is_some_and(builds))
    }

    /// Moves a column that is a single run onto a parent.
    fn empty_a_column(&mut self) -> Option<()> {
        let mv = Column::ALL.into_iter().find_map(|column| {
            let from = Source::Column(column);
            let count = self.position.column(column).len() as u8;
            let to = self.parent_for(self.position.head_of_run(from, count).ok()?)?;
            Some(Move::Transfer { from, to: Target::Column(to), count })
        })?;
        self.play(mv)
    }

    fn play(&mut self, mv: Move) -> Option<()> {
        self.position.play(mv).ok()?;
        self.moves.push(mv);
        Some(())
    }
}

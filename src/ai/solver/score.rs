//! Guesses how far a board is from a win.

use super::board::Board;
use super::face::{KING, ones};
use super::layout::{COLUMNS, Layout};

/// Lower is better.
pub(super) fn cost(layout: &Layout, board: &Board) -> i32 {
    let mut cost = -60 * i32::from(board.spare_columns());
    for column in 0..COLUMNS {
        cost += 60 * i32::from(board.height(column) > 0);
        for row in board.fixed_rows(column) {
            cost += 60 + 3 * i32::from(KING - layout.columns[column][row].face.rank());
        }
    }
    for index in ones(board.talon()) {
        cost += 40 + 3 * i32::from(KING - layout.talon[index].rank());
    }
    for face in board.loose() {
        cost += 5 + 5 * i32::from(board.room(layout.rule.group(face)) < 0);
    }
    cost
}

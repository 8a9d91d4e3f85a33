//! An easier game in which no place is ever used up, so that no step needs choosing.
//!
//! A win empties every column. A board that cannot spare one even here is lost.

use super::Board;
use crate::ai::cards::{CardSet, Face, Faces};
use crate::ai::solver::fixed_cards::{COLUMNS, FixedCards};

impl Board {
    /// A lower bound on the stock cards to turn before a column is spare, if one ever is.
    pub fn draws_to_spare_a_column(&self, fixed: &FixedCards) -> Option<u8> {
        if self.places.spare_columns() > 0 {
            return Some(0);
        }
        let mut relaxation = Relaxation::new(fixed, *self);
        if relaxation.play_on() {
            return Some(0);
        }
        let stock = self.talon.reachable().filter(|&index| Some(index) != self.talon.waste_top());
        stock.zip(1..).find_map(|(index, draws)| {
            relaxation.board.talon.draw_to(index);
            relaxation.play_on().then_some(draws)
        })
    }
}

struct Relaxation<'a> {
    fixed: &'a FixedCards,
    /// Its places only ever grow, and its foundations stay as they were.
    board: Board,
    /// Cards that are home, or have been uncovered.
    reached: CardSet,
    /// Faces of which one copy was home from the start.
    second_copies: Faces,
    /// Faces that can go home, since the lower cards of their foundation have been reached.
    homeward: Faces,
    /// Cards that left the waste for home, but might rather have waited to become a parent.
    unbuilt: Faces,
    /// Whether the table has nothing to move until the waste brings something new.
    is_settled: bool,
}

impl<'a> Relaxation<'a> {
    fn new(fixed: &'a FixedCards, board: Board) -> Self {
        let home = board.foundations.cards();
        let (second_copies, mut reached) = (home.once, home.plus(board.places.loose()));
        for face in (0..COLUMNS).filter_map(|column| board.top_fixed(fixed, column)) {
            reached.insert(face);
        }
        let (homeward, unbuilt) = (Faces::NONE, Faces::NONE);
        Self { fixed, board, reached, second_copies, homeward, unbuilt, is_settled: false }
    }

    /// Makes every step short of turning the stock. Returns whether a column is spare.
    fn play_on(&mut self) -> bool {
        self.play_waste();
        while !self.is_settled && self.board.places.spare_columns() == 0 {
            self.is_settled = true;
            let for_first_copies = self.reached.once.up_to_first_gaps().without(self.second_copies);
            self.homeward = for_first_copies.or(self.reached.twice.up_to_first_gaps());
            self.play_loose();
            (0..COLUMNS).for_each(|column| self.play_column(column));
            self.play_waste();
        }
        self.board.places.spare_columns() > 0
    }

    fn play_waste(&mut self) {
        while let Some(top) = self.board.talon.waste_top() {
            let face = self.fixed.talon_card(top);
            if !self.can_move(face) {
                break;
            }
            self.board.talon.take(top);
            self.reached.insert(face);
            self.unbuilt.insert(face);
            self.is_settled = false;
        }
    }

    fn play_loose(&mut self) {
        let (rule, places) = (self.fixed.rule, &mut self.board.places);
        for face in self.unbuilt.iter() {
            if places.has_free_parent(rule.group(face)) {
                self.unbuilt.remove(face);
                places.add_parent(rule, face);
                self.is_settled = false;
            }
        }
        for face in places.loose().once.and(self.homeward).iter() {
            places.remove_loose(rule, face);
            // It might as well have stayed, for its children.
            places.add_parent(rule, face);
            self.is_settled = false;
        }
    }

    fn play_column(&mut self, column: usize) {
        if self.board.top_fixed(self.fixed, column).is_some_and(|face| self.can_move(face)) {
            let row = self.board.height(column) - 1;
            self.board.fixed[column] &= !(1 << row);
            self.board.uncover(self.fixed, column);
            let top = self.board.height(column).saturating_sub(1);
            for card in &self.fixed.columns[column][top..row] {
                self.reached.insert(card.face);
            }
            self.is_settled = false;
        }
    }

    fn can_move(&self, face: Face) -> bool {
        self.homeward.contains(face)
            || self.board.places.has_free_parent(self.fixed.rule.group(face))
    }
}

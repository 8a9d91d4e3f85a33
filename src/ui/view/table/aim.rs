//! Works out which move a click, a drop or a key means.

use std::cmp::Reverse;

use egui::Rect;

use super::Geometry;
use crate::rules::{Column, IllegalMove, Move, Position, Source, Target};
use crate::ui::model::{Action, Refusal};

/// The top cards of a pile, picked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub from: Source,
    pub count: u8,
}

impl Run {
    pub fn to(self, to: Target) -> Move {
        Move::Transfer { from: self.from, to, count: self.count }
    }

    pub fn legal_targets(self, position: &Position) -> impl Iterator<Item = Target> {
        Target::all().filter(move |&to| position.check(self.to(to)).is_ok())
    }

    /// The move of as much of the run as fits on `to`. If none does, the move that best shows why.
    pub fn part_for(self, to: Target, position: &Position) -> Move {
        let mut parts = (1..=self.count).rev().map(|count| Self { count, ..self }.to(to));
        match to {
            Target::Foundation => Move::to_foundation(self.from),
            Target::Column(column) if position.column(column).is_empty() => self.to(to),
            Target::Column(_) => parts
                .find(|&mv| position.check(mv) != Err(IllegalMove::WrongRank))
                .unwrap_or(self.to(to)),
        }
    }

    pub fn send_to_best_place(self, position: &Position) -> Action {
        match (self.best_move(position), position.head_of_run(self.from, self.count)) {
            (Some(mv), _) => mv.into(),
            (None, Ok(head)) => Refusal::NoPlace(head).into(),
            (None, Err(cause)) => Refusal::Illegal(cause).into(),
        }
    }

    /// To a foundation if one takes it and no card needs it; else to a card to build on, and an
    /// empty column last.
    pub fn best_move(self, position: &Position) -> Option<Move> {
        let head = position.head_of_run(self.from, self.count).ok()?;
        let is_whole_column =
            self.from != Source::Waste && position.pile(self.from).len() == usize::from(self.count);
        // One that already lies on a parent has its place, so a second click does send it home.
        let should_stay = position.run_length(self.from) == 1 && position.is_needed_as_parent(head);
        let merit = |to: Target| {
            let Target::Column(column) = to else {
                return Some((if should_stay { 1 } else { 4 }, 0, Reverse(0)));
            };
            // Counting on from the source lets repeated clicks try each place in turn.
            let start = if let Source::Column(from) = self.from { from.index() } else { 0 };
            let distance =
                Reverse((column.index() + Column::ALL.len() - start) % Column::ALL.len());
            match position.top(Source::Column(column)) {
                None => (!is_whole_column).then_some((0, 0, distance)),
                // A card that could go up is better left uncovered.
                Some(top) if position.foundation_for(top).is_some() => Some((2, 0, distance)),
                Some(_) => Some((3, position.run_length(Source::Column(column)), distance)),
            }
        };
        let best = self
            .legal_targets(position)
            .filter_map(|to| Some((merit(to)?, to)))
            .max_by_key(|(merit, _)| *merit);
        best.map(|(_, to)| self.to(to))
    }

    /// The legal pile that a dropped card overlaps most. Failing that the illegal one, so that the
    /// player is told why; or nothing, if the card is back where it came from.
    pub fn drop_target(
        self,
        card: Rect,
        position: &Position,
        geometry: &Geometry,
    ) -> Option<Target> {
        const PUT_BACK: f32 = 0.7;
        let overlap = |to: Target| {
            let shared = geometry.drop_zone(to).intersect(card);
            if shared.is_positive() { shared.area() / card.area() } else { 0.0 }
        };
        let home = if let Source::Column(column) = self.from {
            Some(Target::Column(column))
        } else {
            None
        };
        if home.is_some_and(|home| overlap(home) > PUT_BACK) {
            return None;
        }
        let is_legal = |to: Target| position.check(self.to(to)).is_ok();
        let touched = Target::all().filter(|&to| overlap(to) > 0.0);
        let best = touched.max_by(|&one, &other| {
            is_legal(one).cmp(&is_legal(other)).then(overlap(one).total_cmp(&overlap(other)))
        });
        best.filter(|&to| Some(to) != home)
    }
}

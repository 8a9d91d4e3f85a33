//! Judges a move in a puzzle. Any way to the aim is right.

use std::collections::HashSet;

use super::Puzzle;
use super::graph::table_moves;
use crate::ai::Cancel;
use crate::ai::cards::Face;
use crate::ai::review::{Attempt, Failure, Harm};
use crate::ai::view::View;
use crate::rules::{Column, Move, Position};

/// A search that meets more positions has proved nothing.
const MOST_POSITIONS: usize = 200_000;

enum Search {
    Found(Vec<Move>),
    Exhausted,
    Unfinished,
}

impl Puzzle {
    /// Of a legal move on the table from `before`. It is wrong only if the aim is then proved to be
    /// out of reach, even with the cards that could still be turned.
    pub fn judge(&self, before: &Position, mv: Move, cancel: &Cancel) -> Attempt {
        let (start, Ok(after)) = (View::of(&self.position()), before.after(mv)) else {
            return Attempt::GoesOn;
        };
        if self.aim.is_reached(&start, &View::of(before).after(mv)) {
            return Attempt::Succeeds;
        }
        match self.search(&start, &after, cancel) {
            Search::Exhausted => {
                let way = if let Search::Found(way) = self.search(&start, before, cancel) {
                    way
                } else {
                    Vec::new()
                };
                Attempt::Fails(Failure::of(before, mv, &way, Harm::BarsAim))
            }
            Search::Found(_) | Search::Unfinished => Attempt::GoesOn,
        }
    }

    fn search(&self, start: &View, from: &Position, cancel: &Cancel) -> Search {
        // Each view, with the place of the one before it and the move from there.
        let mut nodes: Vec<(View, Option<(usize, Move)>)> = vec![(View::of(from), None)];
        let (mut seen, mut place) = (HashSet::new(), 0);
        while let Some((view, _)) = nodes.get(place).cloned() {
            if nodes.len() > MOST_POSITIONS || cancel.is_cancelled() {
                return Search::Unfinished;
            }
            for mv in table_moves(&view) {
                let mut next = view.after(mv);
                if self.aim.is_reached(start, &next) {
                    let steps =
                        std::iter::successors(Some((place, mv)), |&(earlier, _)| nodes[earlier].1);
                    return Search::Found(
                        Vec::from_iter(steps).into_iter().rev().map(|(_, mv)| mv).collect(),
                    );
                }
                if let Some(column) = next.turning() {
                    let pile = &mut next.columns[column];
                    pile.pop();
                    pile.push(from.column(Column::ALL[column])[pile.len()].card.into());
                }
                if seen.insert(key(&next)) {
                    nodes.push((next, Some((place, mv))));
                }
            }
            place += 1;
        }
        Search::Exhausted
    }
}

/// Columns that look alike may hide different cards, so their order counts while any does.
fn key(view: &View) -> u64 {
    let hiding = view.columns.iter().zip(1..).filter(|(pile, _)| pile.contains(&Face::DOWN));
    hiding
        .fold(view.fingerprint(), |key, (pile, place)| key ^ pile.fingerprint().rotate_left(place))
}

#[cfg(feature = "internal")]
impl Puzzle {
    /// One try by a simulated solver who looks so many moves ahead, and has other habits than those who rate it.
    pub fn is_solved_with_sight(&self, sight: u8, rng: &mut impl rand::Rng) -> bool {
        use super::rating::{NATURAL_PULL, is_solved};
        super::graph::Graph::of(&View::of(&self.position()), usize::MAX).is_some_and(|graph| {
            is_solved(
                &graph,
                &graph.distances(self.aim, |_, _| true),
                sight,
                NATURAL_PULL / 2.0,
                rng,
            )
        })
    }
}

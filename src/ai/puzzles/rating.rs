//! How hard a puzzle is, from how far model solvers must look and how often they go astray.

use rand::Rng;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::graph::{Distances, Graph};
use crate::ai::coach::naturalness;

/// How many moves each model solver looks ahead, and the rating that it stands for.
const SOLVERS: [(u8, f32); 5] = [(1, 700.0), (2, 1000.0), (3, 1300.0), (4, 1600.0), (6, 2000.0)];
const TRIES: u8 = 60;
const LONGEST_TRY: usize = 24;
/// A solver that cannot see the aim is so many times as likely to make the most natural move as the least.
pub(super) const NATURAL_PULL: f32 = 4.0;

/// On the scale of chess: whoever has the same rating solves the puzzle half the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Rating(pub u16);

impl Rating {
    /// The one at which the solvers are expected to do as well as they did.
    pub(super) fn of(graph: &Graph, distances: &Distances, rng: &mut impl Rng) -> Self {
        let share = |&(sight, _): &(u8, f32)| {
            (0..TRIES).filter(|_| is_solved(graph, distances, sight, NATURAL_PULL, rng)).count()
                as f32
                / f32::from(TRIES)
        };
        let solved: f32 = SOLVERS.iter().map(share).sum();
        let expected = |rating: u16| -> f32 {
            SOLVERS
                .iter()
                .map(|(_, own)| 1.0 / (1.0 + 10_f32.powf((f32::from(rating) - own) / 400.0)))
                .sum()
        };
        Self((500..2500).step_by(10).find(|&rating| expected(rating) <= solved).unwrap_or(2500))
    }
}

/// One try by a solver that sees the aim from `sight` moves away, and until then never goes back.
pub(super) fn is_solved(
    graph: &Graph,
    distances: &Distances,
    sight: u8,
    pull: f32,
    rng: &mut impl Rng,
) -> bool {
    let mut path = vec![0];
    while let Some(&node) = path.last().filter(|_| path.len() <= LONGEST_TRY) {
        match distances[node] {
            None => return false,
            Some(moves) if moves <= sight => return true,
            Some(_) => {}
        }
        let onward: Vec<_> =
            graph.edges[node].iter().filter(|(_, next)| !path.contains(next)).collect();
        let chosen = onward.choose_weighted(rng, |(mv, _)| {
            1.0 + (pull - 1.0) * naturalness(&graph.views[node], *mv)
        });
        let Ok((_, next)) = chosen else { return false };
        path.push(*next);
    }
    false
}

//! Picks the lessons' positions: of many small tables, the plainest that need each idea.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;

use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use strum::VariantArray;

use super::graph::{Distances, Graph, is_build};
use super::idea::traps;
use super::mining::{WORK_FOR_A_WIN, aims, yields_to_chance};
use super::small_table::{small_table, varied};
use super::{Aim, Idea, Puzzle, Rating};
use crate::ai::Cancel;
use crate::ai::explain::{Deed, Spot};
use crate::ai::solver::find_win;
use crate::ai::stable_rng::Xoshiro;
use crate::ai::view::View;
use crate::rules::{Deal, Move, Position, Rank, Source, Variant};

const TABLES_DEALT: usize = 600_000;
const TABLES_VARIED: usize = 300_000;
/// Of a hundred aimless players, at most so many may solve a last step.
const MOST_AIMLESS: usize = 30;
const MOST_POSITIONS: usize = 250;
/// So many more positions to think about are as bad as one more card to look at.
const POSITIONS_FOR_A_CARD: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
enum Step {
    Trivial,
    /// A first move can go wrong.
    Plain,
    /// Aimless moves seldom solve it.
    Satisfying,
}

impl Step {
    fn lengths(self) -> RangeInclusive<usize> {
        match self {
            Self::Trivial => 2..=3,
            Self::Plain => 4..=4,
            Self::Satisfying => 5..=7,
        }
    }
}

/// A small table with an aim.
struct Candidate<'a> {
    position: &'a Position,
    graph: &'a Graph,
    aim: Aim,
    distances: Distances,
    solution: Vec<Move>,
    ideas: Vec<Idea>,
}

impl Candidate<'_> {
    fn teaches(&self, idea: Idea, step: Step, rng: &mut impl Rng) -> bool {
        let Self { position, graph, distances, solution, .. } = self;
        let shows_idea = match idea {
            Idea::Twins | Idea::Holding | Idea::Places => {
                traps(position, solution, graph, distances).contains(&(0, idea))
            }
            // The first step wins its column. The others only borrow one, unless it takes only Kings.
            Idea::Borrowing if step == Step::Trivial => position.empty_columns() == 0,
            Idea::Borrowing => {
                self.moves_on_from_gap()
                    || position.variant().rules().lowest_in_empty_column == Rank::KING
            }
            Idea::Digging | Idea::Waste | Idea::Shifting => true,
        };
        let can_go_wrong = graph.edges[0].iter().any(|&(_, next)| distances[next].is_none());
        let builds = solution.iter().filter(|&&mv| is_build(mv)).count();
        shows_idea
            && 2 * builds >= solution.len()
            && match step {
                Step::Trivial => true,
                Step::Plain => can_go_wrong,
                Step::Satisfying => {
                    can_go_wrong && !yields_to_chance(graph, distances, MOST_AIMLESS, rng)
                }
            }
    }

    fn moves_on_from_gap(&self) -> bool {
        let deeds: Vec<Deed> =
            Deed::along(self.position, &self.solution).into_iter().flatten().collect();
        deeds.iter().zip(1..).any(|(parked, later)| {
            parked.spot == Spot::Gap && deeds[later..].iter().any(|deed| deed.card == parked.card)
        })
    }

    /// A twin in view or an empty column looks as if it mattered, and a rarer idea steals the show.
    /// A lone card is as poor a run to shift.
    fn clutter(&self, idea: Idea) -> usize {
        let cards = || Source::all().flat_map(|source| self.position.pile(source));
        let mut faces = HashSet::new();
        let twins = cards().filter(|held| held.face_up && !faces.insert(held.card)).count();
        let rarer = self.ideas.iter().take_while(|&&other| other != idea).count();
        let moves_a_run =
            self.solution.iter().any(|mv| matches!(mv, Move::Transfer { count: 2.., .. }));
        let rarer = rarer + usize::from(idea == Idea::Shifting && !moves_a_run);
        let as_cards = cards().count() + twins + 4 * self.position.empty_columns() + 12 * rarer;
        as_cards * POSITIONS_FOR_A_CARD + self.graph.views.len()
    }

    fn leaves_a_win(&self) -> bool {
        let mut end = self.position.clone();
        end.play_all(&self.solution).is_ok()
            && find_win(&end, WORK_FOR_A_WIN, &Cancel::default()).is_some()
    }
}

/// A step of a lesson.
type Slot = (Idea, Step);

/// For each slot, the plainest puzzle so far, after its clutter.
struct Search {
    variant: Variant,
    best: BTreeMap<Slot, (usize, Puzzle)>,
    rng: Xoshiro,
}

impl Search {
    fn vary(&mut self, swaps: usize, is_wanted: impl Fn(Idea) -> bool) {
        for _ in 0..TABLES_VARIED {
            let known = self.best.iter().filter(|((idea, _), _)| is_wanted(*idea));
            if let Some((&slot, (_, known))) = known.choose(&mut self.rng)
                && let Some(deal) =
                    (0..swaps).try_fold(known.deal.clone(), |deal, _| varied(&deal, &mut self.rng))
            {
                self.offer(deal, known.moves.clone(), Some(slot));
            }
        }
    }

    /// A table that is varied `from` a slot's can take only that slot, or an empty one of the same
    /// lesson. Otherwise all would grow alike.
    fn offer(&mut self, deal: Deal, moves: Vec<Move>, from: Option<Slot>) -> Option<()> {
        let (variant, rng) = (self.variant, &mut self.rng);
        let mut position = Position::new(variant, &deal);
        position.play_all(&moves).ok()?;
        let graph = &Graph::of(&View::of(&position), MOST_POSITIONS)?;
        let (slot, found) = aims(&position, graph).into_iter().find_map(|aim| {
            let distances = graph.distances(aim, |_, _| true);
            let solution = graph.shortest_line(&distances)?;
            let step =
                *Step::VARIANTS.iter().find(|step| step.lengths().contains(&solution.len()))?;
            let ideas = Idea::needed_for(&position, aim, &solution, graph, &distances);
            let own = Candidate { position: &position, graph, aim, distances, solution, ideas };
            let idea = *own.ideas.iter().find(|&&idea| {
                let to_beat = self.best.get(&(idea, step)).map(|(clutter, _)| *clutter);
                from.is_none_or(|from| from.0 == idea && (from.1 == step || to_beat.is_none()))
                    && to_beat.is_none_or(|clutter| own.clutter(idea) < clutter)
                    && own.teaches(idea, step, rng)
            })?;
            own.leaves_a_win().then_some(((idea, step), own))
        })?;
        let (clutter, rating) = (found.clutter(slot.0), Rating::of(graph, &found.distances, rng));
        let Candidate { aim, solution, .. } = found;
        let puzzle = Puzzle { variant, deal, moves, aim, idea: slot.0, rating, solution };
        self.best.insert(slot, (clutter, puzzle));
        Some(())
    }
}

/// Three for each idea that the game has, the easiest first.
pub fn make_lessons(variant: Variant) -> Vec<Puzzle> {
    let mut search = Search { variant, best: BTreeMap::new(), rng: Xoshiro::seed_from_u64(0) };
    for _ in 0..TABLES_DEALT {
        if let Some((deal, moves)) = small_table(variant, &mut search.rng) {
            search.offer(deal, moves, None);
        }
    }
    // This clears away cards that distract, and then seeks the steps that are hardly ever dealt.
    search.vary(1, |_| true);
    let steps_of = |idea| search.best.keys().filter(|slot| slot.0 == idea).count();
    let unfinished: Vec<Idea> = Idea::VARIANTS
        .iter()
        .copied()
        .filter(|&idea| steps_of(idea) < Step::VARIANTS.len())
        .collect();
    for swaps in 2..=3 {
        search.vary(swaps, |idea| unfinished.contains(&idea));
    }
    let lesson = |&idea: &Idea| -> Option<Vec<Puzzle>> {
        Step::VARIANTS.iter().map(|&step| Some(search.best.remove(&(idea, step))?.1)).collect()
    };
    Idea::VARIANTS.iter().filter_map(lesson).flatten().collect()
}

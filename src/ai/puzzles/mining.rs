//! Finds puzzles in the games of the model players and the solver.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::graph::{Distances, Graph, is_build, table_moves};
use super::rating::is_solved;
use super::{Aim, Idea, Puzzle, Rating};
use crate::ai::Cancel;
use crate::ai::explain::{Deed, Spot};
use crate::ai::frozen::{Band, Member, Playout, RatedDeals};
use crate::ai::solver::find_win;
use crate::ai::stable_rng::Xoshiro;
use crate::ai::tuning::Tuning;
use crate::ai::view::View;
use crate::rules::{Card, Deal, DealNumber, Move, Position, Source, Variant};

const LENGTHS: RangeInclusive<usize> = 3..=12;
/// Half the moves of an ending only send a card home.
const LENGTHS_OF_ENDINGS: RangeInclusive<usize> = 3..=16;
/// With more positions than this, a wrong move could not be proved wrong at once.
const MOST_POSITIONS: usize = 2_500;
/// With more first moves, there are nearly always too many positions.
const MOST_FIRST_MOVES: usize = 9;
/// With more empty columns, nearly anything works.
const MOST_GAPS: usize = 1;
const PLAYERS_OF_A_MADE_DEAL: u64 = 30;
/// The commonest idea is kept only so often, and so is the commonest aim.
const COMMONEST_KEPT: f64 = 0.5;
pub(super) const WORK_FOR_A_WIN: usize = 20_000;
/// Of so many who follow rules of thumb, hardly any may reach the aim,
const THUMBS: (u64, usize) = (20, 1);
/// and of a hundred who move aimlessly, only so many.
const MOST_AIMLESS: usize = 14;
/// With fewer moves to a column than this, or than a third of all, it is a row of cards that go home.
const LEAST_BUILDS: usize = 2;

/// The same seed gives the same one, and no two are from one deal. `None` means that it was cancelled.
pub fn make_puzzle(variant: Variant, seed: u64, cancel: &Cancel) -> Option<Puzzle> {
    let rng = &mut Xoshiro::seed_from_u64(seed);
    while !cancel.is_cancelled() {
        let Some((deal, lines)) = games(variant, rng, cancel) else { continue };
        let opening = Position::new(variant, &deal);
        let mut stops: Vec<_> = lines.iter().flat_map(|line| stops(&opening, line)).collect();
        stops.shuffle(rng);
        // Few endings make a puzzle, so they are tried first.
        stops.sort_by_key(|(_, position)| position.has_unseen_cards());
        let mut seen = HashSet::new();
        stops.retain(|(_, position)| seen.insert(position.clone()) && is_promising(position));
        let mut found = stops.into_iter().filter_map(|(moves, position)| {
            let (aim, idea, rating, solution) = puzzle_at(&position, rng, cancel)?;
            Some(Puzzle {
                variant,
                deal: deal.clone(),
                moves: moves.to_vec(),
                aim,
                idea,
                rating,
                solution,
            })
        });
        if let Some(puzzle) = found.next() {
            return Some(puzzle);
        }
    }
    None
}

/// A deal that can be won, and some games of it.
fn games(variant: Variant, rng: &mut impl Rng, cancel: &Cancel) -> Option<(Deal, Vec<Vec<Move>>)> {
    if !Tuning::of(variant).has_hard_shuffles {
        let made = RatedDeals::new(variant, Band { least: 10, most: 100 }, rng.random(), || {
            cancel.is_cancelled()
        })
        .next()?;
        // Such a deal takes long to make, so several players play it.
        let playout = Playout::of(&Position::new(variant, &made.deal));
        let others = (0..PLAYERS_OF_A_MADE_DEAL).map(|member| playout.moves_of(Member(member)));
        return Some((made.deal, others.chain([made.line]).collect()));
    }
    let deal = Deal::Numbered(DealNumber::random(rng));
    let line = find_win(&Position::new(variant, &deal), WORK_FOR_A_WIN, cancel)?;
    Some((deal, vec![line]))
}

/// Each position in which a new card has just been seen, or all are and Finish is not offered, with the moves that lead to it.
fn stops<'a>(opening: &Position, line: &'a [Move]) -> Vec<(&'a [Move], Position)> {
    let (mut position, mut stops) = (opening.clone(), Vec::new());
    for (&mv, place) in line.iter().zip(1..) {
        let shows_card = mv == Move::Draw || position.turns_a_card(mv);
        if position.play(mv).is_err() {
            break;
        }
        let is_open = !position.has_unseen_cards();
        if is_open && position.finishing_moves().is_some() {
            break;
        }
        if shows_card || is_open {
            stops.push((&line[..place], position.clone()));
        }
    }
    stops
}

/// A quick look, before the graph is made.
fn is_promising(position: &Position) -> bool {
    if position.has_unseen_cards() {
        position.empty_columns() <= MOST_GAPS
            && table_moves(&View::of(position)).len() <= MOST_FIRST_MOVES
    } else {
        !yields_to_thumbs(position, Aim::Win)
    }
}

fn puzzle_at(
    position: &Position,
    rng: &mut impl Rng,
    cancel: &Cancel,
) -> Option<(Aim, Idea, Rating, Vec<Move>)> {
    let start = View::of(position);
    let graph = Graph::of(&start, MOST_POSITIONS)
        .filter(|graph| graph.views.len() > 2 * LENGTHS.start())?;
    aims(position, &graph).into_iter().find_map(|aim| {
        let distances = graph.distances(aim, |_, _| true);
        let lengths = if aim == Aim::Win { LENGTHS_OF_ENDINGS } else { LENGTHS };
        let solution =
            graph.shortest_line(&distances).filter(|line| lengths.contains(&line.len()))?;
        let builds = solution.iter().filter(|&&mv| is_build(mv)).count();
        let mut end = position.clone();
        end.play_all(&solution).ok()?;
        let is_worth_it = builds >= LEAST_BUILDS.max(solution.len() / 3 + 1)
            && match aim {
                Aim::Waste(_) => {
                    is_prepared(&solution) && end.empty_columns() == position.empty_columns()
                }
                // Only then is it a shortest way to the last card, too.
                Aim::Win => graph.fewest_builds(&distances) == Some(builds),
                Aim::Home(_) => is_prepared(&solution) && !only_parks(position, &solution),
                Aim::Turn | Aim::Empty => true,
            }
            && (!is_commonest(aim, position.variant()) || rng.random_bool(COMMONEST_KEPT))
            && !yields_to_chance(&graph, &distances, MOST_AIMLESS, rng)
            && !yields_to_thumbs(position, aim);
        let idea = *is_worth_it
            .then(|| Idea::needed_for(position, aim, &solution, &graph, &distances))?
            .first()?;
        if idea == Idea::Borrowing && !rng.random_bool(COMMONEST_KEPT) {
            return None;
        }
        find_win(&end, WORK_FOR_A_WIN, cancel)?;
        Some((aim, idea, Rating::of(&graph, &distances, rng), solution))
    })
}

/// Each kind, the most satisfying first, with the most that can be had of the waste and the furthest card that can go home.
pub(super) fn aims(position: &Position, graph: &Graph) -> Vec<Aim> {
    if !position.has_unseen_cards() {
        return vec![Aim::Win];
    }
    let start = &graph.views[0];
    let is_reached = |aim: &Aim| graph.views.iter().any(|view| aim.is_reached(start, view));
    let in_view = |card: Card| {
        Source::all()
            .flat_map(|source| position.pile(source))
            .filter(|held| held.face_up && held.card == card)
            .count()
    };
    let first_reached = |aim: &Aim| graph.views.iter().position(|view| aim.is_reached(start, view));
    let homes = Card::all().filter(|&card| in_view(card) == 1).map(Aim::Home);
    let (waste, home) =
        ((2..=5).rev().map(Aim::Waste).find(is_reached), homes.max_by_key(first_reached));
    let aims = [Some(Aim::Turn), Some(Aim::Empty), home, waste];
    aims.into_iter().flatten().filter(is_reached).collect()
}

/// Whether it is more than one obvious dig and the waste's cards in turn.
fn is_prepared(solution: &[Move]) -> bool {
    const LEAST_OTHER_MOVES: usize = 3;
    solution.iter().filter(|mv| !matches!(mv, Move::Transfer { from: Source::Waste, .. })).count()
        >= LEAST_OTHER_MOVES
}

fn is_commonest(aim: Aim, variant: Variant) -> bool {
    match variant {
        Variant::Alternation | Variant::Breakwater => matches!(aim, Aim::Home(_)),
        Variant::Interchange => matches!(aim, Aim::Waste(_)),
    }
}

/// The commonest recipe: clear a short column, and park there whatever lies on the card.
fn only_parks(position: &Position, solution: &[Move]) -> bool {
    const LONGEST: usize = 6;
    let deeds = Deed::along(position, solution);
    solution.len() <= LONGEST
        && deeds.iter().flatten().filter(|deed| deed.spot == Spot::Gap).count() == 1
}

/// Whether more than `most` of a hundred aimless players reach the aim.
pub(super) fn yields_to_chance(
    graph: &Graph,
    distances: &Distances,
    most: usize,
    rng: &mut impl Rng,
) -> bool {
    (0..100).filter(|_| is_solved(graph, distances, 0, 1.0, rng)).nth(most).is_some()
}

fn yields_to_thumbs(position: &Position, aim: Aim) -> bool {
    let (playout, start) = (Playout::of(position), View::of(position));
    let reaches = |&member: &u64| {
        let (mut now, moves) = (position.clone(), playout.moves_of(Member(member)));
        moves.into_iter().take_while(|&mv| mv != Move::Draw).any(|mv| {
            let view = View::of(&now).after(mv);
            now.play(mv).is_ok() && aim.is_reached(&start, &view)
        })
    };
    (0..THUMBS.0).filter(reaches).nth(THUMBS.1).is_some()
}

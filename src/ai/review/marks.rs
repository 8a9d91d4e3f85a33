//! Finds the mistakes, which the player could have seen, and the worst of their luck.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rayon::prelude::*;

use super::{Outlook, PlayedLine};
use crate::ai::Cancel;
use crate::ai::coach::{View, much_better_moves};
use crate::rules::{Move, Position, Status};

/// Missing the same move again within so many moves is still the one mistake.
const SAME_MISTAKE_WITHIN: usize = 6;
/// The points of outlook that a sound move must lose, and that another move must keep, for it
/// to be called unlucky.
const LEAST_FALL: u8 = 8;
const LEAST_GAIN: u8 = 15;
const FALLS_EXAMINED: usize = 6;
const MOST_UNLUCKY: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Judgement {
    /// A much better move could be told from the cards in view.
    Mistake,
    /// The move was sound, and the hidden cards favoured another.
    Unlucky,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub judgement: Judgement,
    pub better: Move,
}

pub fn count_mistakes(line: &PlayedLine, cancel: &Cancel) -> usize {
    without_repeats(super::on_all_cores(|| criticisms(line, cancel))).len()
}

pub(super) fn find(
    line: &PlayedLine,
    outlooks: &[Outlook],
    cancel: &Cancel,
) -> BTreeMap<usize, Mark> {
    let criticisms = criticisms(line, cancel);
    let fall = |place: usize| outlooks[place].lead_over(outlooks[place + 1]);
    let mut falls: Vec<usize> = (0..line.moves.len())
        .filter(|&place| fall(place) >= LEAST_FALL && criticisms[place].is_empty())
        .filter(|&place| !View::of(&line.positions[place]).unseen().is_empty())
        .collect();
    falls.sort_by_key(|&place| Reverse(fall(place)));
    let unlucky = falls.into_iter().take(FALLS_EXAMINED).filter_map(|place| {
        let position = &line.positions[place];
        let mut moves: Vec<Move> =
            View::of(position).candidates().iter().map(|candidate| candidate.mv).collect();
        moves.push(Move::Draw);
        let (outlook, better) = best_as_the_cards_lie(position, &moves, cancel)?;
        (outlook.lead_over(outlooks[place + 1]) >= LEAST_GAIN)
            .then_some((place, Mark { judgement: Judgement::Unlucky, better }))
    });
    // A game that was won had no luck bad enough to dwell on.
    let most_unlucky = if line.end_status() == Status::Won { 1 } else { MOST_UNLUCKY };
    let mistakes = without_repeats(criticisms).into_iter().filter_map(|(place, moves)| {
        let (_, better) = best_as_the_cards_lie(&line.positions[place], &moves, cancel)?;
        Some((place, Mark { judgement: Judgement::Mistake, better }))
    });
    unlucky.take(most_unlucky).chain(mistakes).collect()
}

/// For each move, those that the coach finds much better.
fn criticisms(line: &PlayedLine, cancel: &Cancel) -> Vec<Vec<Move>> {
    let criticise = |(position, &played)| {
        if cancel.is_cancelled() {
            Vec::new()
        } else {
            much_better_moves(&View::of(position), played)
        }
    };
    line.positions.par_iter().zip(&line.moves).with_max_len(1).map(criticise).collect()
}

/// It looks only back, so what came later cannot change whether a move is a mistake.
fn without_repeats(criticisms: Vec<Vec<Move>>) -> Vec<(usize, Vec<Move>)> {
    let is_new = |place: usize| {
        let earlier = &criticisms[place.saturating_sub(SAME_MISTAKE_WITHIN)..place];
        criticisms[place].first().is_some_and(|best| {
            *best == Move::Draw || earlier.iter().all(|moves| !moves.contains(best))
        })
    };
    (0..criticisms.len())
        .filter(|&place| is_new(place))
        .map(|place| (place, criticisms[place].clone()))
        .collect()
}

/// Of moves with the same outlook, the first.
fn best_as_the_cards_lie(
    position: &Position,
    moves: &[Move],
    cancel: &Cancel,
) -> Option<(Outlook, Move)> {
    let outlook =
        |&mv| Some((Outlook::of(&position.after(mv).ok().filter(|_| !cancel.is_cancelled())?), mv));
    let outlooks: Vec<_> = moves.par_iter().filter_map(outlook).collect();
    outlooks.into_iter().min_by_key(|&(outlook, _)| Reverse(outlook))
}

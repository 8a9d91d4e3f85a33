//! What the solver and the coach do for an ordinary model player's games.

use std::time::Duration;

use alternation::Verdict;
use alternation::internal::{Cancel, Inquiry, follow_guide, play_out, solve};
use alternation::rules::Position;

use crate::{ordinary, report, score};

/// Where the model player is after `length` moves, or at their end.
fn partway(opening: &Position, seed: u64, length: usize) -> Option<Position> {
    let (line, mut position) = (ordinary::play(opening, seed).0, opening.clone());
    position.play_all(&line[..length.min(line.len())]).ok().map(|()| position)
}

/// Positions from 10 to 40 moves in that are decided in a second.
pub fn midgame(openings: &[Position], solve: fn(&Position, Duration, &Cancel) -> Verdict) {
    let positions = openings
        .iter()
        .zip(0..)
        .filter_map(|(opening, seed)| partway(opening, seed, 10 + seed as usize % 31));
    let verdict = |position| solve(&position, Duration::from_secs(1), &Cancel::default());
    report("decided", positions.map(|position| score(verdict(position) != Verdict::Unknown)));
}

/// Games that are won by following hints from 30 moves in.
pub fn rescue(openings: &[Position]) {
    let positions =
        openings.iter().flat_map(|opening| (0..4).filter_map(|seed| partway(opening, seed, 30)));
    let is_rescued = |mut position: Position| {
        position.play_all(&play_out(&position, &Cancel::default())).is_ok() && position.is_won()
    };
    report("won", positions.map(|position| score(is_rescued(position))));
}

/// Games that the guide wins, with no win to start from, where the model player has left one at move 40.
pub fn guided(openings: &[Position]) {
    let cancel = Cancel::default();
    let positions =
        openings.iter().flat_map(|opening| (0..2).filter_map(|seed| partway(opening, seed, 40)));
    let winnable = positions.filter(|position| {
        matches!(solve(position, Duration::from_secs(20), &cancel), Verdict::Winnable(_))
    });
    let is_won = |position: Position| {
        let mut line = Vec::new();
        follow_guide(Inquiry::at(&position), &cancel, |_, advice| line.push(advice.mv));
        position.is_won_by(&line)
    };
    report("won", winnable.map(|position| score(is_won(position))));
}

//! What the solver, the coach and the review do for an ordinary model player's games.

use std::time::Duration;

use alternation::internal::{Cancel, Judgement, PlayedLine, Review, Verdict, play_out};
use alternation::rules::Position;

use crate::{ordinary, percent, report};

/// Where the model player is after `length` moves, or at their end.
fn partway(opening: &Position, seed: u64, length: usize) -> Option<Position> {
    let (line, mut position) = (ordinary::play(opening, seed).0, opening.clone());
    position.play_all(&line[..length.min(line.len())]).ok().map(|()| position)
}

fn score(is_so: bool) -> f64 {
    100.0 * f64::from(u8::from(is_so))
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

/// In a lost game of each deal: how much more often the better move wins than the move played,
/// at the mark with the steepest fall. A game with no mark gains nothing.
pub fn teaching(openings: &[Position]) {
    let (mut gains, mut mistakes) = (Vec::new(), Vec::new());
    for opening in openings {
        let mut games = (0..50).map(|seed| ordinary::play(opening, seed));
        let lost = games.find(|(_, end)| !end.is_won());
        let Some(line) = lost.and_then(|(moves, _)| PlayedLine::new(opening, moves).ok()) else {
            continue;
        };
        let review = Review::of(&line, &Cancel::default());
        let outlook = |place: usize| i16::from(review.outlooks[place].percent());
        let steepest =
            review.marks.iter().max_by_key(|&(&place, _)| outlook(place) - outlook(place + 1));
        let gain = steepest.and_then(|(&place, mark)| {
            let (position, played) = line.turns().nth(place)?;
            let [better, played] = [mark.better, played].map(|mv| {
                let mut next = position.clone();
                next.play(mv)
                    .ok()
                    .map(|()| percent(40, |&seed| ordinary::play(&next, 100 + seed).1.is_won()))
            });
            Some(better? - played?)
        });
        gains.push(gain.unwrap_or_default());
        mistakes.push(review.count(Judgement::Mistake) as f64);
    }
    report("points gained", gains.into_iter());
    report("mistakes a game", mistakes.into_iter());
}

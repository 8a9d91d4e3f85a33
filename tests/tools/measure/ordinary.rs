//! A model of an ordinary player that shares nothing with the crowd: a fixed list of rules of
//! thumb, one move ahead, no undo, and one move in twenty overlooked.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use alternation::rules::{Move, Position};

use crate::steps::Step;

/// The moves of one game, from `start` until the player sees nothing more to do.
pub fn play(start: &Position, seed: u64) -> (Vec<Move>, Position) {
    play_with_slips(start, seed, 5)
}

/// They overlook so many moves in a hundred.
pub fn play_with_slips(start: &Position, seed: u64, slips: u32) -> (Vec<Move>, Position) {
    let (mut position, mut rng, mut line) =
        (start.clone(), StdRng::seed_from_u64(seed), Vec::new());
    loop {
        let can_draw = !position.stock().is_empty();
        let noticed = position.legal_moves().into_iter().filter_map(|mv| {
            let (priority, moves) = match mv {
                Move::Draw => (1, vec![mv]),
                _ if can_draw && rng.random_ratio(slips, 100) => return None,
                _ => Step::of(&position, mv).map(|step| (priority(&step), step.moves))?,
            };
            Some(((priority, rng.random::<u8>()), moves))
        });
        let Some((_, moves)) = noticed.max_by_key(|(order, _)| *order) else {
            return (line, position);
        };
        line.extend(moves.into_iter().filter(|&mv| position.play(mv).is_ok()));
    }
}

fn priority(step: &Step) -> u8 {
    let [onto_parent, into_gap] = match step {
        Step { home: 1, .. } => [9, 9],
        Step { splits: 1, .. } => [5, 2],
        Step { empties: 1, .. } => [7, 7],
        Step { turns: 1, .. } => [8, 4],
        _ => [6, 3],
    };
    if step.fills == 1 { into_gap } else { onto_parent }
}

//! A model of an ordinary player that shares nothing with the crowd: a fixed list of rules of
//! thumb, one move ahead, no undo, and one move in twenty overlooked.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use alternation::rules::{Move, Position, Source, Target};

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
            let is_overlooked = can_draw && mv != Move::Draw && rng.random_ratio(slips, 100);
            Some(((priority(&position, mv).filter(|_| !is_overlooked)?, rng.random::<u8>()), mv))
        });
        let Some((_, mv)) = noticed.max_by_key(|(order, _)| *order) else {
            return (line, position);
        };
        let moves = [Some(mv), freed_by_split(&position, mv)].into_iter().flatten();
        line.extend(moves.filter(|&mv| position.play(mv).is_ok()));
    }
}

/// The move to a foundation that is the point of a move, if that parts a run.
fn freed_by_split(position: &Position, mv: Move) -> Option<Move> {
    let Move::Transfer { from: from @ Source::Column(source), to: Target::Column(_), count } = mv
    else {
        return None;
    };
    let mut cards = position.column(source).iter().rev().skip(usize::from(count) - 1);
    let (head, under) = cards.next().zip(cards.next())?;
    (under.face_up && position.variant().builds(head.card, under.card)).then_some(Move::Transfer {
        from,
        to: Target::Foundation,
        count: 1,
    })
}

/// `None` for a move that they would never make.
fn priority(position: &Position, mv: Move) -> Option<u8> {
    let Move::Transfer { from, to, count } = mv else { return Some(1) };
    let Target::Column(target) = to else { return Some(9) };
    let fills_gap = position.column(target).is_empty();
    let Source::Column(source) = from else { return Some(if fills_gap { 3 } else { 6 }) };
    if let Some(home) = freed_by_split(position, mv) {
        let frees = position.clone().play_all(&[mv, home]).is_ok();
        return frees.then_some(if fills_gap { 2 } else { 5 });
    }
    match position.column(source).iter().rev().nth(count.into()) {
        None => (!fills_gap).then_some(7),
        Some(under) if !under.face_up => Some(if fills_gap { 4 } else { 8 }),
        Some(_) => Some(if fills_gap { 3 } else { 6 }),
    }
}

//! A player who looks a few moves ahead, with no more to go on than common sense.

use rand::RngExt;

use super::playout::wins;
use crate::ai::cards::Face;
use crate::ai::stable_rng::Xoshiro;
use crate::ai::view::{Candidate, View};
use crate::rules::{Move, Position};

const MOVES_AHEAD: u32 = 3;
// What they make of a table.
const CARD_IN_ORDER: i32 = 10;
const CARD_HOME: i32 = 2;
const HIDDEN_CARD: i32 = -12;
const WASTE_CARD: i32 = -3;
const EMPTY_COLUMN: i32 = 12;

pub fn planner_wins(start: &Position, rng: &mut Xoshiro) -> bool {
    wins(start, |view, candidates| {
        if let Some(mv) = view.safe_move() {
            return Some(Candidate { mv, then: None });
        }
        // With nothing to gain, they turn the stock.
        let worth = |&candidate: &Candidate| match candidate.mv {
            Move::Draw => 2 * value(view) + 1,
            _ => 2 * best_after(view, candidate, MOVES_AHEAD - 1),
        };
        candidates.iter().copied().max_by_key(|candidate| (worth(candidate), rng.random::<u8>()))
    })
}

/// The best table that a move and so many `more` lead to, short of an unseen card.
fn best_after(view: &View, Candidate { mv, then }: Candidate, more: u32) -> i32 {
    let mut next = view.after(mv);
    if let Some(mv) = then {
        next.play(mv);
    }
    if more == 0 || next.turning().is_some() {
        return value(&next)
            + if next.turning().is_some() { more as i32 * CARD_IN_ORDER / 2 } else { 0 };
    }
    let later =
        next.candidates().into_iter().map(|candidate| best_after(&next, candidate, more - 1));
    later.fold(value(&next), i32::max)
}

fn value(view: &View) -> i32 {
    let covered = view.columns.iter().flat_map(|pile| pile.iter().rev().skip(1));
    let hidden = covered.filter(|&&face| face == Face::DOWN).count();
    let counts = [
        (-CARD_IN_ORDER, view.disorder()),
        (CARD_HOME, view.cards_home()),
        (HIDDEN_CARD, hidden),
        (WASTE_CARD, view.waste.len()),
        (EMPTY_COLUMN, view.empty_columns()),
    ];
    counts.into_iter().map(|(weight, count)| weight * count as i32).sum()
}

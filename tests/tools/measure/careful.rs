//! Careful model players that share nothing with the judges who choose Medium deals. Each gives
//! every move a score, as the hints of most solitaire programs do, and takes the first of the best.

use alternation::internal::judges_rates;
use alternation::rules::{Column, Move, Position};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::steps::Step;
use crate::{ordinary, percent, report, score};

/// A score of 0 or less waits until the stock is empty.
type Scoring = fn(&Step) -> i32;

const SCORINGS: [(&str, Scoring); 4] = [
    ("high cards first", |mv| {
        40 + 100 * mv.home + 30 * mv.turns + mv.rank
            - 35 * mv.fills
            - 20 * mv.waste
            - 10 * mv.splits
    }),
    ("most hidden first", |mv| {
        20 + 60 * mv.home + 8 * mv.hidden + 10 * mv.turns + 25 * mv.empties
            - 19 * mv.fills
            - 3 * mv.splits
    }),
    ("waste and low cards first", |mv| {
        50 + 45 * mv.home + 40 * mv.waste + 20 * mv.turns - mv.rank - 42 * mv.fills
    }),
    ("slow to send up", |mv| {
        30 + 25 * mv.turns
            + 30 * mv.empties
            + 5 * mv.waste
            + mv.home * (25 - 4 * mv.rank).max(-28)
            + mv.fills * (mv.rank - 38)
    }),
];

fn wins(start: &Position, score: impl Fn(&Step) -> i32) -> bool {
    let mut position = start.clone();
    loop {
        let scored = Step::all(&position).map(|step| (score(&step), step.end));
        match scored.min_by_key(|(score, _)| -score) {
            Some((score, next)) if score > 0 || position.stock().is_empty() => position = next,
            _ if position.play(Move::Draw).is_ok() => {}
            _ => return position.is_won(),
        }
    }
}

/// How often the judges win, and then the careful players who have no part in making a deal.
pub fn rates(openings: &[Position]) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let judged: Vec<_> = openings.iter().map(|start| judges_rates(start, 20, &mut rng)).collect();
    for style in 0..judged.first().map_or(0, |(styles, _)| styles.len()) {
        report(
            &format!("judges' style {}", style + 1),
            judged.iter().map(|(styles, _)| styles[style] as f64),
        );
    }
    report("judges' planner", judged.iter().map(|&(_, planner)| planner as f64));
    let is_won = |start, seed| ordinary::play_with_slips(start, seed, 0).1.is_won();
    report(
        "ordinary, with no slips",
        openings.iter().map(|start| percent(20, |&seed| is_won(start, seed))),
    );
    for (name, scoring) in SCORINGS {
        report(name, openings.iter().map(|start| score(wins(start, scoring))));
    }
    report("four moves ahead", openings.iter().map(|start| score(wins(start, |mv| gain(mv, 3)))));
}

/// What a move and so many `more` gain at best, as far as a card that cannot be seen.
fn gain(mv: &Step, more: u32) -> i32 {
    let is_spare = Column::ALL.into_iter().any(|column| mv.end.column(column).is_empty());
    let own = 4 + 4 * mv.home + 20 * mv.turns + 4 * mv.waste + 14 * mv.empties
        - mv.fills * if is_spare { 6 } else { 14 };
    if more == 0 || mv.turns > 0 {
        return own;
    }
    // A gain that comes later is worth a little less.
    own + Step::all(&mv.end).map(|next| gain(&next, more - 1) - 1).fold(0, i32::max)
}

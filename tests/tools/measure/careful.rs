//! Careful model players that share nothing with the judges who choose Medium deals. Each gives
//! every move a score, as the hints of most solitaire programs do, and takes the first of the best.

use alternation::internal::judges_rates;
use alternation::rules::{Card, Column, Move, Position, Source, Target};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::{ordinary, percent, report, score};

/// A score of 0 or less waits until the stock is empty.
type Scoring = fn(&Features) -> i32;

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

/// Each is a count, or 1 for yes.
struct Features {
    rank: i32,
    home: i32,
    waste: i32,
    turns: i32,
    hidden: i32,
    empties: i32,
    fills: i32,
    splits: i32,
}

/// Every move that makes progress, with the move home that follows it if it parts a run.
fn steps(position: &Position) -> Vec<(Features, Position)> {
    let step = |mv: Move| {
        let Move::Transfer { from, to, count } = mv else { return None };
        let pile = if let Source::Column(column) = from {
            position.column(column)
        } else {
            position.waste()
        };
        let (rest, run) = pile.split_at(pile.len() - usize::from(count));
        let (head, waste, home): (Card, _, _) =
            (run[0].card, from == Source::Waste, to == Target::Foundation);
        let fills = matches!(to, Target::Column(column) if position.column(column).is_empty());
        let splits = !home
            && !waste
            && rest
                .last()
                .is_some_and(|under| under.face_up && position.variant().builds(head, under.card));
        let mut next = position.clone();
        next.play(mv).ok()?;
        if splits {
            next.play(Move::Transfer { from, to: Target::Foundation, count: 1 }).ok()?;
        }
        let features = Features {
            rank: head.rank().number().into(),
            home: home.into(),
            waste: waste.into(),
            turns: rest.last().is_some_and(|under| !under.face_up).into(),
            hidden: rest.iter().filter(|held| !held.face_up).count() as i32,
            empties: (rest.is_empty() && !waste).into(),
            fills: fills.into(),
            splits: splits.into(),
        };
        (!fills || waste || !rest.is_empty()).then_some((features, next))
    };
    position.legal_moves().into_iter().filter_map(step).collect()
}

fn wins(start: &Position, score: impl Fn(&Features, &Position) -> i32) -> bool {
    let mut position = start.clone();
    loop {
        let scored = steps(&position).into_iter().map(|(mv, next)| (score(&mv, &next), next));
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
        report(name, openings.iter().map(|start| score(wins(start, |mv, _| scoring(mv)))));
    }
    report(
        "four moves ahead",
        openings.iter().map(|start| score(wins(start, |mv, next| gain(mv, next, 3)))),
    );
}

/// What a move and so many `more` gain at best, as far as a card that cannot be seen.
fn gain(mv: &Features, next: &Position, more: u32) -> i32 {
    let is_spare = Column::ALL.into_iter().any(|column| next.column(column).is_empty());
    let own = 4 + 4 * mv.home + 20 * mv.turns + 4 * mv.waste + 14 * mv.empties
        - mv.fills * if is_spare { 6 } else { 14 };
    if more == 0 || mv.turns > 0 {
        return own;
    }
    // A gain that comes later is worth a little less.
    own + steps(next).iter().map(|(mv, after)| gain(mv, after, more - 1) - 1).fold(0, i32::max)
}

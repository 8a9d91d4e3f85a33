//! Puzzles, judged by the rules alone, and the rating that follows from them.

use std::collections::HashSet;
use std::time::Duration;

use alternation::internal::{Aim, Attempt, Cancel, Puzzle, Skill, make_puzzle};
use alternation::rules::{Column, Move, Position, Source, Variant};
use alternation::{Verdict, solve};
use rand::SeedableRng;
use rand::rngs::StdRng;

pub fn bundled(variant: Variant, name: &str) -> Vec<Puzzle> {
    let path = format!("{}/assets/puzzles/{variant}-{name}.tsv", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path)
        .unwrap()
        .lines()
        .map(|row| Puzzle::parse(variant, row).unwrap())
        .collect()
}

fn is_reached(aim: Aim, start: &Position, now: &Position) -> bool {
    let gaps = |position: &Position| {
        Column::ALL.iter().filter(|&&column| position.column(column).is_empty()).count()
    };
    let count = |position: &Position,
                 is_counted: &dyn Fn(&alternation::rules::TableCard) -> bool| {
        let piles = Column::ALL.map(Source::Column).into_iter().chain([Source::Waste]);
        piles.flat_map(|pile| position.pile(pile)).filter(|held| is_counted(held)).count()
    };
    match aim {
        Aim::Turn => count(now, &|held| !held.face_up) < count(start, &|held| !held.face_up),
        Aim::Empty => gaps(now) > gaps(start),
        Aim::Waste(cards) => {
            now.waste().len() + usize::from(cards) <= start.waste().len()
                && gaps(now) >= gaps(start)
        }
        Aim::Home(card) => {
            count(now, &|held| held.card == card) < count(start, &|held| held.card == card)
        }
        Aim::Win => now.is_won_by(&aim.sequel(now)),
    }
}

/// Whether the aim can be reached in any way, by trying everything.
fn can_reach(aim: Aim, start: &Position, from: Position) -> bool {
    let (mut seen, mut open) = (HashSet::from([from.clone()]), vec![from]);
    while let Some(position) = open.pop() {
        if is_reached(aim, start, &position) {
            return true;
        }
        let next = position
            .legal_moves()
            .into_iter()
            .filter(|&mv| mv != Move::Draw)
            .map(|mv| position.after(mv).unwrap());
        open.extend(next.filter(|next| seen.insert(next.clone())));
    }
    false
}

#[test]
fn each_solution_reaches_its_aim_with_no_guess_and_leaves_a_win() {
    let cancel = Cancel::default();
    for variant in Variant::ALL {
        let fresh = make_puzzle(variant, 1, &cancel).unwrap();
        assert_eq!(Puzzle::parse(variant, &fresh.to_string()).as_ref(), Some(&fresh));
        for puzzle in
            [vec![fresh], bundled(variant, "lessons"), bundled(variant, "puzzles")].concat()
        {
            let (start, mut position) = (puzzle.position(), puzzle.position());
            for (&mv, left) in puzzle.solution.iter().zip((0..puzzle.solution.len()).rev()) {
                assert!(mv != Move::Draw && (left == 0 || !position.turns_a_card(mv)), "{puzzle}");
                assert_eq!(
                    puzzle.judge(&position, mv, &cancel),
                    if left == 0 { Attempt::Succeeds } else { Attempt::GoesOn },
                    "{puzzle}"
                );
                position.play(mv).unwrap();
                assert_eq!(is_reached(puzzle.aim, &start, &position), left == 0, "{puzzle}");
            }
            assert!(
                matches!(solve(&position, Duration::from_secs(60),), Verdict::Winnable(_)),
                "{puzzle}"
            );
        }
    }
}

#[test]
fn a_move_is_wrong_exactly_when_the_aim_is_then_out_of_reach() {
    let mut wrong = 0;
    for puzzle in bundled(Variant::Interchange, "lessons") {
        let start = puzzle.position();
        for mv in start.legal_moves().into_iter().filter(|&mv| mv != Move::Draw) {
            let fails = matches!(puzzle.judge(&start, mv, &Cancel::default()), Attempt::Fails(_));
            assert_eq!(
                fails,
                !can_reach(puzzle.aim, &start, start.after(mv).unwrap()),
                "{mv} in {puzzle}"
            );
            wrong += usize::from(fails);
        }
    }
    assert!(wrong > 5, "{wrong}");
}

#[test]
fn four_simulated_solvers_are_put_in_order_by_thirty_puzzles_and_solve_most_of_them() {
    let all: Vec<Puzzle> = Variant::ALL
        .into_iter()
        .flat_map(|variant| [bundled(variant, "puzzles"), bundled(variant, "lessons")].concat())
        .collect();
    let (mut in_order, mut solved) = (0, 0);
    for run in 0..10 {
        let rng = &mut StdRng::seed_from_u64(run);
        let ratings = [1, 2, 4, 7].map(|sight| {
            let (mut skill, mut left) = (Skill::default(), Vec::from_iter(&all));
            for _ in 0..30 {
                let nearest = (0..left.len())
                    .min_by_key(|&place| left[place].rating.0.abs_diff(skill.fitting().0))
                    .unwrap();
                let puzzle = left.swap_remove(nearest);
                let is_solved = puzzle.is_solved_with_sight(sight, rng);
                skill.add(puzzle.idea, puzzle.rating, is_solved);
                solved += usize::from(is_solved);
            }
            skill.fitting()
        });
        in_order += usize::from(ratings.is_sorted());
    }
    println!("{in_order} of 10 runs in order; {solved} of 1200 puzzles solved");
    assert!(in_order >= 9 && (660..940).contains(&solved), "{in_order} {solved}");
}

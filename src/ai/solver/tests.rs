use std::collections::HashSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt, SeedableRng};

use super::*;
use crate::rules::{Card, Column, Rank, Suit, Target, parse_moves};

const GAMES: &str = include_str!("../../../tests/data/games.txt");
const VERDICTS: &str = include_str!("../../../tests/data/verdicts.txt");

fn opening(variant: Variant, deal: &str) -> Position {
    Position::new(variant, &deal.parse().unwrap())
}

/// Whether the solver wins, given all the time that it needs.
fn is_winnable(position: &Position) -> bool {
    match solve(position, Duration::MAX, &Cancel::default()) {
        Verdict::Winnable(line) => {
            assert!(position.is_won_by(&line));
            true
        }
        Verdict::Unwinnable => false,
        Verdict::Unknown => panic!("undecided:\n{position}"),
    }
}

/// What the exhaustive search alone makes of a position, if `nodes` boards are enough.
fn proved(position: &Position, pruning: Pruning, nodes: usize) -> Option<bool> {
    let (layout, cancel) = (Layout::new(position), Cancel::default());
    let board = Board::new(&layout, position).unwrap();
    let mut budget = Budget::new(nodes, None, &cancel);
    let steps = Prover::new(&layout, pruning).decide(board, &mut budget).ok()?;
    let replay = |steps: Vec<_>| line::winning_moves(position, &layout, board, &steps).unwrap();
    Some(steps.map(replay).is_some())
}

/// Tries every legal move of the plain rules, unless that takes more than `limit` positions.
fn brute_force(start: &Position, limit: usize) -> Option<bool> {
    let key = |position: &Position| {
        let columns = Column::ALL.map(|column| position.column(column));
        let piles = columns.into_iter().chain([position.waste(), position.stock()]);
        let cards = piles.flat_map(|pile| {
            let code = |held: &crate::rules::TableCard| {
                held.card.index() as u8 * 2 + u8::from(held.face_up)
            };
            pile.iter().map(code).chain([u8::MAX])
        });
        cards.collect::<Vec<u8>>()
    };
    let mut seen = HashSet::from([key(start)]);
    let mut stack = vec![start.clone()];
    while let Some(position) = stack.pop() {
        if position.is_won() {
            return Some(true);
        }
        if seen.len() > limit {
            return None;
        }
        let mut moves = position.legal_moves();
        moves.sort_by_key(|mv| matches!(mv, Move::Transfer { to: Target::Foundation, .. }));
        let next = moves.into_iter().map(|mv| position.after(mv).unwrap());
        stack.extend(next.filter(|next| seen.insert(key(next))));
    }
    Some(false)
}

/// A small ending with twins, face-down cards, stock and waste, cramped enough to be lost often.
fn random_ending(variant: Variant, rng: &mut impl Rng) -> Position {
    let mut cards = Vec::new();
    let deepest = rng.random_range(3..=7);
    for suit in Suit::ALL.repeat(2) {
        let left = rng.random_range(deepest - 2..=deepest);
        cards.extend(Rank::all().skip(13 - left).map(|rank| Card::new(rank, suit)));
    }
    cards.shuffle(rng);
    // Low cards tend to be dealt first, and so to be buried.
    let disorder = rng.random_range(1..8);
    cards.sort_by_cached_key(|card| card.rank().number() + rng.random_range(0..disorder));
    let mut piles: [Vec<Card>; 9] = Default::default();
    let mut next_column = (0..7).cycle();
    for card in cards {
        let in_talon = rng.random_bool(0.25);
        let pile = if in_talon { rng.random_range(7..9) } else { next_column.next().unwrap() };
        piles[pile].push(card);
    }
    let [columns @ .., stock, waste] = piles.map(|pile| {
        let names = pile.iter().zip(1..).map(|(card, height)| {
            let hidden = height < pile.len() && rng.random_bool(0.4);
            if hidden { card.to_string().to_lowercase() } else { card.to_string() }
        });
        names.collect::<Vec<_>>().join(" ")
    });
    let columns = columns.each_ref().map(String::as_str);
    let mut position = Position::sketch(variant, columns, &stock, &waste.to_uppercase());
    for _ in 0..rng.random_range(0..6) {
        if let Some(&mv) = position.legal_moves().choose(rng) {
            position.play(mv).unwrap();
        }
    }
    position
}

/// Compares the solver, and each mix of pruning rules, with brute force on seeded endings.
fn check_endings(count: usize, limit: usize) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(count as u64);
    for variant in Variant::ALL {
        let (mut won, mut lost) = (0, 0);
        for _ in 0..count {
            let position = random_ending(variant, &mut rng);
            let answer = is_winnable(&position);
            for (safe_steps, fewer_suits) in
                [(true, true), (true, false), (false, true), (false, false)]
            {
                let pruning = Pruning { safe_steps, fewer_suits };
                let proof = proved(&position, pruning, limit * 10);
                assert_ne!(proof, Some(!answer), "{variant}, {pruning:?}:\n{position}");
            }
            // A win has been replayed, so it needs no second opinion.
            if answer {
                won += 1;
            } else if let Some(truth) = brute_force(&position, limit) {
                assert!(!truth, "{variant}:\n{position}");
                lost += 1;
            }
        }
        println!("{variant}: {won} wins and {lost} losses confirmed of {count}");
        assert!(won > count / 50 && lost > count / 50, "{variant}: {won} won, {lost} lost");
    }
}

#[test]
fn small_endings_agree_with_brute_force() {
    check_endings(600, 2_000);
}

#[test]
#[ignore = "takes minutes"]
fn many_small_endings_agree_with_brute_force() {
    check_endings(100_000, 10_000);
}

#[test]
fn reference_verdicts_are_never_contradicted() {
    for row in VERDICTS.lines() {
        let (title, deals) = row.split_once(": ").unwrap();
        let (variant, verdict) = title.split_once(' ').unwrap();
        for deal in deals.split_whitespace() {
            let position = opening(variant.parse().unwrap(), deal);
            if verdict == "winnable" {
                assert_ne!(proved(&position, Pruning::ALL, 2_000), Some(false), "{title} {deal}");
            } else {
                assert!(!is_winnable(&position), "{title} {deal}");
            }
        }
    }
}

/// The reference games that end in a win.
fn reference_wins() -> impl Iterator<Item = (Position, Vec<Move>)> {
    GAMES.split("game: ").filter(|game| game.contains("won: yes")).map(|game| {
        let mut rows = game.lines();
        let variant = rows.next().unwrap().parse().unwrap();
        let start = opening(variant, rows.next().unwrap().strip_prefix("deal: ").unwrap());
        let moves = rows.filter_map(|row| row.split_once('|'));
        (start, moves.flat_map(|(played, _)| parse_moves(played).unwrap()).collect())
    })
}

#[test]
fn no_position_on_a_winning_line_is_proved_lost() {
    assert_eq!(reference_wins().count(), 6);
    for (mut position, line) in reference_wins() {
        assert!(is_winnable(&position));
        for mv in line {
            position.play(mv).unwrap();
            assert_ne!(proved(&position, Pruning::ALL, 2_000), Some(false), "{position}");
        }
        assert_eq!(solve(&position, Duration::MAX, &Cancel::default()), Verdict::Winnable(vec![]));
    }
}

#[test]
fn the_right_twin_takes_the_only_free_foundation() {
    // Only the Jack that covers the Ten lets the second foundation catch up.
    for [first, second] in [["ks JS", "qs qs ts JS"], ["qs qs ts JS", "ks JS"]] {
        let columns = [first, second, "KS", "", "", "", ""];
        let position = Position::sketch(Variant::Interchange, columns, "", "");
        assert!(is_winnable(&position));
        let outcomes = parse_moves("1f 2f")
            .unwrap()
            .into_iter()
            .map(|mv| is_winnable(&position.after(mv).unwrap()));
        assert!(outcomes.eq([first, second].map(|column| column.contains("ts"))));
    }
}

#[test]
fn the_win_search_is_repeatable_and_keeps_to_its_budget() {
    let (position, cancel) = (opening(Variant::Breakwater, "1"), Cancel::default());
    let line = find_win(&position, 100_000, &cancel).unwrap();
    assert!(position.is_won_by(&line));
    assert_eq!(find_win(&position, 100_000, &cancel), Some(line));
    assert_eq!(find_win(&position, 10, &cancel), None);
}

#[test]
fn a_search_without_time_or_after_cancel_knows_nothing() {
    let (position, cancel) = (opening(Variant::Alternation, "1"), Cancel::default());
    assert_eq!(solve(&position, Duration::ZERO, &cancel), Verdict::Unknown);
    cancel.cancel();
    assert_eq!(solve(&position, Duration::MAX, &cancel), Verdict::Unknown);
    assert_eq!(find_win(&position, usize::MAX, &cancel), None);
}

//! Checks the pruning against a search that has none, on positions small enough for both.

use std::collections::HashSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt, SeedableRng};

use super::{AMPLE, is_winnable, proved};
use crate::rules::{Card, Column, Move, Position, Rank, Suit, TableCard, Target, Variant};

/// Tries every legal move of the plain rules, unless that takes more than `limit` positions.
fn brute_force(start: &Position, limit: usize) -> Option<bool> {
    let key = |position: &Position| {
        let columns = Column::ALL.map(|column| position.column(column));
        let piles = columns.into_iter().chain([position.waste(), position.stock()]);
        let cards = piles.flat_map(|pile| {
            let code = |held: &TableCard| held.card.index() as u8 * 2 + u8::from(held.face_up);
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

/// Compares the solver, and the order search alone, with brute force on seeded endings.
fn check_endings(count: usize, limit: usize) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(count as u64);
    for variant in Variant::ALL {
        let (mut won, mut lost) = (0, 0);
        for _ in 0..count {
            let position = random_ending(variant, &mut rng);
            let answer = is_winnable(&position);
            assert_eq!(proved(&position, AMPLE), Some(answer), "{variant}:\n{position}");
            // A win has been replayed, so it needs no second opinion.
            if answer {
                won += 1;
            } else if let Some(truth) = brute_force(&position, limit) {
                assert!(!truth, "{variant}:\n{position}");
                lost += 1;
            }
        }
        println!("{variant}: {won} wins and {lost} losses confirmed of {count}");
        assert!(won > count / 100 && lost > count / 100, "{variant}: {won} won, {lost} lost");
    }
}

/// Holds both forms of the rule to it: the one in `rules`, and the one that the searches share.
#[test]
fn no_safe_move_loses_an_ending_that_brute_force_wins() {
    let (mut rng, mut checked) = (Xoshiro256PlusPlus::seed_from_u64(7), 0);
    for variant in Variant::ALL.repeat(400) {
        let position = random_ending(variant, &mut rng);
        let safe = crate::ai::cards::Foundations::of(&position).safe(variant);
        let sources = crate::rules::Source::all()
            .filter(|&from| position.top(from).is_some_and(|top| safe.contains(top.into())));
        let lines =
            sources.map(|from| vec![Move::to_foundation(from)]).chain([position.safe_moves()]);
        for line in lines.filter(|line| !line.is_empty()) {
            let mut after = position.clone();
            after.play_all(&line).unwrap();
            if brute_force(&after, 300) == Some(false) {
                assert_ne!(brute_force(&position, 3_000), Some(true), "{line:?} at\n{position}");
                checked += 1;
            }
        }
    }
    assert!(checked >= 5, "only {checked} safe moves led to a lost ending");
}

#[test]
fn small_endings_agree_with_brute_force() {
    check_endings(300, 1_500);
}

#[test]
#[ignore = "takes a minute or two"]
fn many_small_endings_agree_with_brute_force() {
    check_endings(10_000, 10_000);
}

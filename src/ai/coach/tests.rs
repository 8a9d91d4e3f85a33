use std::collections::HashSet;

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::{View, play_out, quick_game};
use crate::ai::Cancel;
use crate::rules::{Card, Deal, DealNumber, Move, Position, Status, Variant, WrittenDeal};

fn numbered(number: u128) -> Deal {
    Deal::Numbered(DealNumber::new(number).unwrap())
}

/// Where a careless player might be after up to `moves` moves.
fn wander(mut position: Position, moves: usize, rng: &mut StdRng) -> Position {
    for _ in 0..moves {
        if let Some(&mv) = position.legal_moves().choose(rng) {
            position.play(mv).unwrap();
        }
    }
    position
}

/// The three or four highest ranks, scattered. Empty columns and twins make many moves reversible.
fn endgame(variant: Variant, rng: &mut StdRng) -> Position {
    let lowest = rng.random_range(10..=11);
    let mut cards: Vec<Card> =
        Card::all().chain(Card::all()).filter(|card| card.rank().number() >= lowest).collect();
    cards.shuffle(rng);
    let mut piles: [Vec<String>; 9] = Default::default();
    for card in cards {
        piles[rng.random_range(0..piles.len())].push(card.to_string());
    }
    for column in piles[..7].iter_mut().filter(|column| column.len() > 3) {
        column[1].make_ascii_lowercase();
    }
    let [columns @ .., stock, waste] = piles.map(|pile| pile.join(" "));
    let start = Position::sketch(variant, columns.each_ref().map(String::as_str), &stock, &waste);
    wander(start, rng.random_range(0..20), rng)
}

/// Follows the coach to the end, which must come with no position repeated.
fn follow(start: &Position) -> Vec<Move> {
    let (line, mut position, mut seen) =
        (play_out(start, &Cancel::default()), start.clone(), HashSet::new());
    for &mv in &line {
        assert_eq!(position.status(), Status::Playing, "{position}");
        assert!(seen.insert(position.to_string()), "repeated\n{position}");
        position.play(mv).unwrap();
    }
    assert_ne!(position.status(), Status::Playing, "gave up at\n{position}");
    line
}

/// The network alone goes wrong in this ending, and loses.
#[test]
fn the_solvers_vote_saves_a_game() {
    let start = Position::new(Variant::Alternation, &numbered(4_100_858));
    assert!(start.is_won_by(&follow(&start)));
}

#[test]
fn advice_picks_up_from_careless_play() {
    let mut rng = StdRng::seed_from_u64(1);
    for variant in Variant::ALL {
        for number in 1..=2 {
            follow(&wander(Position::new(variant, &numbered(number)), 120, &mut rng));
        }
    }
}

#[test]
fn endgames_full_of_reversible_moves_never_repeat() {
    let mut rng = StdRng::seed_from_u64(2);
    for variant in Variant::ALL {
        for _ in 0..6 {
            follow(&endgame(variant, &mut rng));
        }
    }
}

/// The split and the move to a foundation lead to the same position, so the search sees only one.
#[test]
fn a_run_does_not_shuttle_between_twins_that_can_go_home() {
    let columns = ["QH JC", "QH", "JC KC", "KH KH", "QC KC", "QC", ""];
    for variant in [Variant::Alternation, Variant::Breakwater] {
        follow(&Position::sketch(variant, columns, "", ""));
    }
}

#[test]
fn the_view_is_the_same_however_the_unseen_cards_lie() {
    let mut cards = numbered(1).cards();
    let unseen: Vec<usize> = (0..cards.len()).filter(|i| *i >= 49 || i / 7 % 2 == 1).collect();
    for pair in unseen.windows(2) {
        cards.swap(pair[0], pair[1]);
    }
    let rotated = Deal::Written(WrittenDeal::try_from(&cards[..]).unwrap());
    let [one, other] = [numbered(1), rotated].map(|deal| Position::new(Variant::default(), &deal));
    assert_ne!(one, other);
    assert_eq!(View::of(&one), View::of(&other));
}

#[test]
fn a_card_that_can_only_shuttle_between_twins_gets_no_advice() {
    let columns = ["KC QH", "JC KC", "JH QC KH", "JH QC KH", "QD KD", "QD KD", "JC KS"];
    let position = Position::sketch(Variant::Alternation, columns, "", "QH QS QS KS");
    assert!(!position.legal_moves().is_empty());
    assert_eq!(position.status(), Status::Stuck);
    assert_eq!(follow(&position), []);
}

#[test]
fn a_cancelled_game_has_no_moves() {
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(play_out(&Position::new(Variant::default(), &numbered(1)), &cancel), []);
}

/// Fails if the weights do not belong to the features.
#[test]
fn the_networks_play_well() {
    let mean_home = |variant, deals: u8| {
        let games =
            (1..=deals).map(|n| quick_game(&Position::new(variant, &numbered(n.into())), 100));
        games.map(|end| end.cards_home()).sum::<usize>() / usize::from(deals)
    };
    assert!(mean_home(Variant::Breakwater, 20) >= 75);
    assert!(mean_home(Variant::Alternation, 100) >= 16);
    assert!(mean_home(Variant::Interchange, 100) >= 12);
}

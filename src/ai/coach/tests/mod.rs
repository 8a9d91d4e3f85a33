mod truth;

use std::collections::HashSet;

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use self::truth::is_true;
use super::{Advice, View, advise, play_out, quick_game};
use crate::ai::Cancel;
use crate::rules::{Card, Deal, DealNumber, Move, Position, Status, Variant, WrittenDeal};

fn numbered(number: u128) -> Deal {
    Deal::Numbered(DealNumber::new(number).unwrap())
}

fn advice(position: &Position) -> Option<Advice> {
    advise(&View::of(position))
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

/// Follows the advice to the end, checking every promise that the coach makes on the way.
fn follow(start: &Position) -> Vec<Advice> {
    let mut position = start.clone();
    let mut seen = HashSet::new();
    let mut followed = Vec::new();
    while let Some(advice) = advice(&position) {
        assert_eq!(position.status(), Status::Playing, "{position}");
        assert!(seen.insert(position.to_string()), "repeated\n{position}");
        position.play(advice.mv).unwrap();
        followed.push(advice);
    }
    assert_ne!(position.status(), Status::Playing, "gave up at\n{position}");

    let line: Vec<Move> = followed.iter().map(|advice| advice.mv).collect();
    assert_eq!(play_out(start, &Cancel::default()), line);
    let mut position = start.clone();
    for (index, advice) in followed.iter().enumerate() {
        assert!(is_true(advice.reason, &position, &line[index..]), "{advice:?} at\n{position}");
        position.play(advice.mv).unwrap();
    }
    followed
}

#[test]
fn whole_games_keep_every_promise_and_use_many_reasons() {
    let mut reasons = HashSet::new();
    for variant in Variant::ALL {
        let followed = follow(&Position::new(variant, &numbered(1)));
        reasons.extend(followed.iter().map(|advice| std::mem::discriminant(&advice.reason)));
    }
    assert!(reasons.len() >= 10, "{reasons:?}");
}

#[test]
fn the_natural_move_wins_a_near_tie_and_the_next_best_differ() {
    let mut position = Position::new(Variant::Alternation, &numbered(530_279_390));
    position.play_all(&crate::rules::parse_moves("31 2f 5f").unwrap()).unwrap();
    let ranked = |rank| super::advise_ranked(&View::of(&position), rank).unwrap();
    let [(0, best), (1, second)] = [0, 1].map(ranked) else { panic!("there are two moves") };
    assert!(position.turns_a_card(best.mv), "{best:?}");
    assert!(second.mv != best.mv && position.check(second.mv).is_ok());
    assert!((2..20).any(|rank| ranked(rank) == (0, best)), "it comes round again");
}

/// The network alone goes wrong in this ending, and loses.
#[test]
fn the_solvers_vote_saves_a_game_and_keeps_every_promise() {
    let start = Position::new(Variant::Alternation, &numbered(4_100_858));
    assert!(start.is_won_by(&Vec::from_iter(follow(&start).iter().map(|advice| advice.mv))));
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
    assert_eq!(advice(&position), None);
}

#[test]
fn a_reason_is_about_what_the_move_achieves_and_names_the_last_empty_column() {
    let said = |columns, stock, waste| {
        let position = Position::sketch(Variant::Alternation, columns, stock, waste);
        crate::text::reason(&position, advice(&position).unwrap())
    };
    assert_eq!(
        said(["KS KS JH", "", "", "", "", "", ""], "QS QS KH KH QH QH", ""),
        "No card can need it on the table."
    );
    let columns = ["qs qs KS", "qh qh KH", "qd qd KD", "KS KH", "", "qc qc KC", "KC KD"];
    assert!(said(columns, "", "").ends_with("It uses your last empty column."));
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

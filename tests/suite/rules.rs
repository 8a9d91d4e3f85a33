use alternation::rules::{
    Card, Column, Deal, DealNumber, IllegalMove, Move, Position, Source, Status, Target, Variant,
    WrittenDeal, format_moves, parse_moves,
};
use proptest::prelude::*;

use crate::reference::{deal_with, games};
use crate::seeded;

#[test]
fn deals_are_pysolfcs() {
    let lines = include_str!("../data/deals.txt").lines();
    assert_eq!(lines.clone().count(), 14);
    for (number, cards) in lines.map(|line| line.split_once(": ").unwrap()) {
        assert_eq!(
            number.parse::<Deal>().unwrap().cards(),
            cards.parse::<Deal>().unwrap().cards(),
            "deal {number}"
        );
    }
}

#[test]
fn legal_moves_and_endings_are_pysolfcs() {
    assert_eq!(games().len(), 18);
    for game in games() {
        let mut position = game.opening();
        for (step, (&mv, expected)) in game.moves.iter().zip(&game.legal).enumerate() {
            let mut legal: Vec<String> =
                position.legal_moves().iter().map(Move::to_string).collect();
            legal.sort();
            assert!(
                step == 0 || legal == *expected,
                "{} {}, step {step}: {legal:?}",
                game.variant,
                game.deal
            );
            assert!(!game.won || position.status() == Status::Playing, "stuck on a winning line");
            position.play(mv).unwrap();
        }
        assert_eq!(position.to_string(), game.final_position);
        assert_eq!(position.status() == Status::Won, game.won);
    }
}

#[test]
fn a_refused_move_says_why() {
    let deal = deal_with("7S 6H 6C 6S 9D", "");
    for (variant, mv, cause) in [
        (Variant::Alternation, "31", IllegalMove::WrongColour),
        (Variant::Interchange, "21", IllegalMove::WrongSuit),
        (Variant::Breakwater, "51", IllegalMove::WrongRank),
        (Variant::Breakwater, "21x2", IllegalMove::NotARun),
        (Variant::Breakwater, "11", IllegalMove::SameColumn),
        (Variant::Breakwater, "w1", IllegalMove::NothingToMove),
    ] {
        assert_eq!(Position::new(variant, &deal).check(parse_moves(mv).unwrap()[0]), Err(cause));
    }
}

#[test]
fn input_is_forgiving() {
    for text in [
        "12345",
        "#12345",
        " 0012345\r\n",
        "\u{feff}12,345",
        "12 345",
        "12_345",
        "# 12.345",
        "12\u{202f}345",
    ] {
        assert_eq!(text.parse::<DealNumber>().map(DealNumber::get), Ok(12345), "{text:?}");
    }
    for text in ["TH", "th", "10H", "10♥", "t♡", "10♥\u{fe0f}"] {
        assert_eq!(text.parse::<Card>().unwrap().to_string(), "TH");
    }
    assert_eq!(format_moves(&parse_moves("\u{feff}D,W3\r\n2F\t47X3,").unwrap()), "d w3 2f 47x3");
}

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    for text in ["0", "-1", "1.5", "1e3", "", "100000000000000000000", "12 3"] {
        assert!(text.parse::<DealNumber>().is_err(), "{text:?}");
    }
    let error = parse_moves("d w3 28").unwrap_err().to_string();
    assert_eq!(error, "move 3, \"28\": the source is followed by a target: 1 to 7 or f");
    let cards = deal_with("", "").to_string();
    let error = |text: &str| text.parse::<WrittenDeal>().unwrap_err().to_string();
    assert_eq!(error(&cards[3..]), "a deal has 104 cards, and this has 103");
    assert!(error(&cards.replacen("2C", "AC", 1)).starts_with("card 53, \"AC\": a third copy"));
    assert!(error(&cards.replacen("3C", "3X", 1)).starts_with("card 3, \"3X\""));
}

fn every_conceivable_move() -> Vec<Move> {
    let sources = Column::ALL.map(Source::Column).into_iter().chain([Source::Waste]);
    let targets = || Column::ALL.map(Target::Column).into_iter().chain([Target::Foundation]);
    let transfers = sources.flat_map(|from| {
        targets().flat_map(move |to| (0..=20).map(move |count| Move::Transfer { from, to, count }))
    });
    transfers.chain([Move::Draw]).collect()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn random_play_keeps_104_cards_and_the_generator_agrees_with_the_check(
        variant in prop::sample::select(&Variant::ALL),
        number in 1..=DealNumber::MAX.get(),
        choices in prop::collection::vec(any::<prop::sample::Index>(), 200),
    ) {
        let mut position = Position::new(variant, &Deal::Numbered(DealNumber::new(number).unwrap()));
        let conceivable = every_conceivable_move();
        for choice in choices {
            let legal = position.legal_moves();
            let accepted: Vec<&Move> = conceivable.iter().filter(|&&mv| position.check(mv).is_ok()).collect();
            prop_assert!(accepted.len() == legal.len() && accepted.iter().all(|mv| legal.contains(mv)));
            let in_columns: usize = Column::ALL.iter().map(|&column| position.column(column).len()).sum();
            prop_assert_eq!(in_columns + position.stock().len() + position.waste().len() + position.cards_home(), 104);
            prop_assert!(Column::ALL.iter().all(|&column| position.column(column).last().is_none_or(|top| top.face_up)));
            prop_assert_eq!(&parse_moves(&format_moves(&legal)).unwrap(), &legal);
            let (tried, mut copy) = (*choice.get(&conceivable), position.clone());
            prop_assert!(copy.play(tried).is_ok() || copy == position);
            if !legal.is_empty() {
                position.play(*choice.get(&legal)).unwrap();
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn whatever_is_read_from_mangled_text_can_be_written_and_read_again(text in "[dwfxX0-9TJQKACSH♥♠#,_. \n\u{feff}é-]{0,12}|\\PC{0,12}") {
        if let Ok(moves) = parse_moves(&text) {
            prop_assert_eq!(parse_moves(&format_moves(&moves)), Ok(moves));
        }
        if let Ok(deal) = text.parse::<Deal>() {
            prop_assert_eq!(deal.to_string().parse(), Ok(deal));
        }
    }
}

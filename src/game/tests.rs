use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Author, Game, Help, Outcome, Setup, Transcript};
use crate::ai::Cancel;
use crate::ai::coach::play_out;
use crate::rules::{Deal, Move, Status, Variant};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(104), failure_persistence: None, ..Config::default() }
}

/// Cuts, repeats and overwrites parts of a sound text.
pub fn mangled(sound: String) -> impl Strategy<Value = Vec<u8>> {
    let junk = prop_oneof![
        "[\\[\\](){}:,\"\\\\/*\n #-]{0,3}".prop_map(String::into_bytes),
        "[0-9]{1,30}".prop_map(String::into_bytes),
        prop::collection::vec(any::<u8>(), 0..6),
    ];
    let edit = (any::<prop::sample::Index>(), prop_oneof![0..3_usize, 0..400_usize], junk);
    prop::collection::vec(edit, 1..4).prop_map(move |edits| {
        let mut bytes = sound.clone().into_bytes();
        for (place, length, junk) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), junk);
        }
        bytes
    })
}

pub fn dealt(variant: Variant, number: u32) -> Game {
    Game::new(Setup::chosen(variant, number.to_string().parse::<Deal>().unwrap()))
}

/// A game that counts: the player has turned a card.
pub fn started(number: u32) -> Game {
    let mut game = dealt(Variant::Alternation, number);
    game.play(Author::Player, vec![Move::Draw]).unwrap();
    game
}

pub fn lost(number: u32) -> Game {
    let mut game = started(number);
    game.leave();
    game
}

/// An untouched game, and moves that win it.
pub fn winnable() -> (Game, Vec<Move>) {
    static FOUND: std::sync::LazyLock<(u32, Vec<Move>)> = std::sync::LazyLock::new(|| {
        let with_line = |number| {
            let game = dealt(Variant::Breakwater, number);
            let line = play_out(game.position(), &Cancel::default());
            game.position().is_won_by(&line).then_some((number, line))
        };
        (1..).find_map(with_line).unwrap()
    });
    (dealt(Variant::Breakwater, FOUND.0), FOUND.1.clone())
}

/// Plays the line until Finish is offered.
pub fn play_to_finish(game: &mut Game, author: Author, line: &[Move]) {
    for &mv in line {
        if game.finishing_moves().is_none() {
            game.play(author, vec![mv]).unwrap();
        }
    }
}

fn outcome(game: &Game) -> Option<Outcome> {
    game.record().map(|record| record.outcome)
}

#[test]
fn a_game_counts_from_the_players_first_move() {
    let (mut untouched, mut watched, mut played) =
        (dealt(Variant::Alternation, 1), dealt(Variant::Alternation, 1), started(1));
    watched.play(Author::Computer, vec![Move::Draw]).unwrap();
    played.undo();
    [&mut untouched, &mut watched, &mut played].into_iter().for_each(Game::leave);
    assert_eq!([&untouched, &watched, &played].map(outcome), [None, None, Some(Outcome::Lost)]);
}

#[test]
fn a_win_is_recorded_once_and_never_becomes_a_loss() {
    let (mut game, line) = winnable();
    game.play(Author::Player, line).unwrap();
    let first = game.record().cloned().unwrap();
    assert_eq!((first.outcome, first.cards_home), (Outcome::Won, 104));
    game.undo();
    game.redo();
    game.undo();
    game.leave();
    assert_eq!(game.record(), Some(&first));
}

#[test]
fn leaving_while_finish_is_offered_is_a_win() {
    let (mut game, line) = winnable();
    play_to_finish(&mut game, Author::Player, &line);
    assert!(game.status() == Status::Playing && !game.is_in_progress());
    game.leave();
    assert_eq!(outcome(&game), Some(Outcome::Won));
}

#[test]
fn a_win_in_hand_stays_a_win_whatever_follows() {
    let sequels: [fn(&mut Game); 3] = [
        |game| game.play(Author::Computer, game.finishing_moves().unwrap().to_vec()).unwrap(),
        |game| (0..20).for_each(|_| game.undo()),
        Game::restart,
    ];
    for sequel in sequels {
        let (mut game, line) = winnable();
        play_to_finish(&mut game, Author::Player, &line);
        sequel(&mut game);
        assert!(!game.is_in_progress());
        game.leave();
        let record = game.record().unwrap();
        assert_eq!((record.outcome, record.cards_home), (Outcome::Won, 104));
    }
}

#[test]
fn a_game_that_the_computer_finished_is_not_the_players_win() {
    let (mut game, line) = winnable();
    game.play(Author::Player, line[..1].to_vec()).unwrap();
    play_to_finish(&mut game, Author::Computer, &line[1..]);
    game.play(Author::Player, game.finishing_moves().unwrap().to_vec()).unwrap();
    assert_eq!((game.status(), outcome(&game)), (Status::Won, None));

    game.restart();
    game.play(Author::Computer, line[..5].to_vec()).unwrap();
    game.play(Author::Player, line[5..].to_vec()).unwrap();
    assert_eq!(outcome(&game), Some(Outcome::Won), "the player finished it this time");
}

#[test]
fn a_pasted_win_is_nobodys_result() {
    let (mut game, line) = winnable();
    game.play(Author::Player, line).unwrap();
    let mut pasted = Transcript::parse(&Transcript::of(&game).to_string(), Variant::Interchange)
        .unwrap()
        .into_game();
    assert_eq!(pasted.position(), game.position());
    assert!(pasted.has_had(Help::Pasted));
    pasted.undo();
    pasted.play(Author::Player, pasted.finishing_moves().unwrap().to_vec()).unwrap();
    pasted.leave();
    assert_eq!(outcome(&pasted), None);
}

/// With a replay for each step taken back, this would not end for minutes.
#[test]
fn going_back_through_fifty_thousand_moves_is_one_replay() {
    let text =
        format!("deal: 3\nmoves: d 15 1f 6f {} {}", "d ".repeat(45), "52 25 ".repeat(25_000));
    let mut game = Transcript::parse(&text, Variant::Alternation).unwrap().into_game();
    game.go_back_to(2);
    assert_eq!((game.move_count(), game.tally().undos), (2, 50_047));
}

#[test]
fn a_game_survives_a_chat_or_a_mail() {
    let clean = "game: breakwater\ndeal: 3\nmoves: d d\n";
    for sent in [
        "game: breakwater deal: 3 moves: d d",
        "> game: breakwater\r\n> deal: 3\r\n> moves: d\r\n> d",
        ">> game: breakwater >> deal: 3 >> moves: d d",
        "```text\ngame: breakwater\ndeal: 3\nmoves: d d\n```",
        "> ~~~\n> game: breakwater\n> deal: 3\n> moves: d d\n> ~~~",
        "```game: breakwater deal: 3 moves: d d```",
        "On Monday at 10:15, Ada wrote:\n> Try this game:\n> game: breakwater\n> deal: 3\n> moves: d d",
        "game: breakwater\ndeal: 3\nmoves: d d.",
        "game: breakwater deal: 3 moves: d d😀 (edited)",
        "\u{200e}game: breakwater\ndeal: ３\nmoves: d\nd (edited) 12:01",
        "game: breakwater\ndeal: 3\nmoves: d d\n\n-- \nAda\n12 High Street\nTel: 555 12 34",
        "game: breakwater\ndeal: 3\nmoves: d d\n12 High Street\nhttps://example.org",
        "**game:** breakwater\n**deal:** 3\n**moves:** `d d`",
    ] {
        assert_eq!(
            Transcript::parse(sent, Variant::Alternation).unwrap().to_string(),
            clean,
            "{sent}"
        );
    }
    let bare = Transcript::parse("```\n3\n```", Variant::Breakwater).unwrap();
    assert_eq!(bare.to_string(), clean.replace("d d", ""));
}

#[test]
fn pasted_text_is_read_kindly_or_refused_with_a_cause() {
    let parse = |text: &str| {
        Transcript::parse(text, Variant::Alternation)
            .map(|read| read.to_string())
            .map_err(|error| crate::text::transcript_error(&error))
    };
    assert_eq!(
        parse("\u{feff}Deal: #3\r\nMOVES: D,\r\n15\r\n").unwrap(),
        "game: alternation\ndeal: 3\nmoves: d 15\n"
    );
    assert_eq!(parse("3").unwrap(), "game: alternation\ndeal: 3\nmoves: \n");
    assert_eq!(parse("100 200").unwrap(), "game: alternation\ndeal: 100200\nmoves: \n");
    assert!(parse("100\n200").unwrap_err().ends_with("it must be one number, on one line"));
    for improper in ["12 34", "1,2345", "1234.567", "1_00_000", "5\t600"] {
        assert!(parse(improper).unwrap_err().ends_with("groups of three digits"), "{improper}");
    }
    assert!(parse("deal: 3\nmoves: d 16").unwrap_err().starts_with("move 2, \"16\", is illegal"));
    for mistyped in
        ["d 1g 1f", "d oops 15", "d 15 18", "d 15\n1g", "d\n1-5 1f", "d 15 dd.", "d\nxx 15 1f"]
    {
        let refusal = parse(&format!("deal: 3\nmoves: {mistyped}")).unwrap_err();
        assert!(refusal.starts_with("move "), "{mistyped}: {refusal}");
    }
    assert_eq!(parse("deal: 3\nscore: 7").unwrap_err(), "line 2: expected game:, deal: or moves:");
    assert_eq!(parse(&"d ".repeat(600_000)).unwrap_err(), "it is larger than the limit of 1 MiB");
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn undo_and_redo_are_exact_through_moves_and_restarts(
        variant in prop::sample::select(&Variant::ALL),
        number in 1..100_000_u32,
        choices in prop::collection::vec((0..40, any::<prop::sample::Index>()), 120),
    ) {
        let mut game = dealt(variant, number);
        let mut seen = vec![(game.position().clone(), game.status())];
        for (roll, choice) in choices {
            let legal = game.position().legal_moves();
            if legal.is_empty() || roll == 0 && game.move_count() > 0 {
                game.restart();
            } else {
                game.play(Author::Player, vec![*choice.get(&legal)]).unwrap();
            }
            seen.push((game.position().clone(), game.status()));
        }
        for (position, status) in seen.iter().rev().skip(1) {
            game.undo();
            prop_assert_eq!((game.position(), game.status()), (position, *status));
        }
        for (position, status) in &seen[1..] {
            game.redo();
            prop_assert_eq!((game.position(), game.status()), (position, *status));
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_mangled_transcript_is_refused_or_is_a_game(bytes in mangled("game: alternation\ndeal: 3\nmoves: d 15 1f 6f w1 71 d d\n".into())) {
        if let Ok(transcript) = Transcript::parse(&String::from_utf8_lossy(&bytes), Variant::Breakwater) {
            prop_assert_eq!(Transcript::of(&transcript.clone().into_game()), transcript);
        }
    }
}

//! Positions that no short line from a deal reaches.

use super::{Position, Status, Variant, format_moves, parse_moves};

#[test]
fn a_card_that_can_only_shuttle_between_twin_parents_is_stuck() {
    let columns = ["th KH QS", "jh KH", "qh KS", "qh KS", "ts KD", "js KD", "qd qd qc qc KC KC"];
    let position = Position::sketch(Variant::Alternation, columns, "", "TS JS QS TH JH");
    assert!(position.legal_moves().contains(&parse_moves("12").unwrap()[0]));
    assert_eq!(position.status(), Status::Playing, "the waste's Jack goes on the Queen");
    let position = Position::sketch(Variant::Alternation, columns, "", "TS JS TH JH QS");
    assert_eq!(position.status(), Status::Playing, "the waste's Queen goes on a King");
    let position = Position::sketch(Variant::Alternation, columns, "", "TS TH JH QS JS");
    assert_eq!(format_moves(&position.legal_moves()), "12 15 16");
    assert_eq!(position.status(), Status::Stuck);
}

#[test]
fn progress_that_needs_a_shuffle_first_is_not_stuck() {
    // The Queen of Spades must step aside before the King of Hearts can go home.
    let columns = ["js KH QS", "qd qd KD", "js KD", "qs KS", "KS", "qc KC", "qc KC"];
    let position = Position::sketch(Variant::Alternation, columns, "", "");
    assert_eq!(format_moves(&position.legal_moves()), "12 13");
    assert_eq!(position.status(), Status::Playing);
}

#[test]
fn a_card_is_not_safe_while_its_twin_could_need_the_slot() {
    // One foundation of Spades is at the Queen and one at the Jack.
    let position =
        Position::sketch(Variant::Interchange, ["qs KS", "KS", "", "", "", "", ""], "", "");
    assert!(position.safe_moves().is_empty());
    assert_eq!(format_moves(&position.finishing_moves().unwrap()), "1f 1f 2f");
}

#[test]
fn a_card_is_not_safe_while_another_could_need_it_as_a_parent() {
    let columns = ["KS", "jh QH", "qh KH", "KH", "", "", ""];
    assert!(Position::sketch(Variant::Alternation, columns, "", "").safe_moves().is_empty());
    let in_suit = Position::sketch(Variant::Interchange, columns, "", "");
    assert_eq!(format_moves(&in_suit.safe_moves()), "1f");
}

#[test]
fn finish_parks_a_card_in_an_empty_column_or_on_a_parent() {
    let finish = |columns, waste| {
        let moves = Position::sketch(Variant::Alternation, columns, "", waste).finishing_moves();
        moves.as_deref().map(format_moves)
    };
    assert_eq!(finish(["QS QS KS", "KS", "", "", "", "", ""], "").unwrap(), "13 1f 1f 2f 3f");
    let full = ["KS KH", "KS KH QS", "KD", "KD", "KC", "KC", "JS QS"];
    assert!(finish(full, "").is_some());
    assert_eq!(finish(["KS", "", "", "", "", "", ""], "QS QS KS").unwrap(), "w2 wf wf 1f 2f");
}

#[test]
fn finish_does_not_park_while_a_card_is_hidden_or_when_that_takes_a_plan() {
    let finish = |columns, stock| {
        Position::sketch(Variant::Alternation, columns, stock, "").finishing_moves()
    };
    assert_eq!(finish(["qs QS KS", "KS", "", "", "", "", ""], ""), None);
    assert_eq!(finish(["QS QS KS", "", "", "", "", "", ""], "KS"), None);
    assert_eq!(finish(["9S 9S KS KS QS QS JS JS TS TS", "", "", "", "", "", ""], ""), None);
}

mod truth;

use std::collections::HashSet;

use super::Advice;
use crate::ai::Cancel;
use crate::ai::coach::play_out;
use crate::rules::{Position, Variant, parse_moves};
use crate::text;

fn dealt(variant: Variant, deal: &str) -> Position {
    Position::new(variant, &deal.parse().unwrap())
}

fn said(position: &Position) -> String {
    text::advice(position, &Advice::blind(position, 0).unwrap()).words
}

#[test]
fn through_whole_games_each_hint_is_true_and_the_same_however_the_unseen_cards_lie() {
    let mut purposes = HashSet::new();
    for variant in Variant::ALL {
        let mut position = dealt(variant, "1");
        for mv in play_out(&position, &Cancel::default()) {
            let advice = Advice::blind(&position, 0).unwrap();
            assert_eq!(advice.mv, mv);
            truth::check(&advice, &position);
            let other = position.with_unseen_cards(|cards| cards.reverse());
            assert_eq!(said(&other), text::advice(&position, &advice).words, "{position}");
            purposes.extend(advice.purpose.as_ref().map(std::mem::discriminant));
            position.play(mv).unwrap();
        }
    }
    assert!(purposes.len() >= 6, "{purposes:?}");
}

#[test]
fn the_natural_move_wins_a_near_tie_and_the_next_best_differ() {
    let mut position = dealt(Variant::Alternation, "530279390");
    position.play_all(&parse_moves("31 2f 5f").unwrap()).unwrap();
    let ranked = |rank| Advice::blind(&position, rank).unwrap();
    let [best, second] = [0, 1].map(ranked);
    assert!(position.turns_a_card(best.mv), "{best:?}");
    assert!(second.rank == 1 && second.mv != best.mv && position.check(second.mv).is_ok());
    assert!((2..20).any(|rank| ranked(rank) == best), "it comes round again");
}

#[test]
fn a_safe_card_needs_few_words_and_the_last_empty_column_is_named() {
    let said = |columns, stock| said(&Position::sketch(Variant::Alternation, columns, stock, ""));
    assert_eq!(
        said(["KS KS JH", "", "", "", "", "", ""], "QS QS KH KH QH QH"),
        "No card can need it on the table."
    );
    let columns = ["qs qs KS", "qh qh KH", "qd qd KD", "KS KH", "", "qc qc KC", "KC KD"];
    assert!(said(columns, "").contains("It uses your last empty column."));
}

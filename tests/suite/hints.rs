//! Hints that keep a deal's promise, and what they say.

use std::collections::HashSet;

use alternation::internal::{Basis, Cancel, Inquiry, Level, follow_guide, winnable_deal};
use alternation::rules::{Position, Variant};

use crate::review::pasted;

#[test]
fn hints_win_a_hard_deal_with_no_position_repeated_and_are_mostly_the_coachs() {
    let cancel = Cancel::default();
    for variant in Variant::ALL {
        let made = winnable_deal(variant, Level::Hard, 1, &cancel).unwrap();
        let opening = Position::new(variant, &made.deal);
        let (mut line, mut seen, mut overruled) = (Vec::new(), HashSet::new(), 0);
        follow_guide(
            Inquiry { known_wins: vec![made.line], ..Inquiry::at(&opening) },
            &cancel,
            |position, advice| {
                assert!(seen.insert(position.clone()), "repeated\n{position}");
                match advice.basis {
                    Basis::Overruled => overruled += 1,
                    _ => assert_eq!(alternation::hint(position).unwrap().mv, advice.mv),
                }
                line.push(advice.mv);
            },
        );
        assert!(opening.is_won_by(&line), "{variant}");
        assert!(
            (1..line.len() / 4).contains(&overruled),
            "{variant}: {overruled} of {}",
            line.len()
        );
    }
}

#[test]
fn a_hint_says_which_twin_it_means_and_names_no_card_that_is_out_of_reach() {
    let game = pasted(include_str!("../data/twins.txt"));
    let [first, second] =
        [74, 89].map(|moves| alternation::hint(&game.positions[moves]).unwrap().reason);
    assert!(!first.contains("the 4♠ go") && !first.contains("place for the 4♣"), "{first}");
    assert!(second.contains("8♣") && !second.contains("6♦"), "{second}");
}

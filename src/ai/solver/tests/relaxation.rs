//! Checks the easier game of `Board::draws_to_spare_a_column` against real play from full deals.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::opening;
use crate::ai::solver::board::Board;
use crate::ai::solver::fixed_cards::FixedCards;
use crate::rules::Variant;

/// The boards of a random game that turns the stock only when it must, each with the cards turned
/// so far, up to the first that has a spare column.
fn play_until_spare(fixed: &FixedCards, rng: &mut impl Rng) -> Option<Vec<(Board, u8)>> {
    let (mut board, mut turned) = (Board::new(fixed), 0);
    let mut history = vec![(board, turned)];
    while board.places.spare_columns() == 0 {
        let mut steps = Vec::new();
        board.table_steps(fixed, |step| steps.push(step));
        steps.extend(board.talon.waste_top().iter().flat_map(|&top| board.talon_steps(fixed, top)));
        if let Some(&step) = steps.choose(rng) {
            board.play(fixed, step);
        } else {
            turned = board.talon.reachable().find(|&index| index > turned)?;
            board.talon.draw_to(turned);
        }
        history.push((board, turned));
    }
    Some(history)
}

#[test]
fn no_game_spares_a_column_sooner_than_its_relaxation() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for variant in [Variant::Alternation, Variant::Breakwater] {
        let mut games = 0;
        for deal in 1..=600 {
            let fixed = FixedCards::new(&opening(variant, &deal.to_string())).unwrap();
            let Some(history) = play_until_spare(&fixed, &mut rng) else { continue };
            let &(_, in_the_end) = history.last().unwrap();
            for (board, turned) in history {
                let bound = board.draws_to_spare_a_column(&fixed);
                assert!(
                    bound.is_some_and(|draws| turned + draws <= in_the_end),
                    "{variant} {deal}"
                );
            }
            games += 1;
        }
        assert!(games > 20, "{variant}: {games}");
    }
}

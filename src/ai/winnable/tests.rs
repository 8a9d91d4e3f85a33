use super::{Level, WinnableDeal, winnable_deal};
use crate::ai::Cancel;
use crate::ai::coach::play_out;
use crate::rules::{Deal, Position, Variant};

fn make(variant: Variant, level: Level, seed: u64) -> WinnableDeal {
    winnable_deal(variant, level, seed, &Cancel::default()).unwrap()
}

#[test]
fn every_line_wins_and_the_coach_wins_only_easy_deals() {
    for variant in Variant::ALL {
        for level in [Level::Easy, Level::Hard] {
            let WinnableDeal { deal, line } = make(variant, level, 1);
            let start = Position::new(variant, &deal);
            assert!(start.is_won_by(&line), "{variant} {level:?}");
            let coach_wins = start.is_won_by(&play_out(&start, &Cancel::default()));
            assert_eq!(coach_wins, level == Level::Easy, "{variant} {level:?}");
            assert_eq!(matches!(deal, Deal::Written(_)), variant == Variant::Interchange);
        }
    }
}

#[test]
fn a_seed_fixes_the_deal_and_the_next_seed_gives_an_unrelated_one() {
    let [first, again, next] = [7, 7, 8].map(|seed| make(Variant::Breakwater, Level::Easy, seed));
    assert_eq!(first.deal, again.deal);
    let in_common = first.deal.cards().into_iter().zip(next.deal.cards()).filter(|(a, b)| a == b);
    assert!(in_common.count() < 10);
}

#[test]
fn cancelling_gives_nothing() {
    let cancel = Cancel::default();
    cancel.cancel();
    for variant in Variant::ALL {
        assert!(winnable_deal(variant, Level::Hard, 1, &cancel).is_none());
    }
}

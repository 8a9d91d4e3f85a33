use rand::SeedableRng;

use alternation::internal::{
    Cancel, Level, Member, Playout, WinnableDeal, play_out, random_play_wins, winnable_deal,
};
use alternation::rules::{Position, Variant};
use rand::rngs::Xoshiro256PlusPlus;

fn make(variant: Variant, level: Level, seed: u64) -> WinnableDeal {
    winnable_deal(variant, level, seed, &Cancel::default()).unwrap()
}

#[test]
fn every_level_keeps_its_promises() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for variant in Variant::ALL {
        for (level, rates) in [
            (Level::Easy, Some(800..=1000)),
            (Level::Medium, None),
            (Level::Tricky, Some(0..=100)),
            (Level::Hard, None),
        ] {
            let WinnableDeal { deal, line } = make(variant, level, 1);
            let (start, case) = (Position::new(variant, &deal), format!("{variant} {level:?}"));
            assert!(start.is_won_by(&line), "{case}");
            assert_eq!(
                start.is_won_by(&play_out(&start, &Cancel::default())),
                level != Level::Hard,
                "{case}"
            );
            if let Some(rates) = rates {
                assert!(rates.contains(&Playout::of(&start).wins(Member(1 << 60), 1000)), "{case}");
            }
            assert!(
                (0..40).filter(|_| random_play_wins(start.clone(), &mut rng)).count() <= 2,
                "{case}"
            );
        }
    }
}

#[test]
fn on_a_medium_deal_every_style_of_play_often_loses_and_planning_wins() {
    for variant in [Variant::Breakwater, Variant::Interchange] {
        let start = Position::new(variant, &make(variant, Level::Medium, 2).deal);
        let (styles, planner) = alternation::internal::judges_rates(
            &start,
            60,
            &mut Xoshiro256PlusPlus::seed_from_u64(9),
        );
        let mean = styles.iter().sum::<usize>() / styles.len();
        assert!(
            (25..=65).contains(&mean) && planner > mean + 10,
            "{variant}: {styles:?} {planner}"
        );
        assert!(styles.iter().all(|rate| (1..100).contains(rate)), "{variant}: {styles:?}");
    }
}

#[test]
fn a_seed_fixes_the_deal_and_the_next_seed_gives_an_unrelated_one() {
    let [first, again, next] = [7, 7, 8].map(|seed| make(Variant::Breakwater, Level::Easy, seed));
    assert_eq!((&first.deal, &first.line), (&again.deal, &again.line));
    let places = first.deal.cards().into_iter().zip(next.deal.cards());
    assert!(places.filter(|(one, other)| one == other).count() < 10);
}

#[test]
fn cancelling_gives_nothing() {
    let cancel = Cancel::default();
    cancel.cancel();
    for (variant, level) in Variant::ALL.into_iter().zip([Level::Easy, Level::Medium, Level::Hard])
    {
        assert!(winnable_deal(variant, level, 1, &cancel).is_none());
    }
}

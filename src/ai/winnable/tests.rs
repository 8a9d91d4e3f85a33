use rand::SeedableRng;

use super::looks::Looks;
use super::{Level, WinnableDeal, random_play_wins, winnable_deal};
use crate::ai::Cancel;
use crate::ai::cards::Face;
use crate::ai::coach::play_out;
use crate::ai::crowd::{Member, Trial};
use crate::ai::stable_rng::Xoshiro;
use crate::rules::{CARD_COUNT, Deal, Position, Variant};

fn make(variant: Variant, level: Level, seed: u64) -> WinnableDeal {
    winnable_deal(variant, level, seed, &Cancel::default()).unwrap()
}

#[test]
fn every_level_keeps_its_promises() {
    let mut rng = Xoshiro::seed_from_u64(1);
    for variant in Variant::ALL {
        for (level, rates) in [
            (Level::Easy, 800..=1000),
            (Level::Medium, 300..=550),
            (Level::Tricky, 0..=100),
            (Level::Hard, 0..=1000),
        ] {
            let WinnableDeal { deal, line } = make(variant, level, 1);
            let (start, case) = (Position::new(variant, &deal), format!("{variant} {level:?}"));
            assert!(start.is_won_by(&line), "{case}");
            assert_eq!(
                start.is_won_by(&play_out(&start, &Cancel::default())),
                level != Level::Hard,
                "{case}"
            );
            assert!(rates.contains(&Trial::of(&start).wins(Member(1 << 60), 1000)), "{case}");
            assert!(
                (0..40).filter(|_| random_play_wins(start.clone(), &mut rng)).count() <= 2,
                "{case}"
            );
            assert!(
                matches!(deal, Deal::Numbered(_))
                    || Looks::of(variant).are_usual(&deal.cards().map(Face::from)),
                "{case}"
            );
        }
    }
}

#[test]
fn the_crowd_plays_by_the_rules_and_each_member_differently() {
    for variant in Variant::ALL {
        let start = Position::new(variant, &"1".parse().unwrap());
        let line_of = |member| {
            let (mut line, mut end) = (Vec::new(), start.clone());
            let view = Trial::of(&start).play(Member(member), |mv| line.push(mv));
            end.play_all(&line).unwrap();
            assert_eq!(crate::ai::view::View::of(&end), view);
            line
        };
        assert!(
            (0..50).map(line_of).collect::<std::collections::HashSet<_>>().len() > 5,
            "{variant}"
        );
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
fn stacking_a_shuffle_changes_its_looks() {
    let looks = Looks::of(Variant::Alternation);
    let shuffled = looks.usual_shuffle(&mut Xoshiro::seed_from_u64(1));
    let (mut low_cards_early, mut suits_together) = (shuffled, shuffled);
    low_cards_early[CARD_COUNT - 30..].sort_by_key(|card| card.rank());
    suits_together[CARD_COUNT - 20..].sort_by_key(|card| card.suit());
    assert_eq!(
        [shuffled, low_cards_early, suits_together].map(|cards| looks.are_usual(&cards)),
        [true, false, false]
    );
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

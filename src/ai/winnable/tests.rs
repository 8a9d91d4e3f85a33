use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::looks::Looks;
use super::{Level, WinnableDeal, winnable_deal};
use crate::ai::Cancel;
use crate::ai::coach::play_out;
use crate::rules::{CARD_COUNT, Card, Deal, Position, Variant};

fn make(variant: Variant, level: Level, seed: u64) -> WinnableDeal {
    winnable_deal(variant, level, seed, &Cancel::default()).unwrap()
}

#[test]
fn every_line_wins_and_the_coach_wins_only_easy_deals() {
    // Seeds that are quick to test.
    for (variant, seed) in Variant::ALL.into_iter().zip([6, 10, 16]) {
        for level in [Level::Easy, Level::Hard] {
            let WinnableDeal { deal, line } = make(variant, level, seed);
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
    assert_eq!((&first.deal, &first.line), (&again.deal, &again.line));
    let places = first.deal.cards().into_iter().zip(next.deal.cards());
    assert!(places.filter(|(one, other)| one == other).count() < 10);
}

#[test]
fn stacking_a_shuffle_changes_its_looks() {
    let mut shuffled: [Card; CARD_COUNT] = std::array::from_fn(Card::from_index);
    shuffled.shuffle(&mut StdRng::seed_from_u64(1));
    let looks = Looks::of(&shuffled);
    let mut next_but_alike = shuffled;
    let twin = (1..CARD_COUNT).find(|&place| {
        shuffled[place].rank() == shuffled[0].rank() && shuffled[place] != shuffled[0]
    });
    next_but_alike.swap(0, twin.unwrap());
    assert!(next_but_alike != shuffled && looks.is_like(&Looks::of(&next_but_alike)));

    let mut low_cards_early = shuffled;
    low_cards_early[CARD_COUNT - 30..].sort_by_key(|card| card.rank());
    let mut suits_together = shuffled;
    suits_together[CARD_COUNT - 20..].sort_by_key(|card| card.suit());
    for stacked in [low_cards_early, suits_together] {
        assert!(!looks.is_like(&Looks::of(&stacked)));
    }
}

#[test]
fn cancelling_gives_nothing() {
    let cancel = Cancel::default();
    cancel.cancel();
    for variant in Variant::ALL {
        assert!(winnable_deal(variant, Level::Hard, 1, &cancel).is_none());
    }
}

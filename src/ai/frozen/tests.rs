use std::collections::HashSet;

use super::cards::{CARD_COUNT, Face, Rule};
use super::rng::Rng;
use super::shuffle_stats::ShuffleStats;
use super::{Band, Member, Playout, RatedDeals};
use crate::rules::{Position, Variant};

#[test]
fn nothing_here_uses_what_may_change() {
    static SOURCES: include_dir::Dir =
        include_dir::include_dir!("$CARGO_MANIFEST_DIR/src/ai/frozen");
    for file in SOURCES.files().filter(|file| !file.path().ends_with("tests.rs")) {
        let source = file.contents_utf8().unwrap();
        let allowed = ["use super::", "use std::", "use crate::rules::", "use jiff::civil::"];
        for line in source.lines().filter(|line| line.starts_with("use ")) {
            assert!(allowed.iter().any(|start| line.starts_with(start)), "{line}");
        }
        let names = "Card Column Deal DealNumber Move Position Rank Source Suit TableCard Target Variant WrittenDeal";
        for import in
            source.split("use crate::rules::").skip(1).filter_map(|rest| rest.split(';').next())
        {
            let mut words = import.split(|c: char| "{},".contains(c) || c.is_whitespace());
            assert!(
                words.all(|word| word.is_empty() || names.split(' ').any(|name| name == word)),
                "{import}"
            );
        }
        let rest = source.replace("use crate::rules::", "");
        for word in ["crate::", "super::super", "rand::", "f32", "f64"] {
            assert!(!rest.contains(word), "{word} in {:?}", file.path());
        }
    }
}

#[test]
fn the_crowd_plays_by_the_rules_and_each_member_differently() {
    for variant in Variant::ALL {
        let start = Position::new(variant, &"1".parse().unwrap());
        let line_of = |member| {
            let (playout, mut end) = (Playout::of(&start), start.clone());
            let line = playout.moves_of(Member(member));
            end.play_all(&line).unwrap();
            let [own, real] = [playout.play(Member(member), drop), Playout::of(&end).0.visible];
            assert_eq!(
                (own.cards_out(), own.waste.faces()),
                (real.cards_out(), real.waste.faces())
            );
            assert!(
                own.columns
                    .iter()
                    .zip(&real.columns)
                    .all(|(own, real)| own.faces() == real.faces())
            );
            line
        };
        assert!((0..50).map(line_of).collect::<HashSet<_>>().len() > 5, "{variant}");
    }
}

#[test]
fn a_made_deal_looks_shuffled_and_a_stacked_one_does_not() {
    for variant in [Variant::Alternation, Variant::Interchange] {
        let band = Band { least: 38, most: 48 };
        let made = RatedDeals::new(variant, band, 1, || false).next().unwrap();
        assert!(ShuffleStats::of(Rule::of(variant)).are_usual(&made.deal.cards().map(Face::of)));
    }
    let stats = ShuffleStats::of(Rule::of(Variant::Alternation));
    let shuffled = stats.usual_shuffle(&mut Rng::seeded(1));
    let (mut low_cards_early, mut suits_together) = (shuffled, shuffled);
    low_cards_early[CARD_COUNT - 30..].sort_by_key(|card| card.rank());
    suits_together[CARD_COUNT - 20..].sort_by_key(|card| card.suit());
    assert_eq!(
        [shuffled, low_cards_early, suits_together].map(|cards| stats.are_usual(&cards)),
        [true, false, false]
    );
}

//! Deals that come with the program, so that New game never waits for one to be made.
//!
//! Each file is the output of `alternation-cli winnable`, which `assets/make-deals` runs.

use include_dir::{Dir, include_dir};
use rand::seq::SliceRandom;

use crate::game::{Level, Origin, Setup};
use crate::rules::{Variant, parse_moves};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/deals");

/// In a random order.
pub fn of(variant: Variant, level: Level) -> Vec<Setup> {
    let file = FILES
        .get_file(format!("{variant}-{}.tsv", level.key()))
        .and_then(|file| file.contents_utf8());
    let setup = |row: &str| {
        let (deal, line) = row.split_once('\t')?;
        Some(Setup {
            variant,
            deal: deal.parse().ok()?,
            origin: Origin::Level(level),
            known_win: parse_moves(line).ok(),
        })
    };
    let mut setups: Vec<Setup> = file.unwrap_or_default().lines().filter_map(setup).collect();
    setups.shuffle(&mut rand::rng());
    setups
}

#[test]
fn every_level_of_every_game_has_more_than_ten_and_each_keeps_its_promise() {
    use crate::ai::frozen::{Member, Playout};
    let levels = [
        (Level::Easy, Some(80..=100)),
        (Level::Medium, None),
        (Level::Tricky, Some(0..=10)),
        (Level::Hard, None),
    ];
    for variant in Variant::ALL {
        for (level, percent_won) in &levels {
            let setups = of(variant, *level);
            assert!(setups.len() > 10, "{variant} {level:?}");
            for setup in setups {
                let (opening, case) =
                    (setup.opening(), format!("{variant} {level:?} {}", setup.deal));
                assert!(opening.is_won_by(&setup.known_win.unwrap()), "{case}");
                let by_coach = crate::ai::coach::play_out(&opening, &Default::default());
                assert_eq!(opening.is_won_by(&by_coach), *level != Level::Hard, "{case}");
                if let Some(band) = percent_won {
                    assert!(
                        band.contains(&(Playout::of(&opening).wins(Member(1 << 60), 600) / 6)),
                        "{case}"
                    );
                }
            }
        }
    }
}

#[test]
fn on_the_medium_deals_each_style_of_play_wins_about_half_and_planning_wins_more() {
    use rand::SeedableRng;
    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(0);
    for variant in Variant::ALL {
        let mut setups = of(variant, Level::Medium);
        setups.sort_by_key(|setup| setup.deal.to_string());
        let rates: Vec<_> = setups
            .iter()
            .map(|setup| crate::ai::winnable::judges_rates(&setup.opening(), 20, &mut rng))
            .collect();
        for style in 0..rates[0].0.len() {
            let mean = rates.iter().map(|(styles, _)| styles[style]).sum::<usize>() / rates.len();
            assert!((25..=65).contains(&mean), "{variant}, style {style}: {mean}");
        }
        assert!(
            rates.iter().map(|(_, planner)| planner).sum::<usize>() > 75 * rates.len(),
            "{variant}"
        );
    }
}

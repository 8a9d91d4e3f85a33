//! Deals that come with the program, so that New game never waits for one to be made.
//!
//! Each file is the output of `alternation-cli winnable`, which `assets/make-deals` runs.

use include_dir::{Dir, include_dir};
use rand::seq::SliceRandom;

use crate::game::{DealKind, Setup};
use crate::rules::{Variant, parse_moves};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/deals");

/// In a random order.
pub fn of(variant: Variant, kind: DealKind) -> Vec<Setup> {
    let file = FILES
        .get_file(format!("{variant}-{}.tsv", kind.key()))
        .and_then(|file| file.contents_utf8());
    let setup = |row: &str| {
        let (deal, line) = row.split_once('\t')?;
        Some(Setup {
            variant,
            deal: deal.parse().ok()?,
            kind,
            daily: None,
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
        (DealKind::Easy, 80..=100),
        (DealKind::Medium, 30..=55),
        (DealKind::Tricky, 0..=10),
        (DealKind::Hard, 0..=100),
    ];
    for (variant, (kind, band)) in
        Variant::ALL.into_iter().flat_map(|variant| levels.clone().map(|level| (variant, level)))
    {
        let setups = of(variant, kind);
        assert!(setups.len() > 10, "{variant} {kind:?}");
        for Setup { deal, known_win, .. } in setups {
            let opening = crate::rules::Position::new(variant, &deal);
            assert!(opening.is_won_by(&known_win.unwrap()), "{variant} {deal}");
            let games = if kind == DealKind::Hard { 0 } else { 600 };
            assert!(
                band.contains(&(Playout::of(&opening).wins(Member(1 << 60), games) / 6)),
                "{variant} {kind:?} {deal}"
            );
        }
    }
}

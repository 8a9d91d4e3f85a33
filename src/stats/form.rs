//! How good the player is: the share of first tries without help that they win, at each level.

use std::collections::HashSet;

use crate::game::{DealKind, Record};
use crate::rules::Variant;

/// So many games are "lately".
const LATELY: usize = 20;
/// A rate from fewer games would claim too much.
const FEWEST: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Form {
    pub kind: DealKind,
    /// Both are in percent, and are `None` for too few games.
    pub lately: Option<f64>,
    pub before: Option<f64>,
}

impl Form {
    /// For each kind of deal that has been played. `records` must be oldest first.
    pub(super) fn of(records: &[Record], variant: Option<Variant>) -> Vec<Self> {
        let mut tried = HashSet::new();
        let first_tries =
            records.iter().filter(|record| tried.insert((record.variant, &record.deal)));
        let counted: Vec<&Record> = first_tries
            .filter(|record| {
                record.help.is_empty() && variant.is_none_or(|own| own == record.variant)
            })
            .collect();
        let rate = |wins: &[bool]| {
            (wins.len() >= FEWEST).then(|| {
                100.0 * wins.iter().filter(|&&is_win| is_win).count() as f64 / wins.len() as f64
            })
        };
        let form = |kind: DealKind| {
            let wins: Vec<bool> = counted
                .iter()
                .filter(|record| record.origin.kind() == kind)
                .map(|record| record.is_win())
                .collect();
            let (before, lately) = wins.split_at(wins.len().saturating_sub(LATELY));
            (!wins.is_empty()).then(|| Self { kind, lately: rate(lately), before: rate(before) })
        };
        DealKind::DEALT.into_iter().chain([DealKind::Daily]).filter_map(form).collect()
    }
}

#[test]
fn only_first_tries_without_help_count_and_a_few_games_claim_nothing() {
    use crate::game::{Help, Origin, Outcome};
    let record = |deal, outcome| Record {
        outcome,
        origin: Origin::Random,
        ..crate::game::tests::lost(deal).record().unwrap().clone()
    };
    let mut records: Vec<Record> = (1..=30)
        .map(|deal| record(deal, if deal > 15 { Outcome::Won } else { Outcome::Lost }))
        .collect();
    records.extend([
        record(1, Outcome::Won),
        Record { help: [Help::Hint].into(), ..record(31, Outcome::Won) },
    ]);
    let form = |lately, before| [Form { kind: DealKind::Random, lately, before }];
    assert_eq!(Form::of(&records, None), form(Some(75.0), Some(0.0)));
    assert_eq!(Form::of(&records[..7], None), form(None, None));
}

//! Winnable deals made in advance, so that New game is instant from the first second.

use serde::{Deserialize, Serialize};

use super::format::{Fields, Format};
use crate::document::{AsText, Document, Flaw, SizeLimit, Version};
use crate::game::{DealKind, Origin, Setup};
use crate::rules::{Deal, Variant, format_moves, parse_moves};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadyDeals(pub Vec<Setup>);

#[derive(Serialize, Deserialize)]
struct Entry {
    #[serde(with = "AsText")]
    game: Variant,
    #[serde(with = "AsText")]
    deal: Deal,
    kind: DealKind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    daily: Option<jiff::civil::Date>,
    known_win: String,
}

impl Format for ReadyDeals {
    const VERSION: Version = Version(3);
    const SIZE_LIMIT: SizeLimit = SizeLimit { mebibytes: 1 };

    fn decode(document: &mut Document) -> Option<Self> {
        let version = document.version();
        let mut entries: Vec<Entry> = document.require("deals")?;
        // Before these versions, a level's deals were not what it now promises.
        entries.retain(|entry| match entry.kind {
            DealKind::Easy => version >= Version(2),
            DealKind::Medium => version >= Version(3),
            _ => true,
        });
        let mut deals = Vec::new();
        for Entry { game, deal, kind, daily, known_win } in entries {
            let setup = Setup {
                variant: game,
                deal,
                origin: Origin::from_fields(kind, daily),
                known_win: parse_moves(&known_win).ok(),
            };
            if setup.known_win.as_ref().is_some_and(|line| setup.opening().is_won_by(line)) {
                deals.push(setup);
            } else {
                document.complain("deals", Flaw::DoesNotWin);
            }
        }
        Some(Self(deals))
    }

    fn encode(&self, fields: &mut Fields) -> ron::Result<()> {
        let entry = |setup: &Setup| Entry {
            game: setup.variant,
            deal: setup.deal.clone(),
            kind: setup.origin.kind(),
            daily: setup.origin.date(),
            known_win: format_moves(setup.known_win.as_deref().unwrap_or_default()),
        };
        fields.put_lines("deals", &self.0.iter().map(entry).collect::<Vec<_>>())
    }
}

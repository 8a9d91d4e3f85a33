//! Variants, deals and kinds of help.

use super::t;
use crate::game::{DealKind, Help, Setup};
use crate::rules::{Deal, Variant};

pub fn variant(variant: Variant) -> String {
    t!(variant, game = variant.key())
}

/// Such as "Any suit: Breakwater".
pub fn rule_name(variant: Variant) -> String {
    t!(rule_name, game = variant.key())
}

pub fn rule(variant: Variant) -> String {
    t!(rule, game = variant.key())
}

pub fn kind(kind: DealKind) -> String {
    t!(kind, kind = kind.key())
}

pub fn deal_promise(kind: DealKind) -> String {
    t!(deal_promise, kind = kind.key())
}

/// Such as "Easy deal #42".
pub fn deal_title(kind: DealKind, deal: &Deal) -> String {
    match deal {
        Deal::Numbered(number) => t!(numbered_deal, kind = kind.key(), number = number.to_string()),
        Deal::Written(_) => t!(written_deal, kind = kind.key()),
    }
}

/// Such as "Breakwater: Easy deal #42".
pub fn game_title(setup: &Setup) -> String {
    t!(game_title, game = variant(setup.variant), deal = deal_title(setup.kind, &setup.deal))
}

pub fn help(help: Help) -> String {
    t!(help_kind, help = help.key())
}

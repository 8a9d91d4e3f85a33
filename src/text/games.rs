//! Variants, deals and kinds of help.

use super::{calendar_date, t};
use crate::game::{DealKind, Difficulty, Help, Medal, Origin, Setup};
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

pub fn difficulty(day: jiff::civil::Date) -> String {
    t!(difficulty, difficulty = Difficulty::of(day).key())
}

pub fn medal(medal: Medal) -> String {
    t!(medal, medal = medal.key())
}

pub fn deal_promise(kind: DealKind) -> String {
    t!(deal_promise, kind = kind.key())
}

/// Such as "Easy deal #42".
pub fn deal_title(origin: Origin, deal: &Deal) -> String {
    let kind = origin.kind().key();
    match (origin, deal) {
        (Origin::Daily(date), _) => t!(daily_deal, date = calendar_date(date)),
        (_, Deal::Numbered(number)) => t!(numbered_deal, kind = kind, number = number.to_string()),
        (_, Deal::Written(_)) => t!(written_deal, kind = kind),
    }
}

/// Such as "Breakwater: Easy deal #42".
pub fn game_title(setup: &Setup) -> String {
    t!(game_title, game = variant(setup.variant), deal = deal_title(setup.origin, &setup.deal))
}

pub fn help(help: Help) -> String {
    t!(help_kind, help = help.key())
}

/// The themes that come with the program have names in every language.
pub fn theme_title(entry: &crate::theme::Entry) -> String {
    t!(theme_title, id = entry.id.to_string(), title = &entry.title)
}

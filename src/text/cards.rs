//! The names of cards.

use std::borrow::Cow;

use fluent_bundle::FluentValue;
use fluent_bundle::types::FluentType;
use intl_memoizer::{IntlLangMemoizer, concurrent};

use super::bundle::format_form;
use super::t;
use crate::rules::{Card, Rank, Suit};

/// As a card's corner has it, in every language.
pub fn rank_letter(rank: Rank) -> String {
    match rank.number() {
        1 => "A".into(),
        11 => "J".into(),
        12 => "Q".into(),
        13 => "K".into(),
        pips => pips.to_string(),
    }
}

/// Such as "Queen of Hearts". It stays a card until a message asks for one of its forms.
pub fn card(card: Card) -> FluentValue<'static> {
    FluentValue::Custom(Box::new(CardName(card)))
}

pub fn suit(suit: Suit) -> String {
    t!(suit, suit = suit.key())
}

/// Such as "J♠", for a sentence that names several cards.
pub fn short(card: Card) -> String {
    format!("{}{}", rank_letter(card.rank()), ['♣', '♠', '♥', '♦'][card.suit().index()])
}

/// Fluent's `FORM($card, "accusative")`: that attribute of the card's name.
pub(super) fn form<'a>(arguments: &[FluentValue<'a>]) -> FluentValue<'a> {
    let [name, FluentValue::String(form)] = arguments else { return FluentValue::Error };
    if let FluentValue::Custom(name) = name
        && let Some(CardName(card)) = name.as_ref().as_any().downcast_ref()
    {
        let parts = vec![("rank", card.rank().number().into()), ("suit", card.suit().key().into())];
        return format_form("card_name", Some(form), parts).into();
    }
    name.clone()
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct CardName(Card);

impl CardName {
    fn plain(self) -> Cow<'static, str> {
        t!(card_name, rank = self.0.rank().number(), suit = self.0.suit().key()).into()
    }
}

impl FluentType for CardName {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(*self)
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.plain()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.plain()
    }
}

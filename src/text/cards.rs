//! Cards and moves.

use super::t;
use crate::rules::Card;

/// Such as "Queen of Hearts".
pub fn card(card: Card) -> String {
    t!(card_name, rank = card.rank().number(), suit = card.suit().key())
}

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use crate::rules::{Deal, Variant};

/// Names a deal of one variant, whether it was given by its number or by its cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DealKey(u64);

impl DealKey {
    /// Files are named by it, so it is FNV-1a, which unlike the standard hasher never changes.
    pub fn of(variant: Variant, deal: &Deal) -> Self {
        let cards = deal.cards().map(|card| card.index() as u8);
        Self(variant.key().bytes().chain(cards).fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        }))
    }
}

impl fmt::Display for DealKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for DealKey {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

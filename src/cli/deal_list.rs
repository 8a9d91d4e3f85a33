use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::rules::{Deal, DealNumber};

/// Deal numbers such as `1-100,250`. A range is never expanded, so it can be of any length.
#[derive(Clone, Debug)]
pub struct DealList(Vec<RangeInclusive<u128>>);

impl DealList {
    pub fn count(&self) -> u64 {
        let count: u128 = self.0.iter().map(|range| range.end() - range.start() + 1).sum();
        count.try_into().unwrap_or(u64::MAX)
    }

    pub fn into_deals(self) -> impl Iterator<Item = Deal> + Send {
        self.0.into_iter().flatten().filter_map(DealNumber::new).map(Deal::Numbered)
    }
}

impl FromStr for DealList {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // In "1,000" the comma would part two items, and the second be refused as deal 0; but
        // "1,250" is two deals, so only the other digit separators can be used in a list.
        let items = text.split([',', '\n', '\r']).filter(|item| !item.trim().is_empty());
        let range = |(item, place): (&str, usize)| {
            let number = |text: &str| {
                text.parse().map(DealNumber::get).map_err(|error| format!("item {place}: {error}"))
            };
            let (first, last) = item.split_once(['-', '–']).unwrap_or((item, item));
            let range = number(first)?..=number(last)?;
            if range.is_empty() {
                Err(format!("item {place}, \"{}\": the range runs backwards", item.trim()))
            } else {
                Ok(range)
            }
        };
        let ranges: Vec<_> = items.zip(1..).map(range).collect::<Result<_, _>>()?;
        if ranges.is_empty() {
            Err("give a list such as 7 or 1-100,250".into())
        } else {
            Ok(Self(ranges))
        }
    }
}

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::rules::{Deal, DealNumber, plain};

/// Deal numbers such as `1-100,250`. A range is never expanded, so it can be of any length.
#[derive(Clone, Debug, Default)]
pub struct DealList {
    ranges: Vec<RangeInclusive<u128>>,
    /// A line for each number whose spaces may have been meant to part two deals.
    pub remarks: Vec<String>,
}

impl DealList {
    pub fn count(&self) -> u64 {
        let count: u128 = self.ranges.iter().map(|range| range.end() - range.start() + 1).sum();
        count.try_into().unwrap_or(u64::MAX)
    }

    pub fn into_deals(self) -> impl Iterator<Item = Deal> + Send {
        self.ranges.into_iter().flatten().filter_map(DealNumber::new).map(Deal::Numbered)
    }

    fn add(&mut self, item: &str) -> Result<(), String> {
        let place = self.ranges.len() + 1;
        let number = |text: &str| {
            text.parse().map(DealNumber::get).map_err(|error| format!("item {place}: {error}"))
        };
        let (first, last) = ends(item);
        let range = number(first)?..=number(last)?;
        if range.is_empty() {
            return Err(format!("item {place}, \"{}\": the range runs backwards", item.trim()));
        }
        for (text, number) in [(first, range.start()), (last, range.end())] {
            let groups: Vec<&str> =
                text.trim().trim_start_matches('#').split_whitespace().collect();
            let remark = format!(
                "\"{}\" is read as deal {number}; for separate deals, write {}",
                text.trim(),
                groups.join(",")
            );
            if groups.len() > 1 && !self.remarks.contains(&remark) {
                self.remarks.push(remark);
            }
        }
        self.ranges.push(range);
        Ok(())
    }
}

fn ends(item: &str) -> (&str, &str) {
    item.split_once('-').unwrap_or((item, item))
}

/// Spaces part items, unless they stand beside a dash or group the digits of a number.
fn items_in(text: &str) -> Vec<String> {
    let (first, last) = ends(text);
    if [first, last].iter().all(|end| end.parse::<DealNumber>().is_ok()) {
        return vec![text.to_owned()];
    }
    let closed_up = text.split('-').map(str::trim).collect::<Vec<_>>().join("-");
    closed_up.split_whitespace().map(str::to_owned).collect()
}

impl FromStr for DealList {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut list = Self::default();
        // "1,250" is two deals, so a comma never groups digits in a list, and nor does a tab.
        for item in plain(text).split([',', '\t', '\n', '\r']).flat_map(items_in) {
            list.add(&item)?;
        }
        if list.ranges.is_empty() {
            Err("give a list such as 7 or 1-100,250".into())
        } else {
            Ok(list)
        }
    }
}

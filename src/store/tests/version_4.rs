//! The window's place and the help with a deal must open whole in every later release.

use std::collections::BTreeSet;

use jiff::civil::date;

use super::{copy_of_fixture, open};
use crate::ai::{Cancel, daily};
use crate::game::{DealKey, Help};
use crate::rules::Variant;
use crate::store::{Report, WindowFrame};

#[test]
fn the_window_and_a_deals_help_open_whole() {
    let (_home, folder) = copy_of_fixture("version-4");
    let store = open(&folder);
    let frame =
        WindowFrame { width: 800, height: 600, maximised: false, position: Some((599, 286)) };
    assert_eq!(store.load_window(), frame);

    let helped = daily::deal(Variant::Alternation, date(2026, 12, 29), &Cancel::default()).unwrap();
    let key = DealKey::of(Variant::Alternation, &helped.deal);
    store.share_help(key, BTreeSet::new());
    store.flush();
    assert_eq!(store.reports(), [Report::Help(key, [Help::Hint].into())]);
}

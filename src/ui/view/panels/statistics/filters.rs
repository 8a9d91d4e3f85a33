//! Which games the statistics count.

use egui::Ui;
use strum::VariantArray;

use crate::game::DealKind;
use crate::rules::Variant;
use crate::stats::Filter;
use crate::text::{self, t};
use crate::ui::view::widgets::dropdown;

pub fn show(ui: &mut Ui, filter: &mut Filter) {
    let variants = Variant::ALL.map(|variant| (variant, text::variant(variant)));
    choose(ui, &mut filter.variant, t!(filter_games), variants);
    let kinds = DealKind::VARIANTS.iter().map(|&kind| (kind, text::kind(kind)));
    choose(ui, &mut filter.kind, t!(filter_deals), kinds);
    let help = [(false, t!(filter_unaided)), (true, t!(filter_aided))];
    choose(ui, &mut filter.with_help, t!(filter_any), help);
}

/// One of some `choices`, or `all` of them.
fn choose<T: Copy + PartialEq>(
    ui: &mut Ui,
    value: &mut Option<T>,
    all: String,
    choices: impl IntoIterator<Item = (T, String)>,
) {
    let mut choices: Vec<_> =
        choices.into_iter().map(|(choice, name)| (Some(choice), name)).collect();
    choices.insert(0, (None, all.clone()));
    dropdown(ui, value, &all, &choices, value.is_some());
}

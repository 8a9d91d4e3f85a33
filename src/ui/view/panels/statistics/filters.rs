//! Which games the statistics count.

use egui::{Button, Popup, Ui};
use strum::VariantArray;

use crate::game::DealKind;
use crate::rules::Variant;
use crate::stats::Filter;
use crate::text::{self, t};
use crate::ui::view::icons::Icon;
use crate::ui::view::style::palette;
use crate::ui::view::widgets::{focus_by_default, reveal};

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
    let current = choices.iter().find(|(choice, _)| choice == value).map_or(&all, |(_, name)| name);
    let mut button = Button::new((current, Icon::Expand.image(ui.ctx(), 14.0)))
        .image_tint_follows_text_color(true);
    if value.is_some() {
        button = button.stroke((1.5, palette(ui).accent));
    }
    let button = reveal(ui.add(button));
    Popup::menu(&button).accessible_name(&all).show(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for (choice, name) in choices {
            if focus_by_default(ui.selectable_label(choice == *value, name)).clicked() {
                *value = choice;
                button.request_focus();
                ui.close();
            }
        }
    });
}

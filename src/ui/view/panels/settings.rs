//! The settings. Each applies at once.

use egui::{Button, Ui, vec2};

use super::DrawerTab;
use crate::game::DealKind;
use crate::rules::Variant;
use crate::store::{Animation, Appearance, InterfaceSize, Settings};
use crate::ui::model::action::Action;
use crate::ui::model::state::State;
use crate::ui::model::words;
use crate::ui::services::previews::{Kind, Previews};
use crate::ui::view::widgets::{note, radio, reveal, section, segmented, switch};

pub fn show(
    ui: &mut Ui,
    state: &State,
    previews: &Previews,
    settings: &mut Settings,
    actions: &mut Vec<Action>,
) {
    ui.spacing_mut().item_spacing.y = 4.0;
    let width = Some(ui.available_width());

    section(ui, "Build rule");
    for variant in Variant::ALL {
        let row = radio(
            ui,
            variant == state.game().variant(),
            words::rule_name(variant),
            words::rule(variant),
        );
        actions.extend(row.clicked().then_some(Action::SwitchVariant(variant)));
    }
    note(ui, "Each rule keeps its own game in progress.");

    section(ui, "New games");
    let kinds = DealKind::DEALT.map(|kind| (kind, kind.title()));
    segmented(ui, &mut settings.new_deals, &kinds, width);
    note(ui, words::deal_promise(settings.new_deals));

    section(ui, "Themes");
    let themes = [
        ("Card theme", previews.title(Kind::Deck, &settings.deck), DrawerTab::Cards),
        (
            "Background",
            previews.title(Kind::Background, &settings.background),
            DrawerTab::Backgrounds,
        ),
    ];
    for (name, title, tab) in themes {
        let button = Button::new(name)
            .right_text(format!("{title}  ›"))
            .truncate()
            .min_size(vec2(ui.available_width(), 32.0));
        actions.extend(
            reveal(ui.add(button).accessible_name(name))
                .clicked()
                .then_some(Action::ShowDrawer(Some(tab))),
        );
    }

    section(ui, "Animation");
    let speeds = [
        (Animation::Off, "Off"),
        (Animation::Fast, "Fast"),
        (Animation::Normal, "Normal"),
        (Animation::Slow, "Slow"),
    ];
    segmented(ui, &mut settings.animation, &speeds, width);

    section(ui, "Play");
    switch(
        ui,
        &mut settings.auto_foundations,
        "Send safe cards up by themselves",
        "Only those that no win can need.",
    );
    switch(
        ui,
        &mut settings.highlight_relatives,
        "Highlight related cards",
        "Point at a card to see its twin and the cards that it builds on.",
    );
    switch(
        ui,
        &mut settings.live_indicator,
        "Show if the game can be won",
        "Uses the hidden cards; counts as help.",
    );
    switch(ui, &mut settings.left_handed, "Left-handed layout", "Stock and waste on the right.");
    switch(ui, &mut settings.show_clock, "Show the clock", "");

    section(ui, "Toolbar and panels");
    let looks =
        [(Appearance::System, "System"), (Appearance::Light, "Light"), (Appearance::Dark, "Dark")];
    segmented(ui, &mut settings.appearance, &looks, width);

    section(ui, "Interface size");
    let names = InterfaceSize::STEPS.map(|size| format!("{}%", u16::from(size)));
    let sizes: Vec<_> =
        InterfaceSize::STEPS.into_iter().zip(names.iter().map(String::as_str)).collect();
    segmented(ui, &mut settings.interface_size, &sizes, width);
    if ui.ctx().zoom_factor() < state.settings.interface_size.factor() {
        note(ui, "The full size needs a larger window.");
    }
    ui.add_space(4.0);
}

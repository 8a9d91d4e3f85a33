//! The settings. Each applies at once.

use egui::{Button, Ui, vec2};

use crate::game::DealKind;
use crate::rules::Variant;
use crate::sound::Volume;
use crate::store::{Animation, Appearance, InterfaceSize, Settings};
use crate::text::{self, t};
use crate::ui::model::{Actions, DrawerTab, GamesAction, Model, ShellAction};
use crate::ui::services::previews::{Kind, Previews};
use crate::ui::view::widgets::{note, radio, reveal, section, segmented, switch};

pub fn show(
    ui: &mut Ui,
    model: &Model,
    previews: &Previews,
    settings: &mut Settings,
    actions: &mut Actions,
) {
    ui.spacing_mut().item_spacing.y = 4.0;
    let width = Some(ui.available_width());

    // It is first for those who need it to read the rest, and so stays in view as it changes.
    section(ui, &t!(settings_size));
    let sizes = InterfaceSize::STEPS.map(|size| (size, t!(percent, whole = u16::from(size))));
    segmented(ui, &mut settings.interface_size, &sizes, width);
    if ui.ctx().zoom_factor().max(1.0) < model.shell.settings.interface_size.factor() {
        note(ui, t!(settings_size_note));
    }

    section(ui, &t!(settings_rule));
    for variant in Variant::ALL {
        let is_chosen = variant == model.game().variant();
        let row = radio(ui, is_chosen, &text::rule_name(variant), &text::rule(variant));
        if row.clicked() {
            actions.push(GamesAction::SwitchVariant(variant));
        }
    }
    note(ui, t!(settings_rule_note));

    section(ui, &t!(settings_new_games));
    let kinds = DealKind::DEALT.map(|kind| (kind, text::kind(kind)));
    segmented(ui, &mut settings.new_deals, &kinds, width);
    note(ui, text::deal_promise(settings.new_deals));

    section(ui, &t!(themes));
    let background = previews.title(Kind::Background, &settings.background);
    let themes = [
        (t!(settings_deck), previews.title(Kind::Deck, &settings.deck), DrawerTab::Cards),
        (t!(settings_background), background, DrawerTab::Backgrounds),
    ];
    for (name, title, tab) in themes {
        let button = Button::new(&name)
            .right_text(format!("{}  ›", text::left_to_right(&title)))
            .truncate()
            .min_size(vec2(ui.available_width(), 32.0));
        if reveal(ui.add(button).accessible_name(name)).clicked() {
            actions.push(ShellAction::ShowDrawer(Some(tab)));
        }
    }

    section(ui, &t!(settings_animation));
    let speeds = [
        (Animation::Off, t!(animation_off)),
        (Animation::Fast, t!(animation_fast)),
        (Animation::Normal, t!(animation_normal)),
        (Animation::Slow, t!(animation_slow)),
    ];
    segmented(ui, &mut settings.animation, &speeds, width);

    section(ui, &t!(settings_sound));
    switch(ui, &mut settings.sound, &t!(settings_sounds), &t!(settings_sounds_note));
    ui.add_enabled_ui(settings.sound, |ui| {
        ui.horizontal(|ui| {
            ui.add_space(8.0);
            ui.label(t!(settings_volume));
            let volumes = Volume::STEPS.map(|step| (step, t!(percent, whole = u8::from(step))));
            segmented(ui, &mut settings.volume, &volumes, Some(ui.available_width()));
        })
    });

    section(ui, &t!(settings_play));
    for (on, title, detail) in [
        (&mut settings.click_picks_up, t!(settings_two_clicks), t!(settings_two_clicks_note)),
        (&mut settings.auto_foundations, t!(settings_auto), t!(settings_auto_note)),
        (&mut settings.highlight_relatives, t!(settings_relatives), t!(settings_relatives_note)),
        (&mut settings.live_indicator, t!(settings_indicator), t!(settings_indicator_note)),
        (&mut settings.left_handed, t!(settings_left_handed), t!(settings_left_handed_note)),
        (&mut settings.show_clock, t!(settings_clock), String::new()),
    ] {
        switch(ui, on, &title, &detail);
    }

    section(ui, &t!(settings_appearance));
    let looks = [
        (Appearance::System, t!(appearance_system)),
        (Appearance::Light, t!(appearance_light)),
        (Appearance::Dark, t!(appearance_dark)),
    ];
    segmented(ui, &mut settings.appearance, &looks, width);

    section(ui, &t!(settings_language));
    super::languages::show(ui, &mut settings.language);
    ui.add_space(4.0);
}

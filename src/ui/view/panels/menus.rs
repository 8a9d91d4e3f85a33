//! The menus of the toolbar, and of Share.

use egui::{Atom, Button, Id, Popup, Response, RichText, ScrollArea, Ui, Vec2, vec2};

use crate::game::{DealKind, NextGame, Record};
use crate::text::{self, t};
use crate::ui::model::Command::{self, *};
use crate::ui::model::{Actions, GamesAction, Model, ResultsAction};
use crate::ui::view::style::TOOLBAR_HEIGHT;
use crate::ui::view::widgets::{chosen_in_menu, focus_by_default, menu, radio, reveal};

const ICON_SIZE: f32 = 16.0;

pub fn main_menu_id() -> Id {
    Id::unique("main menu")
}

pub fn deals(button: &Response, model: &Model, actions: &mut Actions) {
    show(menu(button), &t!(menu_deals), |ui| {
        for kind in DealKind::DEALT {
            let title = t!(new_game_of_kind, kind = kind.key());
            let row = radio(
                ui,
                kind == model.shell.settings.new_deals,
                &title,
                &text::deal_promise(kind),
            );
            if focus_by_default(row).clicked() {
                actions.push(GamesAction::AskToStart(NextGame::Dealt(kind)));
                ui.close();
            }
        }
        ui.separator();
        items(ui, &[&[Daily, ChooseDeal, OtherGames, BackToGame]], model, actions);
    });
}

pub fn rules(button: &Response, model: &Model, actions: &mut Actions) {
    show(menu(button), &t!(settings_rule), |ui| {
        for variant in crate::rules::Variant::ALL {
            let is_chosen = variant == model.game().variant();
            let row = radio(ui, is_chosen, &text::rule_name(variant), &text::rule(variant));
            if focus_by_default(row).clicked() {
                actions.push(GamesAction::SwitchVariant(variant));
                ui.close();
            }
        }
    });
}

pub fn coach(button: &Response, model: &Model, actions: &mut Actions) {
    let groups: [&[Command]; 4] =
        [&[WatchCoach, UnseenCards], &[CanItBeWon, ShowWin], &[BackToMove, Review], &[Learn]];
    show(menu(button), &t!(menu_coach), |ui| items(ui, &groups, model, actions));
}

pub fn main(button: &Response, model: &Model, actions: &mut Actions) {
    let groups: [&[Command]; 4] = [
        &[NewGame, Daily, ChooseDeal, OtherGames, CopyGame, PasteGame],
        &[Undo, Redo, Restart, SendSafeCards, Pause],
        &[Mute, FullScreen, Help, About],
        &[Quit],
    ];
    show(menu(button).id(main_menu_id()), &t!(menu_main), |ui| items(ui, &groups, model, actions));
}

pub fn share(button: &Response, record: &Record, actions: &mut Actions) {
    show(menu(button), &t!(share), |ui| {
        let choices: [(_, fn(_) -> _); 2] = [
            (t!(share_result), ResultsAction::Share),
            (t!(share_moves), ResultsAction::ShareMoves),
        ];
        let rows = choices.map(|(label, action)| (action, ui.button(label)));
        if let Some(action) = chosen_in_menu(rows.into(), button) {
            actions.push(action(record.clone().into()));
            ui.close();
        }
    });
}

fn show(popup: Popup, name: &str, content: impl FnOnce(&mut Ui)) {
    popup.accessible_name(name).gap(8.0).show(|ui| {
        ui.set_width(290.0);
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().button_padding) = (1.0, vec2(10.0, 5.0));
        let room = ui.ctx().content_rect().height() - TOOLBAR_HEIGHT - 24.0;
        ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, content);
    });
}

fn items(ui: &mut Ui, groups: &[&[Command]], model: &Model, actions: &mut Actions) {
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for &command in *group {
            let (description, label) = (command.describe(), command.label());
            let blank = || Atom { size: Some(Vec2::splat(ICON_SIZE)), ..Atom::default() };
            let icon =
                description.icon.map_or_else(blank, |icon| icon.image(ui.ctx(), ICON_SIZE).into());
            let keys =
                RichText::new(command.shortcut_text(ui.ctx()).unwrap_or_default()).size(12.5);
            let button = Button::new((icon, &label))
                .shortcut_text(keys)
                .gap(10.0)
                .image_tint_follows_text_color(true);
            let response = ui.add_enabled(model.allows(command), button).accessible_name(label);
            if reveal(focus_by_default(response)).clicked() {
                actions.push(command);
                ui.close();
            }
        }
    }
}

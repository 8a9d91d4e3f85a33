//! The side panel with the settings and the gallery. The cards make room for it.

use egui::{Area, Id, Margin, Order, Rect, Ui, vec2};

use super::gallery::Gallery;
use super::settings;
use crate::text::t;
use crate::ui::model::{Actions, DrawerTab, Model, ShellAction};
use crate::ui::services::previews::{Kind, Previews};
use crate::ui::view::style::floating;
use crate::ui::view::widgets::{close_button, scrolling, segmented};

/// Of the content, in points.
const WIDTH: f32 = 330.0;
const MARGIN: i8 = 12;

pub struct Drawer {
    /// It was opened by keys, and has yet to take the keyboard.
    takes_focus: bool,
    /// Another page, or none, was shown before, so the settings start from their top.
    is_fresh: bool,
    pub previews: Previews,
    gallery: Gallery,
}

impl Drawer {
    pub fn new(takes_focus: bool, previews: Previews) -> Self {
        Self { takes_focus, is_fresh: true, previews, gallery: Gallery::default() }
    }

    /// Returns what is left of `table`.
    pub fn show(
        &mut self,
        ui: &Ui,
        tab: DrawerTab,
        model: &Model,
        table: Rect,
        actions: &mut Actions,
    ) -> Rect {
        let (room, frame) = (table.shrink(8.0), floating(ui.ctx(), Margin::same(MARGIN)));
        let padding = frame.total_margin().sum();
        let width = WIDTH + padding.x;
        let (left, rest) = if model.shell.settings.left_handed {
            (room.left(), table.with_min_x(room.left() + width))
        } else {
            (room.right() - width, table.with_max_x(room.right() - width))
        };
        // Under menus, which it would otherwise cover when a click on it raises it.
        let area =
            Area::new(Id::unique("drawer")).order(Order::Middle).fixed_pos([left, room.top()]);
        let mut chosen = model.shell.settings.clone();
        self.previews.receive(ui.ctx());
        area.accessible_name(t!(side_panel)).show(ui.ctx(), |ui| {
            frame.show(ui, |ui| {
                let size = vec2(WIDTH, room.height() - padding.y);
                ui.set_min_size(size);
                ui.set_max_size(size);
                self.tabs(ui, tab, actions);
                let previews = &mut self.previews;
                let kind = match tab {
                    DrawerTab::Settings => {
                        // Not by its title, or choosing a language would scroll it to the top.
                        return scrolling(ui, "settings", false, |ui| {
                            if !ui.is_sizing_pass() && std::mem::take(&mut self.is_fresh) {
                                ui.scroll_to_cursor(Some(egui::Align::TOP));
                            }
                            settings::show(ui, model, previews, &mut chosen, actions)
                        });
                    }
                    DrawerTab::Cards => Kind::Deck,
                    DrawerTab::Backgrounds => Kind::Background,
                };
                self.gallery.show(ui, kind, model, previews, &mut chosen, actions);
            });
        });
        if chosen != model.shell.settings {
            actions.push(ShellAction::ChangeSettings(chosen.into()));
        }
        rest
    }

    fn tabs(&mut self, ui: &mut Ui, open: DrawerTab, actions: &mut Actions) {
        ui.horizontal(|ui| {
            let tabs = [DrawerTab::Settings, DrawerTab::Cards, DrawerTab::Backgrounds]
                .map(|tab| (tab, title(tab)));
            let mut chosen = open;
            let current = segmented(ui, &mut chosen, &tabs, Some(WIDTH - 40.0));
            if self.takes_focus
                && !ui.is_sizing_pass()
                && let Some(current) = current
            {
                current.request_focus();
                self.takes_focus = false;
            }
            if chosen != open {
                actions.push(ShellAction::ShowDrawer(Some(chosen)));
            }
            if close_button(ui).clicked() {
                actions.push(ShellAction::ShowDrawer(None));
            }
        });
    }
}

fn title(tab: DrawerTab) -> String {
    match tab {
        DrawerTab::Settings => t!(settings),
        DrawerTab::Cards => t!(tab_cards),
        DrawerTab::Backgrounds => t!(tab_backgrounds),
    }
}

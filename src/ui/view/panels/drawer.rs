//! The side panel with the settings and the gallery. The game stays in view and in play beside it.

use egui::{Area, Id, Margin, Order, Rect, Ui, vec2};

use super::{gallery, settings};
use crate::text::t;
use crate::theme::Library;
use crate::ui::model::action::Action;
use crate::ui::model::command::Command;
use crate::ui::model::state::State;
use crate::ui::services::previews::{Kind, Previews};
use crate::ui::services::task::Waker;
use crate::ui::view::style::floating;
use crate::ui::view::widgets::{close_button, scrolling, segmented};

/// Of the content, in points.
const WIDTH: f32 = 330.0;
const MARGIN: i8 = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DrawerTab {
    Settings,
    Cards,
    Backgrounds,
}

impl DrawerTab {
    /// The command that opens and closes it.
    pub fn command(self) -> Command {
        if self == Self::Settings { Command::Settings } else { Command::Themes }
    }

    fn title(self) -> String {
        match self {
            Self::Settings => t!(settings),
            Self::Cards => t!(tab_cards),
            Self::Backgrounds => t!(tab_backgrounds),
        }
    }
}

pub struct Drawer {
    pub tab: DrawerTab,
    /// It was opened by keys, and has yet to take the keyboard.
    pub takes_focus: bool,
    pub previews: Previews,
}

impl Drawer {
    pub fn new(library: Library, waker: Waker) -> Self {
        Self {
            tab: DrawerTab::Settings,
            takes_focus: false,
            previews: Previews::new(library, waker),
        }
    }

    pub fn show(&mut self, ui: &Ui, state: &State, table: Rect, actions: &mut Vec<Action>) {
        let (room, frame) = (table.shrink(8.0), floating(ui.ctx(), Margin::same(MARGIN)));
        let padding = frame.total_margin().sum();
        // It covers the columns, which the gallery need not show, rather than the stock.
        let left =
            if state.settings.left_handed { room.left() } else { room.right() - WIDTH - padding.x };
        let area =
            Area::new(Id::unique("drawer")).order(Order::Foreground).fixed_pos([left, room.top()]);
        let mut chosen = state.settings.clone();
        self.previews.receive(ui.ctx());
        area.accessible_name(t!(side_panel)).show(ui.ctx(), |ui| {
            frame.show(ui, |ui| {
                let size = vec2(WIDTH, room.height() - padding.y);
                ui.set_min_size(size);
                ui.set_max_size(size);
                self.tabs(ui, actions);
                scrolling(ui, &self.tab.title(), false, |ui| match self.tab {
                    DrawerTab::Settings => {
                        settings::show(ui, state, &self.previews, &mut chosen, actions)
                    }
                    DrawerTab::Cards => {
                        gallery::show(ui, Kind::Deck, &mut self.previews, &mut chosen, actions)
                    }
                    DrawerTab::Backgrounds => gallery::show(
                        ui,
                        Kind::Background,
                        &mut self.previews,
                        &mut chosen,
                        actions,
                    ),
                });
            });
        });
        actions.extend((chosen != state.settings).then_some(Action::ChangeSettings(chosen)));
    }

    fn tabs(&mut self, ui: &mut Ui, actions: &mut Vec<Action>) {
        ui.horizontal(|ui| {
            let tabs = [DrawerTab::Settings, DrawerTab::Cards, DrawerTab::Backgrounds]
                .map(|tab| (tab, tab.title()));
            let current = segmented(ui, &mut self.tab, &tabs, Some(WIDTH - 40.0));
            if let Some(current) = current.filter(|_| self.takes_focus && !ui.is_sizing_pass()) {
                current.request_focus();
                self.takes_focus = false;
            }
            actions.extend(close_button(ui).clicked().then_some(Action::ShowDrawer(None)));
        });
    }
}

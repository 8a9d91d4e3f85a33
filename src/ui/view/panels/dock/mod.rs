//! The bars under the cards. Each is measured before it is drawn, and the cards keep clear of it.

pub mod advice;
mod bar;
pub mod replay;
mod review;
mod timeline;
pub mod tips;
pub mod unseen;

use egui::{Area, Id, Margin, Order, Rect, Ui, pos2, vec2};

use self::bar::{Bar, Control};
use crate::text::t;
use crate::ui::model::Model;
use crate::ui::model::action::Action;
use crate::ui::model::mode::Scope;
use crate::ui::view::icons::Icon;
use crate::ui::view::style::floating;
use crate::ui::view::table::Room;

const GAP: f32 = 6.0;
const PADDING: Margin = Margin::symmetric(12, 6);

/// Stacks bars from the foot of the table upwards.
struct Dock<'a> {
    ui: &'a Ui,
    /// What they have left.
    clear: Rect,
}

/// Returns the room that is left for the cards.
pub fn show(ui: &Ui, model: &Model, table: Rect, actions: &mut Vec<Action>) -> Room {
    let mut dock = Dock { ui, clear: table };
    if let Some(replay) = model.replay().filter(|_| !model.is_dealing()) {
        replay::show(&mut dock, replay, actions);
    }
    if model.panels.shows_unseen && model.mode.allows(Scope::Cards) && !model.is_dealing() {
        unseen::show(&mut dock, model.position(), actions);
    }
    // Those two stay for a while, so the cards are sized to suit them. The rest come and go.
    let area = dock.clear;
    let wait = advice::about_wait(model, ui.input(|input| input.time));
    if let Some(bar) = wait.or_else(|| advice::about_game(model)).or_else(|| tips::bar(model)) {
        bar.show(&mut dock, &t!(bar_advice), Order::Middle, actions);
    }
    if let Some(warning) = model.notices.warnings().next() {
        let close = Control::close(Action::DismissWarning(warning.to_owned()));
        // News of a file must show over the dialog that it came from.
        let bar =
            Bar::new(Icon::Warning, String::new()).detail(warning.to_owned()).controls([close]);
        bar.show(&mut dock, &t!(bar_warning), Order::Tooltip, actions);
    }
    Room { area, bar: area.bottom() - dock.clear.bottom() }
}

impl Dock<'_> {
    fn frame(&self) -> egui::Frame {
        floating(self.ui.ctx(), PADDING).corner_radius(12)
    }

    /// The width inside a bar that would like `wanted`. It does not follow what the bar says, so
    /// buttons keep their places.
    fn width(&self, wanted: f32) -> f32 {
        wanted.min(self.clear.width() - 2.0 * GAP - self.frame().total_margin().sum().x).max(1.0)
    }

    /// Adds a bar with room of `size` inside.
    fn add(
        &mut self,
        name: &str,
        order: Order,
        size: egui::Vec2,
        content: impl FnOnce(&mut Ui, Rect),
    ) {
        let outer = size + self.frame().total_margin().sum();
        self.clear.max.y -= outer.y + GAP;
        let corner = pos2(self.clear.center().x - outer.x / 2.0, self.clear.bottom());
        let area =
            Area::new(Id::unique(("dock", name))).order(order).fixed_pos(corner).constrain(false);
        area.accessible_name(name).show(self.ui.ctx(), |ui| {
            self.frame().show(ui, |ui| {
                let (_, rect) = ui.allocate_space(vec2(size.x, size.y));
                content(ui, rect);
            })
        });
    }
}

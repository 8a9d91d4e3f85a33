//! The pause, which hides the cards.

use egui::{Align2, Area, Color32, Id, Margin, Rect, RichText, Ui};

use crate::text::t;
use crate::ui::view::icons::Icon;
use crate::ui::view::style::{floating, palette, strong};
use crate::ui::view::widgets::{icon, note};

pub fn show(ui: &Ui, table: Rect) {
    ui.painter().rect_filled(table, 0, Color32::from_black_alpha(205));
    let area = Area::new(Id::unique("paused"))
        .pivot(Align2::CENTER_CENTER)
        .fixed_pos(table.center())
        .interactable(false);
    area.accessible_name(t!(paused)).show(ui.ctx(), |ui| {
        floating(ui.ctx(), Margin::symmetric(24, 22)).show(ui, |ui| {
            ui.set_width(220.0);
            ui.vertical_centered(|ui| {
                icon(ui, Icon::Pause, 36.0, palette(ui).accent);
                ui.label(RichText::new(t!(paused)).font(strong(22.0)));
                note(ui, t!(paused_note));
            });
        });
    });
}

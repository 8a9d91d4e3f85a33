//! The two things that do lie over the cards: the pause, and a remark that passes in seconds.

use std::time::Duration;

use egui::{Align2, Area, Color32, Id, Margin, Order, Rect, RichText, Ui, vec2};

use crate::text::t;
use crate::ui::model::Model;
use crate::ui::view::icons::Icon;
use crate::ui::view::style::{floating, palette, strong};
use crate::ui::view::wake_after;
use crate::ui::view::widgets::{icon, note};

/// `clear` is the part of the table that no bar has taken.
pub fn remark(ui: &Ui, model: &Model, clear: Rect) {
    let Some((text, seconds)) = model.notices.current_remark(ui.input(|input| input.time)) else {
        return;
    };
    wake_after(ui.ctx(), Duration::from_secs_f64(seconds));
    let wrap = (clear.width() - 50.0).clamp(200.0, 560.0);
    let words = ui.painter().layout(text.to_owned(), strong(14.0), palette(ui).text, wrap);
    let frame = floating(ui.ctx(), Margin::symmetric(14, 10));
    let size = words.size() + frame.total_margin().sum();
    let corner =
        Align2::CENTER_BOTTOM.align_size_within_rect(size, clear.shrink2(vec2(0.0, 12.0))).min;
    // News of an export must show over the dialog that it came from.
    let area =
        Area::new(Id::unique("remark")).order(Order::Tooltip).fixed_pos(corner).interactable(false);
    area.accessible_name(text).show(ui.ctx(), |ui| frame.show(ui, |ui| ui.label(words)));
}

pub fn paused(ui: &Ui, table: Rect) {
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

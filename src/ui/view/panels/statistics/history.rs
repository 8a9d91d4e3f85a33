//! Every finished game, the latest first. Only the rows in view are laid out.

use std::time::Duration;

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align, Color32, FontId, Layout, Rect, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, pos2, vec2,
};

use crate::game::Record;
use crate::ui::model::action::{Action, NextGame};
use crate::ui::model::words;
use crate::ui::view::icons::Icon;
use crate::ui::view::style::palette;
use crate::ui::view::widgets::{scroll_by_keys, small_button};

/// Each column's heading, and its share of the width.
const COLUMNS: [(&str, f32); 8] = [
    ("When", 0.195),
    ("Game", 0.125),
    ("Deal", 0.255),
    ("Result", 0.08),
    ("Cards", 0.075),
    ("Moves", 0.08),
    ("Time", 0.08),
    ("Help", 0.11),
];
const ROW_HEIGHT: f32 = 32.0;
const BUTTON_ROOM: f32 = 56.0;

/// `games` are places in `records`, oldest first.
pub fn show(ui: &mut Ui, records: &[Record], games: &[usize], actions: &mut Vec<Action>) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let (width, weak) = (ui.available_width() - BUTTON_ROOM, palette(ui).weak);
    let (_, rect) = ui.allocate_space(vec2(width, 24.0));
    cells(ui, rect, width, COLUMNS.map(|(heading, _)| (heading.to_owned(), weak)));
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, games.len(), |ui, rows| {
        scroll_by_keys(ui, false);
        for place in rows {
            let record = &records[games[games.len() - 1 - place]];
            ui.scope_builder(UiBuilder::new().scope_id(egui::Id::unique(record.id)), |ui| {
                row(ui, record, width, place % 2 == 0, actions)
            });
        }
    });
}

fn row(ui: &mut Ui, record: &Record, width: f32, is_shaded: bool, actions: &mut Vec<Action>) {
    let palette = palette(ui);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
    if is_shaded {
        ui.painter().rect_filled(rect, 7, palette.raised);
    }
    let deal = words::deal_title(record.kind, &record.deal);
    let texts = [
        (words::moment(record.finished), palette.weak),
        (record.variant.title().into(), palette.text),
        (deal.clone(), palette.text),
        if record.is_win() { ("Won".into(), palette.good) } else { ("Lost".into(), palette.bad) },
        (record.cards_home.to_string(), palette.text),
        (record.moves.to_string(), palette.text),
        (words::clock(Duration::from_secs(record.seconds.into())), palette.text),
        (record.help_names(), palette.weak),
    ];
    let spoken = || {
        COLUMNS
            .iter()
            .zip(&texts)
            .filter(|(_, (text, _))| !text.is_empty())
            .map(|((heading, _), (text, _))| format!("{heading}: {text}"))
    };
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Label, true, spoken().collect::<Vec<_>>().join(", "))
    });
    cells(ui, rect, width, texts);
    let mut end =
        ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::right_to_left(Align::Center)));
    let again = small_button(&mut end, Icon::Restart, &format!("Play again: {deal}"));
    if again.gained_focus() {
        // The next row must be laid out too, or the keyboard could not go on to it.
        ui.scroll_to_rect(rect.expand2(vec2(0.0, ROW_HEIGHT)), None);
    }
    if again.clicked() {
        actions.push(Action::AskToStart(NextGame::chosen(record.variant, record.deal.clone())));
    }
}

fn cells(ui: &Ui, rect: Rect, width: f32, texts: [(String, Color32); COLUMNS.len()]) {
    let mut left = rect.left() + 10.0;
    for ((text, colour), (_, share)) in texts.into_iter().zip(COLUMNS) {
        let mut job = LayoutJob::simple_singleline(text, FontId::proportional(12.5), colour);
        job.wrap = TextWrapping::truncate_at_width(width * share - 4.0);
        let galley = ui.painter().layout_job(job);
        ui.painter().galley(pos2(left, rect.center().y - galley.size().y / 2.0), galley, colour);
        left += width * share;
    }
}

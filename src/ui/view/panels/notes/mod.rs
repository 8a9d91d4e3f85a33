//! Hints, verdicts, tips and warnings. They have a part of the table in which no card ever lies,
//! and scroll if they outgrow it.

pub mod advice;
mod controls;
mod note;
mod overview;
pub mod replay;
mod review;
mod timeline;
pub mod tips;
pub mod unseen;

use std::time::Duration;

use egui::accesskit::Role;
use egui::style::ScrollStyle;
use egui::{
    Align2, Area, Id, Order, Rect, ScrollArea, Sense, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo,
    vec2,
};

use self::note::Note;
use crate::store::Tip;
use crate::text::t;
use crate::ui::model::Model;
use crate::ui::model::action::Action;
use crate::ui::model::mode::Scope;
use crate::ui::view::icons::Icon;
use crate::ui::view::style::palette;
use crate::ui::view::wake_after;

const GAP: f32 = 6.0;
const PADDING: Vec2 = vec2(10.0, 9.0);
const WIDEST: f32 = 700.0;

type Content<'a> = Box<dyn FnOnce(&mut Ui, Rect, &mut Vec<Action>) + 'a>;

/// Something to show, which knows its height.
struct Measured<'a> {
    name: String,
    height: f32,
    content: Content<'a>,
}

impl<'a> Measured<'a> {
    fn new(
        name: String,
        height: f32,
        content: impl FnOnce(&mut Ui, Rect, &mut Vec<Action>) + 'a,
    ) -> Self {
        Self { name, height, content: Box::new(content) }
    }

    fn outer_height(&self) -> f32 {
        self.height.ceil() + 2.0 * PADDING.y
    }

    fn show(self, ui: &mut Ui, width: f32, actions: &mut Vec<Action>) {
        let (_, rect) = ui.allocate_space(vec2(width, self.outer_height()));
        let palette = palette(ui);
        ui.painter().rect(rect, 10, palette.surface, (1.0, palette.border), StrokeKind::Inside);
        let id = Id::unique(("note", &self.name));
        ui.interact(rect, id, Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Group, true, &self.name));
        (self.content)(
            &mut ui.new_child(UiBuilder::new().scope_id(id.with("content")).max_rect(rect)),
            rect.shrink2(PADDING),
            actions,
        );
    }
}

/// Returns what they take of `room`.
pub fn show(ui: &Ui, model: &Model, room: Rect, actions: &mut Vec<Action>) -> Rect {
    let width = room.width().min(WIDEST);
    let inner = width - 2.0 * PADDING.x;
    let mut notes = Vec::new();
    if model.panels.dialog.is_none() {
        notes.extend(news(ui, model, inner));
    } else {
        // News of a file must show over the dialog that it came from, which hides the cards anyway.
        let (screen, width) = (ui.ctx().content_rect().shrink(12.0), 460.0);
        let news = news(ui, model, width - 2.0 * PADDING.x);
        stack(ui, t!(bar_warning), Order::Tooltip, news, screen, width, actions);
    }
    let advice = pressing_advice(ui, model).or_else(|| tips::note(model));
    notes.extend(advice.map(|note| note.measure(ui, t!(bar_advice), inner)));
    notes.extend(model.replay().and_then(|replay| overview::measure(ui, replay, inner)));
    if model.panels.shows_unseen && model.mode.allows(Scope::Cards) && !model.is_dealing() {
        notes.push(unseen::measure(model.position(), inner));
    }
    stack(ui, t!(notes), Order::Middle, notes, room, width, actions)
}

/// What takes the place of any tip.
fn pressing_advice(ui: &Ui, model: &Model) -> Option<Note> {
    advice::about_wait(model, ui.input(|input| input.time)).or_else(|| advice::about_game(model))
}

/// The tip that can be read now, and so may point at a pile.
pub fn tip_in_view(ui: &Ui, model: &Model) -> Option<Tip> {
    model.tips.shown().filter(|_| model.takes_moves() && pressing_advice(ui, model).is_none())
}

/// A passing remark, and the oldest warning.
fn news(ui: &Ui, model: &Model, width: f32) -> Vec<Measured<'static>> {
    let mut news = Vec::new();
    if let Some((remark, seconds)) = model.notices.current_remark(ui.input(|input| input.time)) {
        wake_after(ui.ctx(), Duration::from_secs_f64(seconds));
        news.push(Note::new(Icon::Info, String::new()).detail(remark.to_owned()).measure(
            ui,
            t!(remark),
            width,
        ));
    }
    if let Some(warning) = model.notices.warnings().next() {
        let note = Note::new(Icon::Warning, String::new()).detail(warning.to_owned());
        news.push(note.closed_by(Action::DismissWarning(warning.to_owned())).measure(
            ui,
            t!(bar_warning),
            width,
        ));
    }
    news
}

/// Stands notes on the foot of `room`, and returns what they take.
fn stack(
    ui: &Ui,
    name: String,
    order: Order,
    notes: Vec<Measured>,
    room: Rect,
    width: f32,
    actions: &mut Vec<Action>,
) -> Rect {
    if notes.is_empty() {
        return Rect::NOTHING;
    }
    let height = notes.iter().map(|note| note.outer_height() + GAP).sum::<f32>() - GAP;
    let rect = Align2::CENTER_BOTTOM
        .align_size_within_rect(vec2(width, height.min(room.height()).floor()), room);
    let area =
        Area::new(Id::unique(("notes", &name))).order(order).fixed_pos(rect.min).constrain(false);
    area.accessible_name(name).show(ui.ctx(), |ui| {
        ui.set_min_size(rect.size());
        ui.set_max_size(rect.size());
        ui.set_clip_rect(rect);
        let bar = ScrollStyle {
            dormant_handle_opacity: 0.9,
            floating_width: 4.0,
            bar_width: 7.0,
            ..ScrollStyle::floating()
        };
        (ui.spacing_mut().scroll, ui.spacing_mut().item_spacing.y) = (bar, GAP);
        // Other notes start from their top, wherever these were scrolled to.
        let scrolling = ScrollArea::vertical()
            .id_salt(height as u32)
            .min_scrolled_height(0.0)
            .auto_shrink(false);
        scrolling.show(ui, |ui| {
            for note in notes {
                note.show(ui, width, actions);
            }
        });
    });
    rect
}

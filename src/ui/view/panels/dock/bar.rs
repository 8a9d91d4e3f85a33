//! A bar with an icon, a few words and some buttons.

use std::sync::Arc;
use std::time::Duration;

use egui::{
    Align, Align2, FontId, Galley, Layout, Order, ProgressBar, Rect, Ui, UiBuilder, Vec2, vec2,
};

use super::Dock;
use crate::text::t;
use crate::ui::model::action::Action;
use crate::ui::model::command::Command;
use crate::ui::view::icons::Icon;
use crate::ui::view::style::{palette, strong};
use crate::ui::view::wake_after;
use crate::ui::view::widgets::{is_clicked_or_held, primary_button, small_button, text_width};

const WIDTH: f32 = 680.0;
/// With less than this beside the buttons, the words stand over them.
const NARROWEST_WORDS: f32 = 240.0;
const ICON_ROOM: f32 = 30.0;
pub const CONTROL_HEIGHT: f32 = 32.0;
const CONTROL_GAP: f32 = 6.0;

pub enum Control {
    Primary(String, Action),
    Plain(String, Action),
    Small(Icon, String, Action),
    /// A small one that acts again and again while it is held.
    Repeating(Icon, String, Action),
}

impl Control {
    pub fn plain(command: Command) -> Self {
        Self::Plain(command.label(), command.into())
    }

    pub fn close(action: Action) -> Self {
        Self::Small(Icon::Close, t!(dismiss), action)
    }

    fn width(&self, ui: &Ui) -> f32 {
        let padding = 2.0 * ui.spacing().button_padding.x;
        match self {
            Self::Primary(text, _) => text_width(ui, text, strong(14.0)) + padding,
            Self::Plain(text, _) => text_width(ui, text, FontId::proportional(14.0)) + padding,
            Self::Small(..) | Self::Repeating(..) => CONTROL_HEIGHT,
        }
    }
}

pub fn controls_size(ui: &Ui, controls: &[Control]) -> Vec2 {
    let width: f32 = controls.iter().map(|control| control.width(ui) + CONTROL_GAP).sum();
    vec2((width - CONTROL_GAP).max(0.0), CONTROL_HEIGHT)
}

/// Draws controls in a corner of `room`, and returns what they take.
pub fn show_controls(
    ui: &mut Ui,
    controls: Vec<Control>,
    corner: Align2,
    room: Rect,
    actions: &mut Vec<Action>,
) -> Rect {
    let rect = corner.align_size_within_rect(controls_size(ui, &controls), room);
    let row = UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center));
    let ui = &mut ui.new_child(row);
    ui.spacing_mut().item_spacing.x = CONTROL_GAP;
    for control in controls {
        let (is_chosen, action) = match control {
            Control::Primary(text, action) => (primary_button(ui, &text).clicked(), action),
            Control::Plain(text, action) => (ui.button(text).clicked(), action),
            Control::Small(icon, name, action) => (small_button(ui, icon, &name).clicked(), action),
            Control::Repeating(icon, name, action) => {
                (is_clicked_or_held(&small_button(ui, icon, &name)), action)
            }
        };
        actions.extend(is_chosen.then_some(action));
    }
    rect
}

pub struct Bar {
    pub icon: Icon,
    pub headline: String,
    pub detail: String,
    /// The share of its time that some work has used.
    pub progress: Option<f32>,
    pub controls: Vec<Control>,
}

/// A bar's icon and words, laid out.
pub struct Words {
    icon: Icon,
    lines: Vec<Arc<Galley>>,
}

impl Words {
    pub fn height(&self) -> f32 {
        self.lines.iter().map(|line| line.size().y + 1.0).sum()
    }

    pub fn show(self, ui: &mut Ui, room: Rect) {
        let tint = if self.icon == Icon::Warning { palette(ui).bad } else { palette(ui).accent };
        let mark = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(20.0), room);
        self.icon.image(ui.ctx(), mark.width()).tint(tint).paint_at(ui, mark);
        let rect = Rect::from_center_size(room.center(), vec2(room.width(), self.height()));
        let column = UiBuilder::new().max_rect(rect.with_min_x(rect.left() + ICON_ROOM));
        let ui = &mut ui.new_child(column.layout(Layout::top_down(Align::Min)));
        ui.spacing_mut().item_spacing.y = 1.0;
        self.lines.into_iter().for_each(|line| drop(ui.label(line)));
    }
}

impl Bar {
    pub fn new(icon: Icon, headline: String) -> Self {
        Self { icon, headline, detail: String::new(), progress: None, controls: Vec::new() }
    }

    pub fn detail(self, detail: String) -> Self {
        Self { detail, ..self }
    }

    pub fn controls(mut self, controls: impl IntoIterator<Item = Control>) -> Self {
        self.controls.extend(controls);
        self
    }

    pub fn words(&self, ui: &Ui, width: f32) -> Words {
        let palette = palette(ui);
        let second = if self.headline.is_empty() { palette.text } else { palette.weak };
        let lines = [
            (&self.headline, strong(14.0), palette.text),
            (&self.detail, FontId::proportional(13.0), second),
        ];
        let lines = lines.into_iter().filter(|(text, ..)| !text.is_empty());
        let lines = lines.map(|(text, font, colour)| {
            ui.painter().layout(text.clone(), font, colour, width - ICON_ROOM)
        });
        Words { icon: self.icon, lines: lines.collect() }
    }

    /// The buttons stand in the lower right corner, which is the one that never moves.
    pub(super) fn show(self, dock: &mut Dock, name: &str, order: Order, actions: &mut Vec<Action>) {
        let width = dock.width(WIDTH);
        let beside = width - controls_size(dock.ui, &self.controls).x - 8.0;
        let (text_width, under) =
            if beside > NARROWEST_WORDS { (beside, 0.0) } else { (width, CONTROL_HEIGHT + 4.0) };
        let words = self.words(dock.ui, text_width);
        let text_size = vec2(text_width, words.height().max(CONTROL_HEIGHT + 2.0));
        dock.add(name, order, vec2(width, text_size.y + under), |ui, rect| {
            let text_rect = Rect::from_min_size(rect.min, text_size);
            words.show(ui, text_rect);
            if let Some(progress) = self.progress {
                let track = text_rect
                    .with_min_x(rect.left() + ICON_ROOM)
                    .with_min_y(text_rect.bottom() - 3.0);
                let bar = ProgressBar::new(progress).desired_height(3.0).fill(palette(ui).accent);
                ui.place(track, bar).accessible_name(t!(time_used));
                wake_after(ui.ctx(), Duration::from_millis(200));
            }
            show_controls(
                ui,
                self.controls,
                Align2::RIGHT_BOTTOM,
                rect.shrink2(vec2(0.0, 1.0)),
                actions,
            );
        });
    }
}

//! The buttons of a note, measured before they are drawn.

use std::sync::Arc;

use egui::{Button, Color32, FontId, Galley, Pos2, Rect, Ui, UiBuilder, Vec2, vec2};

use crate::text::t;
use crate::ui::model::{Action, Actions, Command};
use crate::ui::view::icons::Icon;
use crate::ui::view::style::{palette, strong};
use crate::ui::view::widgets::{is_clicked_or_held, reveal, small_button};

pub const CONTROL_HEIGHT: f32 = 32.0;
const GAP: f32 = 6.0;
const PADDING: Vec2 = vec2(11.0, 6.0);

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
}

/// Controls in as many rows as they need.
pub struct Controls {
    placed: Vec<(Control, Option<Arc<Galley>>, Rect)>,
    pub size: Vec2,
}

impl Controls {
    pub fn new(ui: &Ui, controls: impl IntoIterator<Item = Control>, width: f32) -> Self {
        let words = |text: &String, font, colour| {
            Some(ui.painter().layout(text.clone(), font, colour, width - 2.0 * PADDING.x))
        };
        let (mut placed, mut next, mut all) = (Vec::new(), Pos2::ZERO, Vec2::ZERO);
        for control in controls {
            let label = match &control {
                Control::Primary(text, _) => words(text, strong(14.0), palette(ui).on_accent),
                Control::Plain(text, _) => {
                    words(text, FontId::proportional(14.0), Color32::PLACEHOLDER)
                }
                Control::Small(..) | Control::Repeating(..) => None,
            };
            let size = label
                .as_ref()
                .map_or(Vec2::ZERO, |label| label.size() + 2.0 * PADDING)
                .max(Vec2::splat(CONTROL_HEIGHT))
                .ceil();
            if next.x > 0.0 && next.x + size.x > width {
                next = Pos2::new(0.0, all.y + GAP);
            }
            let rect = Rect::from_min_size(next, size);
            (next.x, all) = (rect.right() + GAP, all.max(rect.max.to_vec2()));
            placed.push((control, label, rect));
        }
        Self { placed, size: all }
    }

    pub fn show(self, ui: &mut Ui, corner: Pos2, actions: &mut Actions) {
        for (control, label, rect) in self.placed {
            let (Control::Primary(name, _)
            | Control::Plain(name, _)
            | Control::Small(_, name, _)
            | Control::Repeating(_, name, _)) = &control;
            // Play and Pause are one button, which must keep the keyboard as its name changes.
            let salt = if label.is_some() {
                name.clone()
            } else {
                format!("{:?}", corner + rect.min.to_vec2())
            };
            let place = UiBuilder::new().id_salt(salt).max_rect(rect.translate(corner.to_vec2()));
            let ui = &mut ui.new_child(place);
            ui.spacing_mut().button_padding = PADDING;
            let button = || {
                Button::new(label.map(egui::WidgetText::from).unwrap_or_default())
                    .min_size(rect.size())
            };
            let (is_chosen, action) = match control {
                Control::Primary(_, action) => {
                    (reveal(ui.add(button().fill(palette(ui).accent))).clicked(), action)
                }
                Control::Plain(_, action) => (reveal(ui.add(button())).clicked(), action),
                Control::Small(icon, name, action) => {
                    (reveal(small_button(ui, icon, &name)).clicked(), action)
                }
                Control::Repeating(icon, name, action) => {
                    (is_clicked_or_held(&small_button(ui, icon, &name)), action)
                }
            };
            if is_chosen {
                actions.push(action);
            }
        }
    }
}

//! A note: an icon, a few words and some buttons.

use std::time::Duration;

use egui::{FontId, Pos2, ProgressBar, Rect, Ui, Vec2, vec2};

use super::controls::{CONTROL_HEIGHT, Control, Controls};
use super::stack::Measured;
use crate::rules::TableCard;
use crate::text::Said;
use crate::ui::model::Action;
use crate::ui::view::card_words::CardWords;
use crate::ui::view::icons::Icon;
use crate::ui::view::style::{palette, strong};
use crate::ui::view::wake_after;

const ICON: f32 = 18.0;
const ICON_ROOM: f32 = ICON + 8.0;
/// With less than this, the words have no icon beside them.
const ROOM_FOR_ICON: f32 = 170.0;
/// With less than this beside the buttons, the words stand over them.
const NARROWEST_WORDS: f32 = 280.0;
/// The close button reaches into the note's padding.
const CLOSE_ROOM: f32 = 22.0;

/// Where the close button of a note that fills `rect` starts.
pub fn close_corner(rect: Rect) -> Pos2 {
    rect.right_top() - vec2(CLOSE_ROOM + 2.0, 7.0)
}

pub struct Note {
    pub icon: Icon,
    pub headline: String,
    pub detail: String,
    /// The cards that it names, which the table lights.
    pub cards: Vec<TableCard>,
    /// The share of some work that is done.
    pub progress: Option<f32>,
    pub controls: Vec<Control>,
    pub close: Option<Control>,
}

/// A note's icon and words, laid out.
pub struct Words {
    icon: Option<Icon>,
    /// Each with its indent.
    lines: Vec<(f32, CardWords)>,
}

impl Words {
    const LEADING: f32 = 2.0;

    pub fn height(&self) -> f32 {
        self.lines.iter().map(|(_, line)| line.size().y + Self::LEADING).sum::<f32>()
            - Self::LEADING
    }

    /// They keep their indent.
    pub fn without_icon(self) -> Self {
        Self { icon: None, ..self }
    }

    pub fn show(self, ui: &mut Ui, mut corner: Pos2) {
        if let Some(icon) = self.icon {
            let tint = match icon {
                Icon::Warning | Icon::Close => palette(ui).bad,
                Icon::Check => palette(ui).good,
                _ => palette(ui).accent,
            };
            icon.image(ui.ctx(), ICON)
                .tint(tint)
                .paint_at(ui, Rect::from_min_size(corner, Vec2::splat(ICON)));
        }
        for (indent, line) in self.lines {
            let height = line.size().y;
            line.show(ui, corner + vec2(indent, 0.0));
            corner.y += height + Self::LEADING;
        }
    }
}

impl Note {
    pub fn new(icon: Icon, headline: String) -> Self {
        Self {
            icon,
            headline,
            detail: String::new(),
            cards: Vec::new(),
            progress: None,
            controls: Vec::new(),
            close: None,
        }
    }

    pub fn detail(self, detail: impl Into<Said>) -> Self {
        let Said { words, cards } = detail.into();
        Self { detail: words, cards, ..self }
    }

    pub fn controls(mut self, controls: impl IntoIterator<Item = Control>) -> Self {
        self.controls.extend(controls);
        self
    }

    pub fn closed_by(self, action: Action) -> Self {
        Self { close: Some(Control::close(action)), ..self }
    }

    /// `scale` shrinks the type.
    pub fn words(&self, ui: &Ui, width: f32, scale: f32) -> Words {
        let (palette, icon) = (palette(ui), (width >= ROOM_FOR_ICON).then_some(self.icon));
        let second = if self.headline.is_empty() { palette.text } else { palette.weak };
        let mut lines = Vec::new();
        for (text, font, colour) in [
            (&self.headline, strong(14.0 * scale), palette.text),
            (&self.detail, FontId::proportional(13.0 * scale), second),
        ] {
            let inset = if lines.is_empty() && self.close.is_some() { CLOSE_ROOM } else { 0.0 };
            let is_indented = icon.is_some() && (lines.is_empty() || width > NARROWEST_WORDS);
            let indent = if is_indented { ICON_ROOM } else { 0.0 };
            if !text.is_empty() {
                lines
                    .push((indent, CardWords::new(ui, text, font, colour, width - indent - inset)));
            }
        }
        Words { icon, lines }
    }

    /// The buttons stand along the lower edge, which is the one that never moves.
    pub(super) fn measure(mut self, ui: &Ui, name: String, width: f32) -> Measured<'static> {
        let controls = Controls::new(ui, std::mem::take(&mut self.controls), width);
        let beside = width - controls.size.x - CLOSE_ROOM - 16.0;
        let is_one_row = beside > NARROWEST_WORDS;
        let words = self.words(ui, if is_one_row { beside } else { width }, 1.0);
        let track = if self.progress.is_some() { 9.0 } else { 0.0 };
        let height = match controls.size.y {
            _ if is_one_row => (words.height() + track).max(CONTROL_HEIGHT),
            0.0 => words.height() + track,
            buttons => words.height() + track + 8.0 + buttons,
        };
        Measured::new(name, height, move |ui, rect, actions| {
            let spare = if is_one_row { height - words.height() - track } else { 0.0 };
            let (corner, text_width) =
                (rect.min + vec2(0.0, spare / 2.0), if is_one_row { beside } else { width });
            let indent = if text_width > NARROWEST_WORDS { ICON_ROOM } else { 0.0 };
            let under_words = corner + vec2(indent, words.height() + 6.0);
            words.show(ui, corner);
            if let Some(progress) = self.progress {
                let bar = ProgressBar::new(progress).desired_height(3.0).fill(palette(ui).accent);
                ui.place(Rect::from_min_size(under_words, vec2(text_width - indent, 3.0)), bar)
                    .accessible_name(&self.headline);
                wake_after(ui.ctx(), Duration::from_millis(200));
            }
            let left = match is_one_row {
                true => beside + 8.0,
                false if controls.size.x + indent <= width => indent,
                false => 0.0,
            };
            let corner = rect.left_bottom() + vec2(left, -controls.size.y);
            controls.show(ui, corner, actions);
            let corner = match is_one_row {
                true => rect.max - vec2(CLOSE_ROOM + 3.0, CONTROL_HEIGHT),
                false => close_corner(rect),
            };
            Controls::new(ui, self.close, width).show(ui, corner, actions);
        })
    }
}

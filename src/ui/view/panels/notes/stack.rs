//! Notes that know their height, stood one on another.

use egui::accesskit::Role;
use egui::style::ScrollStyle;
use egui::{
    Align2, Area, Id, Order, Rect, ScrollArea, Sense, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo,
    vec2,
};

use crate::ui::model::Actions;
use crate::ui::view::style::palette;

pub const GAP: f32 = 6.0;
pub const PADDING: Vec2 = vec2(10.0, 9.0);

type Content<'a> = Box<dyn FnOnce(&mut Ui, Rect, &mut Actions) + 'a>;

/// Something to show, which knows its height.
pub struct Measured<'a> {
    name: String,
    height: f32,
    content: Content<'a>,
}

impl<'a> Measured<'a> {
    pub fn new(
        name: String,
        height: f32,
        content: impl FnOnce(&mut Ui, Rect, &mut Actions) + 'a,
    ) -> Self {
        Self { name, height, content: Box::new(content) }
    }

    fn outer_height(&self) -> f32 {
        self.height.ceil() + 2.0 * PADDING.y
    }

    fn show(self, ui: &mut Ui, width: f32, actions: &mut Actions) {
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

pub fn height(notes: &[Measured]) -> f32 {
    notes.iter().map(|note| note.outer_height() + GAP).sum::<f32>() - GAP
}

/// Stands notes on the foot of `room`, and returns what they take.
pub fn stack(
    ui: &Ui,
    name: String,
    order: Order,
    notes: Vec<Measured>,
    room: Rect,
    width: f32,
    actions: &mut Actions,
) -> Rect {
    if notes.is_empty() {
        return Rect::NOTHING;
    }
    let height = height(&notes);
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

//! One theme in the gallery: its preview, its name and, for the player's own, a way to remove it.

use egui::accesskit::Role;
use egui::emath::GuiRounding;
use egui::text::LayoutJob;
use egui::{
    Color32, FontId, Image, Rect, Response, Sense, Stroke, StrokeKind, TextureHandle, Ui, Vec2,
    WidgetInfo, pos2, vec2,
};

use crate::store::Settings;
use crate::text::t;
use crate::theme::{Entry, Supplier, ThemeId};
use crate::ui::model::{Actions, ThemesAction};
use crate::ui::services::previews::{Kind, Previews};
use crate::ui::view::icons::Icon;
use crate::ui::view::style::{colour, palette};
use crate::ui::view::widgets::{reveal, small_button};

const PICTURE: Vec2 = vec2(152.0, 96.0);
const CARD: Vec2 = vec2(57.0, 80.0);
const CAPTION_GAP: f32 = 5.0;
const RADIUS: u8 = 8;

/// Also returns whether the theme is in use.
pub fn show(
    ui: &mut Ui,
    kind: Kind,
    entry: &Entry,
    previews: &mut Previews,
    settings: &mut Settings,
    actions: &mut Actions,
) -> (Response, bool) {
    let (palette, title) = (palette(ui), crate::text::theme_title(entry));
    let mut caption = LayoutJob::simple(
        crate::text::left_to_right(&title),
        FontId::proportional(13.0),
        Color32::PLACEHOLDER,
        PICTURE.x,
    );
    (caption.halign, caption.wrap.max_rows) = (egui::Align::Center, 4);
    let caption = ui.painter().layout_job(caption);
    let (rect, response) = ui.allocate_exact_size(
        PICTURE + vec2(0.0, caption.size().y + CAPTION_GAP + 3.0),
        Sense::click(),
    );
    let (response, plain) = (reveal(response), settings.plain_colour);
    let chosen = if kind == Kind::Deck { &mut settings.deck } else { &mut settings.background };
    if response.clicked() {
        *chosen = entry.id.clone();
    }
    let is_chosen = *chosen == entry.id;
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &title));
    if !ui.is_rect_visible(rect) {
        return (response, is_chosen);
    }
    let picture = Rect::from_min_size(rect.min.round_to_pixels(ui.pixels_per_point()), PICTURE);
    let is_plain = kind == Kind::Background && entry.id == ThemeId::plain();
    ui.painter().rect_filled(
        picture,
        RADIUS,
        if is_plain { colour(plain) } else { palette.hovered },
    );
    let room = if kind == Kind::Deck { CARD } else { PICTURE };
    match (!is_plain).then(|| previews.get(ui.ctx(), kind, &entry.id, room)).flatten() {
        Some(Ok(faces)) if kind == Kind::Deck => fan(ui, faces, picture),
        Some(Ok(textures)) => textures
            .iter()
            .for_each(|texture| Image::new(texture).corner_radius(RADIUS).paint_at(ui, picture)),
        Some(Err(cause)) => {
            Icon::Warning
                .image(ui.ctx(), 28.0)
                .tint(palette.bad)
                .paint_at(ui, Rect::from_center_size(picture.center(), Vec2::splat(28.0)));
            response.clone().on_hover_text(cause);
        }
        None => {}
    }
    ring(ui, picture, is_chosen, &response);
    let colour = if is_chosen { palette.accent } else { palette.text };
    ui.painter().galley(pos2(picture.center().x, picture.bottom() + CAPTION_GAP), caption, colour);
    if entry.id.supplier() == Supplier::User {
        let corner = egui::Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(32.0), picture);
        ui.painter().circle_filled(corner.center(), 12.0, palette.surface);
        let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(corner));
        let remove = small_button(ui, Icon::Close, &t!(theme_remove, name = &entry.title));
        if remove.clicked() {
            actions.push(ThemesAction::Remove(entry.clone()));
        }
    }
    (response, is_chosen)
}

pub fn ring(ui: &Ui, picture: Rect, is_chosen: bool, response: &Response) {
    if is_chosen || response.hovered() {
        let ring = Stroke::new(2.5, if is_chosen { palette(ui).accent } else { palette(ui).weak });
        ui.painter().rect_stroke(picture, RADIUS, ring, StrokeKind::Outside);
    }
}

fn fan(ui: &Ui, faces: &[TextureHandle], picture: Rect) {
    let step = (picture.width() - 16.0 - CARD.x) / (faces.len() - 1) as f32;
    for (index, face) in faces.iter().enumerate() {
        let size = face.resolution_vec2() / ui.pixels_per_point();
        let corner =
            pos2(picture.left() + 8.0 + index as f32 * step, picture.center().y - size.y / 2.0);
        let rect = Rect::from_min_size(corner.round_to_pixels(ui.pixels_per_point()), size);
        ui.painter().rect_filled(rect.translate(vec2(-1.0, 0.5)), 4, Color32::from_black_alpha(60));
        Image::new(face).paint_at(ui, rect);
    }
}

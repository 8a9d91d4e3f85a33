//! The decks and backgrounds to choose from.

use egui::accesskit::Role;
use egui::emath::GuiRounding;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Color32, FontId, Image, Rect, Sense, Stroke, StrokeKind, TextureHandle, Ui, Vec2, WidgetInfo,
    pos2, vec2,
};

use crate::store::Settings;
use crate::text::t;
use crate::theme::{Entry, Origin, ThemeId};
use crate::ui::model::action::Action;
use crate::ui::services::previews::{Kind, Previews};
use crate::ui::view::icons::Icon;
use crate::ui::view::style::{colour, palette};
use crate::ui::view::widgets::{icon_button, note, reveal, section};

const PICTURE: Vec2 = vec2(152.0, 96.0);
const CARD: Vec2 = vec2(57.0, 80.0);
const CAPTION_HEIGHT: f32 = 24.0;
const RADIUS: u8 = 8;

pub fn show(
    ui: &mut Ui,
    kind: Kind,
    previews: &mut Previews,
    settings: &mut Settings,
    actions: &mut Vec<Action>,
) {
    let entries = previews.entries(kind).to_vec();
    let sections = [
        (Origin::BuiltIn, t!(gallery_built_in)),
        (Origin::User, t!(gallery_own)),
        (Origin::Kde, t!(gallery_from, program = "KDE")),
        (Origin::Aisleriot, t!(gallery_from, program = "Aisleriot")),
    ];
    for (origin, title) in sections {
        let listed: Vec<&Entry> =
            entries.iter().filter(|entry| entry.id.origin() == origin).collect();
        if entries.is_empty() || listed.is_empty() && origin != Origin::User {
            continue;
        }
        section(ui, &title);
        for row in listed.chunks(2) {
            ui.horizontal(|ui| {
                ui.add_space(3.0);
                row.iter().for_each(|entry| tile(ui, kind, entry, previews, settings));
                // It is the last of an odd number, so there is room beside it.
                if matches!(row, [only] if only.id == ThemeId::plain()) {
                    plain_colour(ui, settings);
                }
            });
        }
        match (origin, kind) {
            (Origin::User, Kind::Background) => {
                let button = icon_button(ui, Icon::Picture, Some(&t!(gallery_add_picture)))
                    .frame_when_inactive(true);
                actions
                    .extend(reveal(ui.add(button)).clicked().then_some(Action::AddPicture(None)));
                note(ui, t!(gallery_drop_picture));
            }
            (Origin::User, Kind::Deck) => {
                let folder = previews.library.user_decks();
                note(ui, t!(gallery_add_deck, folder = folder.to_string_lossy()));
            }
            _ => {}
        }
    }
}

fn tile(ui: &mut Ui, kind: Kind, entry: &Entry, previews: &mut Previews, settings: &mut Settings) {
    let palette = palette(ui);
    let (rect, response) =
        ui.allocate_exact_size(PICTURE + vec2(0.0, CAPTION_HEIGHT), Sense::click());
    let (response, plain) = (reveal(response), settings.plain_colour);
    let chosen = if kind == Kind::Deck { &mut settings.deck } else { &mut settings.background };
    if response.clicked() {
        *chosen = entry.id.clone();
    }
    let is_chosen = *chosen == entry.id;
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &entry.title));
    if !ui.is_rect_visible(rect) {
        return;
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
    if is_chosen || response.hovered() {
        let ring = Stroke::new(2.5, if is_chosen { palette.accent } else { palette.weak });
        ui.painter().rect_stroke(picture, RADIUS, ring, StrokeKind::Outside);
    }
    let mut caption = LayoutJob::simple_singleline(
        entry.title.clone(),
        FontId::proportional(13.0),
        if is_chosen { palette.accent } else { palette.text },
    );
    caption.wrap = TextWrapping::truncate_at_width(PICTURE.x);
    let caption = ui.painter().layout_job(caption);
    ui.painter().galley(
        pos2(picture.center().x - caption.size().x / 2.0, picture.bottom() + 5.0),
        caption,
        palette.text,
    );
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

/// Changing the colour chooses the plain table too.
fn plain_colour(ui: &mut Ui, settings: &mut Settings) {
    let before = settings.plain_colour;
    ui.vertical(|ui| super::colour::show(ui, &mut settings.plain_colour));
    if settings.plain_colour != before {
        settings.background = ThemeId::plain();
    }
}

//! The backs that the deck in use can be given.

use egui::accesskit::Role;
use egui::emath::GuiRounding;
use egui::{Image, Rect, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::tile::ring;
use crate::store::Settings;
use crate::text::t;
use crate::theme::Back;
use crate::ui::services::previews::{Kind, Previews};
use crate::ui::view::widgets::{reveal, section};

const CARD: Vec2 = vec2(72.0, 101.0);
const IN_A_ROW: usize = 4;

pub fn show(ui: &mut Ui, previews: &mut Previews, settings: &mut Settings) {
    let backs = previews.backs(ui.ctx(), &settings.deck, CARD).to_vec();
    let shown = if backs.iter().any(|(back, _)| *back == settings.back) {
        settings.back.clone()
    } else {
        Back::Default
    };
    let (built_in, own): (Vec<_>, Vec<_>) =
        backs.iter().partition(|(back, _)| matches!(back, Back::Of(_)));
    for (title, backs) in
        [(previews.title(Kind::Deck, &settings.deck), own), (t!(gallery_built_in), built_in)]
    {
        section(ui, &title);
        for row in backs.chunks(IN_A_ROW) {
            ui.horizontal(|ui| {
                ui.add_space(3.0);
                for (back, picture) in row {
                    let name = match back {
                        Back::Default => t!(back_default),
                        Back::Own(file) => file.clone(),
                        Back::Of(deck) => previews.title(Kind::Deck, deck),
                    };
                    let (rect, response) = ui.allocate_exact_size(CARD, Sense::click());
                    let (response, scale) =
                        (reveal(response).on_hover_text(&name), ui.pixels_per_point());
                    response.widget_info(|| {
                        WidgetInfo::selected(Role::RadioButton, true, *back == shown, &name)
                    });
                    let rect = Rect::from_min_size(
                        rect.min.round_to_pixels(scale),
                        picture.resolution_vec2() / scale,
                    );
                    Image::new(picture).paint_at(ui, rect);
                    ring(ui, rect, *back == shown, &response);
                    if response.clicked() {
                        settings.back = back.clone();
                    }
                }
            });
        }
    }
}

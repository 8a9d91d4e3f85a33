//! The version, and the licences of what the program is built with.

use std::sync::LazyLock;

use egui::{Label, RichText, ScrollArea, TextStyle, Ui, Vec2};

use crate::text::t;
use crate::ui::view::icons::Icon;
use crate::ui::view::style::strong;
use crate::ui::view::widgets::{note, scroll_by_keys, section, tile};

static LICENCES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let texts = [
        include_str!("../../../../LICENSE"),
        "\n",
        include_str!("../../../../assets/third-party-licences.txt"),
    ];
    texts.into_iter().flat_map(str::lines).collect()
});

pub fn show(ui: &mut Ui) {
    ui.horizontal(|ui| {
        let (_, rect) = ui.allocate_space(Vec2::splat(72.0));
        Icon::Application.image(ui.ctx(), rect.width()).paint_at(ui, rect);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.add_space(4.0);
            ui.label(
                RichText::new(t!(about_version, version = env!("CARGO_PKG_VERSION")))
                    .font(strong(16.0)),
            );
            ui.label(t!(about_summary));
            note(ui, t!(about_licence));
        });
    });
    section(ui, &t!(about_licences));
    tile(ui).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        let height = ui.text_style_height(&TextStyle::Small);
        ScrollArea::both().auto_shrink(false).show_rows(ui, height, LICENCES.len(), |ui, rows| {
            scroll_by_keys(ui, true);
            for line in &LICENCES[rows] {
                if line.is_empty() {
                    ui.add_space(height + 1.0);
                } else {
                    ui.add(Label::new(RichText::new(*line).small()).extend());
                }
            }
        });
    });
}

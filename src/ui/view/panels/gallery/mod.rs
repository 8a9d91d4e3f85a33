//! The decks and backgrounds to choose from, under the controls that add and adjust them.

mod backs;
mod tile;

use egui::{TextEdit, Ui};

use crate::store::Settings;
use crate::text::{self, t};
use crate::theme::{Dimming, Entry, Fit, PictureStyle, Supplier, ThemeId};
use crate::ui::model::{Actions, Model, ThemesAction};
use crate::ui::services::previews::{Kind, Previews};
use crate::ui::services::theme_files::Import;
use crate::ui::view::icons::Icon;
use crate::ui::view::widgets::{icon_button, menu, note, scrolling, section, segmented};

/// With fewer themes than this, a filter would only be in the way.
const WORTH_FILTERING: usize = 16;

#[derive(Default)]
pub struct Gallery {
    filter: String,
    shows_backs: bool,
    /// The theme that was last scrolled to.
    followed: Option<ThemeId>,
}

impl Gallery {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        kind: Kind,
        model: &Model,
        previews: &mut Previews,
        settings: &mut Settings,
        actions: &mut Actions,
    ) {
        match kind {
            Kind::Deck => self.deck_controls(ui, actions),
            Kind::Background => picture_controls(ui, settings, actions),
        }
        if let Some(removed) = model.themes.last_removed() {
            ui.horizontal(|ui| {
                if ui.button(t!(theme_put_back)).clicked() {
                    actions.push(ThemesAction::PutBack);
                }
                ui.add(
                    egui::Label::new(t!(theme_removed, name = text::left_to_right(&removed.title)))
                        .truncate(),
                );
            });
        }
        if self.shows_backs {
            return scrolling(ui, &t!(gallery_backs), false, |ui| {
                backs::show(ui, previews, settings)
            });
        }
        if previews.entries(kind).len() >= WORTH_FILTERING || !self.filter.is_empty() {
            let field = TextEdit::singleline(&mut self.filter)
                .hint_text(t!(gallery_filter))
                .margin(6)
                .desired_width(f32::INFINITY);
            ui.add(field).accessible_name(t!(gallery_filter));
        }
        let name = if kind == Kind::Deck { t!(tab_cards) } else { t!(tab_backgrounds) };
        scrolling(ui, &name, false, |ui| {
            self.tiles(ui, kind, previews, settings, actions);
            if model.themes.takes_drops {
                note(
                    ui,
                    if kind == Kind::Deck {
                        t!(gallery_drop_deck)
                    } else {
                        t!(gallery_drop_picture)
                    },
                );
            }
        });
    }

    fn deck_controls(&mut self, ui: &mut Ui, actions: &mut Actions) {
        ui.horizontal_wrapped(|ui| {
            segmented(
                ui,
                &mut self.shows_backs,
                &[(false, t!(gallery_faces)), (true, t!(gallery_backs))],
                None,
            );
            let button = icon_button(ui, Icon::Folder, Some(&t!(gallery_add_deck)))
                .frame_when_inactive(true)
                .wrap_mode(egui::TextWrapMode::Extend);
            menu(&ui.add(button)).show(|ui| {
                for (label, import) in [
                    (t!(add_deck_file), Import::DeckFile),
                    (t!(add_deck_folder), Import::DeckFolder),
                ] {
                    if ui.button(label).clicked() {
                        actions.push(ThemesAction::AskFor(import));
                    }
                }
            });
        });
    }

    fn tiles(
        &mut self,
        ui: &mut Ui,
        kind: Kind,
        previews: &mut Previews,
        settings: &mut Settings,
        actions: &mut Actions,
    ) {
        let wanted = self.filter.to_lowercase();
        let is_wanted = |entry: &&Entry| {
            wanted
                .split_whitespace()
                .all(|word| text::theme_title(entry).to_lowercase().contains(word))
        };
        let entries: Vec<Entry> =
            previews.entries(kind).iter().filter(is_wanted).cloned().collect();
        if entries.is_empty() && !wanted.is_empty() {
            note(ui, t!(gallery_no_match));
        }
        let sections = [
            (Supplier::BuiltIn, t!(gallery_built_in)),
            (Supplier::User, t!(gallery_own)),
            (Supplier::Kde, t!(gallery_from, program = "KDE")),
            (Supplier::Aisleriot, t!(gallery_from, program = "Aisleriot")),
            (Supplier::PySol, t!(gallery_from, program = "PySolFC")),
        ];
        for (supplier, title) in sections {
            let listed: Vec<&Entry> =
                entries.iter().filter(|entry| entry.id.supplier() == supplier).collect();
            if !listed.is_empty() {
                section(ui, &title);
            }
            for row in listed.chunks(2) {
                ui.horizontal_top(|ui| {
                    ui.add_space(3.0);
                    for entry in row {
                        let (response, is_chosen) =
                            tile::show(ui, kind, entry, previews, settings, actions);
                        if is_chosen
                            && !ui.is_sizing_pass()
                            && self.followed.replace(entry.id.clone()).as_ref() != Some(&entry.id)
                            && !ui.clip_rect().contains_rect(response.rect)
                        {
                            response.scroll_to_me_animation(
                                Some(egui::Align::Center),
                                egui::style::ScrollAnimation::none(),
                            );
                        }
                    }
                    // It is the last of an odd number, so there is room beside it.
                    if matches!(row, [only] if only.id == ThemeId::plain()) {
                        plain_colour(ui, settings);
                    }
                });
            }
        }
        if kind == Kind::Deck && previews.other_sets() > 0 {
            note(ui, t!(decks_left_out, sets = previews.other_sets()));
        }
    }
}

fn picture_controls(ui: &mut Ui, settings: &mut Settings, actions: &mut Actions) {
    let button =
        icon_button(ui, Icon::Picture, Some(&t!(gallery_add_picture))).frame_when_inactive(true);
    if ui.add(button).clicked() {
        actions.push(ThemesAction::AskFor(Import::Picture));
    }
    if !settings.background.is_picture() {
        return;
    }
    let mut style = settings.picture_style();
    let fits = [
        (Fit::Automatic, t!(fit_automatic)),
        (Fit::Fill, t!(fit_fill)),
        (Fit::Tile, t!(fit_tile)),
        (Fit::Stretch, t!(fit_stretch)),
    ];
    segmented(ui, &mut style.fit, &fits, Some(ui.available_width()));
    ui.horizontal(|ui| {
        ui.label(t!(picture_dim));
        let steps = Dimming::STEPS.map(|step| (step, text::percent(Some(u8::from(step).into()))));
        segmented(ui, &mut style.dim, &steps, Some(ui.available_width()));
    });
    if style == PictureStyle::default() {
        settings.pictures.remove(&settings.background);
    } else {
        settings.pictures.insert(settings.background.clone(), style);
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

//! The choice of language, each under its own name.

use std::sync::Arc;

use egui::{Button, Context, Id, ScrollArea, Ui, vec2};

use crate::store::LanguageTag;
use crate::text::{self, Language, t};
use crate::ui::view::fonts;
use crate::ui::view::widgets::{focus_by_default, menu, radio, reveal};

/// One row of the list.
struct Choice {
    tag: Option<LanguageTag>,
    name: String,
    /// What to install, if it cannot be shown.
    advice: String,
}

pub fn show(ui: &mut Ui, chosen: &mut Option<LanguageTag>) {
    let button =
        Button::new(t!(language_name)).right_text("›").min_size(vec2(ui.available_width(), 32.0));
    let name = t!(named_value, name = t!(settings_language), value = t!(language_name));
    let button = reveal(ui.add(button).accessible_name(name));
    menu(&button).accessible_name(t!(settings_language)).show(|ui| {
        ui.set_width(button.rect.width() - 14.0);
        ui.spacing_mut().item_spacing.y = 1.0;
        let room = ui.ctx().content_rect().height() - 130.0;
        ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| {
            for choice in choices(ui.ctx()).iter() {
                let row = radio(ui, choice.tag == *chosen, &choice.name, &choice.advice);
                if focus_by_default(row).clicked() {
                    chosen.clone_from(&choice.tag);
                    ui.close();
                }
            }
        });
    });
}

/// Every file and font is read for this, so it is done once, and only when the list is opened.
fn choices(ctx: &Context) -> Arc<Vec<Choice>> {
    let id = Id::unique("languages").with(text::language().tag());
    ctx.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let mut choices: Vec<Choice> =
            Language::all().map(|language| choice(ctx, language)).collect();
        choices.sort_by(|one, other| one.name.cmp(&other.name));
        choices
            .insert(0, Choice { tag: None, name: t!(language_of_system), advice: String::new() });
        let choices = Arc::new(choices);
        ctx.data_mut(|data| data.insert_temp(id, choices.clone()));
        choices
    })
}

fn choice(ctx: &Context, language: Language) -> Choice {
    let tag = language.tag().to_owned().try_into().ok();
    let (own, english) =
        text::in_language(language, || (t!(language_name), t!(language_in_english)));
    if fonts::can_show(ctx, language) {
        Choice { tag, name: own, advice: String::new() }
    } else {
        Choice { tag, name: english, advice: fonts::advice(language) }
    }
}

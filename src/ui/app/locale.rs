//! Puts the window into the language that the settings or the system ask for.

use std::sync::Arc;

use egui::Context;

use crate::store::{LanguageTag, Settings};
use crate::text::{self, Language};
use crate::ui::services::spare_cores;
use crate::ui::view::fonts::{self, SystemFonts};

/// By default it knows nothing of the system, so that tests run alike everywhere.
#[derive(Default)]
pub struct Locale {
    /// The system's, the most wanted first.
    locales: Vec<String>,
    system_fonts: Option<Arc<SystemFonts>>,
    /// The setting that was last acted on.
    followed: Option<Option<LanguageTag>>,
}

impl Locale {
    /// Takes up the language at once, for any message about a window that cannot open.
    pub fn of_system(chosen: Option<&LanguageTag>) -> Self {
        let locale = Self { locales: sys_locale::get_locales().collect(), ..Self::default() };
        let language = locale.language(chosen);
        text::set_language(language);
        let fonts = Arc::new(SystemFonts::new(language));
        let system_fonts = Some(fonts.clone());
        spare_cores::warm_up(move || fonts.find_own());
        Self { system_fonts, ..locale }
    }

    pub fn install_fonts(&self, ctx: &Context) {
        if let Some(fonts) = &self.system_fonts {
            ctx.set_font_providers(vec![fonts.clone()]);
        }
    }

    /// Then a name in another script, as in the list of languages, holds up no frame.
    pub fn list_fonts(&self) {
        if let Some(fonts) = &self.system_fonts {
            fonts.start_listing();
        }
    }

    /// `None` unless the setting has changed. Then it has a warning if a font is missing.
    pub fn follow(&mut self, ctx: &Context, settings: &Settings) -> Option<Option<String>> {
        if self.followed.as_ref() == Some(&settings.language) {
            return None;
        }
        self.followed = Some(settings.language.clone());
        let language = self.language(settings.language.as_ref());
        if let Some(stale) = self.system_fonts.as_mut().filter(|fonts| fonts.language != language) {
            *stale = Arc::new(SystemFonts::new(language));
            self.install_fonts(ctx);
        }
        let can_show = fonts::can_show(ctx, language);
        text::set_language(if can_show { language } else { Language::ENGLISH });
        Some((!can_show).then(|| fonts::advice(language)))
    }

    fn language(&self, chosen: Option<&LanguageTag>) -> Language {
        let system = self.locales.iter().map(String::as_str);
        Language::for_locales(chosen.map(LanguageTag::as_str).into_iter().chain(system))
    }
}

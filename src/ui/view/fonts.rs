//! The typeface, and the system's fonts for the scripts that it lacks.

use std::collections::BTreeSet;
use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::{Context, FontData, FontDefinitions, FontFamily, FontId, FontTweak};
use egui_system_font_provider::SystemFontProvider;

use crate::text::{self, Language, t};

pub const STRONG: &str = "strong";

/// Fonts come into use in the next frame, so this is called before the first.
pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    let families = [
        (FontFamily::Proportional, "regular", 420.0),
        (FontFamily::Monospace, "regular", 420.0),
        (FontFamily::Name(STRONG.into()), STRONG, 620.0),
    ];
    for (family, name, weight) in families {
        let tweak =
            FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        let data = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak);
        fonts.font_data.insert(name.into(), Arc::new(data));
        fonts.families.insert(family, vec![name.into()]);
    }
    ctx.set_fonts(fonts);
}

/// Starts listing the system's fonts. Japanese and Chinese draw the same characters differently,
/// so the choice among them depends on the language.
pub fn of_system(language: Language) -> Arc<SystemFontProvider> {
    Arc::new(SystemFontProvider::new().with_locale(Some(language.tag())))
}

/// Whether every letter of a language has a font.
pub fn can_show(ctx: &Context, language: Language) -> bool {
    let letters = || language.source().chars().filter(|c| !c.is_ascii() && c.is_alphabetic());
    let rest: BTreeSet<char> = letters().collect();
    // A vowel sign cannot find a font by itself, but the file's first letter is none.
    let mut letters = letters().take(1).chain(rest);
    ctx.fonts_mut(|fonts| letters.all(|letter| fonts.has_glyph(&FontId::default(), letter)))
}

/// What to install for a language that cannot be shown.
pub fn advice(missing: Language) -> String {
    let (name, package) =
        text::in_language(missing, || (t!(language_in_english), t!(language_font_package)));
    t!(language_no_font, language = name, package = package, system = std::env::consts::OS)
}

//! The typeface, and the system's fonts for the scripts that it lacks.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use egui::epaint::text::{FallbackRequest, FontInsert, FontProvider, VariationCoords};
use egui::{Context, FontData, FontDefinitions, FontFamily, FontId, FontTweak};
use egui_system_font_provider::SystemFontProvider;

use crate::text::{self, Language, t};

pub const STRONG: &str = "strong";
const LAST_CYRILLIC: char = '\u{52f}';

/// Fonts come into use in the next frame, so this is called before the first.
pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    for family in [FontFamily::Proportional, FontFamily::Monospace, FontFamily::Name(STRONG.into())]
    {
        let (name, tweak) = weight_of(&family);
        let data = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak);
        fonts.font_data.insert(name.into(), Arc::new(data));
        fonts.families.insert(family, vec![name.into()]);
    }
    ctx.set_fonts(fonts);
}

fn weight_of(family: &FontFamily) -> (&'static str, FontTweak) {
    let (name, weight) =
        if let FontFamily::Name(_) = family { (STRONG, 620.0) } else { ("regular", 420.0) };
    (name, FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() })
}

/// Gives fallback fonts our weights. Left alone, a variable one may be as thin as a hair.
struct Weighted<P>(P);

impl<P: FontProvider> FontProvider for Weighted<P> {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        let (font, (weight, tweak)) = (self.0.font_for(request)?, weight_of(request.family));
        Some(FontInsert {
            name: format!("{}:{weight}", font.name),
            data: font.data.tweak(tweak),
            ..font
        })
    }
}

/// Whether a letter is past Latin, Greek and Cyrillic, which are all that one font can be counted on for.
pub fn is_of_other_script(letter: char) -> bool {
    letter > LAST_CYRILLIC && letter.is_alphabetic()
}

/// They are listed only when they are asked for, as that takes longer than drawing the first frame.
pub struct SystemFonts {
    /// Japanese and Chinese draw the same characters differently, so it decides among the fonts.
    pub language: Language,
    listed: OnceLock<Weighted<SystemFontProvider>>,
}

impl SystemFonts {
    pub fn new(language: Language) -> Self {
        Self { language, listed: OnceLock::new() }
    }

    /// Waits for the font of the language's own script, if it needs one.
    pub fn find_own(&self) -> Option<FontInsert> {
        let cluster = self.language.source().matches(is_of_other_script).next()?;
        self.font_for(&FallbackRequest { cluster, family: &FontFamily::Proportional })
    }

    pub fn start_listing(&self) {
        self.provider();
    }

    fn provider(&self) -> &impl FontProvider {
        self.listed.get_or_init(|| {
            Weighted(SystemFontProvider::new().with_locale(Some(self.language.tag())))
        })
    }
}

impl FontProvider for SystemFonts {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        self.provider().font_for(request)
    }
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

#[test]
fn a_variable_fallback_font_has_a_regular_and_a_strong_weight() {
    struct Inter;
    impl FontProvider for Inter {
        fn font_for(&self, _: &FallbackRequest<'_>) -> Option<FontInsert> {
            let data = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE);
            Some(FontInsert { name: "Inter".into(), data, families: Vec::new() })
        }
    }
    let [regular, strong] =
        [FontFamily::Proportional, FontFamily::Name(STRONG.into())].map(|family| {
            Weighted(Inter).font_for(&FallbackRequest { cluster: "a", family: &family }).unwrap()
        });
    assert_ne!(regular.name, strong.name);
    assert_eq!(regular.data.tweak.coords, VariationCoords::new([(b"wght", 420.0)]));
    assert_eq!(strong.data.tweak.coords, VariationCoords::new([(b"wght", 620.0)]));
}

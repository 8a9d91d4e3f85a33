//! The languages, one for each file in `assets/text`, and the choice among them.

use include_dir::{Dir, include_dir};
use unic_langid::LanguageIdentifier;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/text");

#[derive(Clone, Copy)]
pub struct Language {
    tag: &'static str,
    source: &'static [u8],
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag
    }
}

impl Language {
    pub const ENGLISH: Self =
        Self { tag: "en", source: include_bytes!("../../assets/text/en.ftl") };

    pub fn all() -> impl Iterator<Item = Self> {
        FILES.files().filter_map(|file| {
            Some(Self { tag: file.path().to_str()?.strip_suffix(".ftl")?, source: file.contents() })
        })
    }

    /// The language for the first of some locales that has one, such as German for `de-AT`.
    pub fn for_locales<'a>(locales: impl IntoIterator<Item = &'a str>) -> Self {
        locales.into_iter().find_map(Self::for_locale).unwrap_or(Self::ENGLISH)
    }

    fn for_locale(locale: &str) -> Option<Self> {
        if matches!(locale, "C" | "POSIX") {
            return Some(Self::ENGLISH);
        }
        let wanted: LanguageIdentifier = locale.parse().ok()?;
        let same_language = Self::all().filter(|offered| {
            let offered = offered.identifier();
            offered.language == wanted.language
                && is_traditional(&offered) == is_traditional(&wanted)
        });
        same_language.min_by_key(|offered| offered.identifier().region != wanted.region)
    }

    /// Such as "pt-BR".
    pub fn tag(self) -> &'static str {
        self.tag
    }

    /// The Fluent file. The tests refuse one that is not UTF-8.
    pub fn source(self) -> &'static str {
        str::from_utf8(self.source).unwrap_or_default()
    }

    pub(super) fn identifier(self) -> LanguageIdentifier {
        self.tag.parse().unwrap_or_default()
    }
}

/// Readers of Traditional Chinese do not take Simplified for their own.
fn is_traditional(locale: &LanguageIdentifier) -> bool {
    match (locale.script, locale.region) {
        (Some(script), _) => script == "Hant",
        (None, Some(region)) => {
            locale.language == "zh" && ["TW", "HK", "MO"].contains(&region.as_str())
        }
        (None, None) => false,
    }
}

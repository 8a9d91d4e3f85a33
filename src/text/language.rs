//! The languages, one for each file in `assets/text`, and the choice among them.

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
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
        let wanted: Vec<LanguageIdentifier> = locales
            .into_iter()
            .map(|locale| if matches!(locale, "C" | "POSIX") { Self::ENGLISH.tag } else { locale })
            .filter_map(|locale| locale.parse().ok())
            .collect();
        let offered: Vec<LanguageIdentifier> = Self::all().map(Self::identifier).collect();
        let best = negotiate_languages(&wanted, &offered, None, NegotiationStrategy::Lookup);
        Self::all().find(|language| best.contains(&&language.identifier())).unwrap_or(Self::ENGLISH)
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

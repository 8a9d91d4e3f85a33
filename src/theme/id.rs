use std::fmt;
use std::path::{Component, Path};

use serde::{Deserialize, Serialize};

use super::extensions::{PICTURE_EXTENSIONS, has_extension};

/// Where a theme comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Supplier {
    BuiltIn,
    /// The player's config directory.
    User,
    Aisleriot,
    Kde,
    PySol,
}

impl Supplier {
    const fn prefix(self) -> &'static str {
        match self {
            Self::BuiltIn => "",
            Self::User => "user:",
            Self::Aisleriot => "aisleriot:",
            Self::Kde => "kde:",
            Self::PySol => "pysol:",
        }
    }
}

/// Such as `classic` or `kde:svg-oxygen`. It leads straight to the theme, with no search.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ThemeId {
    pub(super) supplier: Supplier,
    /// One file or folder name, never a path.
    pub(super) name: String,
    /// For a further deck in a download that has several: its path there.
    pub(super) place: Option<String>,
}

impl ThemeId {
    pub fn default_deck() -> Self {
        Self::new(Supplier::BuiltIn, "classic")
    }

    pub fn default_background() -> Self {
        Self::new(Supplier::BuiltIn, "felt-green")
    }

    /// The background that is one colour of the player's choice.
    pub fn plain() -> Self {
        Self::new(Supplier::BuiltIn, "plain")
    }

    pub fn supplier(&self) -> Supplier {
        self.supplier
    }

    pub fn is_in_same_file(&self, other: &Self) -> bool {
        (self.supplier, &self.name) == (other.supplier, &other.name)
    }

    /// Whether a background is one of the player's pictures.
    pub fn is_picture(&self) -> bool {
        self.supplier == Supplier::User && has_extension(&self.name, &PICTURE_EXTENSIONS)
    }

    pub(super) fn new(supplier: Supplier, name: &str) -> Self {
        Self { supplier, name: name.to_owned(), place: None }
    }
}

impl fmt::Display for ThemeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.supplier.prefix(), self.name)?;
        self.place.iter().try_for_each(|place| write!(f, "/{place}"))
    }
}

impl TryFrom<String> for ThemeId {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (supplier, name) =
            [Supplier::User, Supplier::Aisleriot, Supplier::Kde, Supplier::PySol]
                .into_iter()
                .find_map(|supplier| Some((supplier, text.strip_prefix(supplier.prefix())?)))
                .unwrap_or((Supplier::BuiltIn, &text));
        let (name, place) = match name.split_once('/') {
            Some((name, place)) if supplier == Supplier::User && !place.is_empty() => {
                (name, Some(place.to_owned()))
            }
            _ => (name, None),
        };
        let is_within = place.as_deref().is_none_or(stays_within);
        match Path::new(name).components().collect::<Vec<_>>()[..] {
            [Component::Normal(only)] if only == name && is_within => {
                Ok(Self { place, ..Self::new(supplier, name) })
            }
            _ => {
                Err(format!("\"{text}\" is not a theme's id, such as \"classic\" or \"user:mine\""))
            }
        }
    }
}

/// Whether a path leads only downwards from wherever it starts.
pub(super) fn stays_within(path: &str) -> bool {
    Path::new(path)
        .components()
        .all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

impl From<ThemeId> for String {
    fn from(id: ThemeId) -> Self {
        id.to_string()
    }
}

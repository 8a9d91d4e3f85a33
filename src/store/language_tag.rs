use serde::{Deserialize, Serialize};
use unic_langid::LanguageIdentifier;

/// Such as `pt-BR`. It is kept even if this release has no such language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct LanguageTag(String);

impl LanguageTag {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for LanguageTag {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.parse::<LanguageIdentifier>() {
            // The grammar allows longer codes, but one such as "German" is a name typed by mistake.
            Ok(tag) if tag.language.as_str().len() <= 3 => Ok(Self(tag.to_string())),
            _ => Err(format!("\"{text}\" is not a language tag, such as \"de\" or \"pt-BR\"")),
        }
    }
}

impl From<LanguageTag> for String {
    fn from(tag: LanguageTag) -> Self {
        tag.0
    }
}

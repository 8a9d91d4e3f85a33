use std::fmt::Display;
use std::path::Path;

use super::ThemeId;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ThemeError {
    #[error("there is no theme \"{0}\"")]
    Missing(ThemeId),
    #[error("{file}: {cause}")]
    Broken { file: String, cause: String },
}

impl ThemeError {
    pub fn broken(file: &Path, cause: impl Display) -> Self {
        Self::Broken { file: file.display().to_string(), cause: cause.to_string() }
    }
}

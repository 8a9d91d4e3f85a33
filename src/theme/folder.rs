//! A folder of theme files, in the program or on disk. Nothing outside it can be read through it.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::{Cause, ThemeError};
use crate::document::{Document, SizeLimit, Version, decode_text, list_folder, read_limited};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/themes");

/// A 50-megapixel photo takes about 25 MiB as JPEG and 100 MiB as PNG.
pub const FILE_LIMIT: SizeLimit = SizeLimit { mebibytes: 256 };
const MANIFEST_LIMIT: SizeLimit = SizeLimit { mebibytes: 1 };

#[derive(Clone, Debug)]
pub enum ThemeFolder {
    /// A path within the program's `themes`.
    BuiltIn(PathBuf),
    OnDisk(PathBuf),
}

impl ThemeFolder {
    pub fn built_in(path: &str) -> Self {
        Self::BuiltIn(path.into())
    }

    pub fn path(&self) -> &Path {
        let (Self::BuiltIn(path) | Self::OnDisk(path)) = self;
        path
    }

    /// The names of the files and folders here, sorted, without hidden ones.
    pub fn names(&self) -> Vec<String> {
        let paths: Vec<PathBuf> = match self {
            Self::BuiltIn(path) => {
                let entries = BUILT_IN.get_dir(path).map_or(&[][..], Dir::entries);
                entries.iter().map(|entry| entry.path().to_owned()).collect()
            }
            Self::OnDisk(path) => list_folder(path),
        };
        let names = paths.iter().filter_map(|path| path.file_name()?.to_str());
        names.filter(|name| !name.starts_with('.')).map(str::to_owned).collect()
    }

    pub fn has(&self, name: &str) -> bool {
        match self {
            Self::BuiltIn(path) => {
                BUILT_IN.get_dir(path).is_some_and(|dir| dir.contains(path.join(name)))
            }
            Self::OnDisk(path) => path.join(name).exists(),
        }
    }

    pub fn subfolder(&self, name: &str) -> Self {
        match self {
            Self::BuiltIn(path) => Self::BuiltIn(path.join(name)),
            Self::OnDisk(path) => Self::OnDisk(path.join(name)),
        }
    }

    pub fn broken(&self, name: &str, cause: Cause) -> ThemeError {
        ThemeError::broken(&self.path().join(name), cause)
    }

    pub fn read(&self, name: &str, limit: SizeLimit) -> Result<Cow<'static, [u8]>, ThemeError> {
        let folder = match self {
            Self::OnDisk(folder) => folder,
            Self::BuiltIn(path) => {
                let file = BUILT_IN.get_file(path.join(name));
                return Ok(file
                    .ok_or_else(|| self.broken(name, Cause::Absent(None)))?
                    .contents()
                    .into());
            }
        };
        let resolve = |path: &Path| {
            path.canonicalize().map_err(|error| self.broken(name, Cause::library(error)))
        };
        let file = resolve(&folder.join(name))?;
        if !file.starts_with(resolve(folder)?) {
            return Err(self.broken(name, Cause::Outside));
        }
        Ok(read_limited(&file, limit)
            .map_err(|error| self.broken(name, Cause::Unread(error)))?
            .into())
    }

    pub fn read_text(&self, name: &str) -> Result<String, ThemeError> {
        Ok(decode_text(&self.read(name, MANIFEST_LIMIT)?))
    }

    /// Reads a RON manifest. Bad values cost only themselves, and come back as a warning.
    pub fn read_manifest<T>(
        &self,
        name: &str,
        known: Version,
        decode: impl FnOnce(&mut Document) -> T,
    ) -> Result<(T, Option<ThemeError>), ThemeError> {
        let text = self.read_text(name)?;
        let mut document = Document::parse(&text);
        let version = document.version();
        if version > known {
            return Err(self.broken(name, Cause::Newer(version)));
        }
        let value = decode(&mut document);
        let problems = document.finish();
        Ok((value, (!problems.is_empty()).then(|| self.broken(name, Cause::Problems(problems)))))
    }
}

//! A folder of theme files, in the program, on disk or in a zip. Nothing outside it can be read through it.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, include_dir};

use super::archive::Archive;
use super::names::{self, MOST_FOLDERS, Names};
use super::{Cause, ThemeError};
use crate::document::{Document, SizeLimit, Version, decode_text, list_folder, read_limited};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/themes");

/// A 50-megapixel photo takes about 25 MiB as JPEG and 100 MiB as PNG.
pub const FILE_LIMIT: SizeLimit = SizeLimit { mebibytes: 256 };
const MANIFEST_LIMIT: SizeLimit = SizeLimit { mebibytes: 1 };

/// Files by the path of their folder, which is empty or ends in `/`. The nearest come first.
pub type Listing = Vec<(String, Vec<String>)>;

#[derive(Clone, Debug)]
pub enum ThemeFolder {
    /// A path within the program's `themes`.
    BuiltIn(PathBuf),
    OnDisk(PathBuf, Arc<Names>),
    Zipped {
        archive: Arc<Archive>,
        /// Within the zip: empty, or ending in `/`.
        folder: String,
        /// For messages: the zip's path and then the folder's.
        path: PathBuf,
    },
}

impl ThemeFolder {
    pub fn built_in(path: &str) -> Self {
        Self::BuiltIn(path.into())
    }

    pub fn on_disk(path: PathBuf) -> Self {
        let names = Names::under(&path);
        Self::OnDisk(path, names.into())
    }

    pub fn zipped(path: &Path) -> Result<Self, ThemeError> {
        let archive = Archive::open(path).map_err(|cause| ThemeError::broken(path, cause))?;
        Ok(Self::Zipped { archive: archive.into(), folder: String::new(), path: path.to_owned() })
    }

    pub fn path(&self) -> &Path {
        let (Self::BuiltIn(path) | Self::OnDisk(path, _) | Self::Zipped { path, .. }) = self;
        path
    }

    /// The names of the files and folders here, sorted, without hidden ones.
    pub fn names(&self) -> Vec<String> {
        let paths: Vec<PathBuf> = match self {
            Self::BuiltIn(path) => {
                let entries = BUILT_IN.get_dir(path).map_or(&[][..], Dir::entries);
                entries.iter().map(|entry| entry.path().to_owned()).collect()
            }
            Self::OnDisk(path, _) => list_folder(path).unwrap_or_default(),
            Self::Zipped { archive, folder, .. } => {
                archive.names_in(folder).into_iter().map(PathBuf::from).collect()
            }
        };
        let names = paths.iter().map(|path| match self {
            Self::OnDisk(_, names) => names.of(path),
            _ => names::readable(path.file_name()),
        });
        names.filter(|name| !name.starts_with('.') && name != "__MACOSX").collect()
    }

    pub fn has(&self, name: &str) -> bool {
        match self {
            Self::BuiltIn(path) => {
                BUILT_IN.get_dir(path).is_some_and(|dir| dir.contains(path.join(name)))
            }
            Self::OnDisk(path, names) => names.resolve(path, name).exists(),
            Self::Zipped { archive, folder, .. } => archive.has_file(&format!("{folder}{name}")),
        }
    }

    /// A link to a folder is not one, so a search can neither leave nor loop.
    pub fn has_folder(&self, name: &str) -> bool {
        match self {
            Self::BuiltIn(path) => BUILT_IN.get_dir(path.join(name)).is_some(),
            Self::OnDisk(path, names) => {
                names.resolve(path, name).symlink_metadata().is_ok_and(|found| found.is_dir())
            }
            Self::Zipped { archive, folder, .. } => {
                !archive.names_in(&format!("{folder}{name}/")).is_empty()
            }
        }
    }

    /// The files here and in the folders below.
    pub fn files_by_folder(&self) -> Listing {
        let (mut found, mut paths) = (Vec::new(), vec![String::new()]);
        while found.len() < MOST_FOLDERS
            && let Some(path) = paths.get(found.len()).cloned()
        {
            let folder = self.subfolder(&path);
            let (folders, files): (Vec<_>, _) =
                folder.names().into_iter().partition(|name| folder.has_folder(name));
            paths.extend(folders.iter().map(|name| format!("{path}{name}/")));
            found.push((path, files));
        }
        found
    }

    pub fn subfolder(&self, name: &str) -> Self {
        let name = name.trim_end_matches('/');
        match self {
            _ if name.is_empty() => self.clone(),
            Self::Zipped { archive, folder, path } => Self::Zipped {
                archive: archive.clone(),
                folder: format!("{folder}{name}/"),
                path: path.join(name),
            },
            Self::BuiltIn(path) => Self::BuiltIn(path.join(name)),
            Self::OnDisk(path, names) => Self::OnDisk(names.resolve(path, name), names.clone()),
        }
    }

    pub fn broken(&self, name: &str, cause: Cause) -> ThemeError {
        ThemeError::broken(&self.path().join(name), cause)
    }

    pub fn read(&self, name: &str, limit: SizeLimit) -> Result<Cow<'static, [u8]>, ThemeError> {
        let (folder, names) = match self {
            Self::OnDisk(folder, names) => (folder, names),
            Self::Zipped { archive, folder, .. } => {
                let read =
                    archive.read(&format!("{folder}{}", name.trim_start_matches("./")), limit);
                return read.map(Cow::Owned).map_err(|cause| self.broken(name, cause));
            }
            Self::BuiltIn(path) => {
                let file = BUILT_IN.get_file(path.join(name));
                return Ok(file
                    .ok_or_else(|| self.broken(name, Cause::Absent(None)))?
                    .contents()
                    .into());
            }
        };
        let real = |path: &Path| {
            path.canonicalize().map_err(|error| self.broken(name, Cause::library(error)))
        };
        let file = real(&names.resolve(folder, name))?;
        if !file.starts_with(real(folder)?) {
            return Err(self.broken(name, Cause::Outside));
        }
        Ok(read_limited(&file, limit)
            .map_err(|error| self.broken(name, Cause::Unread(error)))?
            .into())
    }

    pub fn read_text(&self, name: &str) -> Result<String, ThemeError> {
        Ok(decode_text(names::decode(&self.read(name, MANIFEST_LIMIT)?).as_bytes()))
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

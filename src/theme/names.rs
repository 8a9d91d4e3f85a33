//! The names of files as text. Old ones are not UTF-8, and do not say what they are.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::document::list_folder;

/// A search for a deck looks in no more.
pub const MOST_FOLDERS: usize = 400;

/// Of those `texts` that are not UTF-8, taken together.
pub fn encoding_of<'a>(texts: impl IntoIterator<Item = &'a [u8]>) -> &'static Encoding {
    let old: Vec<&[u8]> = texts.into_iter().filter(|text| str::from_utf8(text).is_err()).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&old.join(&b'\n'), true);
    detector.guess(None, Utf8Detection::Allow)
}

/// Text that stands alone.
pub fn decode(bytes: &[u8]) -> String {
    encoding_of([bytes]).decode(bytes).0.into_owned()
}

pub fn readable(name: Option<&OsStr>) -> String {
    decode(name.unwrap_or_default().as_encoded_bytes())
}

/// Reads the names in a folder and those below it.
#[derive(Debug)]
pub struct Names {
    root: PathBuf,
    encoding: OnceLock<&'static Encoding>,
}

impl Names {
    pub fn under(root: &Path) -> Self {
        Self { root: root.to_owned(), encoding: OnceLock::new() }
    }

    pub fn of(&self, path: &Path) -> String {
        let name = path.file_name().unwrap_or_default();
        let decode = || self.encoding().decode(name.as_encoded_bytes()).0.into_owned();
        name.to_str().map_or_else(decode, str::to_owned)
    }

    /// The path that some names lead to, whether they were read here or alone.
    pub fn resolve(&self, folder: &Path, names: &str) -> PathBuf {
        let direct = folder.join(names);
        if names.is_ascii() || direct.exists() {
            return direct;
        }
        names.split('/').fold(folder.to_owned(), |path, name| {
            let entries = list_folder(&path).unwrap_or_default();
            let found = entries.iter().find(|entry| self.of(entry) == name);
            let found =
                found.or_else(|| entries.iter().find(|entry| readable(entry.file_name()) == name));
            found.cloned().unwrap_or_else(|| path.join(name))
        })
    }

    fn encoding(&self) -> &'static Encoding {
        self.encoding.get_or_init(|| {
            let (mut folders, mut paths) = (vec![self.root.clone()], Vec::new());
            for place in 0..MOST_FOLDERS {
                let Some(folder) = folders.get(place) else { break };
                let entries = list_folder(folder).unwrap_or_default();
                folders.extend(entries.iter().filter(|entry| entry.is_dir()).cloned());
                paths.extend(entries);
            }
            encoding_of(paths.iter().filter_map(|path| Some(path.file_name()?.as_encoded_bytes())))
        })
    }
}

//! A zip that is read where it lies. It is never unpacked, so it can write nothing.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use encoding_rs::{ISO_8859_2, WINDOWS_1250, WINDOWS_1252, WINDOWS_1254, WINDOWS_1257};
use zip::ZipArchive;

use super::Cause;
use super::names::encoding_of;
use crate::document::{ReadError, SizeLimit};

pub const ARCHIVE_LIMIT: SizeLimit = SizeLimit { mebibytes: 256 };
const MEMBER_LIMIT: SizeLimit = SizeLimit { mebibytes: 64 };
const MOST_MEMBERS: usize = 20_000;
const DEEPEST: usize = 12;

#[derive(Debug)]
pub struct Archive {
    zip: Mutex<ZipArchive<File>>,
    /// Each file's path, with `/` between its parts, and its place in the zip.
    files: BTreeMap<String, usize>,
}

impl Archive {
    pub fn open(path: &Path) -> Result<Self, Cause> {
        if path.metadata().map_err(Cause::library)?.len() > ARCHIVE_LIMIT.bytes() {
            return Err(Cause::Unread(ReadError::TooLarge(ARCHIVE_LIMIT)));
        }
        let zip =
            ZipArchive::new(File::open(path).map_err(Cause::library)?).map_err(Cause::library)?;
        if zip.len() > MOST_MEMBERS {
            return Err(Cause::TooManyFiles(MOST_MEMBERS));
        }
        let mut files = BTreeMap::new();
        let encoding = encoding_of(zip.file_names_raw());
        // A zip from a country that writes in Latin letters has a code page of DOS, which only its
        // own library knows.
        let is_latin = [WINDOWS_1250, WINDOWS_1252, WINDOWS_1254, WINDOWS_1257, ISO_8859_2]
            .contains(&encoding);
        for (place, raw) in zip.file_names_raw().enumerate() {
            let name = match (str::from_utf8(raw), zip.name_for_index(place)) {
                (Ok(name), _) => name.into(),
                (_, Some(Ok(name))) if is_latin => name,
                _ => encoding.decode(raw).0,
            };
            let parts: Vec<&str> = name.split(['/', '\\']).filter(|part| *part != ".").collect();
            // Folders hold nothing themselves, and some file hosts start a zip with one called "/".
            if parts.last().is_none_or(|last| last.is_empty()) {
                continue;
            }
            if parts.contains(&"..") || name.starts_with(['/', '\\']) {
                return Err(Cause::MemberOutside(name.into_owned()));
            } else if parts.len() - 1 > DEEPEST {
                return Err(Cause::MemberTooDeep(name.into_owned(), DEEPEST));
            }
            files.insert(parts.join("/"), place);
        }
        Ok(Self { zip: Mutex::new(zip), files })
    }

    /// The files and folders directly in a folder, whose path is empty or ends in `/`.
    pub fn names_in(&self, folder: &str) -> BTreeSet<&str> {
        let within =
            self.files.range(folder.to_owned()..).map_while(|(path, _)| path.strip_prefix(folder));
        within.filter_map(|rest| rest.split('/').next()).collect()
    }

    pub fn has_file(&self, path: &str) -> bool {
        self.files.contains_key(path)
    }

    /// The limit is on what comes out, whatever size the zip declares.
    pub fn read(&self, path: &str, limit: SizeLimit) -> Result<Vec<u8>, Cause> {
        let limit = if limit.bytes() < MEMBER_LIMIT.bytes() { limit } else { MEMBER_LIMIT };
        let mut zip = self.zip.lock().unwrap_or_else(PoisonError::into_inner);
        let member = zip
            .by_index(*self.files.get(path).ok_or(Cause::Absent(None))?)
            .map_err(Cause::library)?;
        limit.read(member).map_err(|error| match error {
            ReadError::TooLarge(limit) => Cause::UnpacksTooLarge(limit),
            other => Cause::Unread(other),
        })
    }
}

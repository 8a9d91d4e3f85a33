//! Reads and writes one versioned file, and says what condition it was in.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::fault::{Condition, Fault};
use crate::document::{self, Document, ReadError, SizeLimit, Version};

/// Something that is stored as a file of its own.
pub trait Format: Sized {
    /// What is written. Every earlier version is read too.
    const VERSION: Version;
    const SIZE_LIMIT: SizeLimit;

    /// As much as can be recovered. What is wrong is noted in the document.
    fn decode(document: &mut Document) -> Option<Self>;

    fn encode(&self, fields: &mut Fields) -> ron::Result<()>;
}

/// Writes a RON struct with one field on each line, which is what recovery relies on.
pub struct Fields(String);

impl Fields {
    pub fn put(&mut self, name: &str, value: &impl Serialize) -> ron::Result<()> {
        Ok(writeln!(self.0, "    {name}: {},", document::ron_options().to_string(value)?)?)
    }

    /// A list with one item on each line.
    pub fn put_lines(&mut self, name: &str, items: &[impl Serialize]) -> ron::Result<()> {
        writeln!(self.0, "    {name}: [")?;
        for item in items {
            writeln!(self.0, "        {},", document::ron_options().to_string(item)?)?;
        }
        Ok(writeln!(self.0, "    ],")?)
    }
}

pub fn encode<T: Format>(value: &T) -> ron::Result<String> {
    let mut fields = Fields("(\n".to_owned());
    fields.put("version", &T::VERSION)?;
    value.encode(&mut fields)?;
    Ok(fields.0 + ")\n")
}

pub struct Loaded<T> {
    pub path: PathBuf,
    pub value: Option<T>,
    /// `None` if the file is whole, or not there at all.
    pub condition: Option<Condition>,
    /// The bytes of a damaged file.
    pub original: Vec<u8>,
}

impl<T: Format> Loaded<T> {
    pub fn of(path: &Path, bytes: Result<Vec<u8>, ReadError>) -> Self {
        let mut loaded =
            Self { path: path.to_owned(), value: None, condition: None, original: Vec::new() };
        loaded.condition = match bytes {
            Ok(bytes) => loaded.decode(bytes),
            Err(error) if error.is_missing() => None,
            Err(error @ ReadError::Io { .. }) => Some(Condition::Unreadable(error)),
            Err(error) => Some(Condition::Refused(error)),
        };
        loaded
    }

    fn decode(&mut self, bytes: Vec<u8>) -> Option<Condition> {
        let text = document::decode_text(&bytes);
        let mut document = Document::parse(&text);
        let version = document.version();
        if version > T::VERSION {
            return Some(Condition::Newer(version));
        }
        self.value = T::decode(&mut document);
        let problems = Some(document.finish()).filter(|problems| !problems.is_empty())?;
        self.original = bytes;
        Some(Condition::Damaged(problems))
    }
}

impl<T> Loaded<T> {
    pub fn failed(Fault { path, condition, .. }: Fault) -> Self {
        Self { path, value: None, condition: Some(condition), original: Vec::new() }
    }

    pub fn is_there(&self) -> bool {
        self.value.is_some() || self.condition.is_some()
    }

    /// Whether the file should be kept aside and written afresh.
    pub fn needs_repair(&self) -> bool {
        matches!(self.condition, Some(Condition::Damaged(_) | Condition::Refused(_)))
    }

    /// Where a damaged file is kept. The name follows from the content, so that trying again
    /// makes no second copy, and other damage does not overwrite this one.
    pub fn keeping_place(&self) -> PathBuf {
        let mut checksum = flate2::Crc::new();
        match &self.condition {
            Some(Condition::Damaged(_)) => checksum.update(&self.original),
            _ => {
                let modified = self.path.metadata().and_then(|metadata| metadata.modified());
                checksum.update(format!("{modified:?}").as_bytes());
            }
        }
        self.path.with_added_extension(format!("damaged-{:08x}", checksum.sum()))
    }

    pub fn fault(&self) -> Option<Fault> {
        Some(Fault { path: self.path.clone(), condition: self.condition.clone()?, kept_as: None })
    }

    /// The fault, and where the file goes when it is repaired.
    pub fn warning(&self) -> Option<Fault> {
        Some(Fault { kept_as: self.needs_repair().then(|| self.keeping_place()), ..self.fault()? })
    }
}

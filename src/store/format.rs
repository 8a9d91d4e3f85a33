//! Reads and writes one versioned file, and says what condition it was in.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use serde::Serialize;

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

pub enum Condition {
    /// Whole, or not there at all.
    Sound,
    /// The bytes must be kept under another name before the file is replaced.
    Damaged { cause: String, bytes: Vec<u8> },
    /// Too large, or no file: it must be moved away before it is replaced.
    Refused(ReadError),
    /// Written by a later release, and never replaced.
    Newer(Version),
    /// Perhaps whole, so never replaced.
    Unreadable(ReadError),
}

pub struct Loaded<T> {
    pub path: PathBuf,
    pub value: Option<T>,
    pub condition: Condition,
}

impl<T: Format> Loaded<T> {
    pub fn read(path: &Path) -> Self {
        let (value, condition) = match document::read_limited(path, T::SIZE_LIMIT) {
            Ok(bytes) => Self::decode(bytes),
            Err(error) if error.is_missing() => (None, Condition::Sound),
            Err(error @ ReadError::Io(_)) => (None, Condition::Unreadable(error)),
            Err(error) => (None, Condition::Refused(error)),
        };
        Self { path: path.to_owned(), value, condition }
    }

    fn decode(bytes: Vec<u8>) -> (Option<T>, Condition) {
        let text = document::decode_text(&bytes);
        let mut document = Document::parse(&text);
        let version = document.version();
        if version > T::VERSION {
            return (None, Condition::Newer(version));
        }
        let value = T::decode(&mut document);
        match document.finish().as_slice() {
            [] => (value, Condition::Sound),
            problems => (value, Condition::Damaged { cause: document::describe(problems), bytes }),
        }
    }
}

impl<T> Loaded<T> {
    /// Whether the file should be kept aside and written afresh.
    pub fn needs_repair(&self) -> bool {
        matches!(self.condition, Condition::Damaged { .. } | Condition::Refused(_))
    }

    /// Where a damaged file is kept. The name follows from the content, so that trying again
    /// makes no second copy, and other damage does not overwrite this one.
    pub fn keeping_place(&self) -> PathBuf {
        let mut checksum = flate2::Crc::new();
        match &self.condition {
            Condition::Damaged { bytes, .. } => checksum.update(bytes),
            _ => {
                let modified = self.path.metadata().and_then(|metadata| metadata.modified());
                checksum.update(format!("{modified:?}").as_bytes());
            }
        }
        self.path.with_added_extension(format!("damaged-{:08x}", checksum.sum()))
    }

    /// What is wrong with the file, naming it.
    pub fn fault(&self) -> Option<String> {
        let path = self.path.display();
        match &self.condition {
            Condition::Sound => None,
            Condition::Damaged { cause, .. } => Some(format!("{path}, {cause}.")),
            Condition::Refused(cause) | Condition::Unreadable(cause) => {
                Some(format!("{path} was not read: {cause}."))
            }
            Condition::Newer(Version(version)) => Some(format!(
                "{path} is from a newer Alternation (format {version}), so it is neither used nor changed."
            )),
        }
    }

    /// The fault, and where the file goes when it is repaired.
    pub fn warning(&self) -> Option<String> {
        let fault = self.fault()?;
        if !self.needs_repair() {
            return Some(fault);
        }
        let place = self.keeping_place();
        Some(format!(
            "{fault} All that could be read is in use, and the original is kept beside it as {}.",
            place.file_name().unwrap_or_default().display()
        ))
    }
}

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// The most that will be read from one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SizeLimit {
    pub mebibytes: u64,
}

impl SizeLimit {
    pub const fn bytes(self) -> u64 {
        self.mebibytes << 20
    }

    /// Everything that `reader` holds, or an error as soon as that passes the limit.
    pub fn read(self, reader: impl Read) -> Result<Vec<u8>, ReadError> {
        let mut bytes = Vec::new();
        reader.take(self.bytes() + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > self.bytes() { Err(ReadError::TooLarge(self)) } else { Ok(bytes) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    TooLarge(SizeLimit),
    NotAFile,
    /// With the system's own account of it.
    Io {
        kind: io::ErrorKind,
        message: String,
    },
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Io { kind: error.kind(), message: error.to_string() }
    }
}

impl ReadError {
    pub fn is_missing(&self) -> bool {
        use io::ErrorKind::{NotADirectory, NotFound};
        matches!(self, Self::Io { kind: NotFound | NotADirectory, .. })
    }
}

pub fn read_limited(path: &Path, limit: SizeLimit) -> Result<Vec<u8>, ReadError> {
    // Checked before opening, because opening a named pipe waits for a writer.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        Err(ReadError::NotAFile)
    } else if metadata.len() > limit.bytes() {
        Err(ReadError::TooLarge(limit))
    } else {
        limit.read(File::open(path)?)
    }
}

/// What a folder holds, sorted. Only one that is not there holds nothing for that reason.
pub fn list_folder(folder: &Path) -> Result<Vec<PathBuf>, ReadError> {
    let entries = match fs::read_dir(folder).map_err(ReadError::from) {
        Err(error) if error.is_missing() => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// Text as editors save it: UTF-8, or UTF-16 with its byte-order mark, and any line ending.
pub fn decode_text(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

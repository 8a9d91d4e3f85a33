mod copies;
mod damage;
mod faults;
mod version_1;
mod version_2;
mod version_3;
mod version_4;
mod version_5;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::{Folder, Report, Results, Store};
use crate::document::list_folder;
use crate::game::tests::lost;

/// A config directory that is not there yet, under a name as awkward as a home folder's can be.
fn scratch() -> (TempDir, Folder) {
    let home = tempfile::Builder::new().prefix("Zoë 李 ").tempdir().unwrap();
    let folder = Folder::at(&home.path().join(".config/alternation"));
    (home, folder)
}

fn copy_of_fixture(name: &str) -> (TempDir, Folder) {
    let (home, folder) = scratch();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name);
    for (path, bytes) in files_in(&fixture) {
        put(&folder.root().join(path.strip_prefix(&fixture).unwrap()), bytes);
    }
    (home, folder)
}

fn open(folder: &Folder) -> Store {
    Store::open(folder.clone(), || {})
}

fn put(path: &Path, content: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, content).unwrap();
}

/// Every file under a folder, with its content.
fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let within = |path: PathBuf| {
        if path.is_dir() {
            files_in(&path)
        } else {
            [(path.clone(), fs::read(path).unwrap())].into()
        }
    };
    list_folder(folder).unwrap().into_iter().flat_map(within).collect()
}

fn warnings(store: &Store) -> String {
    store.flush();
    let text = |report| {
        if let Report::Warning(fault) = report { fault.to_string() } else { panic!("{report:?}") }
    };
    store.reports().into_iter().map(text).collect()
}

/// The deals of the games on record.
fn recorded(folder: &Folder) -> Vec<String> {
    Results::read(folder).records.iter().map(|record| record.deal.to_string()).collect()
}

//! What a PySolFC card set's `config.txt` says.

use crate::theme::folder::ThemeFolder;

pub const CONFIG: &str = "config.txt";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pack {
    French,
    Tarock,
    /// Hex A, Mahjongg, Hanafuda and the rest.
    Other,
}

pub struct Config {
    pub pack: Pack,
    pub name: Option<String>,
    pub default_back: Option<String>,
}

impl Config {
    /// `None` if there is no such file, or it is some other program's.
    pub fn read(folder: &ThemeFolder) -> Option<Self> {
        let text = folder.read_text(CONFIG).ok()?;
        let lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
        let lines: Vec<&str> = lines.skip_while(|line| !line.contains(';')).collect();
        let field = |line: usize, place: usize| {
            Some(lines.get(line)?.split(';').nth(place)?.trim()).filter(|field| !field.is_empty())
        };
        field(0, 1)?.parse::<u32>().ok()?;
        let pack = match field(0, 3).and_then(|pack| pack.parse::<u32>().ok()) {
            None | Some(1) => Pack::French,
            Some(3) => Pack::Tarock,
            Some(_) => Pack::Other,
        };
        Some(Self {
            pack,
            name: field(1, 1).map(str::to_owned),
            default_back: field(4, 0).map(str::to_owned),
        })
    }
}

//! Puts a program that `cargo install` built into the desktop's menu.

use std::fs;
use std::path::Path;

use super::common::{Failure, remark};

const ENTRY: &str = include_str!("../../assets/linux/alternation.desktop");
const ICON: &str = include_str!("../../assets/linux/alternation.svg");

pub fn run() -> Result<(), Failure> {
    let refuse = |cause: String| Failure::Other(format!("no menu entry was made: {cause}"));
    if cfg!(any(windows, target_os = "macos")) {
        return Err(refuse("this system does not use desktop entries".into()));
    }
    let base = directories::BaseDirs::new()
        .ok_or_else(|| refuse("the system names no home folder".into()))?;
    let program = std::env::current_exe()
        .map_err(|error| refuse(error.to_string()))?
        .with_file_name("alternation");
    let exec = quoted(&program)
        .filter(|_| program.is_file())
        .ok_or_else(|| refuse(format!("{} cannot be run", program.display())))?;
    let entry = ENTRY.replace("Exec=alternation", &format!("Exec={exec}"));
    for (file, content) in [
        ("icons/hicolor/scalable/apps/alternation.svg", ICON),
        ("applications/alternation.desktop", &entry),
    ] {
        let path = base.data_dir().join(file);
        let written = path
            .parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(&path, content));
        written.map_err(|error| refuse(format!("{}: {error}", path.display())))?;
        remark(format_args!("Wrote {}", path.display()));
    }
    Ok(())
}

/// A desktop entry is unescaped twice: as a string, and then as a command line.
fn quoted(program: &Path) -> Option<String> {
    let escape = |c: char| match c {
        '"' | '`' | '$' => Some(format!("\\\\{c}")),
        '\\' => Some("\\".repeat(4)),
        '%' => Some("%%".into()),
        _ => (!c.is_control()).then(|| c.into()),
    };
    Some(format!("\"{}\"", program.to_str()?.chars().map(escape).collect::<Option<String>>()?))
}

//! What happens when the program cannot go on.

use std::any::Any;
use std::backtrace::Backtrace;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use crate::store::Folder;

/// Has every panic added to a log. Returns where that is.
pub fn log_panics(folder: &Folder) -> PathBuf {
    let path = folder.crash_log();
    let (log, print) = (path.clone(), std::panic::take_hook());
    std::panic::set_hook(Box::new(move |panic| {
        let (time, version) = (jiff::Timestamp::now(), env!("CARGO_PKG_VERSION"));
        // If the disk fails too, standard error still has the message.
        let _ = append(
            &log,
            &format!("{time}, Alternation {version} {panic}\n{}\n", Backtrace::force_capture()),
        );
        print(panic);
    }));
    path
}

fn append(log: &Path, entry: &str) -> io::Result<()> {
    log.parent().filter(|folder| folder.is_absolute()).map(fs::create_dir_all).transpose()?;
    File::options().append(true).create(true).open(log)?.write_all(entry.as_bytes())
}

pub fn message_of(panic: &(dyn Any + Send)) -> &str {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("an internal error")
}

/// A player who double-clicked sees no terminal, so there is a dialog too where one can open.
pub fn tell(message: &str) -> ExitCode {
    let _ = writeln!(io::stderr(), "{message}");
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY") {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Alternation")
            .set_description(message)
            .show();
    }
    ExitCode::FAILURE
}

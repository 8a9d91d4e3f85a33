//! What happens when the program cannot go on.

use std::any::Any;
use std::backtrace::Backtrace;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::store::Folder;
use crate::text::t;

pub fn log_panics(folder: Folder) {
    let print = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        log(&folder, &format!("{panic}\n{}", Backtrace::force_capture()));
        print(panic);
    }));
}

/// Adds to the crash log. If the disk fails too, standard error still has the message.
pub fn log(folder: &Folder, text: &str) {
    let (time, version) = (jiff::Timestamp::now(), env!("CARGO_PKG_VERSION"));
    let _ = folder
        .open_to_append(&folder.crash_log())
        .and_then(|mut log| writeln!(log, "{time}, Alternation {version}: {text}"));
}

pub fn message_of(panic: &(dyn Any + Send)) -> String {
    let literal = || panic.downcast_ref::<&str>().map(ToString::to_string);
    panic.downcast_ref::<String>().cloned().or_else(literal).unwrap_or_else(|| t!(internal_error))
}

/// A player who double-clicked sees no terminal, so there is a dialog too where one can open.
pub fn tell(message: &str) -> ExitCode {
    let _ = writeln!(io::stderr(), "{message}");
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY") {
        show(rfd::MessageLevel::Error, message);
    }
    ExitCode::FAILURE
}

pub fn show(level: rfd::MessageLevel, message: &str) {
    rfd::MessageDialog::new()
        .set_level(level)
        .set_title("Alternation")
        .set_description(message)
        .show();
}

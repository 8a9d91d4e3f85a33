// A double-click on Windows must not open a console too.
#![cfg_attr(windows, windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    alternation::run_window()
}

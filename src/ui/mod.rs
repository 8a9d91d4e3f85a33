//! The window. No other module knows egui.
//!
//! Each layer uses only those before it: `services`, `model`, `view`, `app`.

mod app;
mod model;
mod services;
mod view;

pub use app::run_window;
#[cfg(feature = "internal")]
pub use {app::App, model::Start, view::table::Layout, view::table::Pile};

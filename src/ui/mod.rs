//! The window. No other module knows egui.
//!
//! Each layer uses only those before it: `services`, `model`, `view`, `app`.

mod app;
mod model;
mod services;
mod view;

pub use app::{App, run_window};
pub use model::games::Start;
pub use view::table::{Layout, Pile};

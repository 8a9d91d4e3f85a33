//! The window. No other module knows egui.

mod action;
mod advisor;
mod app;
mod art;
mod command;
mod crash;
mod dealer;
mod draw;
mod errands;
mod icons;
mod input;
mod launch;
mod ledger;
mod notices;
mod panels;
mod perform;
mod review;
mod session;
mod state;
mod style;
mod table;
mod task;
mod widgets;
mod words;
mod work;

pub use app::App;
pub use launch::run_window;
pub use session::Start;
pub use table::{Layout, Pile};

/// Asks for a frame no sooner than `delay` from now. Left to itself, egui wakes a frame early.
fn wake_after(ctx: &egui::Context, delay: std::time::Duration) {
    let frame = ctx.input(|input| input.predicted_dt);
    ctx.request_repaint_after_secs(delay.as_secs_f32() + frame + 0.002);
}

//! Draws the model, and returns the actions that the player chose. It changes nothing.

mod card_words;
mod commands;
pub mod fonts;
pub mod icons;
pub mod panels;
pub mod style;
pub mod table;
pub mod widgets;

/// Asks for a frame no sooner than `delay` from now. Left to itself, egui wakes a frame early.
pub fn wake_after(ctx: &egui::Context, delay: std::time::Duration) {
    let frame = ctx.input(|input| input.predicted_dt);
    ctx.request_repaint_after_secs(delay.as_secs_f32() + frame + 0.002);
}

//! The window itself: its title, its size, and what the model asks of it.

use std::time::Duration;

use egui::os::OperatingSystem;
use egui::{Context, Popup, Vec2, ViewportCommand, vec2};

use super::input_queue::InputQueue;
use crate::store::{Store, WindowFrame};
use crate::text;
use crate::ui::model::{Event, Model, Request};
use crate::ui::view::panels::menus::main_menu_id;
use crate::ui::view::{fonts, wake_after};

/// What a title bar and a task bar take of a screen, in logical pixels.
const DECORATIONS: Vec2 = vec2(0.0, 78.0);
/// Seconds for which a window manager is given to frame and maximise the window.
const PATIENCE: f64 = 1.0;

pub struct Window {
    size: WindowFrame,
    /// No size has been saved, so the one that it has is only a guess.
    is_first: bool,
    is_restored: bool,
    title: String,
    /// There, winit may draw the title bar itself.
    pub is_on_wayland: bool,
}

impl Window {
    pub fn new(store: &Store) -> Self {
        let (size, is_first) = (store.load_window(), !store.has_window());
        Self { size, is_first, is_restored: false, title: String::new(), is_on_wayland: false }
    }

    pub fn size(&self) -> WindowFrame {
        self.size
    }

    pub fn retitle(&mut self, ctx: &Context, model: &Model) {
        let title = match model.layers.round() {
            Some(round) => text::t!(learn_title, game = text::variant(round.puzzle.variant)),
            None => text::game_title(model.game().setup()),
        };
        if title == self.title {
            return;
        }
        self.title = title;
        // winit's own title bar has only one font.
        let has_boxes = self.is_on_wayland && self.title.contains(fonts::is_of_other_script);
        let title =
            if has_boxes { text::variant(model.game().variant()) } else { self.title.clone() };
        ctx.send_viewport_cmd(ViewportCommand::Title(title));
    }

    pub fn follow_event(&mut self, ctx: &Context, event: &Event) {
        match event {
            Event::Window(Request::Raise) => {
                ctx.send_viewport_cmd(ViewportCommand::Minimized(false))
            }
            Event::Window(Request::Copy(text)) => ctx.copy_text(text.clone()),
            Event::Window(Request::Paste) => {
                ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
                InputQueue::expect_paste(ctx);
            }
            Event::Window(Request::ToggleFullScreen) => {
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full_screen(ctx)));
            }
            Event::Window(Request::ToggleMenu) => Popup::toggle_id(ctx, main_menu_id()),
            Event::Window(Request::Close) => ctx.send_viewport_cmd(ViewportCommand::Close),
            _ => {}
        }
    }

    /// Names the frame for screen readers, and saves its size once that `is_steady`.
    pub fn follow(&mut self, ctx: &Context, store: &Store, is_steady: bool) {
        ctx.accesskit_node_builder(egui::accesskit_root_id(), |frame| {
            frame.set_label(&*self.title)
        });
        // On macOS egui asks only at the start, and a zoomed window is just a large one anyway.
        let is_maximised = ctx.os() != OperatingSystem::Mac
            && ctx.input(|input| input.viewport().maximized == Some(true));
        let Vec2 { x, y } = (ctx.content_rect().size() * ctx.zoom_factor()).round();
        if !self.is_restored {
            let is_done = if self.size.maximised {
                maximise(ctx, is_maximised)
            } else {
                self.fit(ctx, vec2(x, y))
            };
            self.is_restored = is_done || ctx.input(|input| input.time) > PATIENCE;
            if !self.is_restored {
                wake_after(ctx, Duration::from_millis(30));
            }
            return;
        }
        let size = match (is_maximised, is_full_screen(ctx)) {
            (_, true) => self.size,
            (true, _) => WindowFrame { maximised: true, ..self.size },
            _ => {
                let (position, scale) = place(ctx).unzip();
                let (position, scale) =
                    (position.or(self.size.position), scale.or(self.size.scale));
                WindowFrame { width: x as u16, height: y as u16, maximised: false, position, scale }
                    .clamped()
            }
        };
        if size != self.size && is_steady {
            self.size = size;
            store.save_window(size);
        }
    }

    /// Fits the window to its screen. Returns whether that is done.
    fn fit(&self, ctx: &Context, size: Vec2) -> bool {
        // Wayland measures a screen unturned and at a whole scale, so only the compositor knows what fits.
        if self.is_on_wayland && !self.is_first {
            return true;
        }
        let Some(screen) = ctx.input(|input| input.viewport().monitor_size) else {
            return !self.is_on_wayland;
        };
        let fitted = size.min(screen * ctx.zoom_factor() - DECORATIONS);
        if fitted != size {
            ctx.send_viewport_cmd(if self.is_on_wayland {
                ViewportCommand::Maximized(true)
            } else {
                ViewportCommand::InnerSize(fitted / ctx.zoom_factor())
            });
        }
        true
    }
}

/// eframe opens the window hidden, and X11 ignores a request to maximise one that is. Returns
/// whether it is done.
fn maximise(ctx: &Context, is_maximised: bool) -> bool {
    let is_done = is_maximised && ctx.cumulative_frame_nr() > 2;
    if !is_done {
        ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
    }
    is_done
}

/// The position and the scale. A window that is being framed is out by its title bar, and would
/// creep with every start.
fn place(ctx: &Context) -> Option<((i32, i32), u16)> {
    let (frame, time) = ctx.input(|input| (input.viewport().outer_rect, input.time));
    if time < PATIENCE {
        return None;
    }
    let corner = frame?.min * ctx.pixels_per_point();
    let scale = 100.0 * ctx.pixels_per_point() / ctx.zoom_factor();
    Some(((corner.x.round() as i32, corner.y.round() as i32), scale.round() as u16))
}

pub fn is_full_screen(ctx: &Context) -> bool {
    ctx.input(|input| input.viewport().fullscreen == Some(true))
}

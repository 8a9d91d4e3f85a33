//! The window itself: its title, its size, and what the model asks of it.

use std::time::Duration;

use egui::os::OperatingSystem;
use egui::{Context, Popup, Vec2, ViewportCommand, vec2};

use crate::store::{Store, WindowSize};
use crate::text;
use crate::ui::model::Model;
use crate::ui::model::event::{Event, Request};
use crate::ui::view::panels::menus::main_menu_id;
use crate::ui::view::wake_after;

/// What a title bar and a task bar take of a screen, in logical pixels.
const DECORATIONS: Vec2 = vec2(0.0, 78.0);
/// Seconds for which a window manager is given to maximise the window.
const PATIENCE: f64 = 1.0;
/// winit's own title bar has one font, which cannot be counted on for any later script.
const LAST_CYRILLIC: char = '\u{52f}';

pub struct Window {
    size: WindowSize,
    is_restored: bool,
    title: String,
    /// There, winit may draw the title bar itself.
    pub is_on_wayland: bool,
}

impl Window {
    pub fn new(size: WindowSize) -> Self {
        Self { size, is_restored: false, title: String::new(), is_on_wayland: false }
    }

    pub fn size(&self) -> WindowSize {
        self.size
    }

    pub fn retitle(&mut self, ctx: &Context, model: &Model) {
        let title = text::game_title(model.game().setup());
        if title == self.title {
            return;
        }
        self.title = title;
        let has_boxes = self.is_on_wayland
            && self.title.chars().any(|c| c.is_alphabetic() && c > LAST_CYRILLIC);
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
            Event::Window(Request::Paste) => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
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
            self.is_restored = self.restore(ctx, is_maximised, vec2(x, y));
            return;
        }
        let size = match (is_maximised, is_full_screen(ctx)) {
            (_, true) => self.size,
            (true, _) => WindowSize { maximised: true, ..self.size },
            _ => WindowSize { width: x as u16, height: y as u16, maximised: false }.clamped(),
        };
        if size != self.size && is_steady {
            self.size = size;
            store.save_window_size(size);
        }
    }

    /// Returns whether it is done.
    fn restore(&self, ctx: &Context, is_maximised: bool, size: Vec2) -> bool {
        if !self.size.maximised {
            let screen = ctx.input(|input| input.viewport().monitor_size);
            let most = screen.map_or(size, |screen| screen * ctx.zoom_factor() - DECORATIONS);
            if size.min(most) != size {
                ctx.send_viewport_cmd(ViewportCommand::InnerSize(
                    size.min(most) / ctx.zoom_factor(),
                ));
            }
            return true;
        }
        // eframe opens the window hidden, and X11 ignores a request to maximise one that is.
        let is_done = is_maximised && ctx.cumulative_frame_nr() > 2
            || ctx.input(|input| input.time) > PATIENCE;
        if !is_done {
            ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
            wake_after(ctx, Duration::from_millis(30));
        }
        is_done
    }
}

pub fn is_full_screen(ctx: &Context) -> bool {
    ctx.input(|input| input.viewport().fullscreen == Some(true))
}

//! Puts a new window where the last one was.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::monitor::MonitorHandle;
use winit::window::Window;

use crate::store::WindowFrame;

/// How many pixels of a screen at `scale` make one unit of the desktop. Only a Mac's units are points.
fn unit(scale: f64) -> f32 {
    if cfg!(target_os = "macos") { scale as f32 } else { 1.0 }
}

fn sides(size: PhysicalSize<u32>, scale: f64) -> Vec2 {
    vec2(size.width as f32, size.height as f32) / unit(scale)
}

fn point(PhysicalPosition { x, y }: PhysicalPosition<i32>, scale: f64) -> Pos2 {
    pos2(x as f32, y as f32) / unit(scale)
}

fn area(screen: MonitorHandle) -> Rect {
    let scale = screen.scale_factor();
    Rect::from_min_size(point(screen.position(), scale), sides(screen.size(), scale))
}

/// If its place is no longer on a screen, it goes to the middle of one.
pub fn put_back(window: &Window, saved: WindowFrame) {
    let Some(position) = saved.position else { return };
    let scale = window.scale_factor();
    let mut corner =
        point(position.into(), saved.scale.map_or(scale, |percent| f64::from(percent) / 100.0));
    if !is_within_reach(corner, window.available_monitors().map(area)) {
        let Some(screen) = window.primary_monitor().or(window.current_monitor()).map(area) else {
            return;
        };
        corner = (screen.center() - sides(window.outer_size(), scale) / 2.0).max(screen.min);
    }
    let Pos2 { x, y } = corner * unit(scale);
    window.set_outer_position(PhysicalPosition::new(x, y));
}

/// Whether a window at `corner` would have some of its title bar on a screen.
fn is_within_reach(corner: Pos2, screens: impl IntoIterator<Item = Rect>) -> bool {
    let grip = corner + vec2(150.0, 15.0);
    screens.into_iter().any(|screen| screen.contains(grip))
}

#[test]
fn a_place_on_a_screen_that_has_gone_is_out_of_reach() {
    let screen = |left| Rect::from_min_size(pos2(left, 0.0), vec2(1920.0, 1080.0));
    let corner = pos2(-1500.0, 40.0);
    assert!(is_within_reach(corner, [screen(0.0), screen(-1920.0)]));
    assert!(!is_within_reach(corner, [screen(0.0)]));
}

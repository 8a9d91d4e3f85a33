//! The look of the toolbar and panels: type, colours and spacing, light and dark.

use egui::{
    Color32, Context, CornerRadius, FontFamily, FontId, Frame, Margin, Shadow, Stroke, Style,
    TextStyle, Theme, ThemePreference, Ui, vec2,
};

use super::fonts::STRONG;
use crate::store::{Animation, Appearance, Settings};
use crate::theme::Rgb;

pub const TOOLBAR_HEIGHT: f32 = 44.0;
/// The panels are laid out for at least this many points, so a small window limits the zoom, and
/// one that is smaller still scales everything down.
const SMALLEST_INTERFACE: egui::Vec2 = vec2(640.0, 480.0);

pub struct Palette {
    pub surface: Color32,
    /// Tiles and controls on the surface.
    pub raised: Color32,
    pub hovered: Color32,
    pub border: Color32,
    pub text: Color32,
    pub weak: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub good: Color32,
    /// It is orange where `good` is teal, so that the two differ for those who cannot tell red from green.
    pub bad: Color32,
    pub red_suit: Color32,
    /// What a chart draws that is neither good nor bad.
    pub chart: Color32,
}

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub const DARK: Palette = Palette {
    surface: hex(0x191d21),
    raised: hex(0x262c32),
    hovered: hex(0x343c44),
    border: hex(0x39414a),
    text: hex(0xeceae4),
    weak: hex(0xa3abb3),
    accent: hex(0xe8bd5c),
    on_accent: hex(0x221a06),
    good: hex(0x4fc9d4),
    bad: hex(0xf58a54),
    red_suit: hex(0xff7b80),
    chart: hex(0xc9cfd6),
};

const LIGHT: Palette = Palette {
    surface: hex(0xfaf8f3),
    raised: hex(0xedeae1),
    hovered: hex(0xdfdbcf),
    border: hex(0xd5d0c3),
    text: hex(0x1f2422),
    weak: hex(0x5b625f),
    accent: hex(0x1b6b47),
    on_accent: hex(0xffffff),
    good: hex(0x0b6c8c),
    bad: hex(0xb4480c),
    red_suit: hex(0xc4122f),
    chart: hex(0x4c555c),
};

pub fn palette(ui: &Ui) -> &'static Palette {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

pub fn colour(Rgb([red, green, blue]): Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub fn strong(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(STRONG.into()))
}

pub fn install(ctx: &Context) {
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A slow press on a button is still a click, and so is one that slides.
        options.input_options.max_click_dist = 24.0;
        options.input_options.max_click_duration = f64::INFINITY;
    });
    ctx.style_mut_of(Theme::Dark, |style| restyle(style, &DARK));
    ctx.style_mut_of(Theme::Light, |style| restyle(style, &LIGHT));
}

/// Applies the settings that egui itself acts on. `desktop` is for where egui cannot see the theme.
pub fn follow_settings(ctx: &Context, settings: &Settings, desktop: Option<Theme>) {
    ctx.set_theme(match settings.appearance {
        Appearance::System => desktop.map_or(ThemePreference::System, Into::into),
        Appearance::Light => ThemePreference::Light,
        Appearance::Dark => ThemePreference::Dark,
    });
    let fade = if settings.animation == Animation::Off { 0.0 } else { 0.1 };
    if ctx.global_style().animation_time != fade {
        ctx.all_styles_mut(|style| style.animation_time = fade);
    }
    let room = (ctx.content_rect().size() * ctx.zoom_factor() / SMALLEST_INTERFACE).min_elem();
    // In steps, or rounding would change the zoom from frame to frame.
    let zoom = settings.interface_size.factor().min((room * 20.0 + 0.1).floor().max(10.0) / 20.0);
    if zoom != ctx.zoom_factor() {
        ctx.set_zoom_factor(zoom);
    }
}

fn restyle(style: &mut Style, palette: &Palette) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(12.0)),
        (TextStyle::Body, FontId::proportional(14.0)),
        (TextStyle::Button, FontId::proportional(14.0)),
        (TextStyle::Monospace, FontId::monospace(13.0)),
        (TextStyle::Heading, strong(20.0)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    style.scroll_animation = egui::style::ScrollAnimation::none();
    let spacing = &mut style.spacing;
    (spacing.item_spacing, spacing.button_padding) = (vec2(8.0, 8.0), vec2(12.0, 6.0));
    (spacing.interact_size.y, spacing.icon_width, spacing.icon_spacing) = (30.0, 18.0, 8.0);
    (spacing.window_margin, spacing.menu_margin) = (Margin::same(12), Margin::same(6));
    spacing.scroll = egui::style::ScrollStyle {
        bar_width: 6.0,
        foreground_color: false,
        ..egui::style::ScrollStyle::solid()
    };

    let visuals = &mut style.visuals;
    let shadow =
        Shadow { offset: [0, 6], blur: 24, spread: 0, color: Color32::from_black_alpha(90) };
    (visuals.window_shadow, visuals.popup_shadow) = (shadow, shadow);
    (visuals.window_corner_radius, visuals.menu_corner_radius) =
        (CornerRadius::same(14), CornerRadius::same(10));
    (visuals.panel_fill, visuals.window_fill) = (palette.surface, palette.surface);
    (visuals.faint_bg_color, visuals.extreme_bg_color) = (palette.raised, palette.raised);
    visuals.window_stroke = Stroke::new(1.0, palette.border);
    visuals.weak_text_color = Some(palette.weak);
    visuals.selection.bg_fill = palette.accent.gamma_multiply(0.3);
    visuals.selection.stroke = Stroke::new(1.5, palette.text);
    // A blinking cursor would repaint an idle window.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(2.0, palette.accent);
    let widgets = &mut visuals.widgets;
    for (widget, fill, outline) in [
        (&mut widgets.noninteractive, palette.raised, Stroke::new(1.0, palette.border)),
        (&mut widgets.inactive, palette.raised, Stroke::NONE),
        (&mut widgets.hovered, palette.hovered, Stroke::NONE),
        (&mut widgets.open, palette.hovered, Stroke::NONE),
        (&mut widgets.active, palette.hovered, Stroke::NONE),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) = (fill, fill, outline);
        (widget.fg_stroke, widget.corner_radius) =
            (Stroke::new(1.5, palette.text), CornerRadius::same(8));
        widget.expansion = 0.0;
    }
    // The handles of scroll bars.
    (widgets.inactive.bg_fill, widgets.hovered.bg_fill, widgets.active.bg_fill) =
        (palette.weak.gamma_multiply(0.5), palette.weak, palette.weak);
}

/// The frame of anything that floats over the table. It is opaque, so its text is readable on
/// every background.
pub fn floating(ctx: &Context, margin: Margin) -> Frame {
    Frame::window(&ctx.global_style()).inner_margin(margin)
}

/// Rings the control that has the keyboard, whatever kind it is.
pub fn show_focus(ui: &Ui, except: egui::Id) {
    let focused = ui.memory(|memory| memory.focused()).filter(|id| *id != except);
    if let Some(response) = focused.and_then(|id| ui.ctx().read_response(id)) {
        let ring = Stroke::new(2.0, palette(ui).accent);
        let painter = ui.ctx().layer_painter(response.layer_id);
        if response.interact_rect.is_positive() {
            painter.rect_stroke(
                response.interact_rect.expand(1.0),
                9,
                ring,
                egui::StrokeKind::Outside,
            );
        }
    }
}

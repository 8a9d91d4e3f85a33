//! The controls that the panels are built from.

use egui::accesskit::Role;
use egui::{
    Align, Align2, Button, Color32, Context, Frame, Id, Key, LayerId, Layout, Margin, Order, Popup,
    Rect, Response, RichText, ScrollArea, Sense, Stroke, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use crate::text::t;
use crate::ui::view::icons::Icon;
use crate::ui::view::style::{palette, strong};

pub const ICON_SIZE: f32 = 18.0;

pub fn icon(ui: &mut Ui, icon: Icon, size: f32, tint: Color32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    icon.image(ui.ctx(), size).tint(tint).paint_at(ui, rect);
}

/// A flat button with an icon. Without a `caption`, its name is its tooltip's to give.
pub fn icon_button(ui: &Ui, icon: Icon, caption: Option<&str>) -> Button<'static> {
    let image = icon.image(ui.ctx(), ICON_SIZE);
    Button::opt_image_and_text(Some(image), caption.map(|caption| caption.to_owned().into()))
        .image_tint_follows_text_color(true)
        .frame_when_inactive(false)
        .min_size(vec2(32.0, 32.0))
}

/// An icon button that shows `name` only as a tooltip.
pub fn small_button(ui: &mut Ui, icon: Icon, name: &str) -> Response {
    let padding = std::mem::replace(&mut ui.spacing_mut().button_padding, Vec2::splat(7.0));
    let response = ui.add(icon_button(ui, icon, None));
    ui.spacing_mut().button_padding = padding;
    response.accessible_name(name).on_hover_text(name)
}

/// A click, or each repeat while the button is held down.
pub fn is_clicked_or_held(button: &Response) -> bool {
    // Seconds.
    const FIRST_REPEAT: f64 = 0.45;
    const NEXT_REPEAT: f64 = 0.12;
    let (ctx, now) = (&button.ctx, button.ctx.input(|input| input.time));
    let hold: Option<(f64, bool)> = ctx.data_mut(|data| data.remove_temp(button.id));
    let (due, has_repeated) = hold.unwrap_or((now + FIRST_REPEAT, false));
    if !(button.enabled() && button.is_pointer_button_down_on()) {
        return button.clicked() && !has_repeated;
    }
    let (due, repeats) = if now >= due { (now + NEXT_REPEAT, true) } else { (due, false) };
    ctx.data_mut(|data| data.insert_temp(button.id, (due, has_repeated || repeats)));
    super::wake_after(ctx, std::time::Duration::from_secs_f64(due - now));
    repeats
}

/// Goes at the right end of a row.
pub fn close_button(ui: &mut Ui) -> Response {
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        small_button(ui, Icon::Close, &t!(close))
    })
    .inner
}

/// The button that a panel expects to be pressed.
pub fn primary_button(ui: &mut Ui, text: &str) -> Response {
    let palette = palette(ui);
    ui.add(
        Button::new(RichText::new(text).font(strong(14.0)).color(palette.on_accent))
            .fill(palette.accent),
    )
}

/// How wide some words are on one line.
pub fn text_width(ui: &Ui, text: &str, font: egui::FontId) -> f32 {
    ui.painter().layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER).size().x.ceil()
}

/// How wide the widest of some lines is.
pub fn widest(ui: &Ui, lines: impl IntoIterator<Item = String>, font: &egui::FontId) -> f32 {
    lines.into_iter().map(|line| text_width(ui, &line, font.clone())).fold(0.0, f32::max)
}

pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(8.0);
    ui.label(RichText::new(title).font(strong(13.0)).color(palette(ui).accent));
}

pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).size(12.5).weak())
}

/// A title with a close button. Returns the button.
pub fn title_bar(ui: &mut Ui, title: &str, beside: impl FnOnce(&mut Ui)) -> Response {
    let row = ui.horizontal(|ui| {
        ui.heading(title);
        beside(ui);
        close_button(ui)
    });
    row.inner
}

pub fn tile(ui: &Ui) -> Frame {
    Frame::new().fill(palette(ui).raised).corner_radius(10).inner_margin(Margin::symmetric(12, 10))
}

/// The menu that a `button` opens.
pub fn menu(button: &Response) -> Popup<'_> {
    let popup = Popup::menu(button);
    // A quick tap raises a dialog in the frame in which its menu opens, and would leave the menu under it.
    if button.layer_id.order == Order::Foreground && (popup.is_open() || button.clicked()) {
        button.ctx.set_sublayer(button.layer_id, LayerId::new(Order::Foreground, popup.get_id()));
    }
    popup
}

/// The value of the row that was clicked. The keyboard starts on the first, and then goes back to the menu's `button`.
pub fn chosen_in_menu<T>(rows: Vec<(T, Response)>, button: &Response) -> Option<T> {
    let mut rows = rows.into_iter().map(|(value, row)| (value, focus_by_default(row)));
    let (value, _) = rows.find(|(_, row)| row.clicked())?;
    button.request_focus();
    Some(value)
}

/// A button with the name of one of some `choices`, which opens a menu of them all. A `marked` one is outlined.
pub fn dropdown<T: Copy + PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    name: &str,
    choices: &[(T, String)],
    marked: bool,
) {
    let current = choices.iter().find(|(choice, _)| choice == value).map_or(name, |(_, name)| name);
    let mut button = Button::new((current, Icon::Expand.image(ui.ctx(), 14.0)))
        .image_tint_follows_text_color(true);
    if marked {
        button = button.stroke((1.5, palette(ui).accent));
    }
    let button = reveal(ui.add(button));
    menu(&button).accessible_name(name).show(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        let room = ui.ctx().content_rect().height() * 0.6;
        ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| {
            let rows = choices.iter().map(|(choice, name)| {
                (*choice, reveal(ui.selectable_label(choice == value, name)))
            });
            if let Some(choice) = chosen_in_menu(rows.collect(), &button) {
                *value = choice;
                ui.close();
            }
        });
    });
}

/// Has a screen reader say `words` in place of a label's text. It ignores a label's name.
pub fn spoken_as(label: Response, words: &str) -> Response {
    label.ctx.accesskit_node_builder(label.id, |node| node.set_value(words));
    label
}

/// Keeps a control in view as the keyboard reaches it.
pub fn reveal(response: Response) -> Response {
    // egui does not count focus that came by an arrow as gained.
    let is_new = || {
        response.ctx.data_mut(|data| {
            data.get_temp_mut_or_default::<Option<Id>>(Id::unique("revealed")).replace(response.id)
                != Some(response.id)
        })
    };
    if response.has_focus() && (is_new() || response.gained_focus()) {
        response.scroll_to_me(None);
    }
    response
}

/// The one that has the keyboard, unless this frame has not drawn it.
pub fn focused_control(ctx: &Context) -> Option<Id> {
    let focused = ctx.memory(|memory| memory.focused());
    focused.filter(|&id| ctx.viewport(|viewport| viewport.this_pass.widgets.contains(id)))
}

/// Gives a control the keyboard unless another in the same panel has it, or a menu is open over it.
pub fn focus_by_default(response: Response) -> Response {
    let focused = response
        .ctx
        .memory(|memory| memory.focused())
        .and_then(|id| response.ctx.read_response(id));
    let is_under_menu = Popup::is_any_open(&response.ctx)
        && !Popup::is_id_open(&response.ctx, response.layer_id.id);
    if response.enabled()
        && !is_under_menu
        && focused.is_none_or(|focused| focused.layer_id != response.layer_id)
    {
        response.request_focus();
    }
    response
}

/// A vertical scroll area that Page Up and Page Down move, and the arrows too if it holds only text.
pub fn scrolling<T>(
    ui: &mut Ui,
    name: &str,
    only_text: bool,
    content: impl FnOnce(&mut Ui) -> T,
) -> T {
    let area = ScrollArea::vertical().id_salt(name).auto_shrink(false);
    let shown = area.show(ui, |ui| {
        scroll_by_keys(ui, only_text);
        content(ui)
    });
    shown.inner
}

pub fn scroll_by_keys(ui: &Ui, with_arrows: bool) {
    let (page, line) = (ui.clip_rect().height() * 0.85, if with_arrows { 40.0 } else { 0.0 });
    let keys = [
        (Key::PageUp, page),
        (Key::PageDown, -page),
        (Key::ArrowUp, line),
        (Key::ArrowDown, -line),
    ];
    let distance: f32 = ui
        .input(|input| keys.iter().map(|&(key, step)| input.num_presses(key) as f32 * step).sum());
    if distance != 0.0 {
        ui.scroll_with_delta(vec2(0.0, distance));
    }
}

/// One of a few choices, side by side. With no `width` it is as wide as its words.
/// Returns the chosen one's control.
pub fn segmented<T: Copy + PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    choices: &[(T, String)],
    width: Option<f32>,
) -> Option<Response> {
    const PADDING: f32 = 11.0;
    const LEAST_PADDING: f32 = 4.0;
    let (palette, count) = (palette(ui), choices.len() as f32);
    let lay_out = |size: f32| {
        let font = egui::FontId::proportional(size);
        let word = |(_, text): &(T, String)| {
            ui.painter().layout_no_wrap(text.clone(), font.clone(), Color32::PLACEHOLDER)
        };
        let words: Vec<_> = choices.iter().map(word).collect();
        (words.iter().map(|word| word.size().x).sum::<f32>(), words)
    };
    // Longer words than English has are set smaller.
    let room = width.map_or(f32::INFINITY, |width| width - 4.0 - count * 2.0 * LEAST_PADDING);
    let fitting = [13.5, 12.5, 11.5].into_iter().map(lay_out).find(|(needed, _)| *needed <= room);
    let (text_width, words) = fitting.unwrap_or_else(|| lay_out(10.5));
    let width = width.unwrap_or(text_width + count * 2.0 * PADDING + 4.0);
    let (id, track) = ui.allocate_space(vec2(width, 30.0));
    ui.painter().rect_filled(track, 9, palette.raised);
    let (mut left, mut current) = (track.left() + 2.0, None);
    for (&(choice, ref text), word) in choices.iter().zip(words) {
        let size = vec2(word.size().x + (width - 4.0 - text_width) / count, track.height() - 4.0);
        let rect = Rect::from_min_size(pos2(left, track.top() + 2.0), size);
        left = rect.right();
        let response = reveal(ui.interact(rect, id.with(text), Sense::click()));
        if response.clicked() {
            *value = choice;
        }
        let chosen = *value == choice;
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, chosen, text));
        if chosen || response.hovered() {
            ui.painter().rect_filled(
                rect,
                7,
                if chosen { palette.accent } else { palette.hovered },
            );
        }
        let corner = Align2::CENTER_CENTER.align_size_within_rect(word.size(), rect).min;
        ui.painter().galley(corner, word, if chosen { palette.on_accent } else { palette.text });
        current = current.or(chosen.then_some(response));
    }
    current
}

/// A full-width row with a title and a line about it, leaving `inset` free at each side.
fn option_row(ui: &mut Ui, title: &str, detail: &str, inset: [f32; 2], filled: bool) -> Response {
    let palette = palette(ui);
    let wrap = ui.available_width() - inset[0] - inset[1];
    let title =
        ui.painter().layout(title.into(), egui::FontId::proportional(14.0), palette.text, wrap);
    let detail =
        ui.painter().layout(detail.into(), egui::FontId::proportional(12.0), palette.weak, wrap);
    let height =
        title.size().y + if detail.text().is_empty() { 0.0 } else { detail.size().y + 2.0 } + 14.0;
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    if filled || response.hovered() {
        ui.painter().rect_filled(rect, 9, palette.raised);
    }
    let corner = rect.min + vec2(inset[0], 7.0);
    ui.painter().galley(corner + vec2(0.0, title.size().y + 2.0), detail, palette.weak);
    ui.painter().galley(corner, title, palette.text);
    reveal(response)
}

pub fn switch(ui: &mut Ui, on: &mut bool, title: &str, detail: &str) {
    let response = option_row(ui, title, detail, [8.0, 56.0], false);
    *on ^= response.clicked();
    response.widget_info(|| WidgetInfo::selected(Role::Switch, true, *on, title));
    let palette = palette(ui);
    let track =
        Rect::from_center_size(response.rect.right_center() - vec2(26.0, 0.0), vec2(36.0, 20.0));
    let (fill, knob, side) = if *on {
        (palette.accent, palette.on_accent, 8.0)
    } else {
        (palette.hovered, palette.weak, -8.0)
    };
    ui.painter().rect_filled(track, 10, fill);
    ui.painter().circle_filled(track.center() + vec2(side, 0.0), 7.0, knob);
}

pub fn radio(ui: &mut Ui, chosen: bool, title: &str, detail: &str) -> Response {
    let response = option_row(ui, title, detail, [36.0, 8.0], chosen);
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, chosen, title));
    let (palette, centre) = (palette(ui), response.rect.left_center() + vec2(18.0, 0.0));
    ui.painter().circle_stroke(
        centre,
        7.5,
        Stroke::new(1.5, if chosen { palette.accent } else { palette.weak }),
    );
    if chosen {
        ui.painter().circle_filled(centre, 4.0, palette.accent);
    }
    response
}

/// The row at the foot of a dialog, from the right.
pub fn buttons(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    ui.add_space(8.0);
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 32.0),
        Layout::right_to_left(Align::Center),
        content,
    );
}

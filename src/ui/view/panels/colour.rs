//! Chooses a colour by hue, saturation and brightness, or as typed.

use egui::accesskit::Role;
use egui::ecolor::HsvaGamma;
use egui::{
    Color32, EventFilter, Key, Mesh, Sense, Stroke, TextEdit, Ui, WidgetInfo, pos2, remap_clamp,
    vec2,
};

use crate::text::t;
use crate::theme::Rgb;
use crate::ui::view::style::{self, palette};
use crate::ui::view::widgets::reveal;

const KNOB_RADIUS: f32 = 8.0;
const KEY_STEP: f32 = 0.02;

type Channel = fn(&mut HsvaGamma) -> &mut f32;

pub fn show(ui: &mut Ui, colour: &mut Rgb) {
    // A grey has no hue of its own, so the sliders remember theirs.
    let id = ui.scope_id().with("colour");
    let remembered = ui.data(|data| data.get_temp(id)).filter(|&shade| rgb(shade) == *colour);
    let before: HsvaGamma = remembered.unwrap_or_else(|| style::colour(*colour).into());
    let mut shade = before;
    let channels: [(String, Channel); 3] = [
        (t!(colour_hue), |shade| &mut shade.h),
        (t!(colour_saturation), |shade| &mut shade.s),
        (t!(colour_brightness), |shade| &mut shade.v),
    ];
    ui.spacing_mut().item_spacing.y = 4.0;
    for (name, channel) in channels {
        slider(ui, &name, &mut shade, channel);
    }
    if shade != before {
        *colour = rgb(shade);
        ui.data_mut(|data| data.insert_temp(id, shade));
    }
    field(ui, colour);
}

fn rgb(shade: HsvaGamma) -> Rgb {
    let [red, green, blue, _] = Color32::from(shade).to_array();
    Rgb([red, green, blue])
}

fn slider(ui: &mut Ui, name: &str, shade: &mut HsvaGamma, channel: Channel) {
    const STRIPES: u32 = 24;
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::click_and_drag());
    let (track, value) = (rect.shrink2(vec2(KNOB_RADIUS + 1.0, 5.0)), channel(shade));
    if let Some(point) = response.interact_pointer_pos() {
        *value = remap_clamp(point.x, track.x_range(), 0.0..=1.0);
    }
    if response.has_focus() {
        ui.memory_mut(|memory| {
            memory.set_focus_lock_filter(
                response.id,
                EventFilter { horizontal_arrows: true, ..EventFilter::default() },
            )
        });
        let steps = ui.input(|input| {
            input.num_presses(Key::ArrowRight) as f32 - input.num_presses(Key::ArrowLeft) as f32
        });
        *value = (*value + steps * KEY_STEP).clamp(0.0, 1.0);
    }
    let value = *value;
    reveal(response).widget_info(|| WidgetInfo {
        value: Some(value.into()),
        ..WidgetInfo::labeled(Role::Slider, true, name)
    });
    let mut mesh = Mesh::default();
    for stripe in 0..=STRIPES {
        let (mut there, share) = (*shade, stripe as f32 / STRIPES as f32);
        *channel(&mut there) = share;
        [0.0, 1.0].into_iter().for_each(|side| {
            mesh.colored_vertex(track.lerp_inside(vec2(share, side)), there.into())
        });
    }
    (0..2 * STRIPES).for_each(|corner| mesh.add_triangle(corner, corner + 1, corner + 2));
    ui.painter().add(mesh);
    let knob = pos2(egui::lerp(track.x_range(), value), track.center().y);
    ui.painter().circle(
        knob,
        KNOB_RADIUS - 1.0,
        Color32::from(*shade),
        Stroke::new(2.0, palette(ui).text),
    );
}

fn field(ui: &mut Ui, colour: &mut Rgb) {
    let id = ui.scope_id().with("typed colour");
    let typed = ui
        .memory(|memory| memory.has_focus(id))
        .then(|| ui.data(|data| data.get_temp::<String>(id)))
        .flatten();
    let mut text = typed.unwrap_or_else(|| colour.to_string());
    let field = TextEdit::singleline(&mut text)
        .id(id)
        .char_limit(7)
        .desired_width(76.0)
        .margin(vec2(8.0, 6.0));
    if reveal(ui.add(field).accessible_name(t!(colour_typed))).changed() {
        *colour = text.parse().unwrap_or(*colour);
    }
    ui.data_mut(|data| data.insert_temp(id, text));
}

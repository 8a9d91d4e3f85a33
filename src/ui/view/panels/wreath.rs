//! A month as a laurel wreath. Each day that is won adds a leaf in its medal's metal, and the last
//! brings a crown.

use std::f32::consts::{PI, TAU};

use egui::text::LayoutJob;
use egui::{
    Align, Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2,
    WidgetInfo, vec2,
};

use crate::game::Medal;
use crate::stats::Month;
use crate::text::t;
use crate::ui::view::icons::Icon;
use crate::ui::view::style::{palette, strong};

// In shares of the picture's side.
const RADIUS: f32 = 0.345;
const LEAF_LENGTH: f32 = 0.165;
const LEAF_WIDTH: f32 = 0.034;
/// The width between the leaves, under the count.
const CLEARING: f32 = 0.38;
/// Where the first and the last leaf of a branch grow, in radians from the foot.
const FOOT: f32 = 0.16;
const TIP: f32 = 2.42;
/// How far a leaf leans off its branch.
const LEAN: f32 = 0.52;
const RAYS: u8 = 20;

/// A metal in the light, and in the shade.
pub fn metal(medal: Medal) -> [Color32; 2] {
    let [light, shade] = match medal {
        Medal::Gold => [[0xfa, 0xd8, 0x66], [0xd2, 0x99, 0x18]],
        Medal::Silver => [[0xe2, 0xe7, 0xec], [0x97, 0xa2, 0xae]],
        Medal::Bronze => [[0xd9, 0x96, 0x5c], [0x9f, 0x5e, 0x2b]],
    };
    [light, shade].map(|[red, green, blue]| Color32::from_rgb(red, green, blue))
}

pub fn show(ui: &mut Ui, month: &Month, side: f32) {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    let (won, days) = (month.days_won(), month.0.len());
    response.widget_info(|| {
        WidgetInfo::labeled(
            egui::accesskit::Role::Image,
            true,
            t!(month_tally, won = won, days = days),
        )
    });
    let (painter, palette, centre) =
        (ui.painter(), palette(ui), rect.center() + vec2(0.0, 0.02 * side));
    if month.is_complete() {
        rays(painter, centre, 0.56 * side);
    }
    let on_branch =
        |hand: f32, angle: f32| centre + RADIUS * side * vec2(hand * angle.sin(), angle.cos());
    let stem = if month.is_complete() { metal(Medal::Gold)[1] } else { palette.border };
    for hand in [-1.0, 1.0] {
        let points =
            (0..=30_u8).map(|step| on_branch(hand, -0.2 + (TIP + 0.2) * f32::from(step) / 30.0));
        painter.line(points.collect(), Stroke::new(0.011 * side, stem));
    }
    // The days take turns on the two branches. Later leaves lie under earlier ones.
    for (day, &(_, medal)) in month.0.iter().enumerate().rev() {
        let (hand, place) = (if day % 2 == 0 { -1.0 } else { 1.0 }, day / 2);
        let last = (days - 1 - day % 2) / 2;
        let angle = FOOT + (TIP - FOOT) * place as f32 / last as f32;
        let lean = if place == last {
            0.0
        } else if place % 2 == 0 {
            -LEAN
        } else {
            LEAN * 1.45
        };
        let heading = vec2(hand * (angle + lean).cos(), -(angle + lean).sin());
        let colours = medal.map_or([palette.raised; 2], metal);
        let edge = medal
            .map_or(palette.border, |medal| metal(medal)[1].lerp_to_gamma(Color32::BLACK, 0.3));
        leaf(painter, on_branch(hand, angle), heading * side, colours, edge);
    }
    if month.is_complete() {
        let crown =
            Rect::from_center_size(centre - vec2(0.0, 0.37 * side), Vec2::splat(0.3 * side));
        Icon::Crown.image(ui.ctx(), crown.width()).paint_at(ui, crown);
    }
    let ink = if won == 0 { palette.weak } else { palette.text };
    let middle = centre + vec2(0.0, 0.05 * side);
    painter.text(middle, Align2::CENTER_BOTTOM, won, strong((0.22 * side).round()), ink);
    let font = FontId::proportional((0.07 * side).round().max(10.0));
    let caption = LayoutJob {
        halign: Align::Center,
        ..LayoutJob::simple(t!(month_out_of, days = days), font, palette.weak, CLEARING * side)
    };
    painter.galley(middle, painter.layout_job(caption), palette.weak);
}

/// Its two halves meet along the vein.
fn leaf(painter: &Painter, stalk: Pos2, heading: Vec2, colours: [Color32; 2], edge: Color32) {
    let half = |hand: f32| {
        (0..=10_u8).map(move |step| {
            let along = f32::from(step) / 10.0;
            stalk
                + heading * LEAF_LENGTH * along
                + heading.rot90() * hand * LEAF_WIDTH * (along * PI).sin()
        })
    };
    // The light comes from above.
    let upper = -heading.rot90().y.signum();
    for (hand, colour) in [upper, -upper].into_iter().zip(colours) {
        painter.add(Shape::convex_polygon(half(hand).collect(), colour, Stroke::NONE));
    }
    for hand in [-1.0, 1.0] {
        painter.line(half(hand).collect(), Stroke::new(0.8, edge));
    }
}

/// They are brightest behind the leaves, and leave the middle clear for the count.
fn rays(painter: &Painter, centre: Pos2, length: f32) {
    let (mut mesh, glow) = (Mesh::default(), metal(Medal::Gold)[0]);
    for ray in 0..RAYS {
        let first = mesh.vertices.len() as u32;
        for (reach, strength) in [(0.3, 0.0), (0.62, 0.3), (1.0, 0.0)] {
            for edge in [-0.3, 0.3] {
                let angle = TAU * (f32::from(ray) + edge) / f32::from(RAYS);
                let corner = centre + Vec2::angled(angle) * length * reach;
                mesh.colored_vertex(corner, glow.gamma_multiply(strength));
            }
        }
        for corner in first..first + 4 {
            mesh.add_triangle(corner, corner + 1, corner + 2);
        }
    }
    painter.add(mesh);
}

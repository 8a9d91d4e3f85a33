//! A month's days, in weeks.

use egui::accesskit::Role;
use egui::{Align2, FontId, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2};
use jiff::ToSpan;
use jiff::civil::Date;

use crate::game::{Difficulty, Medal};
use crate::stats::Calendar;
use crate::text::{self, t};
use crate::ui::view::icons::Icon;
use crate::ui::view::panels::wreath::metal;
use crate::ui::view::style::{palette, strong};

/// The levels, and then the names of the days.
const LEVELS_HEIGHT: f32 = 21.0;
const HEADING_HEIGHT: f32 = LEVELS_HEIGHT + 19.0;
/// Every month is given the most weeks that one can touch, so the buttons keep their places.
const WEEKS: f32 = 6.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Day {
    Won(Medal),
    Tried,
    Missed,
    Today,
    ToCome,
}

pub struct Days {
    pub calendar: Calendar,
    pub today: Date,
}

impl Days {
    pub fn of(&self, date: Date) -> Day {
        match (self.calendar.medal(date), date.cmp(&self.today)) {
            (Some(medal), _) => Day::Won(medal),
            _ if self.calendar.tried.contains(&date) => Day::Tried,
            (_, std::cmp::Ordering::Less) => Day::Missed,
            (_, std::cmp::Ordering::Equal) => Day::Today,
            (_, std::cmp::Ordering::Greater) => Day::ToCome,
        }
    }

    /// Its level, and how it has gone.
    pub fn describe(&self, date: Date) -> String {
        t!(daily_day, level = text::difficulty(date), state = self.state(date))
    }

    pub fn state(&self, date: Date) -> String {
        match self.of(date) {
            Day::Won(medal) => text::medal(medal),
            Day::Tried => t!(day_tried),
            Day::Missed => t!(day_missed),
            Day::Today => t!(day_today),
            Day::ToCome => t!(day_to_come),
        }
    }

    /// Fills the room that is left in `ui`.
    pub fn show(&self, ui: &mut Ui, chosen: &mut Date) {
        let (id, area) = ui.allocate_space(ui.available_size());
        let size = vec2(area.width() / 7.0, ((area.height() - HEADING_HEIGHT) / WEEKS).floor());
        heading(ui, area, self.today);
        let first_place = chosen.first_of_month().weekday().to_monday_zero_offset();
        for (&(date, _), place) in self.calendar.month(*chosen).0.iter().zip(first_place..) {
            let corner = area.min
                + vec2(0.0, HEADING_HEIGHT)
                + vec2((place % 7).into(), (place / 7).into()) * size;
            let (rect, day) = (Rect::from_min_size(corner, size).shrink(2.0), self.of(date));
            let response = ui.interact(
                rect,
                id.with(place),
                if day == Day::ToCome { Sense::hover() } else { Sense::click() },
            );
            if response.clicked() {
                *chosen = date;
            }
            let name =
                || t!(named_value, name = text::calendar_date(date), value = self.describe(date));
            response.widget_info(|| {
                WidgetInfo::selected(Role::RadioButton, day != Day::ToCome, *chosen == date, name())
            });
            paint_day(ui, rect, date, day, response.hovered());
            if *chosen == date {
                ui.painter().rect_stroke(
                    rect,
                    8,
                    Stroke::new(2.0, palette(ui).accent),
                    StrokeKind::Inside,
                );
            }
        }
    }
}

/// A day's level goes by its weekday, so each level heads its columns.
fn heading(ui: &Ui, area: Rect, today: Date) {
    let (palette, font) = (palette(ui), FontId::proportional(12.0));
    let mut week: Vec<Date> = today.series(1.day()).take(7).collect();
    week.sort_by_key(|date| date.weekday().to_monday_zero_offset());
    let left_of = |date: &Date| {
        area.left() + area.width() / 7.0 * f32::from(date.weekday().to_monday_zero_offset())
    };
    for days in week.chunk_by(|&one, &other| Difficulty::of(one) == Difficulty::of(other)) {
        let size = vec2(area.width() / 7.0 * days.len() as f32, LEVELS_HEIGHT - 4.0);
        let band =
            Rect::from_min_size(pos2(left_of(&days[0]), area.top()), size).shrink2(vec2(5.0, 0.0));
        ui.painter().text(
            band.center_top(),
            Align2::CENTER_TOP,
            text::difficulty(days[0]),
            strong(12.0),
            palette.text,
        );
        ui.painter().hline(band.x_range(), band.bottom(), (1.0, palette.border));
    }
    for date in &week {
        let top = pos2(left_of(date) + area.width() / 14.0, area.top() + LEVELS_HEIGHT);
        let name = t!(weekday_short, day = date.weekday().to_monday_one_offset());
        ui.painter().text(top, Align2::CENTER_TOP, name, font.clone(), palette.weak);
    }
}

/// Each medal has its own emblem, and a day that was only tried has an empty ring.
fn paint_day(ui: &Ui, rect: Rect, date: Date, day: Day, is_hovered: bool) {
    let palette = palette(ui);
    let plain = if is_hovered { palette.hovered } else { palette.raised };
    let (fill, ink) = match day {
        Day::Won(medal) => (plain.lerp_to_gamma(metal(medal)[1], 0.16), palette.text),
        Day::Tried | Day::Today => (plain, palette.text),
        Day::Missed => (plain, palette.weak),
        Day::ToCome => (palette.surface, palette.weak.gamma_multiply(0.55)),
    };
    ui.painter().rect_filled(rect, 8, fill);
    let font = if day == Day::Today { strong(12.5) } else { FontId::proportional(12.5) };
    ui.painter().text(rect.min + vec2(6.0, 4.0), Align2::LEFT_TOP, date.day(), font, ink);
    let side = (rect.height() * 0.58).clamp(18.0, 26.0).round();
    let mark = Align2::RIGHT_BOTTOM.align_size_within_rect(Vec2::splat(side), rect.shrink(4.0));
    match day {
        Day::Won(medal) => Icon::Medal(medal).image(ui.ctx(), side).paint_at(ui, mark),
        Day::Tried => {
            ui.painter().circle_stroke(mark.center(), side / 2.0 - 2.0, (1.5, palette.weak));
        }
        Day::Missed | Day::Today | Day::ToCome => {}
    }
}

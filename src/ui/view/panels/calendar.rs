//! The daily deals of a month: which were won, tried and missed, and the way to play one.

use egui::accesskit::Role;
use egui::{
    Align, Align2, FontId, Layout, Rect, RichText, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    vec2,
};
use jiff::civil::Date;

use crate::ai::daily;
use crate::store::Calendar;
use crate::text::{self, t};
use crate::ui::model::Model;
use crate::ui::model::action::Action;
use crate::ui::view::icons::Icon;
use crate::ui::view::style::{palette, strong};
use crate::ui::view::widgets::{focus_by_default, note, primary_button, small_button};

const CELL_HEIGHT: f32 = 38.0;
/// Every month is given the most weeks that one can touch, so the buttons keep their places.
const WEEKS: f32 = 6.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Day {
    Won,
    Tried,
    Missed,
    Today,
    ToCome,
}

struct Days {
    calendar: Calendar,
    today: Date,
}

impl Days {
    fn of(&self, date: Date) -> Day {
        match date.cmp(&self.today) {
            _ if self.calendar.wins.contains_key(&date) => Day::Won,
            _ if self.calendar.tried.contains(&date) => Day::Tried,
            std::cmp::Ordering::Less => Day::Missed,
            std::cmp::Ordering::Equal => Day::Today,
            std::cmp::Ordering::Greater => Day::ToCome,
        }
    }

    fn describe(&self, date: Date) -> String {
        match self.of(date) {
            Day::Won => t!(won),
            Day::Tried => t!(day_tried),
            Day::Missed => t!(day_missed),
            Day::Today => t!(day_today),
            Day::ToCome => t!(day_to_come),
        }
    }
}

/// `chosen` is the day whose month is shown.
pub fn show(ui: &mut Ui, chosen: &mut Option<Date>, model: &Model, actions: &mut Vec<Action>) {
    let days = Days { calendar: model.calendar(), today: (model.today)() };
    let chosen = chosen.get_or_insert(days.today);
    let streak = t!(
        daily_streak,
        game = text::variant(model.game().variant()),
        days = days.calendar.streak(days.today)
    );
    note(ui, streak);
    month_row(ui, chosen, days.today);
    grid(ui, chosen, &days);
    let (date, win) = (*chosen, days.calendar.wins.get(chosen));
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 38.0),
        Layout::right_to_left(Align::Center),
        |ui| {
            let label = match days.of(date) {
                _ if days.calendar.unfinished.contains(&date) => t!(resume),
                Day::Won | Day::Tried => t!(daily_again),
                _ => t!(daily_play),
            };
            let play = ui
                .add_enabled_ui(days.of(date) != Day::ToCome, |ui| primary_button(ui, &label))
                .inner;
            actions.extend(focus_by_default(play).clicked().then_some(Action::PlayDaily(date)));
            actions.extend(
                win.filter(|_| ui.button(t!(share)).clicked())
                    .map(|win| Action::Share(win.clone().into())),
            );
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.label(RichText::new(text::calendar_date(date)).font(strong(14.0)));
                note(
                    ui,
                    t!(
                        daily_day,
                        level = text::level(daily::level(date)),
                        state = days.describe(date)
                    ),
                );
            });
        },
    );
}

fn month_row(ui: &mut Ui, chosen: &mut Date, today: Date) {
    ui.horizontal(|ui| {
        if small_button(ui, Icon::Previous, &t!(month_previous)).clicked() {
            *chosen = chosen.first_of_month().yesterday().unwrap_or(*chosen);
        }
        let title = RichText::new(text::month(*chosen)).font(strong(15.0));
        ui.add_sized(vec2(ui.available_width() - 40.0, 32.0), egui::Label::new(title));
        let next = ui.add_enabled_ui(chosen.last_of_month() < today, |ui| {
            small_button(ui, Icon::Next, &t!(month_next))
        });
        if next.inner.clicked() {
            *chosen = chosen.last_of_month().tomorrow().unwrap_or(*chosen);
        }
    });
}

fn grid(ui: &mut Ui, chosen: &mut Date, days: &Days) {
    const HEADING: f32 = 20.0;
    let (palette, (id, area)) =
        (palette(ui), ui.allocate_space(vec2(ui.available_width(), HEADING + WEEKS * CELL_HEIGHT)));
    let size = vec2(area.width() / 7.0, CELL_HEIGHT);
    for weekday in 0..7_u8 {
        let top = area.min + vec2((f32::from(weekday) + 0.5) * size.x, 0.0);
        ui.painter().text(
            top,
            Align2::CENTER_TOP,
            t!(weekday_short, day = weekday + 1),
            FontId::proportional(12.0),
            palette.weak,
        );
    }
    let first = chosen.first_of_month();
    let dates = std::iter::successors(Some(first), |date| date.tomorrow().ok())
        .take_while(|date| date.month() == first.month());
    for (date, place) in dates.zip(first.weekday().to_monday_zero_offset()..) {
        let corner =
            area.min + vec2(0.0, HEADING) + vec2((place % 7).into(), (place / 7).into()) * size;
        let (rect, day) = (Rect::from_min_size(corner, size).shrink(2.0), days.of(date));
        let response = ui.interact(
            rect,
            id.with(place),
            if day == Day::ToCome { Sense::hover() } else { Sense::click() },
        );
        if response.clicked() {
            *chosen = date;
        }
        let name =
            || t!(named_value, name = text::calendar_date(date), value = days.describe(date));
        response.widget_info(|| {
            WidgetInfo::selected(Role::RadioButton, day != Day::ToCome, *chosen == date, name())
        });
        paint_day(ui, rect, date, day, response.hovered());
        if *chosen == date {
            ui.painter().rect_stroke(rect, 8, Stroke::new(2.0, palette.accent), StrokeKind::Inside);
        }
    }
}

/// A tick and a dot tell won from tried without the help of colour.
fn paint_day(ui: &Ui, rect: Rect, date: Date, day: Day, is_hovered: bool) {
    let palette = palette(ui);
    let plain = if is_hovered { palette.hovered } else { palette.raised };
    let (fill, ink) = match day {
        Day::Won => (plain.lerp_to_gamma(palette.good, 0.3), palette.text),
        Day::Tried | Day::Today => (plain, palette.text),
        Day::Missed => (plain, palette.weak),
        Day::ToCome => (palette.surface, palette.weak.gamma_multiply(0.55)),
    };
    ui.painter().rect_filled(rect, 8, fill);
    let font = if day == Day::Today { strong(14.0) } else { FontId::proportional(14.0) };
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, date.day(), font, ink);
    let mark = Rect::from_center_size(rect.right_top() + vec2(-10.0, 10.0), Vec2::splat(13.0));
    match day {
        Day::Won => Icon::Check.image(ui.ctx(), mark.width()).tint(palette.good).paint_at(ui, mark),
        Day::Tried => drop(ui.painter().circle_filled(mark.center(), 3.0, palette.chart)),
        _ => {}
    }
}

//! The daily deals of a month: their medals, the month's tally, and the way to play one.

mod days;

use egui::{Align, Button, Color32, Label, Layout, Response, RichText, Ui, UiBuilder, vec2};
use jiff::civil::Date;

use self::days::{Day, Days};
use super::{menus, wreath};
use crate::game::Medal;
use crate::rules::Variant;
use crate::stats::Month;
use crate::text::{self, t};
use crate::ui::model::{Actions, GamesAction, Model};
use crate::ui::view::icons::Icon;
use crate::ui::view::style::{palette, strong};
use crate::ui::view::widgets::{
    focus_by_default, icon, note, primary_button, small_button, spoken_as,
};

const TALLY_WIDTH: f32 = 204.0;
const FOOTER_HEIGHT: f32 = 50.0;
const GAP: f32 = 18.0;

/// `chosen` is the deal whose game and month are shown.
pub fn show(
    ui: &mut Ui,
    chosen: &mut Option<(Variant, Date)>,
    model: &Model,
    actions: &mut Actions,
) {
    let today = (model.shell.today)();
    let just_won = model.game().setup().origin.date().filter(|_| model.shows_win());
    let (variant, chosen) =
        chosen.get_or_insert((model.game().variant(), just_won.unwrap_or(today)));
    let days_of = |variant| Days { calendar: model.calendar(variant), today };
    ui.columns(Variant::ALL.len(), |columns| {
        for (ui, own) in columns.iter_mut().zip(Variant::ALL) {
            if deal_button(ui, own, own == *variant, &days_of(own), *chosen).clicked() {
                *variant = own;
            }
        }
    });
    let days = days_of(*variant);
    let (_, room) = ui.allocate_space(ui.available_size());
    let (body, foot) = room.split_top_bottom_at_y(room.bottom() - FOOTER_HEIGHT);
    let (left, right) = body.split_left_right_at_x(body.right() - TALLY_WIDTH);
    let mut part = |rect, layout| ui.new_child(UiBuilder::new().max_rect(rect).layout(layout));
    let month = &mut part(left.with_max_x(left.right() - GAP), Layout::top_down(Align::Min));
    month_row(month, chosen, days.today);
    days.show(month, chosen);
    let streak = days.calendar.streak(days.today);
    tally(&mut part(right, Layout::top_down(Align::Center)), &days.calendar.month(*chosen), streak);
    footer(
        &mut part(foot.with_min_y(foot.top() + 10.0), Layout::right_to_left(Align::Center)),
        (*variant, *chosen),
        &days,
        model,
        actions,
    );
}

/// One of a day's three deals, with its medal.
fn deal_button(
    ui: &mut Ui,
    variant: Variant,
    is_chosen: bool,
    days: &Days,
    date: Date,
) -> Response {
    let name = text::variant(variant);
    let button = match days.of(date) {
        Day::Won(medal) => Button::new((Icon::Medal(medal).image(ui.ctx(), 20.0), &name)),
        _ => Button::new(&name),
    };
    let response = ui.add_sized(vec2(ui.available_width(), 34.0), button.selected(is_chosen));
    response.accessible_name(t!(named_value, name = name, value = days.state(date)))
}

fn month_row(ui: &mut Ui, chosen: &mut Date, today: Date) {
    ui.horizontal(|ui| {
        if small_button(ui, Icon::Previous, &t!(month_previous)).clicked() {
            *chosen = chosen.first_of_month().yesterday().unwrap_or(*chosen);
        }
        let title = RichText::new(text::month(*chosen)).font(strong(15.0));
        ui.add_sized(vec2(ui.available_width() - 40.0, 32.0), Label::new(title));
        let next = ui.add_enabled_ui(chosen.last_of_month() < today, |ui| {
            small_button(ui, Icon::Next, &t!(month_next))
        });
        if next.inner.clicked() {
            *chosen = chosen.last_of_month().tomorrow().unwrap_or(*chosen);
        }
    });
}

/// The count of each medal also says what earns it.
fn tally(ui: &mut Ui, month: &Month, streak: usize) {
    const ROOM_FOR_WORDS: f32 = 160.0;
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.spacing_mut().interact_size.y = 24.0;
    wreath::show(ui, month, TALLY_WIDTH.min(ui.available_height() - ROOM_FOR_WORDS));
    let praise = if month.is_complete() { t!(month_complete) } else { String::new() };
    ui.label(RichText::new(praise).font(strong(15.0)).color(palette(ui).accent));
    for medal in Medal::BEST_FIRST {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            icon(ui, Icon::Medal(medal), 20.0, Color32::WHITE);
            let count = month.count(medal).to_string();
            let label = ui.add_sized(
                vec2(20.0, 20.0),
                Label::new(RichText::new(&count).font(strong(14.0))).extend(),
            );
            spoken_as(label, &t!(named_value, name = text::medal(medal), value = count));
            ui.add(
                Label::new(RichText::new(t!(medal_rule, medal = medal.key())).size(12.0).weak())
                    .wrap(),
            );
        });
    }
    ui.add_space(6.0);
    ui.label(RichText::new(t!(daily_streak, days = streak)).size(13.0));
}

fn footer(
    ui: &mut Ui,
    (variant, date): (Variant, Date),
    days: &Days,
    model: &Model,
    actions: &mut Actions,
) {
    let (day, win) = (days.of(date), days.calendar.wins.get(&date));
    let label = match day {
        _ if days.calendar.unfinished.contains(&date) => t!(resume),
        Day::Won(_) | Day::Tried => t!(daily_again),
        Day::Missed | Day::Today | Day::ToCome => t!(daily_play),
    };
    let play = ui.add_enabled_ui(day != Day::ToCome, |ui| primary_button(ui, &label)).inner;
    if focus_by_default(play).clicked() {
        actions.push(GamesAction::PlayDaily(variant, date));
    }
    if let Some(win) = win {
        menus::share(&ui.button(t!(share)), win, actions);
    }
    ui.with_layout(Layout::top_down(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let title = t!(named_value, name = text::calendar_date(date), value = days.describe(date));
        ui.add(Label::new(RichText::new(title).font(strong(14.0))).truncate());
        let remark = match day {
            _ if win.is_some_and(|win| model.gold_is_in_reach(win)) => t!(medal_for_gold),
            Day::Won(Medal::Bronze | Medal::Silver) => t!(medal_answer_seen),
            _ => t!(daily_week),
        };
        note(ui, remark);
    });
}

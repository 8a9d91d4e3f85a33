//! The summary of a won game.

use std::time::Duration;

use egui::{Align2, Area, Color32, Id, Margin, Rect, RichText, Ui};
use jiff::civil::Date;

use super::{menus, wreath};
use crate::game::{Medal, Record};
use crate::stats::{Calendar, Filter, Summary};
use crate::text::{self, t};
use crate::ui::model::{Actions, Command, Model};
use crate::ui::view::icons::Icon;
use crate::ui::view::style::{floating, palette, strong};
use crate::ui::view::widgets::{icon, note, primary_button, widest};

/// The padding of two buttons, and the gap between them.
const AROUND_TWO_LABELS: f32 = 56.0;
const WIDTH: f32 = 330.0;
/// What the card takes besides its picture.
const HEIGHT_OF_THE_REST: f32 = 370.0;

/// The win of a daily deal.
struct DayWon {
    date: Date,
    medal: Medal,
    calendar: Calendar,
}

pub fn show(ui: &Ui, model: &Model, table: Rect, actions: &mut Actions) {
    let game = model.game();
    let Some(record) = game.record() else { return };
    let day = record.origin.date().zip(Medal::of(record)).map(|(date, medal)| DayWon {
        date,
        medal,
        calendar: model.calendar(record.variant),
    });
    let area =
        Area::new(Id::unique("victory")).pivot(Align2::CENTER_CENTER).fixed_pos(table.center());
    area.accessible_name(t!(summary)).show(ui.ctx(), |ui| {
        floating(ui.ctx(), Margin::same(20)).show(ui, |ui| {
            let labels = [t!(try_again), t!(summary_statistics), t!(daily_calendar), t!(share)];
            ui.set_width(WIDTH.max(2.0 * widest(ui, labels, &strong(14.0)) + AROUND_TWO_LABELS));
            ui.vertical_centered(|ui| {
                ui.spacing_mut().item_spacing.y = 4.0;
                heading(ui, day.as_ref(), table.height() - HEIGHT_OF_THE_REST);
                let title = [
                    Some(text::game_title(game.setup())),
                    text::which_try(model.results.cache.try_number(record)),
                ];
                note(ui, Vec::from_iter(title.into_iter().flatten()).join(" · "));
                ui.add_space(8.0);
                let (moves, undos) = (record.moves, record.undos);
                figures(
                    ui,
                    [
                        (text::clock(Duration::from_secs(record.seconds.into())), t!(summary_time)),
                        (moves.to_string(), t!(summary_moves, moves = moves)),
                        (undos.to_string(), t!(summary_undos, undos = undos)),
                    ],
                );
                ui.add_space(6.0);
                match &day {
                    Some(day) => about_day(ui, record, day, model),
                    None => about_result(ui, record, model),
                }
            });
            ui.add_space(6.0);
            buttons(ui, record, actions);
        });
    });
}

/// The picture is at most `room` high.
fn heading(ui: &mut Ui, day: Option<&DayWon>, room: f32) {
    let title = |ui: &mut Ui, title: String| ui.label(RichText::new(title).font(strong(26.0)));
    let Some(day) = day else {
        icon(ui, Icon::Trophy, 40.0, palette(ui).accent);
        title(ui, t!(you_won));
        return;
    };
    let month = day.calendar.month(day.date);
    if month.is_complete() && room >= 110.0 {
        wreath::show(ui, &month, room.min(170.0));
    } else {
        icon(ui, Icon::Medal(day.medal), room.clamp(40.0, 64.0), Color32::WHITE);
    }
    title(ui, t!(you_won));
    ui.label(RichText::new(text::medal(day.medal)).font(strong(16.0)).color(palette(ui).accent));
}

fn about_day(ui: &mut Ui, record: &Record, day: &DayWon, model: &Model) {
    let streak = day.calendar.streak((model.shell.today)());
    let month = day.calendar.month(day.date).is_complete().then(|| t!(month_complete));
    if streak > 0 || month.is_some() {
        ui.label(text::sentences([month, (streak > 0).then(|| t!(daily_streak, days = streak))]));
    }
    let next = if day.calendar.medal(day.date) > Some(day.medal) {
        Some(t!(medal_kept))
    } else {
        model.gold_is_in_reach(record).then(|| t!(medal_for_gold))
    };
    note(ui, text::sentences([Some(help(record)), next]));
}

fn about_result(ui: &mut Ui, record: &Record, model: &Model) {
    let filter = Filter { variant: Some(record.variant), ..Filter::default() };
    let Some((_, statistics)) = model.results.cache.statistics(filter) else { return };
    ui.label(standing(record, &statistics.summary));
    let best = statistics.summary.best_time.filter(|best| best.as_secs() < record.seconds.into());
    note(
        ui,
        text::sentences([
            Some(help(record)),
            best.map(|best| t!(best_time, time = text::clock(best))),
        ]),
    );
}

fn help(record: &Record) -> String {
    if record.help.is_empty() {
        t!(win_unaided)
    } else {
        t!(win_aided, help = text::list(record.help.iter().copied().map(text::help)))
    }
}

fn buttons(ui: &mut Ui, record: &Record, actions: &mut Actions) {
    let overview = match record.origin.date() {
        Some(_) => (t!(daily_calendar), Command::Daily),
        None => (t!(summary_statistics), Command::Statistics),
    };
    let wide = |ui: &mut Ui, label| ui.vertical_centered_justified(|ui| ui.button(label)).inner;
    let [review, share] =
        ui.columns_const(|[left, right]| [wide(left, t!(review)), wide(right, t!(share))]);
    let [again, more] =
        ui.columns_const(|[left, right]| [wide(left, t!(try_again)), wide(right, overview.0)]);
    for (button, command) in
        [(review, Command::Review), (again, Command::Restart), (more, overview.1)]
    {
        if button.clicked() {
            actions.push(command);
        }
    }
    menus::share(&share, record, actions);
    if ui.vertical_centered_justified(|ui| primary_button(ui, &t!(summary_deal))).inner.clicked() {
        actions.push(Command::NewGame);
    }
}

fn figures(ui: &mut Ui, figures: [(String, String); 3]) {
    ui.columns(figures.len(), |columns| {
        for (column, (value, name)) in columns.iter_mut().zip(figures) {
            column.vertical_centered(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.label(RichText::new(value).font(strong(20.0)));
                note(ui, name);
            });
        }
    });
}

/// Where this win leaves the player.
fn standing(record: &Record, summary: &Summary) -> String {
    let (won, played) = (summary.won, summary.played());
    match summary.streak {
        _ if won == 1 => t!(standing_first, game = text::variant(record.variant)),
        _ if summary.best_time == Some(Duration::from_secs(record.seconds.into())) => {
            t!(standing_time, won = won, played = played)
        }
        _ if summary.fewest_moves == Some(record.moves) => {
            t!(standing_moves, won = won, played = played)
        }
        Some((outcome, wins @ 2..)) if outcome == record.outcome => {
            t!(standing_streak, wins = wins, won = won, played = played)
        }
        _ => t!(standing, won = won, played = played),
    }
}

//! Every finished game, the latest first. Only the rows in view are laid out.

use std::time::Duration;

use egui::{Align, Color32, FontId, Label, Layout, RichText, Ui, vec2};
use egui_extras::{Column, TableBuilder, TableRow};

use crate::game::{Help, NextGame, Record};
use crate::rules::CARD_COUNT;
use crate::text::{self, t};
use crate::ui::model::{Actions, GamesAction, ReviewAction};
use crate::ui::view::icons::Icon;
use crate::ui::view::panels::menus;
use crate::ui::view::style::palette;
use crate::ui::view::widgets::{scroll_by_keys, small_button, widest};

const ROW_HEIGHT: f32 = 42.0;
const FONT: FontId = FontId::proportional(12.5);

/// `games` are places in `records`, oldest first.
pub fn show(ui: &mut Ui, records: &[Record], games: &[usize], actions: &mut Actions) {
    ui.spacing_mut().item_spacing = vec2(10.0, 0.0);
    let headings = [
        t!(history_when),
        t!(history_game),
        t!(history_result),
        t!(history_length),
        t!(history_help),
    ];
    let fitting = |column: usize, samples: &[String]| {
        Column::exact(widest(ui, samples.iter().chain([&headings[column]]).cloned(), &FONT) + 8.0)
    };
    let latest = games.iter().rev().take(50).map(|&game| text::date(records[game].finished));
    let columns = [
        fitting(0, &latest.collect::<Vec<_>>()),
        Column::remainder().clip(true),
        fitting(2, &[t!(won), t!(lost), t!(cards_home, cards = CARD_COUNT)]),
        fitting(3, &[t!(move_count, moves = 888)]),
        // Every kind of help fits in a row. Mostly there are few, and the deal has the room.
        if games.iter().any(|&game| records[game].help.len() > 2) {
            let first = text::list([Help::Hint, Help::Coach, Help::Solution].map(text::help));
            fitting(4, &[first, text::list([Help::Solution, Help::Pasted].map(text::help))])
        } else {
            fitting(
                4,
                &[
                    text::list([text::help(Help::Solution), String::new()]),
                    text::help(Help::Pasted),
                ],
            )
        },
        Column::exact(102.0),
    ];
    let table =
        TableBuilder::new(ui).striped(true).cell_layout(Layout::left_to_right(Align::Center));
    let table = columns
        .into_iter()
        .fold(table.auto_shrink(false).min_scrolled_height(0.0), TableBuilder::column);
    let table = table.header(24.0, |mut row| {
        for heading in headings {
            row.col(|ui| drop(ui.label(RichText::new(heading).font(FONT).weak())));
        }
    });
    table.body(|mut body| {
        scroll_by_keys(body.ui_mut(), false);
        body.rows(ROW_HEIGHT, games.len(), |mut row| {
            let record = &records[games[games.len() - 1 - row.index()]];
            cells(&mut row, record, actions);
        });
    });
}

fn cells(row: &mut TableRow, record: &Record, actions: &mut Actions) {
    let deal = text::deal_title(record.origin, &record.deal);
    row.col(|ui| {
        two_lines(ui, text::date(record.finished), None, text::time_of_day(record.finished))
    });
    row.col(|ui| two_lines(ui, text::variant(record.variant), None, deal.clone()));
    row.col(|ui| {
        let (result, colour) =
            if record.is_win() { (t!(won), palette(ui).good) } else { (t!(lost), palette(ui).bad) };
        two_lines(ui, result, Some(colour), t!(cards_home, cards = record.cards_home));
    });
    let time = text::clock(Duration::from_secs(record.seconds.into()));
    row.col(|ui| two_lines(ui, t!(move_count, moves = record.moves), None, time));
    let help = text::list(record.help.iter().copied().map(text::help));
    row.col(|ui| drop(ui.add(Label::new(RichText::new(help).font(FONT).weak()).wrap())));
    row.col(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        menus::share(
            &small_button(ui, Icon::Share, &t!(history_share, deal = deal.clone())),
            record,
            actions,
        );
        if small_button(ui, Icon::Review, &t!(history_review, deal = deal.clone())).clicked() {
            actions.push(ReviewAction::OpenResult(record.clone().into()));
        }
        let again = small_button(ui, Icon::Restart, &t!(history_again, deal = deal));
        if again.gained_focus() {
            // The next row must be laid out too, or the keyboard could not go on to it.
            ui.scroll_to_rect(again.rect.expand2(vec2(0.0, ROW_HEIGHT)), None);
        }
        if again.clicked() {
            actions.push(GamesAction::AskToStart(NextGame::again(
                record.variant,
                record.deal.clone(),
                record.origin,
            )));
        }
    });
}

fn two_lines(ui: &mut Ui, first: String, colour: Option<Color32>, second: String) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.add_space(5.0);
        for (line, colour) in
            [(first, colour.unwrap_or(palette(ui).text)), (second, palette(ui).weak)]
        {
            ui.add(Label::new(RichText::new(line).font(FONT).color(colour)).truncate());
        }
    });
}

//! The summary of a won game.

use std::time::Duration;

use egui::{Align2, Area, Id, Margin, Rect, RichText, Ui};

use crate::game::{Origin, Record};
use crate::store::{Filter, Summary};
use crate::text::{self, t};
use crate::ui::model::Model;
use crate::ui::model::action::Action;
use crate::ui::model::command::Command;
use crate::ui::model::next_game::NextGame;

use crate::ui::view::icons::Icon;
use crate::ui::view::style::{floating, palette, strong};
use crate::ui::view::widgets::{icon, note, primary_button, widest};

/// The padding of two buttons, and the gap between them.
const AROUND_TWO_LABELS: f32 = 56.0;
const WIDTH: f32 = 330.0;

pub fn show(ui: &Ui, model: &Model, table: Rect, actions: &mut Vec<Action>) {
    let game = model.game();
    let statistics =
        model.results.statistics(Filter { variant: Some(game.variant()), ..Filter::default() });
    let summary = statistics.as_ref().map(|(_, statistics)| &statistics.summary);
    let area =
        Area::new(Id::unique("victory")).pivot(Align2::CENTER_CENTER).fixed_pos(table.center());
    area.accessible_name(t!(summary)).show(ui.ctx(), |ui| {
        floating(ui.ctx(), Margin::same(20)).show(ui, |ui| {
            let labels = [t!(try_again), t!(summary_statistics), t!(share), t!(summary_deal)];
            ui.set_width(WIDTH.max(2.0 * widest(ui, labels, &strong(14.0)) + AROUND_TWO_LABELS));
            ui.vertical_centered(|ui| {
                ui.spacing_mut().item_spacing.y = 4.0;
                icon(ui, Icon::Trophy, 40.0, palette(ui).accent);
                ui.label(RichText::new(t!(you_won)).font(strong(26.0)));
                note(ui, text::game_title(game.setup()));
                ui.add_space(8.0);
                let (moves, undos) = (game.move_count(), game.tally().undos);
                figures(
                    ui,
                    [
                        (text::clock(game.tally().elapsed), t!(summary_time)),
                        (moves.to_string(), t!(summary_moves, moves = moves)),
                        (undos.to_string(), t!(summary_undos, undos = undos)),
                    ],
                );
                if let Some((record, summary)) = game.tally().result.as_ref().zip(summary) {
                    ui.add_space(6.0);
                    ui.label(standing(record, summary));
                    if let Some(best) =
                        summary.best_time.filter(|best| best.as_secs() < record.seconds.into())
                    {
                        note(ui, t!(best_time, time = text::clock(best)));
                    }
                }
            });
            ui.add_space(6.0);
            let about_result = match (&game.tally().result, game.setup().origin) {
                (Some(record), Origin::Daily(_)) => {
                    (t!(share), Action::Share(record.clone().into()))
                }
                _ => (t!(summary_statistics), Command::Statistics.into()),
            };
            let again = Action::AskToStart(NextGame::again(
                game.variant(),
                game.setup().deal.clone(),
                game.setup().origin,
            ));
            let mut buttons = [
                (t!(review), Command::Review.into()),
                about_result,
                (t!(try_again), again),
                (t!(summary_deal), Command::NewGame.into()),
            ]
            .into_iter();
            while buttons.len() > 0 {
                ui.columns(2, |columns| {
                    for column in columns {
                        let Some((label, action)) = buttons.next() else { return };
                        let button = |ui: &mut Ui| {
                            if buttons.len() == 0 {
                                primary_button(ui, &label)
                            } else {
                                ui.button(&label)
                            }
                        };
                        actions.extend(
                            column
                                .vertical_centered_justified(button)
                                .inner
                                .clicked()
                                .then_some(action),
                        );
                    }
                });
            }
        });
    });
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

//! The panels that take over the window, and the short questions among them.

use egui::{
    Align, Color32, Id, Key, Layout, Margin, Modal, RichText, ScrollArea, TextEdit, Ui, Vec2, vec2,
};

use super::add_deck::AddDeck;
use super::statistics::StatisticsPanel;
use super::{about, calendar, help, learn};
use crate::game::{DealCode, Game, NextGame};
use crate::rules::Deal;
use crate::text::{self, t};
use crate::ui::model::{
    Actions, Command, Dialog, GamesAction, Model, ReplayAction, ResultsAction, ShellAction,
    TakeOver, TipsAction,
};

use crate::ui::view::style::{floating, palette};
use crate::ui::view::widgets::{
    buttons, focus_by_default, note, primary_button, reveal, tile, title_bar,
};

const QUESTION_WIDTH: f32 = 400.0;

/// What the dialogs remember from frame to frame.
#[derive(Default)]
pub struct Dialogs {
    statistics: StatisticsPanel,
    typed_deal: String,
    chosen_day: Option<(crate::rules::Variant, jiff::civil::Date)>,
    add_deck: AddDeck,
}

/// A dialog's title, and the size that it would like if it scrolls.
fn describe(dialog: &Dialog, model: &Model) -> (String, Option<Vec2>) {
    match dialog {
        Dialog::ConfirmLoss(_) => (t!(give_up_title), None),
        Dialog::ConfirmTakeOver(_) => (t!(take_over_title), None),
        Dialog::ConfirmHelp(_) => (t!(help_cost_title), None),
        Dialog::Unsaved => (t!(unsaved_title), None),
        Dialog::ChooseDeal => (t!(choose_deal_title), None),
        Dialog::AddDeck(deck) => {
            (t!(add_deck_title, name = text::left_to_right(deck.title())), Some(vec2(760.0, 580.0)))
        }
        Dialog::OtherGames => (t!(other_games_title), None),
        Dialog::Calendar => (t!(daily_title), Some(vec2(630.0, 530.0))),
        Dialog::Learn => (
            t!(learn_title, game = text::variant(model.game().variant())),
            Some(vec2(680.0, 500.0)),
        ),
        Dialog::ConfirmReset => (t!(reset_title), None),
        Dialog::Statistics => (t!(statistics), Some(vec2(880.0, 620.0))),
        Dialog::Help => (t!(help_title), Some(vec2(680.0, 760.0))),
        Dialog::About => (t!(about_title), Some(vec2(640.0, 580.0))),
    }
}

impl Dialogs {
    pub fn show(&mut self, ui: &Ui, model: &Model, actions: &mut Actions) {
        let Some(dialog) = &model.shell.panels.dialog else {
            (self.typed_deal, self.chosen_day, self.add_deck) = Default::default();
            return;
        };
        let (title, size) = describe(dialog, model);
        let (id, frame) =
            (Id::unique(std::mem::discriminant(dialog)), floating(ui.ctx(), Margin::same(18)));
        let room = ui.ctx().content_rect().size() - frame.total_margin().sum() - Vec2::splat(20.0);
        let modal =
            Modal::new(id).area(Modal::default_area(id).accessible_name(&title)).frame(frame);
        let shown = modal.backdrop_color(Color32::from_black_alpha(130)).show(ui.ctx(), |ui| {
            match size {
                Some(size) => {
                    ui.set_width(size.x.min(room.x));
                    ui.set_height(size.y.min(room.y));
                }
                None => ui.set_width(QUESTION_WIDTH),
            }
            let close = title_bar(ui, &title, |ui| {
                if matches!(dialog, Dialog::Statistics) {
                    self.statistics.tabs(ui);
                } else if matches!(dialog, Dialog::Help) {
                    ui.add_space(12.0);
                    if ui.button(t!(tips_again)).clicked() {
                        actions.push(TipsAction::ShowAgain);
                    }
                }
            });
            match dialog {
                Dialog::ConfirmLoss(next) => confirm_loss(ui, next, model, actions),
                Dialog::ConfirmTakeOver(outcome) => confirm_take_over(ui, *outcome, actions),
                Dialog::ConfirmHelp(command) => confirm_help(ui, *command, actions),
                Dialog::Unsaved => unsaved(ui, model, actions),
                Dialog::ChooseDeal => choose_deal(ui, &mut self.typed_deal, model, actions),
                Dialog::OtherGames => {
                    other_games(ui, &Vec::from_iter(model.unfinished_games()), actions)
                }
                Dialog::Calendar => calendar::show(ui, &mut self.chosen_day, model, actions),
                Dialog::Learn => learn::show(ui, model, actions),
                Dialog::AddDeck(deck) => self.add_deck.show(ui, deck, actions),
                Dialog::ConfirmReset => confirm_reset(ui, actions),
                Dialog::Statistics => self.statistics.show(ui, model, actions),
                Dialog::Help => {
                    help::show(ui, model.game().variant(), model.shell.settings.click_picks_up)
                }
                Dialog::About => about::show(ui),
            }
            if size.is_some() || matches!(dialog, Dialog::OtherGames) {
                focus_by_default(close)
            } else {
                close
            }
        });
        // The rest of a double-click on what opened it lands on the backdrop.
        let backdrop = shown.backdrop_response;
        if shown.inner.clicked() || backdrop.clicked() && !backdrop.double_clicked() {
            actions.push(ShellAction::ShowDialog(dialog.parent()));
        }
    }
}

fn confirm_loss(ui: &mut Ui, next: &NextGame, model: &Model, actions: &mut Actions) {
    let game = model.games.own();
    ui.label(if game.is_in_progress() {
        t!(give_up_warning, game = text::variant(game.variant()))
    } else {
        t!(give_up_uncounted)
    });
    note(ui, t!(give_up_note));
    buttons(ui, |ui| {
        if focus_by_default(primary_button(ui, &t!(give_up_confirm))).clicked() {
            actions.push(GamesAction::Start(next.clone()));
        }
        if ui.button(t!(keep_playing)).clicked() {
            actions.push(ShellAction::ShowDialog(None));
        }
    });
}

fn confirm_take_over(ui: &mut Ui, outcome: TakeOver, actions: &mut Actions) {
    ui.label(match outcome {
        TakeOver::Helped => t!(take_over_helped),
        TakeOver::NotAWin { leaving_loses: false } => t!(take_over_no_win),
        TakeOver::NotAWin { leaving_loses: true } => t!(take_over_loses),
    });
    note(ui, t!(take_over_note));
    buttons(ui, |ui| {
        let confirm = focus_by_default(primary_button(ui, &t!(take_over_confirm)));
        if confirm.clicked() {
            actions.push(ReplayAction::TakeOver);
        }
        if ui.button(t!(cancel)).clicked() {
            actions.push(ShellAction::ShowDialog(None));
        }
    });
}

fn confirm_help(ui: &mut Ui, command: Command, actions: &mut Actions) {
    ui.label(if command.shows_answer() { t!(help_cost_answer) } else { t!(help_cost) });
    buttons(ui, |ui| {
        if focus_by_default(primary_button(ui, &t!(help_cost_confirm))).clicked() {
            actions.push(GamesAction::AcceptHelp);
            actions.push(command);
        }
        if ui.button(t!(cancel)).clicked() {
            actions.push(ShellAction::ShowDialog(None));
        }
    });
}

fn unsaved(ui: &mut Ui, model: &Model, actions: &mut Actions) {
    ui.label(t!(unsaved_warning, folder = model.shell.store.folder().root().to_string_lossy()));
    note(ui, t!(unsaved_note));
    buttons(ui, |ui| {
        let retry = focus_by_default(primary_button(ui, &t!(unsaved_retry)));
        if retry.clicked() {
            actions.push(Command::Quit);
        }
        if ui.button(t!(copy_game)).clicked() {
            actions.push(GamesAction::CopyOwn);
        }
        if ui.button(t!(unsaved_quit)).clicked() {
            actions.push(ShellAction::QuitAnyway);
        }
    });
}

fn confirm_reset(ui: &mut Ui, actions: &mut Actions) {
    ui.label(t!(reset_warning));
    buttons(ui, |ui| {
        if primary_button(ui, &t!(reset_confirm)).clicked() {
            actions.push(ResultsAction::Reset);
        }
        if focus_by_default(ui.button(t!(cancel))).clicked() {
            actions.push(ShellAction::ShowDialog(Some(Dialog::Statistics)));
        }
    });
}

fn choose_deal(ui: &mut Ui, typed: &mut String, model: &Model, actions: &mut Actions) {
    /// Ten times what 104 cards take.
    const LONGEST: usize = 4096;
    let variant = model.game().variant();
    ui.label(t!(choose_deal_prompt, game = text::variant(variant)));
    // A field of one line would turn a pasted line end into a space, and so join two numbers.
    let field = TextEdit::multiline(typed)
        .return_key(None)
        .desired_rows(1)
        .char_limit(LONGEST)
        .hint_text(t!(choose_deal_example))
        .desired_width(f32::INFINITY)
        .margin(vec2(10.0, 8.0));
    let field = ScrollArea::vertical().max_height(140.0).show(ui, |ui| ui.add(field)).inner;
    let entered = field.has_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    focus_by_default(field.accessible_name(t!(deal)));
    let is_shared = matches!(DealCode::find_in(typed), Ok(Some(_)));
    let choice = match typed.parse::<Deal>() {
        _ if is_shared => {
            Ok(vec![ShellAction::ShowDialog(None).into(), GamesAction::Paste(typed.clone()).into()])
        }
        deal => {
            deal.map(|deal| vec![GamesAction::AskToStart(NextGame::chosen(variant, deal)).into()])
        }
    };
    match &choice {
        Err(error) if !typed.trim().is_empty() => {
            ui.label(RichText::new(text::notation_error(error)).size(12.5).color(palette(ui).bad))
        }
        _ => note(ui, t!(choose_deal_note)),
    };
    buttons(ui, |ui| {
        let play =
            ui.add_enabled_ui(choice.is_ok(), |ui| primary_button(ui, &t!(choose_deal_confirm)));
        if entered || play.inner.clicked() {
            actions.0.extend(choice.unwrap_or_default());
        }
        if ui.button(t!(cancel)).clicked() {
            actions.push(ShellAction::ShowDialog(None));
        }
    });
}

fn other_games(ui: &mut Ui, games: &[&Game], actions: &mut Actions) {
    if games.is_empty() {
        ui.label(t!(other_games_none));
    }
    ScrollArea::vertical().max_height(320.0).min_scrolled_height(320.0).show(ui, |ui| {
        for game in games {
            let title = text::game_title(game.setup());
            let progress = t!(
                other_game_progress,
                moves = game.move_count(),
                home = game.position().cards_home(),
                time = text::clock(game.tally().elapsed),
            );
            tile(ui).show(ui, |ui| {
                ui.allocate_ui_with_layout(
                    vec2(ui.available_width(), 36.0),
                    Layout::right_to_left(Align::Center),
                    |ui| {
                        let resume = reveal(
                            primary_button(ui, &t!(resume))
                                .accessible_name(t!(resume_game, game = &title)),
                        );
                        if focus_by_default(resume).clicked() {
                            actions.push(GamesAction::Resume(game.id()));
                        }
                        ui.with_layout(Layout::top_down(Align::Min), |ui| {
                            ui.spacing_mut().item_spacing.y = 2.0;
                            ui.add(egui::Label::new(title).wrap());
                            note(ui, progress);
                        });
                    },
                );
            });
        }
    });
}

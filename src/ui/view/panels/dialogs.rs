//! The panels that take over the window, and the short questions among them.

use egui::{
    Align, Color32, Id, Key, Layout, Margin, Modal, RichText, ScrollArea, TextEdit, Ui, Vec2, vec2,
};

use super::statistics::StatisticsPanel;
use super::{about, help};
use crate::game::Game;
use crate::rules::Deal;
use crate::text::{self, t};
use crate::ui::model::action::{Action, NextGame};
use crate::ui::model::command::Command;
use crate::ui::model::state::State;
use crate::ui::services::results_cache::ResultsCache;
use crate::ui::view::style::{floating, palette};
use crate::ui::view::widgets::{focus_by_default, note, primary_button, reveal, tile, title_bar};

const QUESTION_WIDTH: f32 = 400.0;

pub enum Dialog {
    ConfirmLoss(NextGame),
    /// With what has been typed.
    ChooseDeal(String),
    OtherGames(Vec<Game>),
    Statistics,
    ConfirmReset,
    Help,
    About,
}

impl Dialog {
    /// What closing it goes back to.
    pub fn parent(&self) -> Option<Self> {
        matches!(self, Self::ConfirmReset).then_some(Self::Statistics)
    }

    /// The command whose shortcut closes it again.
    pub fn command(&self) -> Option<Command> {
        match self {
            Self::OtherGames(_) => Some(Command::OtherGames),
            Self::Statistics => Some(Command::Statistics),
            Self::Help => Some(Command::Help),
            _ => None,
        }
    }

    /// Its title, and the size that it would like if it scrolls.
    fn describe(&self) -> (String, Option<Vec2>) {
        match self {
            Self::ConfirmLoss(_) => (t!(give_up_title), None),
            Self::ChooseDeal(_) => (t!(choose_deal_title), None),
            Self::OtherGames(_) => (t!(other_games_title), None),
            Self::ConfirmReset => (t!(reset_title), None),
            Self::Statistics => (t!(statistics), Some(vec2(880.0, 580.0))),
            Self::Help => (t!(help_title), Some(vec2(680.0, 760.0))),
            Self::About => (t!(about_title), Some(vec2(640.0, 580.0))),
        }
    }

    pub fn show(
        &mut self,
        ui: &Ui,
        state: &State,
        statistics: &mut StatisticsPanel,
        results_cache: &mut ResultsCache,
        actions: &mut Vec<Action>,
    ) {
        let (title, size) = self.describe();
        let (id, frame) =
            (Id::unique(std::mem::discriminant(self)), floating(ui.ctx(), Margin::same(18)));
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
                if matches!(self, Self::Statistics) {
                    statistics.tabs(ui);
                }
            });
            match self {
                Self::ConfirmLoss(next) => confirm_loss(ui, next, state, actions),
                Self::ChooseDeal(text) => choose_deal(ui, text, state, actions),
                Self::OtherGames(games) => other_games(ui, games, actions),
                Self::ConfirmReset => confirm_reset(ui, actions),
                Self::Statistics => statistics.show(ui, results_cache, actions),
                Self::Help => help::show(ui, state.game().variant()),
                Self::About => about::show(ui),
            }
            if size.is_some() || matches!(self, Self::OtherGames(_)) {
                focus_by_default(close)
            } else {
                close
            }
        });
        if shown.inner.clicked() || shown.backdrop_response.clicked() {
            actions.push(Action::ShowDialog(self.parent()));
        }
    }
}

fn buttons(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    ui.add_space(8.0);
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 32.0),
        Layout::right_to_left(Align::Center),
        content,
    );
}

fn confirm_loss(ui: &mut Ui, next: &NextGame, state: &State, actions: &mut Vec<Action>) {
    ui.label(t!(give_up_warning, game = text::variant(next.variant(state.game()))));
    note(ui, t!(give_up_note));
    buttons(ui, |ui| {
        actions.extend(
            focus_by_default(primary_button(ui, &t!(give_up_confirm)))
                .clicked()
                .then(|| Action::Start(next.clone())),
        );
        actions.extend(ui.button(t!(keep_playing)).clicked().then_some(Action::ShowDialog(None)));
    });
}

fn confirm_reset(ui: &mut Ui, actions: &mut Vec<Action>) {
    ui.label(t!(reset_warning));
    buttons(ui, |ui| {
        actions.extend(
            primary_button(ui, &t!(reset_confirm)).clicked().then_some(Action::ResetResults),
        );
        actions.extend(
            focus_by_default(ui.button(t!(cancel)))
                .clicked()
                .then_some(Action::ShowDialog(Some(Dialog::Statistics))),
        );
    });
}

fn choose_deal(ui: &mut Ui, typed: &mut String, state: &State, actions: &mut Vec<Action>) {
    /// Ten times what 104 cards take.
    const LONGEST: usize = 4096;
    let variant = state.game().variant();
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
    let deal = typed.parse::<Deal>();
    match &deal {
        Err(error) if !typed.trim().is_empty() => {
            ui.label(RichText::new(error.to_string()).size(12.5).color(palette(ui).bad))
        }
        _ => note(ui, t!(choose_deal_note)),
    };
    buttons(ui, |ui| {
        let play =
            ui.add_enabled_ui(deal.is_ok(), |ui| primary_button(ui, &t!(choose_deal_confirm)));
        if let (true, Ok(deal)) = (entered || play.inner.clicked(), deal) {
            actions.push(Action::AskToStart(NextGame::chosen(variant, deal)));
        }
        actions.extend(ui.button(t!(cancel)).clicked().then_some(Action::ShowDialog(None)));
    });
}

fn other_games(ui: &mut Ui, games: &[Game], actions: &mut Vec<Action>) {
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
                        actions.extend(
                            focus_by_default(resume)
                                .clicked()
                                .then_some(Action::ResumeGame(game.id())),
                        );
                        ui.with_layout(Layout::top_down(Align::Min), |ui| {
                            ui.spacing_mut().item_spacing.y = 2.0;
                            ui.add(egui::Label::new(title).truncate());
                            note(ui, progress);
                        });
                    },
                );
            });
        }
    });
}

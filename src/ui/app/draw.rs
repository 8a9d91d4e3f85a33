//! Puts the toolbar, the table and the panels on the screen, and performs what they ask for.

use egui::{Frame, Ui};

use super::App;
use crate::rules::{Move, Status};
use crate::ui::model::analysis::Answer;
use crate::ui::view::panels;
use crate::ui::view::style;
use crate::ui::view::table::{self, Pointing, Scene, Table};

impl App {
    fn moves_to_point_out(&self) -> Vec<(Move, Pointing)> {
        match &self.state.analysis.answer {
            Some(Answer::Hint(Some(advice))) => vec![(advice.mv, Pointing::Hint)],
            Some(Answer::Review(review)) => {
                let mistake =
                    review.mistake_here().map(|mistake| (mistake.played, Pointing::Mistake));
                mistake
                    .into_iter()
                    .chain(review.next_move().map(|mv| (mv, Pointing::Wins)))
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn draw(&mut self, ui: &mut Ui) {
        let (layout, moves, state) = (self.layout(), self.moves_to_point_out(), &self.state);
        let is_won = state.game().status() == Status::Won && state.session.awaited().is_none();
        let celebrates = is_won && state.game().is_players_win();
        let scene = Scene {
            position: state.position(),
            layout: &layout,
            surface: layout.geometry.area,
            settings: &state.settings,
            textures: &self.textures,
            moves,
            celebrates,
        };
        let mut actions = Vec::new();
        panels::show_toolbar(ui, state, &mut actions);
        egui::CentralPanel::default().frame(Frame::NONE).show(ui, |ui| {
            actions.extend(self.table.show(ui, &scene).filter(|_| state.takes_moves()));
            table::announce(ui, &self.notices.announcement);
        });
        panels::show_banners(ui, state, &layout, &mut self.notices, &mut actions);
        if self.table.is_celebrating() && self.panels.dialog.is_none() {
            panels::show_victory(
                ui,
                state,
                &mut self.results_cache,
                layout.geometry.area,
                &mut actions,
            );
        }
        self.panels.show(ui, state, &mut self.results_cache, layout.geometry.area, &mut actions);
        if self.uses_keyboard {
            style::show_focus(ui, Table::id());
        }
        for action in actions {
            self.perform(ui.ctx(), action);
            ui.ctx().request_repaint();
        }
    }
}

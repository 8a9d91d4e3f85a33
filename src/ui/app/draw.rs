//! Puts the toolbar, the panels and the table on the screen.

use egui::{Frame, Ui};

use super::{App, under_toolbar};
use crate::rules::Move;
use crate::theme::PixelSize;
use crate::ui::model::Model;
use crate::ui::model::action::Action;
use crate::ui::model::lesson::Stage;
use crate::ui::model::mode::Mode;
use crate::ui::model::replay::Subject;
use crate::ui::services::textures::within_limit;
use crate::ui::view::panels::{notes, pause, toolbar, victory};
use crate::ui::view::style;
use crate::ui::view::table::{self, Pointing, Scene, Table};

fn moves_to_point_out(model: &Model) -> Vec<(Move, Pointing)> {
    if model.shell.is_dealing() {
        return Vec::new();
    }
    let Some(replay) = model.replay() else {
        return Vec::from_iter(model.analysis.hinted_move().map(|mv| (mv, Pointing::Hint)));
    };
    let Some(lesson) = &replay.lesson else {
        let pointing =
            if let Subject::Win = replay.subject { Pointing::Wins } else { Pointing::Hint };
        return Vec::from_iter(replay.next_move().map(|next| (next, pointing)));
    };
    match lesson.stage {
        Stage::Asking(Some((tried, _))) => vec![(tried, Pointing::Mistake)],
        Stage::Asking(None) => vec![(lesson.played, Pointing::Mistake)],
        Stage::Judging(..) | Stage::Solved(_) => Vec::new(),
        Stage::Shown => {
            vec![(lesson.played, Pointing::Mistake), (lesson.mark.better(), Pointing::Better)]
        }
        Stage::Watching(shown, _) => {
            Vec::from_iter(lesson.line().get(shown).map(|&mv| (mv, Pointing::Wins)))
        }
    }
}

impl App {
    /// Returns what the player chose. The panels come first, as the cards get what they leave.
    pub(super) fn draw(&mut self, ui: &mut Ui) -> Vec<Action> {
        let (surface, scale, mut actions) =
            (under_toolbar(ui.max_rect()), ui.pixels_per_point(), Vec::new());
        toolbar::show(ui, &self.model, &mut actions);
        let beside_drawer = match (&mut self.drawer, self.model.shell.panels.drawer) {
            (Some(drawer), Some(tab)) => drawer.show(ui, tab, &self.model, surface, &mut actions),
            _ => surface,
        };
        let room = match self.model.replay() {
            Some(replay) if !self.model.shell.is_dealing() => {
                notes::replay::show(ui, replay, beside_drawer, &mut actions)
            }
            _ => beside_drawer,
        };
        self.room = (room, scale);
        let (layout, model) = (self.layout(), &self.model);
        let notes = notes::show(ui, model, layout.note_room(), &mut actions);
        self.textures
            .order_deck(&model.shell.settings, within_limit(ui, layout.geometry.card_room));
        if self.cards_are_up {
            let size = PixelSize::new(surface.width() * scale, surface.height() * scale);
            self.textures.order_background(&model.shell.settings, within_limit(ui, size));
        }
        let scene = Scene {
            position: model.position(),
            layout: &layout,
            surface,
            notes,
            settings: &model.shell.settings,
            textures: &self.textures,
            moves: moves_to_point_out(model),
            tip: notes::tip_in_view(ui, model),
            celebrates: model.shows_win(),
        };
        egui::CentralPanel::default().frame(Frame::NONE).show(ui, |ui| {
            let activated = self.table.show(ui, &scene);
            if model.takes_moves() || model.is_asking() {
                actions.extend(activated);
            }
            table::announce(ui, self.speech.text());
        });
        if matches!(model.mode, Mode::Paused) {
            pause::show(ui, surface);
        }
        if self.table.is_celebrating() && model.shell.panels.dialog.is_none() {
            victory::show(ui, model, layout.geometry.area, &mut actions);
        }
        self.dialogs.show(ui, model, &mut actions);
        if self.uses_keyboard {
            style::show_focus(ui, Table::id());
        }
        actions
    }
}

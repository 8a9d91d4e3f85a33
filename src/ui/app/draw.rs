//! Puts the toolbar, the panels and the table on the screen.

use egui::{Frame, Ui};

use super::{App, under_toolbar};
use crate::rules::Move;
use crate::theme::PixelSize;
use crate::ui::model::{
    Action, Actions, AnalysisAction, Exercise, Layer, Line, Model, State, Subject,
};
use crate::ui::services::textures::within_limit;
use crate::ui::view::panels::{notes, pause, toolbar, victory};
use crate::ui::view::style;
use crate::ui::view::table::{Pointing, Scene, Table};

fn moves_to_point_out(model: &Model) -> Vec<(Move, Pointing)> {
    if model.shell.is_dealing() {
        return Vec::new();
    }
    let Some(layer) = model.layers.watched() else {
        let instead = model.analysis.comparison.map(|other| (other.mv, Pointing::Instead));
        return instead
            .into_iter()
            .chain(model.analysis.hinted_move().map(|mv| (mv, Pointing::Hint)))
            .collect();
    };
    if let Some(Exercise { state: State::Watching(shown, _), goal, .. }) = layer.exercise() {
        return Vec::from_iter(goal.line().get(*shown).map(|&mv| (mv, Pointing::Wins)));
    }
    let Some((exercise, lesson)) =
        layer.exercise().and_then(|own| Some((own, own.goal.lesson_at(&own.start)?)))
    else {
        let is_win =
            matches!(layer, Layer::Replay(replay) if matches!(replay.subject, Subject::Win));
        let pointing = if is_win { Pointing::Wins } else { Pointing::Hint };
        return Vec::from_iter(layer.line().and_then(Line::next_move).map(|next| (next, pointing)));
    };
    match exercise.state {
        State::Open if exercise.moves().is_empty() => vec![(lesson.played, Pointing::Mistake)],
        State::Open
        | State::Judging(_)
        | State::Failed(_)
        | State::Solved
        | State::Watching(..) => Vec::new(),
        State::Shown => {
            vec![(lesson.played, Pointing::Mistake), (lesson.mark.better(), Pointing::Better)]
        }
    }
}

impl App {
    /// Returns what the player chose. The panels come first, as the cards get what they leave.
    pub(super) fn draw(&mut self, ui: &mut Ui) -> Vec<Action> {
        let (surface, scale, mut actions) =
            (under_toolbar(ui.max_rect()), ui.pixels_per_point(), Actions::default());
        toolbar::show(ui, &self.model, &mut actions);
        let beside_drawer = match (&mut self.drawer, self.model.shell.panels.drawer) {
            (Some(drawer), Some(tab)) => drawer.show(ui, tab, &self.model, surface, &mut actions),
            _ => surface,
        };
        let room = match self.model.layers.watched() {
            Some(layer) if !self.model.shell.is_dealing() => {
                notes::replay::show(ui, layer, beside_drawer, &mut actions)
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
            named: notes::named_cards(model),
            tip: notes::tip_in_view(ui, model),
            daily: model.medal_in_reach(),
            celebrates: model.shows_win(),
        };
        egui::CentralPanel::default().frame(Frame::NONE).show(ui, |ui| {
            let activated = self.table.show(ui, &scene);
            if model.takes_moves() {
                actions.0.extend(activated);
            }
        });
        // Only a change counts, so that a pointer at rest on some card leaves a new hint alone.
        let hover = ui.ctx().pointer_hover_pos().filter(|_| model.shell.panels.dialog.is_none());
        let weighed = self.table.weighed_move(model.position(), &layout, hover);
        if std::mem::replace(&mut self.weighed, weighed) != weighed
            && model.analysis.hinted_move().is_some()
        {
            actions.push(AnalysisAction::Compare(weighed));
        }
        if model.layers.is_paused() {
            pause::show(ui, surface);
        }
        if self.table.is_celebrating() && model.shell.panels.dialog.is_none() {
            victory::show(ui, model, layout.geometry.area, &mut actions);
        }
        self.dialogs.show(ui, model, &mut actions);
        if self.uses_keyboard {
            style::show_focus(ui, Table::id());
        }
        actions.0
    }
}

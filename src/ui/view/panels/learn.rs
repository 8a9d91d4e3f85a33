//! Learn: puzzles, lessons, and the player's own mistakes.

use egui::accesskit::Role;
use egui::{Align, Button, Layout, RichText, Sense, Shape, Ui, WidgetInfo, emath, vec2};
use strum::VariantArray;

use crate::ai::explain::Habit;
use crate::ai::puzzles::{Idea, Rating};
use crate::store::Mistake;
use crate::text::{self, t};
use crate::ui::model::{Actions, LearnAction, Learning, MistakesAction, Model};
use crate::ui::view::style::{palette, strong};
use crate::ui::view::widgets::{
    focus_by_default, note, primary_button, reveal, scrolling, section, tile,
};

/// Going through a game takes about a second.
const LATEST_GAMES: usize = 20;
const ATTEMPTS_CHARTED: usize = 100;

pub fn show(ui: &mut Ui, model: &Model, actions: &mut Actions) {
    scrolling(ui, "learn", false, |ui| {
        section(ui, &t!(learn_puzzles));
        tile(ui).show(ui, |ui| puzzles(ui, &model.learning, actions));
        section(ui, &t!(learn_lessons));
        lessons(ui, &model.learning, actions);
        section(ui, &t!(learn_mistakes));
        tile(ui).show(ui, |ui| mistakes(ui, model, actions));
    });
}

/// Words at the left of a button. Returns whether that was clicked.
fn beside_button(
    ui: &mut Ui,
    button: impl FnOnce(&mut Ui) -> bool,
    headline: String,
    detail: String,
) -> bool {
    let row = vec2(ui.available_width(), 36.0);
    let shown = ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
        let is_clicked = button(ui);
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.label(RichText::new(headline).font(strong(15.0)));
            note(ui, detail);
        });
        is_clicked
    });
    shown.inner
}

fn puzzles(ui: &mut Ui, learning: &Learning, actions: &mut Actions) {
    let history = &learning.skill.history;
    let headline = history.last().map_or_else(
        || t!(learn_puzzles_first),
        |rating| t!(learn_rating, rating = rating.0.to_string()),
    );
    let detail = match learning.skill.weakest() {
        Some(idea) => t!(learn_weakest, idea = text::idea_name(idea)),
        None => t!(learn_puzzles_note),
    };
    let start = |ui: &mut Ui| {
        let button = ui
            .add_enabled_ui(learning.has_puzzle(), |ui| primary_button(ui, &t!(learn_solve)))
            .inner;
        reveal(if learning.has_puzzle() { focus_by_default(button) } else { button }).clicked()
    };
    if beside_button(ui, start, headline, detail) {
        actions.push(LearnAction::Puzzle);
    }
    if history.len() > 1 {
        chart(ui, &history[history.len().saturating_sub(ATTEMPTS_CHARTED)..]);
    }
}

fn chart(ui: &mut Ui, ratings: &[Rating]) {
    let (Some(least), Some(most)) = (ratings.iter().min(), ratings.iter().max()) else { return };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 56.0), Sense::hover());
    let (palette, track) = (palette(ui), rect.with_min_x(rect.left() + 40.0).shrink(6.0));
    let height = |rating: &Rating| {
        emath::remap(
            f32::from(rating.0),
            f32::from(least.0)..=f32::from(most.0 + 1),
            track.bottom()..=track.top(),
        )
    };
    for rating in [least, most] {
        let font = egui::FontId::proportional(11.5);
        ui.painter().hline(track.x_range(), height(rating), (1.0, palette.border));
        ui.painter().text(
            egui::pos2(rect.left(), height(rating)),
            egui::Align2::LEFT_CENTER,
            rating.0,
            font,
            palette.weak,
        );
    }
    let step = track.width() / (ratings.len() - 1) as f32;
    let points = ratings
        .iter()
        .zip(0_u8..)
        .map(|(rating, place)| egui::pos2(track.left() + step * f32::from(place), height(rating)));
    ui.painter().add(Shape::line(points.collect(), (2.0, palette.good)));
    let spoken = t!(learn_chart, least = least.0.to_string(), most = most.0.to_string());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &spoken));
}

fn lessons(ui: &mut Ui, learning: &Learning, actions: &mut Actions) {
    let steps = Idea::VARIANTS.iter().map(|&idea| (idea, learning.steps_solved(idea)));
    let lessons: Vec<_> = steps.filter(|(_, steps)| !steps.is_empty()).collect();
    for row in lessons.chunks(2) {
        ui.columns(2, |columns| {
            for (ui, (idea, steps)) in columns.iter_mut().zip(row) {
                let (name, solved) =
                    (text::idea_name(*idea), steps.iter().filter(|&&solved| solved).count());
                let progress = t!(learn_steps, solved = solved, steps = steps.len());
                let colour =
                    if solved == steps.len() { palette(ui).good } else { palette(ui).weak };
                let button = Button::new(&name)
                    .right_text(RichText::new(&progress).color(colour))
                    .min_size(vec2(ui.available_width(), 34.0));
                if reveal(ui.add(button).accessible_name(t!(
                    named_value,
                    name = name,
                    value = progress
                )))
                .clicked()
                {
                    actions.push(LearnAction::Lesson(*idea));
                }
            }
        });
    }
}

fn mistakes(ui: &mut Ui, model: &Model, actions: &mut Actions) {
    let (records, counts) = (model.results.cache.records(), &model.mistakes);
    let latest = &records[records.len().saturating_sub(LATEST_GAMES)..];
    let uncounted = latest.iter().rfind(|record| !counts.has_looked_at(record.id));
    if let Some(record) = uncounted.filter(|_| !counts.is_busy()) {
        actions.push(MistakesAction::Count(record.clone().into()));
    }
    let Some(habit) =
        costliest_habit(latest.iter().filter_map(|record| counts.of(record.id)).flatten())
    else {
        ui.set_width(ui.available_width());
        note(ui, if uncounted.is_some() { t!(mistakes_counting) } else { t!(learn_no_mistakes) });
        return;
    };
    let (habit, start): (&str, _) =
        (habit.into(), |ui: &mut Ui| reveal(ui.button(t!(drill_start))).clicked());
    if beside_button(ui, start, t!(habit_name, habit = habit), t!(habit_advice, habit = habit)) {
        actions.push(MistakesAction::Drill(latest.to_vec()));
    }
}

fn costliest_habit<'a>(mistakes: impl Iterator<Item = &'a Mistake> + Clone) -> Option<Habit> {
    let cost = |habit: Habit| -> u32 {
        let own = mistakes.clone().filter(|mistake| mistake.habit == habit);
        own.map(|mistake| u32::from(mistake.weight())).sum()
    };
    Habit::VARIANTS
        .iter()
        .copied()
        .max_by_key(|&habit| cost(habit))
        .filter(|&habit| cost(habit) > 0)
}

//! What is said in a puzzle or a lesson.

use super::controls::Control;
use super::note::Note;
use super::review::failed;
use crate::ai::puzzles::Idea;
use crate::text::{self, Said, t};
use crate::ui::model::{Exercise, ExerciseAction, LearnAction, Round, State};
use crate::ui::services::starter_puzzles;
use crate::ui::view::icons::Icon;

pub fn caption(Round { puzzle, exercise, step, .. }: &Round) -> Note {
    let (position, aim) = (exercise.game.position(), text::aim(&exercise.start, puzzle.aim));
    let solution = Control::Plain(t!(puzzle_solution), ExerciseAction::WatchLine.into());
    let theme = lesson_step(puzzle.idea, *step)
        .unwrap_or_else(|| t!(puzzle_theme, idea = text::idea_name(puzzle.idea)));
    match (&exercise.state, exercise.pointed_at) {
        (State::Open | State::Judging(_), None) => Note::new(Icon::Learn, aim.words)
            .detail(Said { words: text::rule(puzzle.variant), cards: aim.cards })
            .controls([Control::Plain(t!(puzzle_nudge), ExerciseAction::Nudge.into())]),
        (State::Open | State::Judging(_), Some(held)) => Note::new(Icon::Hint, aim.words)
            .detail(Said {
                words: t!(puzzle_look, card = text::card(held.card)),
                cards: vec![held],
            })
            .controls([solution]),
        (State::Failed(failure), _) => failed(position, *failure).controls([solution]),
        (State::Solved, _) => Note::new(Icon::Check, t!(puzzle_solved)).detail(theme),
        (State::Watching(shown, _), _) if let Some(&mv) = puzzle.solution.get(*shown) => {
            Note::new(Icon::Play, text::proposal(position, mv)).detail(aim)
        }
        (State::Watching(..) | State::Shown, _) => {
            Note::new(Icon::Learn, aim.words).detail(theme).controls([solution])
        }
    }
}

/// Beside the cards: a lesson's idea, or the puzzle's rating and theme once they can spoil nothing.
pub fn about(Round { puzzle, exercise, step, .. }: &Round) -> Option<Note> {
    let rating = || t!(puzzle_rating, rating = puzzle.rating.0.to_string());
    let headline =
        lesson_step(puzzle.idea, *step).or_else(|| exercise.is_answered().then(rating))?;
    Some(Note::new(Icon::Learn, headline).detail(text::lesson(puzzle.idea, puzzle.variant)))
}

/// Such as "Shift a run: 2 of 3", if it is a lesson.
fn lesson_step(idea: Idea, step: Option<(usize, usize)>) -> Option<String> {
    let (step, steps) = step?;
    Some(t!(lesson_step, idea = text::idea_name(idea), step = step + 1, steps = steps))
}

/// Once a mistake has been explained, the lesson that is about it.
pub fn lesson_for(exercise: &Exercise) -> Option<Note> {
    let lesson = exercise.goal.lesson_at(&exercise.start).filter(|_| exercise.is_answered())?;
    let idea = Idea::against(lesson.mark.cost(&lesson.position, lesson.played));
    let link = Control::Plain(t!(lesson_open), LearnAction::Lesson(idea).into());
    starter_puzzles::has_lesson(exercise.game.variant(), idea)
        .then(|| Note::new(Icon::Learn, text::idea_name(idea)).controls([link]))
}

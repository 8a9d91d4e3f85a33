//! What a screen reader is told, from the model's events.

use crate::text::{self, t};
use crate::ui::model::{Event, Model};
use crate::ui::view::panels::notes::{advice, puzzle, replay, tips, unseen};

#[derive(Default)]
pub struct Speech {
    pub text: String,
    /// It answers the player's latest key or click, and says more than the focus does.
    pub is_news: bool,
}

impl Speech {
    pub fn follow(&mut self, events: &[Event], model: &Model) {
        let sentences: Vec<String> =
            events.iter().flat_map(|event| sentences(event, model)).collect();
        let text = sentences.join("\n").trim().to_owned();
        if !text.is_empty() {
            // A live region is read out only when its text changes.
            self.text = if text == self.text { text + " " } else { text };
            self.is_news = true;
        }
    }
}

fn sentences(event: &Event, model: &Model) -> Vec<String> {
    let position = model.position();
    let place =
        || t!(said_position, moves = model.game().move_count(), home = position.cards_home());
    let what_happened = match event {
        Event::GameShown if model.game().move_count() == 0 => {
            vec![text::game_title(model.game().setup())]
        }
        Event::GameShown => vec![text::game_title(model.game().setup()), place()],
        Event::Moved(before, moves) => text::report(before, moves),
        Event::Redone(before, moves) => {
            [vec![t!(said_redone)], text::report(before, moves)].concat()
        }
        Event::Undone(Some(mv)) => vec![t!(said_undone, mv = text::proposal(position, *mv))],
        Event::Undone(None) => vec![t!(said_restart_undone), place()],
        Event::Jumped => vec![place()],
        Event::WaitChanged if model.shell.is_dealing() => return vec![t!(finding_deal)],
        Event::Answered | Event::ReplayChanged => Vec::new(),
        Event::Paused => return vec![t!(paused)],
        Event::Unpaused => return vec![t!(said_unpaused)],
        Event::UnseenToggled if model.shell.panels.shows_unseen => {
            return vec![unseen::total(position)];
        }
        Event::UnseenToggled => return vec![t!(said_unseen_closed)],
        Event::TipShown => {
            return tips::note(model)
                .into_iter()
                .flat_map(|note| [note.headline, note.detail])
                .collect();
        }
        Event::Said(text) => return vec![text.clone()],
        Event::Refused
        | Event::WaitChanged
        | Event::DrawerOpened
        | Event::ThemesChanged
        | Event::Window(_) => {
            return Vec::new();
        }
    };
    let round = model.layers.round().filter(|round| round.exercise.is_undecided());
    // A puzzle's goal is said when it is set, and not again after each move.
    if round.is_some() && !matches!(event, Event::ReplayChanged) {
        return what_happened;
    }
    let lesson = round.filter(|round| round.exercise.pointed_at.is_none()).and_then(puzzle::about);
    // However the table came to a position, whatever is shown about it is said too.
    let note =
        model.layers.watched().and_then(replay::caption).or_else(|| advice::about_game(model));
    let shown = lesson.into_iter().chain(note).flat_map(|note| [note.headline, note.detail]);
    what_happened.into_iter().chain(shown).chain(model.shows_win().then(|| t!(you_won))).collect()
}

//! What the note says when there is no news of the game: a tip, or the offer of another level.

use super::controls::Control;
use super::note::Note;
use crate::game::{DealKind, NextGame, Standing};
use crate::store::Tip;
use crate::text::{self, t};
use crate::ui::model::{GamesAction, Model, TipsAction};
use crate::ui::view::icons::Icon;

pub fn note(model: &Model) -> Option<Note> {
    if !model.is_in_play() {
        return None;
    }
    let Some(tip) = model.tips.shown() else { return suggestion(model) };
    let game = model.game().variant().key();
    let (headline, detail) = match tip {
        Tip::Building => (text::rule(model.game().variant()), t!(tip_building)),
        Tip::Stock => (t!(tip_stock), t!(tip_stock_note)),
        Tip::EmptyColumn => (t!(tip_gap), t!(tip_gap_note, game = game)),
        Tip::Waste => (t!(tip_waste), t!(tip_waste_note)),
        Tip::HintAndUndo => (t!(tip_help), t!(tip_help_note)),
    };
    let skip = Control::Plain(t!(tips_skip), TipsAction::Skip.into());
    Some(
        Note::new(Icon::Coach, headline)
            .detail(detail)
            .controls([skip])
            .closed_by(TipsAction::Close.into()),
    )
}

fn suggestion(model: &Model) -> Option<Note> {
    let level = model.tips.suggested_level.map(DealKind::from).filter(|&level| {
        level != model.shell.settings.new_deals && *model.game().standing() == Standing::Untouched
    })?;
    let last_was_won = model.results.cache.records().last()?.is_win();
    let headline = if last_was_won { t!(suggest_up) } else { t!(suggest_down) };
    let accept = Control::Plain(
        t!(new_game_of_kind, kind = level.key()),
        GamesAction::AskToStart(NextGame::Dealt(level)).into(),
    );
    Some(
        Note::new(Icon::Info, headline)
            .detail(text::deal_promise(level))
            .controls([accept])
            .closed_by(TipsAction::DismissSuggestion.into()),
    )
}

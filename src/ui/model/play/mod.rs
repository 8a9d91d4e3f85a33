//! Moves, undo and redo in a game, be it the player's own or an exercise's.

mod refusal;

pub use self::refusal::Refusal;
use super::shell::{Event, Shell};
use crate::game::{Author, Game, UndoStep};
use crate::rules::Move;
use crate::text::t;

#[cfg_attr(test, derive(strum::EnumCount))]
pub enum PlayAction {
    Move(Move),
    SendSafeCards,
    Finish,
    Undo,
    Redo,
    Restart,
    BackToDraw,
    /// Undoes all but so many moves.
    BackTo(usize),
    /// The computer's moves, each of which can be undone by itself.
    TakeOver(Vec<Move>),
}

pub(super) fn update(action: PlayAction, game: &mut Game, shell: &mut Shell) {
    match action {
        PlayAction::Move(mv) => {
            let mut moves = vec![mv];
            if let (true, Ok(next)) = (shell.settings.auto_foundations, game.position().after(mv)) {
                moves.extend(next.safe_moves());
            }
            step(moves, game, shell);
        }
        PlayAction::SendSafeCards => match game.position().safe_moves() {
            moves if moves.is_empty() => Refusal::NothingSafe.tell(shell),
            moves => step(moves, game, shell),
        },
        PlayAction::Finish => {
            step(game.finishing_moves().unwrap_or_default().to_vec(), game, shell)
        }
        PlayAction::Undo => {
            let undone = last_step(game).and_then(|moves| moves.first().copied());
            game.undo();
            play_on(Event::Undone(undone), shell);
        }
        PlayAction::Redo => {
            let before = Box::new(game.position().clone());
            game.redo();
            let redone = last_step(game).map(|moves| Event::Redone(before, moves.to_vec()));
            play_on(redone.unwrap_or(Event::Jumped), shell);
        }
        PlayAction::Restart => {
            game.restart();
            play_on(Event::Jumped, shell);
            shell.remark(t!(restarted));
        }
        PlayAction::BackToDraw => {
            if let Some(length) = game.history().line().iter().rposition(|&mv| mv == Move::Draw) {
                update(PlayAction::BackTo(length), game, shell);
            }
        }
        PlayAction::TakeOver(moves) => {
            let taken = moves.into_iter().try_for_each(|mv| game.play(Author::Computer, vec![mv]));
            debug_assert!(taken.is_ok(), "a replay holds legal moves");
            shell.turn_to(Event::Jumped);
        }
        PlayAction::BackTo(length) => {
            game.go_back_to(length);
            play_on(Event::Jumped, shell);
        }
    }
}

/// Plays moves as one step.
pub(super) fn step(moves: Vec<Move>, game: &mut Game, shell: &mut Shell) {
    let before = Box::new(game.position().clone());
    match game.play(Author::Player, moves.clone()) {
        Ok(()) => play_on(Event::Moved(before, moves), shell),
        Err(illegal) => Refusal::Illegal(illegal.cause).tell(shell),
    }
}

fn last_step(game: &Game) -> Option<&[Move]> {
    match game.history().steps_in_effect().last()? {
        UndoStep::Moves(_, moves) => Some(moves),
        UndoStep::Restart => None,
    }
}

/// The clock is stopped while the side panel is open, so playing on closes it.
fn play_on(event: Event, shell: &mut Shell) {
    shell.panels.drawer = None;
    shell.turn_to(event);
}

//! A line of play to step through or watch, over the game that is being played.

mod line;

pub use self::line::{Line, Stride};
use super::shell::{Event, Shell, TakeOver};
use crate::ai::advice::Advice;
use crate::game::Game;
use crate::rules::{Move, Position};
use crate::ui::services::task::{Pending, take_finished};

/// The first three also serve a review and a drill.
#[derive(Clone, Copy)]
#[cfg_attr(test, derive(strum::EnumCount))]
pub enum ReplayAction {
    Step(Stride),
    PlayOrPause,
    Close,
    WatchCoach,
    ShowOwnMoves,
    /// Says first what the game will then count as, if that could change.
    AskToTakeOver,
    /// Makes the replay's position the game's.
    TakeOver,
}

pub enum Subject {
    Win,
    /// The moves of the game on the table, to go back among, and the last that is known to leave a win.
    OwnMoves(Option<usize>),
    Coach(CoachLine),
}

/// The coach's line grows as it is watched.
#[derive(Default)]
pub struct CoachLine {
    /// One for each move so far.
    advice: Vec<Advice>,
    thinking: Pending<(), Option<Advice>>,
    has_ended: bool,
}

pub struct Replay {
    pub subject: Subject,
    pub line: Line,
}

impl Replay {
    pub(super) fn of_win(start: &Position, win: Vec<Move>) -> Self {
        Self { subject: Subject::Win, line: Line::new(start, win) }
    }

    pub(super) fn of_coach(start: &Position, shell: &Shell) -> Self {
        let mut line = Line::new(start, Vec::new());
        line.next_step = Some(shell.next_step());
        Self { subject: Subject::Coach(CoachLine::default()), line }
    }

    pub(super) fn of_own_moves(game: &Game) -> Self {
        let mut line = Line::new(game.history().opening(), game.history().line());
        line.seek(usize::MAX);
        Self { subject: Subject::OwnMoves(None), line }
    }

    /// The coach's next move, and why.
    pub fn advice(&self) -> Option<&Advice> {
        let Subject::Coach(coach) = &self.subject else { return None };
        coach.advice.get(self.line.shown().len())
    }

    /// The places that the player is likeliest to go back to, in order.
    pub fn marks(&self) -> Vec<usize> {
        let Subject::OwnMoves(winnable) = self.subject else { return Vec::new() };
        (0..=self.line.moves.len())
            .filter(|&place| {
                self.line.moves.get(place) == Some(&Move::Draw) || winnable == Some(place)
            })
            .collect()
    }

    /// Whether the next move is still being worked out.
    pub fn is_busy(&self) -> bool {
        self.line.next_move().is_none() && self.may_grow()
    }

    /// What the player's `game` would count as with the moves on show, if they are the computer's.
    pub(super) fn taking_over(&self, game: &Game) -> Option<TakeOver> {
        Some(match self.subject {
            Subject::OwnMoves(_) => return None,
            _ if self.line.shown().is_empty() || game.record().is_some() => return None,

            _ if self.line.position().finishing_moves().is_none() => TakeOver::Helped,
            _ => TakeOver::NotAWin { leaving_loses: game.is_in_progress() },
        })
    }

    pub(super) fn update(&mut self, action: ReplayAction, shell: &Shell) {
        match action {
            ReplayAction::Step(stride) => self.line.step(stride, &self.marks()),
            _ => self.line.play_or_pause(shell.now, self.may_grow()),
        }
    }

    /// Thinks, and makes a move that is due.
    pub(super) fn poll(&mut self, shell: &mut Shell) {
        let was_busy = self.is_busy();
        let has_moved = self.line.advance(shell.now, shell.next_step(), self.may_grow());
        self.think(shell);
        if (has_moved || was_busy) && !self.is_busy() {
            shell.events.push(Event::ReplayChanged);
        }
    }

    fn may_grow(&self) -> bool {
        matches!(&self.subject, Subject::Coach(coach) if !coach.has_ended)
    }

    /// Keeps the coach a move ahead of the one on show.
    fn think(&mut self, shell: &Shell) {
        let Subject::Coach(coach) = &mut self.subject else { return };
        match take_finished(&mut coach.thinking) {
            Some(((), Ok(Some(advice)))) => {
                self.line.moves.push(advice.mv);
                coach.advice.push(advice);
            }
            Some(_) => coach.has_ended = true,
            None => {}
        }
        let ahead = &self.line.moves[self.line.shown().len()..];
        if !coach.has_ended && coach.thinking.is_none() && ahead.len() < 2 {
            let mut end = self.line.position().clone();
            coach.has_ended = end.play_all(ahead).is_err();
            coach.thinking = Some(((), shell.waker.spawn(move |_| Advice::blind(&end, 0))));
        }
    }
}

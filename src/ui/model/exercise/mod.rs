//! A position with a goal, played in a game of its own that is never saved. The review's question,
//! Try from here and the drill are all exercises.

mod goal;

pub use self::goal::{Goal, Lesson};
use super::play::{self, PlayAction, Refusal};
use super::shell::{Event, Shell};
use crate::ai::review::{Attempt, Judgement};
use crate::game::{Author, Game, Setup};
use crate::rules::{Move, Position};
use crate::ui::services::Seconds;
use crate::ui::services::task::Task;

#[cfg_attr(test, derive(strum::EnumCount))]
pub enum ExerciseAction {
    ShowAnswer,
    WatchLine,
}

pub enum State {
    /// It is the player's move.
    Open,
    Judging(Move, Task<Attempt>),
    /// The player may try again.
    Failed(Move, Attempt),
    Solved(Move),
    Shown,
    /// So many moves into the answer, with when the next is made.
    Watching(usize, Option<Seconds>),
}

pub struct Exercise {
    pub game: Game,
    pub start: Position,
    /// How many moves of its game lead to the start.
    pub place: usize,
    pub goal: Goal,
    pub state: State,
    /// Whether the player's first answer was right. Asking to be shown is a wrong one.
    pub was_right: Option<bool>,
}

impl Exercise {
    /// From the position after some legal `moves`.
    pub(super) fn new(setup: &Setup, moves: &[Move], goal: Goal) -> Self {
        let game = Game::after(setup.clone(), Author::Player, moves);
        // Nobody is asked to find what only hindsight shows.
        let state = match &goal {
            Goal::Improve(lesson) if lesson.mark.judgement == Judgement::Unlucky => State::Shown,
            _ => State::Open,
        };
        Self {
            start: game.position().clone(),
            place: moves.len(),
            game,
            goal,
            state,
            was_right: None,
        }
    }

    /// Whether its moves are answers, to be judged.
    pub fn is_judged(&self) -> bool {
        matches!(self.goal, Goal::Improve(_))
    }

    pub fn takes_moves(&self) -> bool {
        matches!(self.state, State::Open | State::Failed(..))
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.state, State::Judging(..))
    }

    pub fn is_answered(&self) -> bool {
        !self.takes_moves() && !self.is_busy()
    }

    pub fn next_step(&self) -> Option<Seconds> {
        if let State::Watching(_, due) = self.state { due } else { None }
    }

    pub(super) fn play(&mut self, action: PlayAction, shell: &mut Shell) {
        let (PlayAction::Move(mv), Some(judge)) = (&action, self.goal.judge(&self.start)) else {
            return play::update(action, &mut self.game, shell);
        };
        let mv = *mv;
        match self.start.check(mv) {
            Ok(()) => {
                self.state = State::Judging(mv, shell.waker.spawn(move |cancel| judge(mv, cancel)))
            }
            Err(cause) => Refusal::Illegal(cause).tell(shell),
        }
    }

    pub(super) fn update(&mut self, action: ExerciseAction, shell: &mut Shell) {
        let state = match action {
            ExerciseAction::ShowAnswer => {
                self.was_right.get_or_insert(false);
                State::Shown
            }
            ExerciseAction::WatchLine => State::Watching(0, Some(shell.next_step())),
        };
        self.enter(state, shell);
    }

    pub(super) fn poll(&mut self, shell: &mut Shell) {
        let next = match &self.state {
            State::Judging(mv, task) => match task.poll() {
                None => return,
                Some(Ok(attempt)) => {
                    let is_right = attempt == Attempt::AboutAsGood;
                    self.was_right.get_or_insert(is_right);
                    if is_right { State::Solved(*mv) } else { State::Failed(*mv, attempt) }
                }
                Some(Err(_)) => State::Shown,
            },
            &State::Watching(shown, Some(due)) if due <= shell.now => {
                let goes_on = shown + 1 < self.goal.line().len();
                State::Watching(shown + 1, goes_on.then(|| shell.next_step()))
            }
            _ => return,
        };
        self.enter(next, shell);
    }

    fn enter(&mut self, state: State, shell: &mut Shell) {
        let moves = match state {
            State::Solved(mv) => vec![mv],
            State::Watching(shown, _) => self.goal.line()[..shown].to_vec(),
            State::Open | State::Judging(..) | State::Failed(..) | State::Shown => Vec::new(),
        };
        self.game.go_back_to(self.place);
        let played = self.game.play(Author::Player, moves);
        debug_assert!(played.is_ok(), "an exercise holds legal moves");
        self.state = state;
        shell.events.push(Event::ReplayChanged);
    }
}

//! A position with a goal, played in a game of its own that is never saved. The review's question,
//! Try from here and the drill are all exercises.

mod goal;

pub use self::goal::Goal;
use super::play::{self, PlayAction, Refusal};
use super::shell::{Event, Shell};
use crate::ai::explain::Deed;
use crate::ai::review::{Attempt, Failure, Judgement};
use crate::game::{Author, Game, Setup};
use crate::rules::{Move, Position, TableCard};
use crate::ui::services::Seconds;
use crate::ui::services::task::Task;

#[cfg_attr(test, derive(strum::EnumCount))]
pub enum ExerciseAction {
    ShowAnswer,
    /// Points at the card of the answer's next move. Asked again, it shows the answer.
    Nudge,
    WatchLine,
}

pub enum State {
    /// It is the player's move.
    Open,
    Judging(Task<Attempt>),
    /// The wrong move stays on the table until it is undone.
    Failed(Failure),
    Solved,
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
    /// The card that the player has been told to look at.
    pub pointed_at: Option<TableCard>,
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
            pointed_at: None,
            was_right: None,
        }
    }

    /// Whether it asks for an answer, and so waits for each move to be judged.
    pub fn is_question(&self) -> bool {
        !matches!(self.goal, Goal::PlayOn(_))
    }

    pub fn takes_moves(&self) -> bool {
        matches!(self.state, State::Open)
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.state, State::Judging(..))
    }

    pub fn is_undecided(&self) -> bool {
        self.takes_moves() || self.is_busy()
    }

    pub fn is_answered(&self) -> bool {
        matches!(self.state, State::Solved | State::Shown | State::Watching(..))
    }

    /// The moves on the table, from the start.
    pub fn moves(&self) -> Vec<Move> {
        self.game.history().line().into_iter().skip(self.place).collect()
    }

    pub fn can_take_back(&self) -> bool {
        matches!(self.state, State::Open | State::Failed(_)) && self.game.move_count() > self.place
    }

    pub fn next_step(&self) -> Option<Seconds> {
        if let State::Watching(_, due) = self.state { due } else { None }
    }

    pub(super) fn play(&mut self, action: PlayAction, shell: &mut Shell) {
        let (earlier, before) = (self.moves(), self.game.position().clone());
        let tried = if let PlayAction::Move(mv) = action { Some(mv) } else { None };
        match tried {
            Some(Move::Draw) if matches!(self.goal, Goal::Reach(_)) => {
                Refusal::StockInPuzzle.tell(shell)
            }
            // No card follows by itself, as each move of an answer is the player's.
            Some(mv) if self.is_question() => play::step(vec![mv], &mut self.game, shell),
            _ => play::update(action, &mut self.game, shell),
        }
        if *self.game.position() != before {
            self.pointed_at = None;
            let goal = self.goal.clone();
            let judge =
                |mv| shell.waker.spawn(move |cancel| goal.judge(&earlier, &before, mv, cancel));
            self.state = tried.map(judge).map_or(State::Open, State::Judging);
        }
    }

    pub(super) fn update(&mut self, action: ExerciseAction, shell: &mut Shell) {
        self.was_right.get_or_insert(false);
        let is_puzzle = matches!(self.goal, Goal::Reach(_));
        match action {
            ExerciseAction::Nudge if is_puzzle && self.pointed_at.is_none() => self.nudge(shell),
            ExerciseAction::Nudge if is_puzzle => self.update(ExerciseAction::WatchLine, shell),
            ExerciseAction::Nudge | ExerciseAction::ShowAnswer => self.show(State::Shown, shell),
            ExerciseAction::WatchLine => {
                self.show(State::Watching(0, Some(shell.next_step())), shell)
            }
        }
    }

    /// Goes back to where the player left the answer's line.
    fn nudge(&mut self, shell: &mut Shell) {
        let shared = self
            .moves()
            .iter()
            .zip(self.goal.line())
            .take_while(|(own, right)| own == right)
            .count();
        self.game.go_back_to(self.place + shared);
        let next = self.goal.line().get(shared).and_then(|&mv| Deed::of(self.game.position(), mv));
        (self.state, self.pointed_at) = (State::Open, next.map(|deed| deed.card));
        shell.events.push(Event::ReplayChanged);
    }

    pub(super) fn poll(&mut self, shell: &mut Shell) {
        match &self.state {
            State::Judging(task) if let Some(attempt) = task.poll() => {
                self.state = match attempt.unwrap_or(Attempt::GoesOn) {
                    Attempt::GoesOn => State::Open,
                    Attempt::Succeeds => State::Solved,
                    Attempt::Fails(failure) => State::Failed(failure),
                };
                if let State::Solved = self.state {
                    self.play_sequel(shell);
                }
                if !self.takes_moves() {
                    self.was_right.get_or_insert(self.is_answered());
                }
                if self.is_question() || !self.takes_moves() {
                    shell.events.push(Event::Answered);
                }
            }
            &State::Watching(shown, Some(due)) if due <= shell.now => {
                let goes_on = shown + 1 < self.goal.line().len();
                self.show(State::Watching(shown + 1, goes_on.then(|| shell.next_step())), shell);
                if !goes_on {
                    self.play_sequel(shell);
                }
            }
            _ => {}
        }
    }

    fn play_sequel(&mut self, shell: &mut Shell) {
        let moves = self.goal.sequel(self.game.position());
        if !moves.is_empty() {
            play::step(moves, &mut self.game, shell);
        }
    }

    /// Puts the start on the table, with as much of the answer as has been watched.
    fn show(&mut self, state: State, shell: &mut Shell) {
        let watched = if let State::Watching(shown, _) = state { shown } else { 0 };
        self.game.go_back_to(self.place);
        let played = self.game.play(Author::Player, self.goal.line()[..watched].to_vec());
        debug_assert!(played.is_ok(), "an exercise holds legal moves");
        (self.state, self.pointed_at) = (state, None);
        shell.events.push(Event::ReplayChanged);
    }
}

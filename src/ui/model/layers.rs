//! What lies over the player's game. The top layer has the table, and closing it shows the next.

use super::exercise::{Exercise, ExerciseAction};
use super::learn::Round;
use super::mistakes::Drill;
use super::replay::{Line, Replay, ReplayAction, Stride, Subject};
use super::review::Walkthrough;
use super::shell::{Event, Shell};
use crate::game::{Game, Help};
use crate::rules::Position;
use crate::ui::services::Seconds;

pub enum Layer {
    Pause,
    /// Over the player's game, or over practice.
    Replay(Box<Replay>),
    Review(Box<Walkthrough>),
    Drill(Box<Drill>),
    /// Over the player's game, or over the review that led to its lesson.
    Puzzle(Box<Round>),
    /// Over the review that it began in.
    Practice(Box<Exercise>),
}

impl Layer {
    /// The moves that can be stepped through.
    pub fn line(&self) -> Option<&Line> {
        match self {
            Self::Replay(replay) => Some(&replay.line),
            Self::Review(review) => Some(&review.line),
            Self::Pause | Self::Drill(_) | Self::Puzzle(_) | Self::Practice(_) => None,
        }
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        match self {
            Self::Review(review) => review.question.as_ref(),
            Self::Drill(drill) if !drill.is_over => Some(&drill.exercise),
            Self::Puzzle(round) => Some(&round.exercise),
            Self::Practice(practice) => Some(practice),
            Self::Pause | Self::Replay(_) | Self::Drill(_) => None,
        }
    }

    pub(super) fn exercise_mut(&mut self) -> Option<&mut Exercise> {
        match self {
            Self::Review(review) => review.question.as_mut(),
            Self::Drill(drill) if !drill.is_over => Some(&mut drill.exercise),
            Self::Puzzle(round) => Some(&mut round.exercise),
            Self::Practice(practice) => Some(practice),
            Self::Pause | Self::Replay(_) | Self::Drill(_) => None,
        }
    }

    pub fn position(&self) -> Option<&Position> {
        let exercise =
            if let Self::Drill(drill) = self { Some(&drill.exercise) } else { self.exercise() };
        exercise.map(|exercise| exercise.game.position()).or(self.line().map(Line::position))
    }

    /// When it will make a move by itself.
    pub fn next_step(&self) -> Option<Seconds> {
        self.line()
            .and_then(|line| line.next_step)
            .or(self.exercise().and_then(Exercise::next_step))
    }

    #[cfg(feature = "internal")]
    pub(super) fn is_busy(&self) -> bool {
        self.exercise().is_some_and(Exercise::is_busy)
            || matches!(self, Self::Replay(replay) if replay.is_busy())
            || matches!(self, Self::Review(review) if review.findings.is_busy())
    }

    /// The help with its deal that looking at it is.
    pub(super) fn help(&self) -> Option<Help> {
        match self {
            Self::Replay(replay) => match replay.subject {
                Subject::Win => Some(Help::Solution),
                Subject::Coach(_) => Some(Help::Coach),
                Subject::OwnMoves(_) => None,
            },
            Self::Review(_) | Self::Drill(_) => Some(Help::Review),
            Self::Pause | Self::Puzzle(_) | Self::Practice(_) => None,
        }
    }

    /// Steps, plays or pauses.
    pub(super) fn transport(&mut self, action: ReplayAction, shell: &mut Shell) {
        if let (ReplayAction::PlayOrPause, Some(exercise)) = (action, self.exercise_mut())
            && exercise.next_step().is_some()
        {
            return exercise.update(ExerciseAction::ShowAnswer, shell);
        }
        match (self, action) {
            (Self::Replay(replay), _) => replay.update(action, shell),
            (Self::Review(review), _) => review.update(action, shell),
            (Self::Drill(drill), ReplayAction::Step(Stride::NextMark)) => drill.advance(),
            _ => {}
        }
        shell.events.push(Event::ReplayChanged);
    }

    pub(super) fn poll(&mut self, shell: &mut Shell) {
        match self {
            Self::Replay(replay) => replay.poll(shell),
            Self::Review(review) => review.poll(shell),
            Self::Pause | Self::Drill(_) | Self::Puzzle(_) | Self::Practice(_) => {}
        }
        if let Some(exercise) = self.exercise_mut() {
            exercise.poll(shell);
        }
    }
}

/// From the lowest up.
#[derive(Default)]
pub struct Layers(pub(super) Vec<Layer>);

impl Layers {
    pub fn top(&self) -> Option<&Layer> {
        self.0.last()
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.top(), Some(Layer::Pause))
    }

    /// The top layer, if the player is looking at it and not playing a game. It has a bar.
    pub fn watched(&self) -> Option<&Layer> {
        self.top().filter(|top| {
            matches!(top, Layer::Replay(_) | Layer::Review(_) | Layer::Drill(_) | Layer::Puzzle(_))
        })
    }

    /// The exercise of a review or a drill.
    pub fn question(&self) -> Option<&Exercise> {
        self.watched()?.exercise()
    }

    pub fn round(&self) -> Option<&Round> {
        if let Some(Layer::Puzzle(round)) = self.top() { Some(round) } else { None }
    }

    pub fn practice(&self) -> Option<&Exercise> {
        self.0.iter().find(|layer| matches!(layer, Layer::Practice(_)))?.exercise()
    }

    /// The game that is being reviewed, drilled or practised from.
    pub(super) fn reviewed_game(&self) -> Option<&Game> {
        match self.top().filter(|top| matches!(top, Layer::Puzzle(_))).or(self.0.first())? {
            Layer::Puzzle(round) => Some(&round.exercise.game),
            Layer::Review(review) => Some(&review.game),
            Layer::Drill(drill) => Some(drill.game()),
            Layer::Pause | Layer::Replay(_) | Layer::Practice(_) => None,
        }
    }

    /// The game that the table is about, unless that is the player's own.
    pub(super) fn shown_game(&self) -> Option<&Game> {
        self.practice().map(|practice| &practice.game).or(self.reviewed_game())
    }

    /// The game that moves and help are for: the practice, or else the player's `own`.
    pub(super) fn played_game<'a>(&'a self, own: &'a Game) -> &'a Game {
        self.practice().map_or(own, |practice| &practice.game)
    }
}

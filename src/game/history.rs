//! The steps of a game, with a cursor for undo and redo.

use std::fmt;
use std::str::FromStr;

use crate::rules::{IllegalLine, Move, NotationError, Position, format_moves, parse_moves};

/// Who chose a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Author {
    Player,
    /// The coach, the solver or the clipboard.
    Computer,
}

/// What one undo takes back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum UndoStep {
    /// A move and its automatic followers.
    Moves(Author, Vec<Move>),
    Restart,
}

impl fmt::Display for UndoStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Moves(Author::Player, moves) => f.write_str(&format_moves(moves)),
            Self::Moves(Author::Computer, moves) => write!(f, "computer {}", format_moves(moves)),
            Self::Restart => f.write_str("restart"),
        }
    }
}

impl FromStr for UndoStep {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        Ok(match text.strip_prefix("computer ") {
            Some(moves) => Self::Moves(Author::Computer, parse_moves(moves)?),
            None if text == "restart" => Self::Restart,
            None => Self::Moves(Author::Player, parse_moves(text)?),
        })
    }
}

/// Every step has been checked against the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    opening: Position,
    steps: Vec<UndoStep>,
    cursor: usize,
    position: Position,
}

impl History {
    pub fn new(opening: Position) -> Self {
        Self { position: opening.clone(), opening, steps: Vec::new(), cursor: 0 }
    }

    /// All of `steps` in effect, if they are legal.
    pub fn replay(opening: Position, steps: &[UndoStep]) -> Result<Self, IllegalLine> {
        let mut history = Self::new(opening);
        steps.iter().try_for_each(|step| history.push(step.clone()))?;
        Ok(history)
    }

    pub fn opening(&self) -> &Position {
        &self.opening
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// All steps, those that were undone included.
    pub fn steps(&self) -> &[UndoStep] {
        &self.steps
    }

    pub fn steps_in_effect(&self) -> &[UndoStep] {
        &self.steps[..self.cursor]
    }

    /// How many steps are in effect.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn can_undo(&self) -> bool {
        self.cursor > 0
    }

    pub fn can_redo(&self) -> bool {
        self.cursor < self.steps.len()
    }

    /// The moves that lead from the opening to the position, each with its author.
    pub fn authored_line(&self) -> impl Iterator<Item = (Author, Move)> {
        self.steps[self.attempt_start()..self.cursor].iter().flat_map(|step| {
            let (author, moves) = match step {
                UndoStep::Moves(author, moves) => (*author, moves.as_slice()),
                UndoStep::Restart => (Author::Player, &[][..]),
            };
            moves.iter().map(move |&mv| (author, mv))
        })
    }

    pub fn line(&self) -> Vec<Move> {
        self.authored_line().map(|(_, mv)| mv).collect()
    }

    /// Adds a step in place of any that were undone. An illegal one changes nothing.
    pub fn push(&mut self, step: UndoStep) -> Result<(), IllegalLine> {
        self.position = match &step {
            UndoStep::Moves(_, moves) => {
                let mut next = self.position.clone();
                next.play_all(moves)?;
                next
            }
            UndoStep::Restart => self.opening.clone(),
        };
        self.steps.truncate(self.cursor);
        self.steps.push(step);
        self.cursor += 1;
        Ok(())
    }

    /// Undoes or redoes steps until `cursor` of them, or all there are, are in effect.
    pub fn seek(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.steps.len());
        let mut position = self.opening.clone();
        let replayed = position.play_all(&self.line());
        debug_assert!(replayed.is_ok(), "steps are checked as they are added");
        self.position = position;
    }

    /// The cursor that leaves as many of the line's first `length` moves as whole steps can.
    pub fn cursor_within(&self, length: usize) -> usize {
        let (start, mut moves) = (self.attempt_start(), 0);
        let kept = self.steps[start..self.cursor].iter().take_while(|step| {
            moves += if let UndoStep::Moves(_, played) = step { played.len() } else { 0 };
            moves <= length
        });
        start + kept.count()
    }

    /// The step after the last restart in effect.
    fn attempt_start(&self) -> usize {
        let restart = self.steps[..self.cursor].iter().rposition(|step| *step == UndoStep::Restart);
        restart.map_or(0, |index| index + 1)
    }
}

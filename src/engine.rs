//! The solver, the coach and the review, as the library's users get them.

use std::time::Duration;

use crate::ai::advice::Advice;
use crate::ai::review::{Judgement, PlayedLine, Review};
use crate::ai::solver::{self, Verdict};
use crate::ai::{Cancel, Progress};
use crate::rules::{IllegalLine, Move, Position};
use crate::text;

/// Decides whether a position can be won, seeing every card. It runs on the calling thread, and
/// gives up after `time_limit`.
pub fn solve(position: &Position, time_limit: Duration) -> Verdict {
    solver::solve(position, time_limit, &Cancel::default())
}

/// A move, and why to play it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    pub mv: Move,
    /// In English, for a player to read. The words can change in any release.
    pub reason: String,
}

/// The coach's move, from the cards in view alone, or `None` if the game is won or stuck. The same
/// position always gets the same hint, and following hints never repeats a position.
pub fn hint(position: &Position) -> Option<Hint> {
    let advice = Advice::blind(position, 0)?;
    Some(Hint { mv: advice.mv, reason: text::advice(position, &advice).words })
}

/// What a review says of one move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewedMove {
    pub mv: Move,
    /// The percentage of ordinary model players who win after it, as the cards lie.
    pub chances: u8,
    /// Only a move that cost something has one.
    pub criticism: Option<Criticism>,
}

/// Why another move would have done better.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Criticism {
    pub judgement: Judgement,
    pub better: Move,
    /// In English, for a player to read. The words can change in any release.
    pub reason: String,
}

/// Judges each of the `moves` that were played from a position. It uses every core, for about a
/// second.
///
/// ```
/// use alternation::rules::{Position, Variant, parse_moves};
///
/// let opening = Position::new(Variant::Breakwater, &"1".parse()?);
/// let reviewed = alternation::review(&opening, &parse_moves(&"d ".repeat(55))?)?;
/// let first = reviewed.iter().find_map(|mv| mv.criticism.as_ref()).ok_or("a perfect game")?;
/// println!("{} was better. {}", first.better, first.reason);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review(opening: &Position, moves: &[Move]) -> Result<Vec<ReviewedMove>, IllegalLine> {
    let line = PlayedLine::new(opening, moves.to_vec())?;
    Ok(review_line(&line, &Progress::default()))
}

pub(crate) fn review_line(line: &PlayedLine, progress: &Progress) -> Vec<ReviewedMove> {
    let review = Review::of(line, progress, &Cancel::default());
    let reviewed = |(place, (position, mv))| ReviewedMove {
        mv,
        criticism: review.marks.get(&place).map(|mark| Criticism {
            judgement: mark.judgement,
            better: mark.better(),
            reason: text::mark(position, mv, mark).words,
        }),
        chances: review.outlooks[place + 1_usize].percent(),
    };
    line.turns().enumerate().map(reviewed).collect()
}

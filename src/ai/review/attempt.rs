//! Judges a player's try at a better move.

use super::Mark;
use super::alternatives::judged;
use super::grades::{AS_GOOD, Grade, SHARE_FORGIVEN};
use crate::ai::Cancel;
use crate::ai::explain::Cost;
use crate::ai::solver::{Verdict, solve_within};
use crate::rules::{Move, Position};

const WORK_FOR_A_WIN: usize = 300_000;

/// What a player's try at a better move is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    AboutAsGood,
    Worse {
        cost: Cost,
        /// In percent: after it, and after the better move.
        outlooks: [u8; 2],
        /// It is proved that no win is left.
        loses: bool,
    },
}

/// Judges a legal move at a marked one, which was `played`.
pub fn judge_attempt(
    position: &Position,
    played: Move,
    mark: &Mark,
    attempt: Move,
    cancel: &Cancel,
) -> Attempt {
    let after = |mv| position.after(mv).unwrap_or_else(|_| position.clone());
    if attempt == mark.better() {
        return Attempt::AboutAsGood;
    }
    let [tried, better, own] = [attempt, mark.better(), played].map(|mv| judged(&after(mv)));
    let verdict = (mark.grade == Grade::Fatal && tried == 0.0)
        .then(|| solve_within(&after(attempt), WORK_FOR_A_WIN, cancel));
    let keeps_win = matches!(verdict, None | Some(Verdict::Winnable(_)));
    if attempt != played
        && keeps_win
        && better - tried <= AS_GOOD.max(SHARE_FORGIVEN * (better - own))
    {
        return Attempt::AboutAsGood;
    }
    Attempt::Worse {
        cost: Cost::of(position, attempt, &mark.line),
        outlooks: [tried, better].map(|outlook| outlook.ceil() as u8),
        loses: verdict == Some(Verdict::Unwinnable),
    }
}

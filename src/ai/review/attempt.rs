//! Judges a player's moves at a marked position, until the idea has paid off or failed.

use super::alternatives::{alternatives, finalists, judged};
use super::grades::{AS_GOOD, Grade, SHARE_FORGIVEN};
use super::{Mark, Outlook};
use crate::ai::Cancel;
use crate::ai::coach::View;
use crate::ai::explain::{Cost, Deed, Gains};
use crate::ai::solver::{Verdict, solve_within};
use crate::rules::{Move, Position, TableCard};

const WORK_FOR_A_WIN: usize = 300_000;
/// Whoever has kept their chances for so many moves has found a way round the mistake.
const LONGEST_ANSWER: usize = 12;

/// A move that a review has marked.
#[derive(Clone, Debug)]
pub struct Lesson {
    pub position: Position,
    pub played: Move,
    pub mark: Mark,
}

/// What the player's moves so far are worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// Nothing is spoilt, and nothing is settled.
    GoesOn,
    Succeeds,
    Fails(Failure),
}

/// What is wrong with the last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Failure {
    pub cost: Cost,
    /// The card that should have moved instead.
    pub answer: Option<TableCard>,
    pub harm: Harm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    /// It is proved that no win is left.
    Loses,
    /// From the outlook at the mark to this, in percent.
    Falls([u8; 2]),
    /// The chances are no worse than they were, but better ones were to be had.
    Misses,
    /// It is proved that a puzzle's aim is out of reach.
    BarsAim,
}

impl Lesson {
    /// Judges the last of some legal `moves` from its position. The others have passed.
    pub fn judge(&self, moves: &[Move], cancel: &Cancel) -> Attempt {
        let Some((&last, earlier)) = moves.split_last() else { return Attempt::GoesOn };
        let (before, end) = (self.after(earlier), self.after(moves));
        let [better, own] = [self.mark.better(), self.played].map(|mv| judged(&self.after(&[mv])));
        let bar = better - AS_GOOD.max(SHARE_FORGIVEN * (better - own));
        let is_lost = |position: &Position| {
            solve_within(position, WORK_FOR_A_WIN, cancel) == Verdict::Unwinnable
        };
        let holds = |position: &Position| {
            let outlook = judged(position);
            outlook >= bar && (outlook > 0.0 || !is_lost(position))
        };
        let is_on_line = self.mark.line.starts_with(moves);
        if moves == [self.played] || !is_on_line && !holds(&end) {
            let outlooks = [self.mark.outlooks[0], Outlook::of(&end).percent()];
            let harm = match outlooks {
                _ if moves == [self.played] && self.mark.grade == Grade::Fatal => Harm::Loses,
                [_, 0] if is_lost(&end) => Harm::Loses,
                [before, after] if after.max(1) < before => Harm::Falls([before, after.max(1)]),
                _ => Harm::Misses,
            };
            let better = self
                .mark
                .line
                .strip_prefix(earlier)
                .map_or_else(|| better_line(&before, last, cancel), <[_]>::to_vec);
            return Attempt::Fails(Failure::of(&before, last, &better, harm));
        }
        let payoff = Gains::of(&self.position, &self.mark.line, &[self.played])
            .map_or(1, |gains| gains.moves);
        let wanted =
            Deed::along(&self.position, &self.mark.line).get(payoff - 1).copied().flatten();
        let has_paid_off = wanted.is_some() && Deed::along(&self.position, moves).contains(&wanted);
        // Turning the stock settles nothing, unless that was the idea.
        let settles = View::of(&before).is_progress(last)
            && (last != Move::Draw || self.mark.better() == Move::Draw);
        let is_past_mistake = || {
            self.mistake_in(&end)
                .and_then(|mv| end.after(mv).ok())
                .is_none_or(|after| holds(&after))
        };
        let is_own_way = !is_on_line || wanted.is_none();
        if has_paid_off
            || end.is_won()
            || moves.len() >= LONGEST_ANSWER
            || is_own_way && settles && is_past_mistake()
        {
            Attempt::Succeeds
        } else {
            Attempt::GoesOn
        }
    }

    fn after(&self, moves: &[Move]) -> Position {
        let mut position = self.position.clone();
        let played = position.play_all(moves);
        debug_assert!(played.is_ok(), "the moves are legal");
        position
    }

    /// The move that would still make the mistake in a later position.
    fn mistake_in(&self, position: &Position) -> Option<Move> {
        Deed::of(&self.position, self.played)
            .map_or(Some(Move::Draw), |deed| deed.move_in(position))
    }
}

impl Failure {
    /// Of a legal move anywhere, if it is proved to throw a win away.
    pub fn if_losing(position: &Position, mv: Move, cancel: &Cancel) -> Option<Self> {
        let verdict = |position: &Position| solve_within(position, WORK_FOR_A_WIN, cancel);
        if verdict(&position.after(mv).ok()?) != Verdict::Unwinnable {
            return None;
        }
        Some(Self::of(position, mv, &verdict(position).into_win()?, Harm::Loses))
    }

    pub(in crate::ai) fn of(position: &Position, mv: Move, better: &[Move], harm: Harm) -> Self {
        let answer = better.first().and_then(|&mv| Deed::of(position, mv)).map(|deed| deed.card);
        Self { cost: Cost::of(position, mv, better), answer, harm }
    }

    /// With a cost that does not give the answer away.
    pub fn discreet(self) -> Self {
        Self { cost: self.answer.map_or(self.cost, |answer| self.cost.without(answer)), ..self }
    }
}

fn better_line(position: &Position, played: Move, cancel: &Cancel) -> Vec<Move> {
    let best = finalists(position, alternatives(position, played)).into_iter().next();
    let by_crowd = best.and_then(|best| best.winning_line(position));
    by_crowd
        .or_else(|| solve_within(position, WORK_FOR_A_WIN, cancel).into_win())
        .unwrap_or_default()
}

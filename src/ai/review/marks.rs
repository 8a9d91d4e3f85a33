//! Finds the moves that cost something, and a move that really does better than each.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rayon::prelude::*;

use super::alternatives::{Alternative, alternatives, finalists, judged};
use super::foresight::{is_sure_loss, visibly_better};
use super::grades::{AS_GOOD, Grade, LAST_HOPE, LEAST_BAD_LUCK, LEAST_FALL, LEAST_GAIN};
use super::{Outlook, PlayedLine, Proofs};
use crate::ai::Cancel;
use crate::ai::explain::{Cost, Deed, Purpose};
use crate::ai::solver::{Verdict, solve_within};
use crate::rules::{Move, Position, Status};

const FALLS_EXAMINED: usize = 20;
/// A move is judged with those that follow it at once, up to so many or the next stock card.
const FOLLOW_UP: usize = 6;
/// Marks that are no further apart are of one idea.
const ONE_BREATH: usize = 2;
const WORK_FOR_EACH_ALTERNATIVE: usize = 40_000;

/// Whether the player could have known better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Judgement {
    /// A better move could be told from the cards in view.
    Mistake,
    /// The move was sound, and the hidden cards favoured another.
    Unlucky,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub judgement: Judgement,
    pub grade: Grade,
    /// In percent, before the move and after it.
    pub outlooks: [u8; 2],
    /// The better move, and a win that follows it.
    pub line: Vec<Move>,
}

impl Mark {
    pub fn better(&self) -> Move {
        self.line.first().copied().unwrap_or(Move::Draw)
    }

    pub fn cost(&self, position: &Position, played: Move) -> Cost {
        Cost::of(position, played, &self.line)
    }

    /// What the better move does that the `played` one does not.
    pub fn purpose(&self, position: &Position, played: Move) -> Option<Purpose> {
        Purpose::of(position, &self.line, &[played])
    }
}

pub(super) fn of_falls(
    line: &PlayedLine,
    outlooks: &[Outlook],
    cancel: &Cancel,
) -> BTreeMap<usize, Mark> {
    let fall = |place: usize| outlooks[place].lead_over(outlooks[place + 1]);
    let mut falls: Vec<usize> =
        (0..line.moves.len()).filter(|&place| fall(place) >= LEAST_FALL).collect();
    falls.sort_by_key(|&place| Reverse(fall(place)));
    falls.truncate(FALLS_EXAMINED);
    let examine = |place: usize| {
        if cancel.is_cancelled() {
            None
        } else {
            Some((place, Turn { line, outlooks, place }.mark_of_fall()?))
        }
    };
    falls.into_par_iter().with_max_len(1).filter_map(examine).collect()
}

/// Keeps the marks that each teach something, with the `outlooks` as they finally stand.
pub(super) fn sifted(
    marks: BTreeMap<usize, Mark>,
    line: &PlayedLine,
    outlooks: &[Outlook],
) -> BTreeMap<usize, Mark> {
    let is_mistake = |mark: &Mark| mark.judgement == Judgement::Mistake;
    let last_mistake = marks.iter().rfind(|(_, mark)| is_mistake(mark)).map(|(&place, _)| place);
    // Luck decided the game if the chances never came back, and nothing was thrown away later.
    let decided = |place: usize| {
        line.end_status() != Status::Won
            && last_mistake < Some(place)
            && outlooks[place + 1..].iter().all(|outlook| outlook.percent() < LAST_HOPE)
    };
    let mut marks: Vec<(usize, Mark)> = marks.into_iter().collect();
    for (place, mark) in &mut marks {
        mark.outlooks = [*place, *place + 1].map(|place| outlooks[place].percent());
    }
    marks.sort_by_key(|(_, mark)| {
        Reverse((mark.grade == Grade::Fatal, mark.grade.weight(mark.outlooks)))
    });
    let mut kept = BTreeMap::<usize, Mark>::new();
    for (place, mark) in marks {
        // Passing over one move again and again is one mistake, and so is a run of slips.
        let better = |place: usize, mark: &Mark| Deed::of(&line.positions[place], mark.better());
        let is_known = kept.iter().any(|(&other, known)| {
            let is_same_miss =
                better(place, &mark).is_some() && better(place, &mark) == better(other, known);
            place.abs_diff(other) <= if is_same_miss { FOLLOW_UP } else { ONE_BREATH }
        });
        if !is_known && (is_mistake(&mark) || mark.grade == Grade::Fatal || decided(place)) {
            kept.insert(place, mark);
        }
    }
    kept
}

/// The move that threw the win away, if that is proved. `win` is from the position before it.
pub(super) fn of_lost_win(
    line: &PlayedLine,
    outlooks: &[Outlook],
    proofs: Proofs,
    win: Option<Vec<Move>>,
    cancel: &Cancel,
) -> Option<(usize, Mark)> {
    let place =
        proofs.winnable.checked_sub(1).filter(|place| proofs.first_lost == Some(place + 1))?;
    let (turn, position) = (Turn { line, outlooks, place }, &line.positions[place]);
    let visible = visibly_better(position, line.moves[place]);
    let mut others = finalists(position, alternatives(position, line.moves[place]));
    let by_crowd = turn
        .most_telling(&others, &visible, f32::MIN_POSITIVE)
        .and_then(|better| better.winning_line(position));
    let by_solver = || {
        others.sort_by_key(|other| turn.telling_order(other, &visible));
        others.iter().find_map(|other| {
            match solve_within(&other.end, WORK_FOR_EACH_ALTERNATIVE, cancel) {
                Verdict::Winnable(rest) => Some([other.moves.clone(), rest].concat()),
                Verdict::Unwinnable | Verdict::Unknown => None,
            }
        })
    };
    let better = by_crowd.or_else(by_solver).or(win)?;
    let mut mark = Mark { grade: Grade::Fatal, ..turn.mark(&visible, better) };
    if mark.judgement == Judgement::Unlucky
        && is_sure_loss(position, line.moves[place], mark.better(), cancel)
    {
        mark.judgement = Judgement::Mistake;
    }
    Some((place, mark))
}

/// One move of a game.
struct Turn<'a> {
    line: &'a PlayedLine,
    outlooks: &'a [Outlook],
    place: usize,
}

impl Turn<'_> {
    fn mark_of_fall(&self) -> Option<Mark> {
        let (position, played) = (&self.line.positions[self.place], self.line.moves[self.place]);
        let kept = self.outlook_kept();
        // The fall may have been only the luck of the players who drew the curve.
        if judged(position) - kept < f32::from(LEAST_FALL) / 2.0 {
            return None;
        }
        let mut lines = alternatives(position, played);
        lines.retain(|line| !self.is_only_postponed(line[0]));
        let others = finalists(position, lines);
        let gain = others.first()?.outlook - kept;
        if gain < LEAST_GAIN {
            return None;
        }
        let visible = visibly_better(position, played);
        if visible.is_empty() && gain < LEAST_BAD_LUCK {
            return None;
        }
        let better = self.most_telling(&others, &visible, kept + LEAST_GAIN)?;
        Some(self.mark(&visible, better.winning_line(position)?))
    }

    fn mark(&self, visibly_better: &[Move], line: Vec<Move>) -> Mark {
        let [before, after] = [self.place, self.place + 1].map(|place| self.outlooks[place]);
        Mark {
            judgement: if visibly_better.is_empty() {
                Judgement::Unlucky
            } else {
                Judgement::Mistake
            },
            grade: Grade::of_fall(before.lead_over(after)),
            outlooks: [before, after].map(Outlook::percent),
            line,
        }
    }

    /// The places of the moves that follow at once.
    fn follow_up(&self) -> impl Iterator<Item = usize> {
        (self.place + 1..self.line.moves.len())
            .take(FOLLOW_UP)
            .take_while(|&place| self.line.moves[place] != Move::Draw)
    }

    /// What the move leaves, or what the player makes of it at once. The crowd may not see its point.
    fn outlook_kept(&self) -> f32 {
        let best_later =
            self.follow_up().map(|place| place + 1).max_by_key(|&place| self.outlooks[place]);
        let recovery =
            best_later.filter(|&later| self.outlooks[later] > self.outlooks[self.place + 1]);
        [self.place + 1]
            .into_iter()
            .chain(recovery)
            .map(|place| judged(&self.line.positions[place]))
            .fold(0.0, f32::max)
    }

    /// Whether the player made that same move a moment later, so that only the order differs.
    fn is_only_postponed(&self, mv: Move) -> bool {
        let own = Deed::of(&self.line.positions[self.place], mv);
        own.is_some()
            && self
                .follow_up()
                .any(|place| Deed::of(&self.line.positions[place], self.line.moves[place]) == own)
    }

    /// Of the moves that reach `least` and are about as good as the best, the one that explains most.
    fn most_telling<'a>(
        &self,
        others: &'a [Alternative],
        visible: &[Move],
        least: f32,
    ) -> Option<&'a Alternative> {
        let best = others.first()?.outlook;
        let good = others.iter().filter(|other| {
            let leeway = if visible.contains(&other.moves[0]) { 3.0 * AS_GOOD } else { AS_GOOD };
            other.outlook >= least.max(best - leeway)
        });
        good.min_by_key(|other| self.telling_order(other, visible))
    }

    /// First come moves that could be seen to be better, then those that the played one rules out.
    fn telling_order(&self, other: &Alternative, visible: &[Move]) -> (bool, bool) {
        let (mv, before) = (other.moves[0], &self.line.positions[self.place]);
        let is_still_open =
            Deed::of(&self.line.positions[self.place + 1], mv) == Deed::of(before, mv);
        (!visible.contains(&mv), is_still_open)
    }
}

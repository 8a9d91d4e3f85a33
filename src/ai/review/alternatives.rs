//! The other moves of a position, and how they do as the cards lie.

use rayon::prelude::*;

use crate::ai::coach::View;
use crate::ai::explain::Gains;
use crate::ai::frozen::{Member, Playout};
use crate::rules::{Move, Position};

/// Three sets of players, so that the luck which picks a move does not also flatter it.
const SIFTERS: (Member, u32) = (Member(2 << 40), 120);
const JUDGES: (Member, u32) = (Member(3 << 40), 800);
const FINALISTS: usize = 3;
/// Of so many winners, the one whose first moves show the most is followed.
const LINES_COMPARED: usize = 10;

/// Each is a move, with the one that must follow it if it splits a run.
pub(super) fn alternatives(position: &Position, played: Move) -> Vec<Vec<Move>> {
    let mut candidates = Vec::new();
    View::of(position).list_every_candidate(&mut candidates);
    let lines = candidates
        .into_iter()
        .map(|candidate| [candidate.mv].into_iter().chain(candidate.then).collect());
    let draw = (!position.stock().is_empty()).then(|| vec![Move::Draw]);
    lines.chain(draw).filter(|line: &Vec<Move>| line[0] != played).collect()
}

fn rate((first, count): (Member, u32), position: &Position) -> f32 {
    100.0 * Playout::of(position).wins(first, count) as f32 / count as f32
}

/// The outlook, measured more closely.
pub(super) fn judged(position: &Position) -> f32 {
    rate(JUDGES, position)
}

pub(super) struct Alternative {
    pub moves: Vec<Move>,
    pub end: Position,
    pub outlook: f32,
}

/// The few of some `lines` that do best, the best first.
pub(super) fn finalists(position: &Position, lines: Vec<Vec<Move>>) -> Vec<Alternative> {
    let sift = |moves: Vec<Move>| {
        let mut end = position.clone();
        end.play_all(&moves).ok()?;
        Some(Alternative { outlook: rate(SIFTERS, &end), moves, end })
    };
    let best_first = |all: &mut Vec<Alternative>| {
        all.sort_by(|one, other| other.outlook.total_cmp(&one.outlook))
    };
    let mut all: Vec<Alternative> = lines.into_par_iter().filter_map(sift).collect();
    best_first(&mut all);
    all.truncate(FINALISTS);
    all.par_iter_mut().for_each(|finalist| finalist.outlook = judged(&finalist.end));
    best_first(&mut all);
    all
}

impl Alternative {
    /// A win that one of the crowd finds after it.
    pub fn winning_line(&self, position: &Position) -> Option<Vec<Move>> {
        let playout = Playout::of(&self.end);
        let members = (0..JUDGES.1).map(|place| Member(JUDGES.0.0 + u64::from(place)));
        let lines = members.filter(|&member| playout.is_won_by(member)).take(LINES_COMPARED).map(
            |member| self.moves.iter().copied().chain(playout.moves_of(member)).collect::<Vec<_>>(),
        );
        lines.max_by_key(|line| Gains::of(position, line, &[]).map(|gains| gains.second.is_some()))
    }
}

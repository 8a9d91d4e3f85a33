//! Once few cards are unseen, deals them out several ways and asks the solver which move wins most.

use super::guesses::Guesses;
use crate::ai::solver::wins_guess;
use crate::ai::tuning::Tuning;
use crate::ai::view::{Hidden, View};
use crate::rules::Move;

const MOST_UNSEEN: usize = 12;
const GUESSES: usize = 12;
/// A rival must win more than so many guesses beyond the favourite's, or as large a share of fewer.
const LUCKY_LEAD: usize = 2;
const BOARDS_PER_GUESS: usize = 4000;
/// Bounds the time that a hint takes.
const BOARDS_PER_VOTE: usize = 60_000;

pub(super) fn is_possible(view: &View) -> bool {
    Tuning::of(view.variant).takes_votes && view.unseen().len() <= MOST_UNSEEN
}

/// The `favourite`, unless another move wins clearly more of the same guesses.
pub(super) fn winner(view: &View, favourite: Move) -> Move {
    let rivals = rivals(view, favourite);
    if rivals.is_empty() {
        return favourite;
    }
    let guesses = distinct_guesses(view);
    let (mut leader, mut lead_to_beat) = (favourite, LUCKY_LEAD * guesses.len() / GUESSES);
    let mut ballot = Ballot { view, boards_left: BOARDS_PER_VOTE };
    let (won, mut missed): (Vec<_>, Vec<_>) =
        guesses.into_iter().partition(|guess| ballot.wins_after(favourite, guess));
    if missed.len() <= lead_to_beat {
        return favourite;
    }
    missed.retain(|guess| ballot.wins(view, guess));
    for rival in rivals {
        if let Some(lead) = ballot.lead(rival, &missed, &won, lead_to_beat) {
            (leader, lead_to_beat) = (rival, lead);
        }
    }
    leader
}

/// Only moves that cannot be taken back may stand, so that no vote can close a cycle.
fn rivals(view: &View, favourite: Move) -> Vec<Move> {
    let on_table = view.candidates().into_iter().map(|candidate| candidate.mv);
    let moves = on_table.chain((view.stock > 0).then_some(Move::Draw));
    moves.filter(|&mv| mv != favourite && view.is_irreversible(mv)).collect()
}

/// The last few cards can lie in only a few ways.
fn distinct_guesses(view: &View) -> Vec<Hidden> {
    let (mut guesses, mut distinct) = (Guesses::new(view), Vec::new());
    for _ in 0..GUESSES {
        let guess = guesses.deal();
        if !distinct.contains(&guess) {
            distinct.push(guess);
        }
    }
    distinct
}

/// Once its boards are spent nothing more is won, so the leader stays.
struct Ballot<'a> {
    view: &'a View,
    boards_left: usize,
}

impl Ballot<'_> {
    /// How many more guesses a rival wins than the favourite, if that is more than `to_beat`.
    fn lead(
        &mut self,
        rival: Move,
        missed: &[Hidden],
        won: &[Hidden],
        to_beat: usize,
    ) -> Option<usize> {
        let mut lead = missed.len();
        for guess in missed.iter().chain(won) {
            if lead <= to_beat {
                break;
            }
            lead -= usize::from(!self.wins_after(rival, guess));
        }
        (lead > to_beat).then_some(lead)
    }

    fn wins_after(&mut self, mv: Move, guess: &Hidden) -> bool {
        let (mut next, mut guess) = (self.view.after(mv), guess.clone());
        if mv == Move::Draw || next.turning().is_some() {
            guess.show_next(&mut next);
        }
        self.wins(&next, &guess)
    }

    fn wins(&mut self, view: &View, guess: &Hidden) -> bool {
        let (is_won, boards) = wins_guess(view, guess, self.boards_left.min(BOARDS_PER_GUESS));
        self.boards_left = self.boards_left.saturating_sub(boards);
        is_won
    }
}

//! Questions about a game in progress: can it still be won, and where did it go wrong?

use std::time::Duration;

use super::Cancel;
use super::coach::play_out;
use super::solver::{Verdict, solve_on_all_cores, tidied};
use crate::rules::{Move, Position};

/// A snapshot of a game.
#[derive(Clone, Debug)]
pub struct Inquiry {
    pub opening: Position,
    /// The legal moves played from the opening.
    pub played: Vec<Move>,
    /// Lines that win from the opening.
    pub known_wins: Vec<Vec<Move>>,
}

/// How far along the played moves a win is known to exist.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// After how many moves the game is last known to be winnable, and a win from there.
    pub last_winnable: Option<(usize, Vec<Move>)>,
    /// After how many moves it is first proved lost. Between the two, nothing is known.
    pub first_lost: Option<usize>,
}

impl Inquiry {
    /// The verdict on the position after all the played moves.
    pub fn verdict(&self, time_limit: Duration, cancel: &Cancel) -> Verdict {
        self.verdict_after(self.played.len(), time_limit, cancel)
    }

    /// How many positions [`Self::turning_point`] examines at most.
    pub fn most_probes(&self) -> u32 {
        (self.played.len() + 1).ilog2() + 2
    }

    /// Bisects the game: whatever comes before a winnable position is winnable too.
    pub fn turning_point(&self, time_for_each: Duration, cancel: &Cancel) -> TurningPoint {
        let mut found = TurningPoint { last_winnable: None, first_lost: None };
        let mut undecided = 0..self.played.len() + 1;
        if let Some(line) =
            self.known_wins.iter().max_by_key(|line| shared_length(line, &self.played))
        {
            undecided.start = self.follow(0, line, &mut found);
        }
        let mut probe = self.played.len();
        while !undecided.is_empty() && !cancel.is_cancelled() {
            match self.verdict_after(probe, time_for_each, cancel) {
                Verdict::Winnable(line) => undecided.start = self.follow(probe, &line, &mut found),
                Verdict::Unwinnable => (undecided.end, found.first_lost) = (probe, Some(probe)),
                Verdict::Unknown => undecided.end = probe,
            }
            probe = undecided.start + undecided.len() / 2;
        }
        found
    }

    /// Notes a win from after `length` moves, for as far as the player kept to it. Returns the
    /// first length that it does not cover.
    fn follow(&self, length: usize, line: &[Move], found: &mut TurningPoint) -> usize {
        let shared = shared_length(line, &self.played[length..]);
        found.last_winnable = Some((length + shared, line[shared..].to_vec()));
        length + shared + 1
    }

    fn verdict_after(&self, length: usize, time_limit: Duration, cancel: &Cancel) -> Verdict {
        let mut position = self.opening.clone();
        if position.play_all(&self.played[..length]).is_err() {
            return Verdict::Unknown;
        }
        if let Some(line) = self.known_win_from(&position) {
            return Verdict::Winnable(tidied(&position, line));
        }
        match solve_on_all_cores(&position, time_limit, cancel) {
            // Easy deals are made for the coach, which can win one that the solver does not.
            Verdict::Unknown => {
                let line = play_out(&position, cancel);
                if position.is_won_by(&line) {
                    Verdict::Winnable(tidied(&position, line))
                } else {
                    Verdict::Unknown
                }
            }
            decided => decided,
        }
    }

    /// The rest of a known line that passes through `position`.
    fn known_win_from(&self, position: &Position) -> Option<Vec<Move>> {
        self.known_wins.iter().find_map(|line| {
            let mut walker = self.opening.clone();
            let mut rest = line.as_slice();
            while walker != *position {
                walker.play(*rest.split_off_first()?).ok()?;
            }
            Some(rest.to_vec())
        })
    }
}

fn shared_length(one: &[Move], other: &[Move]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}

#[test]
fn positions_that_cannot_be_decided_are_called_neither_won_nor_lost() {
    let (game, win) = crate::game::tests::winnable();
    // Turning the whole stock is more than the coach can win from, and the solver is given no time.
    let mut played = win[..3].to_vec();
    let mut position = game.position().clone();
    position.play_all(&played).unwrap();
    played.extend(position.stock().iter().map(|_| Move::Draw));
    let inquiry = Inquiry { opening: game.position().clone(), played, known_wins: vec![win] };
    let TurningPoint { last_winnable, first_lost } =
        inquiry.turning_point(Duration::ZERO, &Cancel::default());
    let (length, rest) = last_winnable.unwrap();
    assert!((3..inquiry.played.len()).contains(&length));
    assert!(first_lost.is_none_or(|lost| lost > length + 1), "{length}, {first_lost:?}");
    assert!(inquiry.opening.is_won_by(&[&inquiry.played[..length], &rest].concat()));
}

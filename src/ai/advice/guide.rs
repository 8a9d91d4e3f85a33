//! Hints that keep a win. The guide sees every card, but overrules the coach only where it must.

use super::{Advice, Basis, Comparison, Standing};
use crate::ai::Cancel;
use crate::ai::coach::{Policy, View};
use crate::ai::frozen::{Member, Playout};
use crate::ai::inquiry::Inquiry;
use crate::ai::solver::{Verdict, adapted, solve_within, tidied};
use crate::rules::{Move, Position};

/// Boards for the coach's own move, and for each of so many others.
const WORK_FOR_FAVOURITE: usize = 60_000;
const WORK_FOR_ANOTHER: usize = 15_000;
const OTHERS_TRIED: usize = 3;
/// Boards for a move that the player asks about.
const WORK_FOR_COMPARISON: usize = 200_000;
/// Where no win is known: boards for a first look, players who try next, and boards for a last look.
const WORK_FOR_A_GLANCE: usize = 30_000;
const PLAYERS: u64 = 1_000;
const WORK_FOR_A_FIRST_WIN: usize = 1_500_000;
/// The coach makes progress in fewer moves than this.
const LONGEST_MANOEUVRE: usize = 12;

pub enum Guidance {
    /// With a win that starts with its move.
    Winning(Advice, Vec<Move>),
    Lost,
    /// No win was found, and none was ruled out, so this is the coach's.
    Unsure(Option<Advice>),
}

/// The move at a `rank` among those that keep a win, which starts again past the last.
pub fn guide(inquiry: &Inquiry, rank: usize, cancel: &Cancel) -> Guidance {
    let position = &inquiry.position;
    let known = inquiry.rest_of_known_win();
    let is_midway = known.is_some() && is_in_manoeuvre(inquiry);
    let win = match known
        .or_else(|| inquiry.adapted_win())
        .map_or_else(|| first_win(position, cancel), Verdict::Winnable)
    {
        Verdict::Winnable(win) if !win.is_empty() => win,
        Verdict::Unwinnable => return Guidance::Lost,
        _ => {
            let advice = Advice::blind(position, rank);
            return Guidance::Unsure(
                advice.map(|advice| Advice { basis: Basis::NoWinFound, ..advice }),
            );
        }
    };
    let mut guide = Guide::new(position, win, cancel);
    let (advice, win) = guide.best(is_midway);
    let (advice, win) = if rank > 0 {
        guide.runner_up(advice.mv, rank).unwrap_or((advice, win))
    } else {
        (advice, win)
    };
    Guidance::Winning(advice, win)
}

/// How another legal move compares with advice that keeps a win.
pub fn compare_guided(
    inquiry: &Inquiry,
    advice: &Advice,
    other: Move,
    cancel: &Cancel,
) -> Comparison {
    let (position, win) = (&inquiry.position, inquiry.rest_of_known_win().unwrap_or_default());
    let guide = Guide::new(position, win, cancel);
    let blind = advice.compare(position, other);
    let checked = guide.checked(blind, WORK_FOR_COMPARISON);
    // The coach's favourite was passed over only for want of a proof, which a longer search may find.
    let was_passed_over =
        advice.basis == Basis::Overruled && advice.rival.is_some_and(|rival| rival.mv == other);
    if was_passed_over && checked == blind {
        Comparison { standing: Standing::AsGood, ..blind }
    } else {
        checked
    }
}

/// Follows the guide to the end of the game or until cancelled, and reports each piece of advice.
pub fn follow_guide(
    mut inquiry: Inquiry,
    cancel: &Cancel,
    mut report: impl FnMut(&Position, &Advice),
) {
    while !cancel.is_cancelled() && !inquiry.position.is_won() {
        let advice = match guide(&inquiry, 0, cancel) {
            Guidance::Winning(advice, win) => {
                inquiry.known_wins = vec![[inquiry.played.clone(), win].concat()];
                advice
            }
            Guidance::Unsure(Some(advice)) => advice,
            Guidance::Unsure(None) | Guidance::Lost => return,
        };
        report(&inquiry.position, &advice);
        if inquiry.position.play(advice.mv).is_err() {
            return;
        }
        inquiry.played.push(advice.mv);
    }
}

/// Whether the last move only prepared another.
fn is_in_manoeuvre(inquiry: &Inquiry) -> bool {
    let mut before = inquiry.opening.clone();
    inquiry.played.split_last().is_some_and(|(&last, earlier)| {
        before.play_all(earlier).is_ok() && !View::of(&before).is_progress(last)
    })
}

fn first_win(position: &Position, cancel: &Cancel) -> Verdict {
    let glance = solve_within(position, WORK_FOR_A_GLANCE, cancel);
    if glance != Verdict::Unknown {
        return glance;
    }
    let playout = Playout::of(position);
    match (0..PLAYERS).map(Member).find(|&member| playout.is_won_by(member)) {
        Some(winner) => Verdict::Winnable(playout.moves_of(winner)),
        None => solve_within(position, WORK_FOR_A_FIRST_WIN, cancel),
    }
}

struct Guide<'a> {
    position: &'a Position,
    view: View,
    policy: Policy,
    win: Vec<Move>,
    cancel: &'a Cancel,
}

impl<'a> Guide<'a> {
    fn new(position: &'a Position, win: Vec<Move>, cancel: &'a Cancel) -> Self {
        Self {
            position,
            view: View::of(position),
            policy: Policy::new(position.variant()),
            win,
            cancel,
        }
    }

    /// A manoeuvre is begun only with a win that sees it through, and `is_midway` only progress may
    /// leave that win. So no hint takes back another.
    fn best(&mut self, is_midway: bool) -> (Advice, Vec<Move>) {
        let favourite = self.policy.choose(&self.view);
        let verdict = favourite.map(|mv| self.through(mv, is_midway, WORK_FOR_FAVOURITE));
        if let Some(Verdict::Winnable(win)) = verdict {
            return (self.coachs(win[0], 0), win);
        }
        if !is_midway {
            self.win = tidied(self.position, std::mem::take(&mut self.win));
        }
        if favourite == Some(self.win[0]) {
            return (self.coachs(self.win[0], 0), self.win.clone());
        }
        let others = favourite.map(|mv| self.policy.runners_up(&self.view, mv)).unwrap_or_default();
        let natural = others
            .into_iter()
            .take(OTHERS_TRIED)
            .find_map(|mv| self.through(mv, is_midway, WORK_FOR_ANOTHER).into_win());
        let win = natural.unwrap_or_else(|| self.win.clone());
        let standing =
            if verdict == Some(Verdict::Unwinnable) { Standing::Loses } else { Standing::Unproved };
        let rival = favourite.map(|mv| Comparison { mv, standing });
        let advice = Advice::along(self.position, self.foreseeable(&win), favourite.as_slice());
        (Advice { rival, basis: Basis::Overruled, ..advice }, win)
    }

    fn runner_up(&mut self, best: Move, rank: usize) -> Option<(Advice, Vec<Move>)> {
        let others = self.policy.runners_up(&self.view, best).into_iter();
        let win = others
            .filter_map(|mv| self.through(mv, false, WORK_FOR_ANOTHER).into_win())
            .nth(rank - 1)?;
        Some((self.coachs(win[0], rank), win))
    }

    /// The coach's own words, unless they call a move as good that is not.
    fn coachs(&mut self, mv: Move, rank: usize) -> Advice {
        let mut advice = Advice::for_move(self.position, mv, rank, &mut self.policy);
        if let Some(rival) = advice.rival.filter(|rival| rival.standing == Standing::AsGood) {
            advice.rival = Some(self.checked(rival, WORK_FOR_ANOTHER))
                .filter(|rival| rival.standing != Standing::Unproved);
        }
        advice
    }

    fn checked(&self, comparison: Comparison, work: usize) -> Comparison {
        let standing = match self.after(&[comparison.mv], work) {
            Verdict::Winnable(_) => comparison.standing,
            Verdict::Unwinnable => Standing::Loses,
            Verdict::Unknown => Standing::Unproved,
        };
        Comparison { standing, ..comparison }
    }

    /// Whether a win starts with a move and makes use of it.
    fn through(&mut self, mv: Move, is_midway: bool, work: usize) -> Verdict {
        if self.view.is_progress(mv) || is_midway && self.win[0] == mv {
            return self.after(&[mv], work);
        } else if is_midway {
            return Verdict::Unknown;
        }
        let manoeuvre = self.manoeuvre(mv);
        if let Some(win) = manoeuvre.and_then(|moves| self.after(&moves, work / 2).into_win()) {
            return Verdict::Winnable(win);
        }
        match self.after(&[mv], work / 2) {
            Verdict::Winnable(win) => {
                let tidy = tidied(self.position, win);
                if tidy[0] == mv { Verdict::Winnable(tidy) } else { Verdict::Unknown }
            }
            verdict => verdict,
        }
    }

    /// A move, and the coach's from there to the first that makes progress.
    fn manoeuvre(&mut self, first: Move) -> Option<Vec<Move>> {
        let (mut views, mut moves) = (vec![self.view.clone(), self.view.after(first)], vec![first]);
        while moves.len() < LONGEST_MANOEUVRE {
            let view = views.last()?;
            let mv = self.policy.choose(view)?;
            moves.push(mv);
            if view.is_progress(mv) {
                return Some(moves);
            }
            let next = Some(view.after(mv)).filter(|next| !views.contains(next))?;
            views.push(next);
        }
        None
    }

    /// A win that it finds starts with the `moves`.
    fn after(&self, moves: &[Move], work: usize) -> Verdict {
        if self.win.starts_with(moves) {
            return Verdict::Winnable(self.win.clone());
        }
        let mut end = self.position.clone();
        if end.play_all(moves).is_err() {
            return Verdict::Unknown;
        }
        match adapted(self.position, &self.win, &end)
            .map_or_else(|| solve_within(&end, work, self.cancel), Verdict::Winnable)
        {
            Verdict::Winnable(rest) => Verdict::Winnable([moves, &rest].concat()),
            verdict => verdict,
        }
    }

    /// A line as far as the move that shows an unseen card.
    fn foreseeable(&self, line: &[Move]) -> Vec<Move> {
        let mut position = self.position.clone();
        let shows_card = |&mv: &Move| {
            mv == Move::Draw || position.turns_a_card(mv) || position.play(mv).is_err()
        };
        line[..line.iter().position(shows_card).map_or(line.len(), |last| last + 1)].to_vec()
    }
}

//! Careful model players, who overlook nothing and see no hidden card. A deal on which they often
//! go wrong, and a player who thinks ahead does not, is a test of judgement.

mod planner;
mod playout;
mod styles;

use std::ops::RangeInclusive;

use rand::RngExt;

use self::planner::planner_wins;
use self::playout::wins;
use self::styles::{Purpose, STYLES, Style};
use crate::ai::stable_rng::Xoshiro;
use crate::ai::view::Candidate;
use crate::rules::{Move, Position};

/// In each round, every style plays one game.
const ROUNDS: usize = 12;
/// The percentages of games that the styles must win, together and each.
const RATE: RangeInclusive<usize> = 30..=55;
const RATE_OF_A_STYLE: RangeInclusive<usize> = 5..=85;
const PLANNED_GAMES: usize = 12;
const MOST_PLANS_LOST: usize = 3;

/// Between moves of one kind, a player leans to high cards, to low ones or to neither.
fn style_wins(style: &Style, start: &Position, rng: &mut Xoshiro) -> bool {
    let (leaning, minds_safe_cards) = (rng.random_range(-1..=1), rng.random::<bool>());
    wins(start, |view, candidates| {
        if minds_safe_cards
            && candidates.len() > 1
            && let Some(mv) = view.safe_move()
        {
            return Some(Candidate { mv, then: None });
        }
        let mut order = |candidate: Candidate| {
            let purpose = Purpose::of(candidate, view);
            let head = if let Move::Transfer { from, count, .. } = candidate.mv {
                view.under(from, count - 1)
            } else {
                None
            };
            (
                style.iter().position(|&own| own == purpose),
                head.map(|head| leaning * i16::from(head.rank())),
                rng.random::<u8>(),
            )
        };
        candidates.iter().copied().min_by_key(|&candidate| order(candidate))
    })
}

/// How each style did in a few games of one deal.
pub struct Survey([usize; STYLES.len()]);

impl Survey {
    const GAMES: usize = 8;
    const WINS_THAT_SUIT: usize = 5;

    pub fn of(start: &Position, rng: &mut Xoshiro) -> Self {
        Self(
            STYLES.map(|style| (0..Self::GAMES).filter(|_| style_wins(&style, start, rng)).count()),
        )
    }

    pub fn suits_every_style(&self) -> bool {
        self.0.iter().all(|&wins| wins >= Self::WINS_THAT_SUIT)
    }

    /// The survey of another deal, if that is better for the style that did worst, and over all.
    pub fn bettered_by(&self, start: &Position, rng: &mut Xoshiro) -> Option<Self> {
        let (worst, _) = STYLES.iter().zip(self.0).min_by_key(|&(_, wins)| wins)?;
        let total = |survey: &Self| survey.0.iter().sum::<usize>();
        let is_promising = (0..3).all(|_| style_wins(worst, start, rng));
        is_promising.then(|| Self::of(start, rng)).filter(|other| total(other) > total(self))
    }
}

/// Whether rules of thumb win about half the time in any style, and planning nearly always does.
pub fn needs_thought(start: &Position, rng: &mut Xoshiro) -> bool {
    let mut wins = [0; STYLES.len()];
    for round in 1..=ROUNDS {
        for (style, wins) in STYLES.iter().zip(&mut wins) {
            *wins += usize::from(style_wins(style, start, rng));
        }
        let games = round * STYLES.len();
        let rate = 100 * wins.iter().sum::<usize>() / games;
        // About one standard error, so that most deals are turned down in the first round.
        let doubt = if round < ROUNDS { 50 / games.isqrt() } else { 0 };
        if rate + doubt < *RATE.start() || rate > RATE.end() + doubt {
            return false;
        }
    }
    wins.iter().all(|wins| RATE_OF_A_STYLE.contains(&(100 * wins / ROUNDS)))
        && (0..PLANNED_GAMES).filter(|_| !planner_wins(start, rng)).nth(MOST_PLANS_LOST).is_none()
}

/// The percentage of so many `games` that each style wins, and that the planner does.
#[cfg(feature = "internal")]
pub fn rates(start: &Position, games: usize, rng: &mut Xoshiro) -> ([usize; STYLES.len()], usize) {
    let mut percent = |wins: &dyn Fn(&mut Xoshiro) -> bool| {
        100 * (0..games).filter(|_| wins(rng)).count() / games
    };
    (
        STYLES.map(|style| percent(&|rng| style_wins(&style, start, rng))),
        percent(&|rng| planner_wins(start, rng)),
    )
}

//! The player's rating at puzzles, which follows from their first attempts by Glicko-2.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, expected_score, glicko2};
use strum::VariantArray;

use crate::ai::puzzles::{Idea, Rating};

const NEWCOMER: Glicko2Rating =
    Glicko2Rating { rating: 1100.0, deviation: 250.0, volatility: 0.06 };
/// A puzzle's own rating is only an estimate.
const PUZZLE_DEVIATION: f64 = 100.0;
/// A puzzle that is so far below the player is solved two times in three.
const HEAD_START: f64 = 120.0;
/// Fewer attempts at an idea say nothing about it.
const LEAST_ATTEMPTS: usize = 4;

#[derive(Clone, Debug)]
pub struct Skill {
    now: Glicko2Rating,
    /// The rating after each attempt.
    pub history: Vec<Rating>,
    /// For each attempt, how much better it went than was expected.
    surprises: Vec<(Idea, f64)>,
}

impl Default for Skill {
    fn default() -> Self {
        Self { now: NEWCOMER, history: Vec::new(), surprises: Vec::new() }
    }
}

impl Skill {
    pub fn add(&mut self, idea: Idea, Rating(rating): Rating, solved: bool) {
        let puzzle =
            Glicko2Rating { rating: rating.into(), deviation: PUZZLE_DEVIATION, ..NEWCOMER };
        self.surprises
            .push((idea, f64::from(u8::from(solved)) - expected_score(&self.now, &puzzle).0));
        let outcome = if solved { Outcomes::WIN } else { Outcomes::LOSS };
        self.now = glicko2(&self.now, &puzzle, &outcome, &Glicko2Config::default()).0;
        self.history.push(Rating(self.now.rating as u16));
    }

    /// The rating of the puzzle to set next.
    pub fn fitting(&self) -> Rating {
        Rating((self.now.rating - HEAD_START) as u16)
    }

    /// The idea at which the player falls furthest short of their own rating, if any.
    pub fn weakest(&self) -> Option<Idea> {
        let shortfall = |&idea: &Idea| {
            let own: Vec<f64> = self
                .surprises
                .iter()
                .filter(|(other, _)| *other == idea)
                .map(|(_, surprise)| *surprise)
                .collect();
            let mean = own.iter().sum::<f64>() / own.len() as f64;
            (own.len() >= LEAST_ATTEMPTS && mean < 0.0).then_some((idea, mean))
        };
        Idea::VARIANTS
            .iter()
            .filter_map(shortfall)
            .min_by(|one, other| one.1.total_cmp(&other.1))
            .map(|(idea, _)| idea)
    }
}

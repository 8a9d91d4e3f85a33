//! Deals on which the crowd's rate lies in a band.
//!
//! The daily deals come from here, so for a given seed the first must stay the same for ever.

use std::cmp::Ordering;

use rand::SeedableRng;

use super::band::Band;
use super::climbing::Climber;
use super::{WinnableDeal, written};
use crate::ai::Cancel;
use crate::ai::crowd::{Member, Trial};
use crate::ai::stable_rng::{StableRng, Xoshiro};
use crate::rules::{Deal, DealNumber, Position, Variant};

/// An endless series, but for being cancelled. Each has the line of a member who won it.
pub struct RatedDeals<'a> {
    variant: Variant,
    band: Band,
    rng: Xoshiro,
    /// Alternation and Interchange have hardly any numbered deals that the crowd can win.
    climber: Option<Climber>,
    cancel: &'a Cancel,
}

impl<'a> RatedDeals<'a> {
    /// The band must leave out a rate of 0.
    pub fn new(variant: Variant, band: Band, seed: u64, cancel: &'a Cancel) -> Self {
        let mut rng = Xoshiro::seed_from_u64(seed);
        let climber = (variant != Variant::Breakwater).then(|| Climber::new(variant, &mut rng));
        Self { variant, band, rng, climber, cancel }
    }

    fn attempt(&mut self) -> Option<(Deal, Member)> {
        let Self { variant, band, rng, .. } = self;
        let Some(climber) = &mut self.climber else {
            let deal = Deal::Numbered(DealNumber::new(1 + rng.below(999_999_999) as u128)?);
            let (place, winner) = band.compare(&Trial::of(&Position::new(*variant, &deal)), rng);
            return Some(deal).zip(winner).filter(|_| place == Ordering::Equal);
        };
        let before = climber.cards();
        if !climber.step(rng) || climber.panel_rate() < band.least as usize {
            return None;
        }
        match band.compare(&climber.trial(), rng) {
            (Ordering::Equal, winner) => written(&climber.cards()).zip(winner),
            (Ordering::Less, _) => None,
            (Ordering::Greater, _) => {
                climber.go_back_to(before, rng);
                None
            }
        }
    }
}

impl Iterator for RatedDeals<'_> {
    type Item = WinnableDeal;

    fn next(&mut self) -> Option<WinnableDeal> {
        while !self.cancel.is_cancelled() {
            if let Some((deal, winner)) = self.attempt() {
                let mut line = Vec::new();
                Trial::of(&Position::new(self.variant, &deal)).play(winner, |mv| line.push(mv));
                return Some(WinnableDeal { deal, line });
            }
        }
        None
    }
}

//! Deals on which the crowd's rate lies in a band.

use std::cmp::Ordering;

use super::cards::{DealOrder, Rule};
use super::climbing::Climber;
use super::rng::Rng;
use super::{Band, Member, Playout};
use crate::rules::{Card, Deal, DealNumber, Move, Position, Variant, WrittenDeal};

/// A deal, and moves that win it from the opening position.
#[derive(Clone, Debug)]
pub struct WinnableDeal {
    pub deal: Deal,
    pub line: Vec<Move>,
}

/// An endless series, but for being cancelled. Each has the line of a member who won it.
pub struct RatedDeals<F> {
    variant: Variant,
    band: Band,
    rng: Rng,
    /// `None` where numbered deals are sifted instead.
    climber: Option<Climber>,
    is_cancelled: F,
}

impl<F: Fn() -> bool> RatedDeals<F> {
    /// The band must leave out a rate of 0.
    pub fn new(variant: Variant, band: Band, seed: u64, is_cancelled: F) -> Self {
        let mut rng = Rng::seeded(seed);
        let rule = Rule::of(variant);
        let climber = (!rule.has_winnable_shuffles).then(|| Climber::new(rule, &mut rng));
        Self { variant, band, rng, climber, is_cancelled }
    }

    fn attempt(&mut self) -> Option<(Deal, Member)> {
        let Self { variant, band, rng, .. } = self;
        let Some(climber) = &mut self.climber else {
            let deal = Deal::Numbered(DealNumber::new(1 + rng.below(999_999_999) as u128)?);
            let (place, winner) = band.compare(&Playout::of(&Position::new(*variant, &deal)), rng);
            return Some(deal).zip(winner).filter(|_| place == Ordering::Equal);
        };
        let before = climber.cards();
        if !climber.step(rng) || climber.panel_rate() < band.least as usize {
            return None;
        }
        match band.compare(&climber.playout(), rng) {
            (Ordering::Equal, winner) => written(&climber.cards()).zip(winner),
            (Ordering::Less, _) => None,
            (Ordering::Greater, _) => {
                climber.go_back_to(before, rng);
                None
            }
        }
    }
}

fn written(cards: &DealOrder) -> Option<Deal> {
    let cards: Vec<Card> = cards.iter().filter_map(|face| face.card()).collect();
    WrittenDeal::try_from(cards.as_slice()).ok().map(Deal::Written)
}

impl<F: Fn() -> bool> Iterator for RatedDeals<F> {
    type Item = WinnableDeal;

    fn next(&mut self) -> Option<WinnableDeal> {
        while !(self.is_cancelled)() {
            if let Some((deal, winner)) = self.attempt() {
                let line = Playout::of(&Position::new(self.variant, &deal)).moves_of(winner);
                return Some(WinnableDeal { deal, line });
            }
        }
        None
    }
}

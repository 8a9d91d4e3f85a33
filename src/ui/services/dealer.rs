//! Keeps a winnable deal ready for each variant.

use crate::ai::winnable::{Level, WinnableDeal, winnable_deal};
use crate::game::{DealKind, Setup};
use crate::rules::{Deal, DealNumber, Variant};
use crate::store::{ReadyDeals, Store};
use crate::ui::services::task::{Pending, Waker, take_finished};

pub struct Dealer {
    ready: ReadyDeals,
    making: Pending<(Variant, DealKind), Option<WinnableDeal>>,
    waker: Waker,
}

pub fn random_deal(variant: Variant) -> Setup {
    let deal = Deal::Numbered(DealNumber::random(&mut rand::rng()));
    Setup { variant, deal, kind: DealKind::Random, known_win: None }
}

fn level_of(kind: DealKind) -> Option<Level> {
    match kind {
        DealKind::Easy => Some(Level::Easy),
        DealKind::Hard => Some(Level::Hard),
        DealKind::Random | DealKind::Chosen => None,
    }
}

impl Dealer {
    pub fn new(store: &mut Store, waker: Waker) -> Self {
        Self { ready: store.claim_ready_deals(), making: None, waker }
    }

    /// A deal, if one is ready. If not, making one comes before all else.
    pub fn take(&mut self, variant: Variant, kind: DealKind, store: &Store) -> Option<Setup> {
        if level_of(kind).is_none() {
            return Some(random_deal(variant));
        }
        let Some(place) = self.place_of(variant, kind) else {
            if self.making.as_ref().is_none_or(|(order, _)| *order != (variant, kind)) {
                self.make(variant, kind);
            }
            return None;
        };
        let setup = self.ready.0.remove(place);
        store.save_ready_deals(&self.ready);
        Some(setup)
    }

    /// Shelves a deal that has been made.
    pub fn collect(&mut self, store: &Store) {
        if let Some(((variant, kind), made)) = take_finished(&mut self.making) {
            self.ready.0.push(match made {
                Ok(Some(WinnableDeal { deal, line })) => {
                    Setup { variant, deal, kind, known_win: Some(line) }
                }
                _ => return,
            });
            store.save_ready_deals(&self.ready);
        }
    }

    /// Starts on a missing deal of `kind`, that for `first` before the others.
    pub fn restock(&mut self, first: Variant, kind: DealKind) {
        let missing = [first]
            .into_iter()
            .chain(Variant::ALL)
            .find(|&variant| self.place_of(variant, kind).is_none());
        if let (Some(variant), None) = (missing, &self.making) {
            self.make(variant, kind);
        }
    }

    fn place_of(&self, variant: Variant, kind: DealKind) -> Option<usize> {
        self.ready.0.iter().position(|setup| setup.variant == variant && setup.kind == kind)
    }

    fn make(&mut self, variant: Variant, kind: DealKind) {
        self.making = level_of(kind).map(|level| {
            (
                (variant, kind),
                self.waker
                    .spawn(move |cancel| winnable_deal(variant, level, rand::random(), cancel)),
            )
        });
    }
}

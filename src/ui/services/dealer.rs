//! Keeps a winnable deal ready for each variant.

use super::task::{Crashed, Pending, Waker, take_finished};
use crate::ai::Cancel;
use crate::ai::winnable::{Level, WinnableDeal, winnable_deal};
use crate::game::{DealKind, Setup};
use crate::rules::{Deal, DealNumber, Variant};
use crate::store::{ReadyDeals, Store};

/// Makes a deal from a seed.
pub type Maker = fn(Variant, Level, u64, &Cancel) -> Option<WinnableDeal>;

pub struct Dealer {
    ready: ReadyDeals,
    making: Pending<(Variant, DealKind), Option<WinnableDeal>>,
    /// `None` once it has crashed, as it would only crash again.
    pub maker: Option<Maker>,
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
        Self { ready: store.claim_ready_deals(), making: None, maker: Some(winnable_deal), waker }
    }

    /// A deal, if one is ready. If not, making one comes before all else.
    pub fn take(&mut self, variant: Variant, kind: DealKind, store: &Store) -> Option<Setup> {
        if let Some(place) = self.place_of(variant, kind) {
            let setup = self.ready.0.remove(place);
            store.save_ready_deals(&self.ready);
            return Some(setup);
        }
        if level_of(kind).is_none() || self.maker.is_none() {
            return Some(random_deal(variant));
        }
        if self.making.as_ref().is_none_or(|(order, _)| *order != (variant, kind)) {
            self.make(variant, kind);
        }
        None
    }

    /// Stores a deal that has been made.
    pub fn collect(&mut self, store: &Store) -> Result<(), Crashed> {
        if let Some(((variant, kind), made)) = take_finished(&mut self.making)
            && let Some(WinnableDeal { deal, line }) = made.inspect_err(|_| self.maker = None)?
        {
            self.ready.0.push(Setup { variant, deal, kind, known_win: Some(line) });
            store.save_ready_deals(&self.ready);
        }
        Ok(())
    }

    /// Starts on a missing deal of `kind`, that for `first` before the others.
    pub fn restock(&mut self, first: Variant, kind: DealKind) {
        let mut variants = [first].into_iter().chain(Variant::ALL);
        let missing = variants.find(|&variant| self.place_of(variant, kind).is_none());
        if let (Some(variant), None) = (missing, &self.making) {
            self.make(variant, kind);
        }
    }

    fn place_of(&self, variant: Variant, kind: DealKind) -> Option<usize> {
        self.ready.0.iter().position(|setup| setup.variant == variant && setup.kind == kind)
    }

    fn make(&mut self, variant: Variant, kind: DealKind) {
        self.making = level_of(kind).zip(self.maker).map(|(level, maker)| {
            let task =
                self.waker.spawn(move |cancel| maker(variant, level, rand::random(), cancel));
            ((variant, kind), task)
        });
    }
}

//! Makes deals in the background, before they are asked for.

use std::collections::HashSet;

use jiff::civil::Date;

use super::starter_deals;
use super::task::{Crashed, Pending, Waker, take_finished};
use crate::ai::frozen::WinnableDeal;
use crate::ai::winnable::winnable_deal;
use crate::ai::{Cancel, daily};
use crate::game::{DealKind, Origin, Record, Setup};
use crate::rules::{Deal, DealNumber, Variant};
use crate::store::{ReadyDeals, Store};

/// How many deals are kept ready for the game and level in use. The starter deals cover the rest.
const RESERVE: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Demand {
    pub variant: Variant,
    pub origin: Origin,
}

impl Demand {
    fn is_met_by(self, setup: &Setup) -> bool {
        (self.variant, self.origin) == (setup.variant, setup.origin)
    }

    fn make(self, cancel: &Cancel) -> Option<Setup> {
        let Self { variant, origin } = self;
        let WinnableDeal { deal, line } = match origin {
            Origin::Daily(date) => daily::deal(variant, date, cancel)?,
            Origin::Level(level) => winnable_deal(variant, level, rand::random(), cancel)?,
            Origin::Random | Origin::Chosen => return None,
        };
        Some(Setup { variant, deal, origin, known_win: Some(line) })
    }
}

pub struct Dealer {
    ready: ReadyDeals,
    making: Pending<Demand, Option<Setup>>,
    /// `None` once it has crashed, as it would only crash again.
    pub maker: Option<fn(Demand, &Cancel) -> Option<Setup>>,
    /// The starter deals that this window has dealt.
    dealt: HashSet<Deal>,
    waker: Waker,
}

impl Dealer {
    pub fn new(store: &mut Store, waker: Waker) -> Self {
        Self {
            ready: store.claim_ready_deals(),
            making: None,
            maker: Some(Demand::make),
            dealt: HashSet::new(),
            waker,
        }
    }

    /// A deal, at once. A starter deal is one that is not on record, while there is such a one.
    pub fn take(
        &mut self,
        variant: Variant,
        kind: DealKind,
        records: &[Record],
        store: &Store,
    ) -> Setup {
        let random = || Setup {
            origin: Origin::Random,
            ..Setup::chosen(variant, Deal::Numbered(DealNumber::random(&mut rand::rng())))
        };
        let Some(level) = kind.level() else { return random() };
        let demand = Demand { variant, origin: Origin::Level(level) };
        if let Some(place) = self.ready.0.iter().position(|setup| demand.is_met_by(setup)) {
            let setup = self.ready.0.remove(place);
            store.save_ready_deals(&self.ready);
            return setup;
        }
        let staleness = |setup: &Setup| {
            (
                self.dealt.contains(&setup.deal),
                records.iter().any(|record| record.deal == setup.deal),
            )
        };
        let starter = starter_deals::of(variant, level).into_iter().min_by_key(staleness);
        self.dealt.extend(starter.iter().map(|setup| setup.deal.clone()));
        starter.unwrap_or_else(random)
    }

    /// A date's deal, if it is ready. If not, making it comes before all else.
    pub fn daily(&mut self, variant: Variant, date: Date) -> Option<Setup> {
        let demand = Demand { variant, origin: Origin::Daily(date) };
        let ready = self.ready.0.iter().find(|setup| demand.is_met_by(setup)).cloned();
        if ready.is_none() && self.making.as_ref().is_none_or(|(making, _)| *making != demand) {
            self.make(demand);
        }
        ready
    }

    pub fn ready(&self) -> &[Setup] {
        &self.ready.0
    }

    /// Stores a deal that has been made. Returns whether there was one.
    pub fn collect(&mut self, today: Date, store: &Store) -> Result<bool, Crashed> {
        if let Some((_, made)) = take_finished(&mut self.making)
            && let Some(setup) = made.inspect_err(|_| self.maker = None)?
        {
            self.ready.0.retain(|ready| ready.origin.date().is_none_or(|date| date == today));
            self.ready.0.push(setup);
            store.save_ready_deals(&self.ready);
            return Ok(true);
        }
        Ok(false)
    }

    /// Starts on what is missing: the next deal first, then today's, then the reserve.
    pub fn restock(&mut self, variant: Variant, kind: DealKind, today: Date) {
        let (level, daily) = (kind.level().map(Origin::Level), Some(Origin::Daily(today)));
        let missing =
            [(level, 1), (daily, 1), (level, RESERVE)].into_iter().find_map(|(origin, count)| {
                let demand = Demand { variant, origin: origin? };
                let ready = self.ready.0.iter().filter(|setup| demand.is_met_by(setup)).count();
                (ready < count).then_some(demand)
            });
        if let (Some(demand), None) = (missing, &self.making) {
            self.make(demand);
        }
    }

    fn make(&mut self, demand: Demand) {
        self.making =
            self.maker.map(|maker| (demand, self.waker.spawn(move |cancel| maker(demand, cancel))));
    }
}

//! Makes deals in the background, before they are asked for.

use std::collections::HashSet;

use jiff::civil::Date;

use super::starter_deals;
use super::task::{Crashed, Pending, Waker, take_finished};
use crate::ai::frozen::WinnableDeal;
use crate::ai::winnable::{Level, winnable_deal};
use crate::ai::{Cancel, daily};
use crate::game::{DealKind, Record, Setup};
use crate::rules::{Deal, DealNumber, Variant};
use crate::store::{ReadyDeals, Store};

/// How many deals are kept ready for the game and level in use. The starter deals cover the rest.
const RESERVE: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Order {
    variant: Variant,
    kind: DealKind,
    daily: Option<Date>,
}

impl Order {
    fn level(variant: Variant, kind: DealKind) -> Self {
        Self { variant, kind, daily: None }
    }

    fn daily(variant: Variant, date: Date) -> Self {
        Self { variant, kind: DealKind::Daily, daily: Some(date) }
    }

    fn is_met_by(self, setup: &Setup) -> bool {
        self == Self { variant: setup.variant, kind: setup.kind, daily: setup.daily }
    }

    fn make(self, cancel: &Cancel) -> Option<Setup> {
        let Self { variant, kind, daily } = self;
        let WinnableDeal { deal, line } = match daily {
            Some(date) => daily::deal(variant, date, cancel)?,
            None => winnable_deal(variant, level_of(kind)?, rand::random(), cancel)?,
        };
        Some(Setup { variant, deal, kind, daily, known_win: Some(line) })
    }
}

fn level_of(kind: DealKind) -> Option<Level> {
    match kind {
        DealKind::Easy => Some(Level::Easy),
        DealKind::Medium => Some(Level::Medium),
        DealKind::Tricky => Some(Level::Tricky),
        DealKind::Hard => Some(Level::Hard),
        DealKind::Random | DealKind::Chosen | DealKind::Daily => None,
    }
}

pub struct Dealer {
    ready: ReadyDeals,
    making: Pending<Order, Option<Setup>>,
    /// `None` once it has crashed, as it would only crash again.
    pub maker: Option<fn(Order, &Cancel) -> Option<Setup>>,
    /// The starter deals that this window has dealt.
    dealt: HashSet<Deal>,
    waker: Waker,
}

impl Dealer {
    pub fn new(store: &mut Store, waker: Waker) -> Self {
        Self {
            ready: store.claim_ready_deals(),
            making: None,
            maker: Some(Order::make),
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
        if let Some(place) =
            self.ready.0.iter().position(|setup| Order::level(variant, kind).is_met_by(setup))
        {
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
        let starter = starter_deals::of(variant, kind).into_iter().min_by_key(staleness);
        self.dealt.extend(starter.iter().map(|setup| setup.deal.clone()));
        starter.unwrap_or_else(|| {
            let deal = Deal::Numbered(DealNumber::random(&mut rand::rng()));
            Setup { kind: DealKind::Random, ..Setup::chosen(variant, deal) }
        })
    }

    /// A date's deal, if it is ready. If not, making it comes before all else.
    pub fn daily(&mut self, variant: Variant, date: Date) -> Option<Setup> {
        let order = Order::daily(variant, date);
        let ready = self.ready.0.iter().find(|setup| order.is_met_by(setup)).cloned();
        if ready.is_none() && self.making.as_ref().is_none_or(|(making, _)| *making != order) {
            self.make(order);
        }
        ready
    }

    /// Stores a deal that has been made.
    pub fn collect(&mut self, today: Date, store: &Store) -> Result<(), Crashed> {
        if let Some((_, made)) = take_finished(&mut self.making)
            && let Some(setup) = made.inspect_err(|_| self.maker = None)?
        {
            self.ready.0.retain(|ready| ready.daily.is_none_or(|date| date == today));
            self.ready.0.push(setup);
            store.save_ready_deals(&self.ready);
        }
        Ok(())
    }

    /// Starts on what is missing: the next deal first, then today's, then the reserve.
    pub fn restock(&mut self, variant: Variant, kind: DealKind, today: Date) {
        let (level, reserve) =
            (Order::level(variant, kind), if level_of(kind).is_some() { RESERVE } else { 0 });
        let mut wanted =
            [(level, reserve.min(1)), (Order::daily(variant, today), 1), (level, reserve)]
                .into_iter();
        let missing = wanted.find(|&(order, count)| {
            self.ready.0.iter().filter(|setup| order.is_met_by(setup)).count() < count
        });
        if let (Some((order, _)), None) = (missing, &self.making) {
            self.make(order);
        }
    }

    fn make(&mut self, order: Order) {
        self.making =
            self.maker.map(|maker| (order, self.waker.spawn(move |cancel| maker(order, cancel))));
    }
}

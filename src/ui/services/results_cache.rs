//! The results on record, read in the background so that nothing waits for them.

use std::cell::RefCell;
use std::rc::Rc;

use super::task::{Pending, Waker, take_finished};
use crate::game::Record;
use crate::stats::{Filter, Statistics};
use crate::store::{Fingerprint, Results, Store};
use crate::text::t;

/// What one look at the disk found.
struct Reading {
    /// How many of this window's own results had reached it by then.
    filed: usize,
    /// `None` if nothing has changed.
    found: Option<(Fingerprint, Results)>,
}

pub struct ResultsCache {
    waker: Waker,
    results: Option<Results>,
    fingerprint: Option<Fingerprint>,
    reading: Pending<(), Reading>,
    /// This window's results, until a reading is known to have seen them. From then on the disk
    /// alone says whether they are still on record.
    own: Vec<Record>,
    statistics: RefCell<Option<(Filter, Rc<Statistics>)>>,
}

impl ResultsCache {
    pub fn new(waker: Waker) -> Self {
        Self {
            waker,
            results: None,
            fingerprint: None,
            reading: None,
            own: Vec::new(),
            statistics: RefCell::default(),
        }
    }

    pub fn is_busy(&self) -> bool {
        self.reading.is_some()
    }

    /// `None` until they have been read once.
    pub fn results(&self) -> Option<&Results> {
        self.results.as_ref()
    }

    /// Oldest first, and none until they have been read.
    pub fn records(&self) -> &[Record] {
        self.results.as_ref().map_or(&[], |results| &results.records)
    }

    /// Reads the results again if they have changed. The old ones stay in use meanwhile.
    pub fn refresh(&mut self, store: &Store) {
        let (folder, flush, own) = (store.folder().clone(), store.flusher(), self.own.len());
        let known = if own == 0 { self.fingerprint.clone() } else { None };
        let read = move |_: &_| {
            let filed = if flush() { own } else { 0 };
            let fingerprint =
                Some(Fingerprint::of(&folder)).filter(|now| Some(now) != known.as_ref());
            Reading {
                filed,
                found: fingerprint.map(|now| (now, Results::read_and_repair(&folder))),
            }
        };
        self.reading = Some(((), self.waker.spawn(read)));
    }

    pub fn add_own(&mut self, record: Record) {
        self.merge(&record);
        self.own.push(record);
    }

    /// Takes in what has been read, if anything. Returns warnings about the files.
    pub fn poll(&mut self) -> Option<Vec<String>> {
        match take_finished(&mut self.reading) {
            Some(((), Ok(Reading { filed, found: Some((fingerprint, mut results)) }))) => {
                let warnings = results.faults.drain(..).map(|fault| fault.to_string()).collect();
                (self.results, self.fingerprint) = (Some(results), Some(fingerprint));
                self.statistics.take();
                self.own.drain(..filed);
                for record in self.own.clone() {
                    self.merge(&record);
                }
                Some(warnings)
            }
            Some(((), Err(crashed))) => {
                self.results.get_or_insert_default();
                Some(vec![t!(results_unread, cause = crashed.to_string())])
            }
            _ => None,
        }
    }

    fn merge(&mut self, record: &Record) {
        let Some(Results { records, .. }) = &mut self.results else { return };
        let place = records.partition_point(|known| known.finished < record.finished);
        if records[place..].iter().all(|known| known.id != record.id) {
            records.insert(place, record.clone());
            self.statistics.take();
        }
    }

    /// The results with their statistics, which are worked out only when something has changed.
    pub fn statistics(&self, filter: Filter) -> Option<(&Results, Rc<Statistics>)> {
        let (results, mut cached) = (self.results.as_ref()?, self.statistics.borrow_mut());
        cached.take_if(|(known, _)| *known != filter);
        let (_, statistics) =
            cached.get_or_insert_with(|| (filter, Statistics::of(&results.records, filter).into()));
        Some((results, statistics.clone()))
    }
}

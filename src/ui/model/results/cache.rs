//! The results on record, read in the background so that nothing waits for them.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use jiff::Timestamp;

use crate::game::Record;
use crate::stats::{Filter, Statistics};
use crate::store::{Fingerprint, Results};
use crate::text::t;
use crate::ui::model::shell::{Shell, Topic};
use crate::ui::services::task::{Pending, take_finished};

/// What one look at the disk found.
struct Reading {
    /// How many of this window's own results had reached it by then.
    filed: usize,
    /// `None` if nothing has changed.
    found: Option<(Option<Fingerprint>, Results)>,
}

#[derive(Default)]
pub struct ResultsCache {
    results: Option<Results>,
    fingerprint: Option<Fingerprint>,
    reading: Pending<(), Reading>,
    /// This window's results, until a reading is known to have seen them. From then on the disk
    /// alone says whether they are still on record.
    own: Vec<Record>,
    statistics: RefCell<Option<(Filter, Rc<Statistics>)>>,
    /// The result that was last asked about, and which try it was.
    last_try: Cell<Option<(Timestamp, usize)>>,
}

impl ResultsCache {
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
    pub fn refresh(&mut self, shell: &Shell) {
        let (folder, flush, own) =
            (shell.store.folder().clone(), shell.store.flusher(), self.own.len());
        let known = if own == 0 { self.fingerprint.clone() } else { None };
        let read = move |_: &_| {
            let filed = if flush() { own } else { 0 };
            let now = Fingerprint::of(&folder);
            let is_same = now.is_some() && now == known;
            Reading { filed, found: (!is_same).then(|| (now, Results::read_and_repair(&folder))) }
        };
        self.reading = Some(((), shell.waker.spawn(read)));
    }

    /// They are first read when the cards are up, so that they never delay the start.
    pub fn read_once(&mut self, shell: &Shell) {
        if self.results.is_none() && !self.is_busy() {
            self.refresh(shell);
        }
    }

    pub fn add_own(&mut self, record: Record) {
        self.merge(&record);
        self.own.push(record);
    }

    /// Takes in what has been read, if anything. Returns whether there was anything.
    pub fn poll(&mut self, shell: &mut Shell) -> bool {
        match take_finished(&mut self.reading) {
            Some(((), Ok(Reading { filed, found: Some((fingerprint, mut results)) }))) => {
                shell.warn_of_faults(results.faults.clone());
                // What could not be read this time has not gone.
                if let (false, Some(old)) = (results.is_whole(), self.results.take()) {
                    results.records.extend(old.records);
                    results.records.sort_by_key(Record::key);
                    results.records.dedup_by_key(|record| record.key());
                }
                self.fingerprint = fingerprint.filter(|_| results.is_whole());
                self.results = Some(results);
                self.statistics.take();
                self.last_try.take();
                self.own.drain(..filed);
                for record in self.own.clone() {
                    self.merge(&record);
                }
                true
            }
            Some(((), Err(crashed))) => {
                self.results.get_or_insert_default();
                shell.warn(Topic::Other, t!(results_unread, cause = crashed.to_string()));
                true
            }
            _ => false,
        }
    }

    fn merge(&mut self, record: &Record) {
        let Some(Results { records, .. }) = &mut self.results else { return };
        let place = records.partition_point(|known| known.finished < record.finished);
        if records[place..].iter().all(|known| known.key() != record.key()) {
            records.insert(place, record.clone());
            self.statistics.take();
        }
    }

    /// Which try at its cards a result was. The win card asks in every frame.
    pub fn try_number(&self, record: &Record) -> usize {
        let known = self.last_try.get().filter(|(finished, _)| *finished == record.finished);
        let number = known.map_or_else(|| record.try_among(self.records()), |(_, number)| number);
        self.last_try.set(Some((record.finished, number)));
        number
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

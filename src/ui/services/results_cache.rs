//! The results on record, read in the background so that nothing waits for them.

use std::collections::HashSet;

use crate::game::Record;
use crate::store::{Filter, Fingerprint, Folder, Results, Statistics};
use crate::ui::services::task::{Pending, Waker, take_finished};

pub struct ResultsCache {
    folder: Folder,
    waker: Waker,
    results: Option<Results>,
    fingerprint: Option<Fingerprint>,
    reading: Pending<(), Option<(Fingerprint, Results)>>,
    /// How many of this window's own results have been merged in.
    merged: usize,
    statistics: Option<(Filter, Statistics)>,
}

impl ResultsCache {
    pub fn new(folder: Folder, waker: Waker) -> Self {
        Self {
            folder,
            waker,
            results: None,
            fingerprint: None,
            reading: None,
            merged: 0,
            statistics: None,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.reading.is_some()
    }

    /// `None` until they have been read once.
    pub fn results(&self) -> Option<&Results> {
        self.results.as_ref()
    }

    /// Reads the results again if they have changed. The old ones stay in use meanwhile.
    pub fn refresh(&mut self) {
        let (folder, known) = (self.folder.clone(), self.fingerprint.clone());
        let read = move |_: &_| {
            let fingerprint = Fingerprint::of(&folder);
            (Some(&fingerprint) != known.as_ref())
                .then(|| (fingerprint, Results::read_and_repair(&folder)))
        };
        self.reading = Some(((), self.waker.spawn(read)));
    }

    /// Takes in what has been read, and this window's `own` results, which may not be on the disk
    /// yet. Returns warnings about the files.
    pub fn poll(&mut self, own: &[Record]) -> Vec<String> {
        let mut warnings = Vec::new();
        match take_finished(&mut self.reading) {
            Some(((), Ok(Some((fingerprint, mut results))))) => {
                warnings = results.faults.drain(..).map(|fault| fault.to_string()).collect();
                (self.results, self.fingerprint) = (Some(results), Some(fingerprint));
                (self.merged, self.statistics) = (0, None);
            }
            Some(((), Err(crashed))) => {
                warnings.push(format!("The results were not read: {crashed}."));
                self.results.get_or_insert_default();
            }
            None if self.results.is_none() && !self.is_busy() => self.refresh(),
            _ => {}
        }
        if let (Some(results), Some(new @ [first, ..])) =
            (&mut self.results, own.get(self.merged..))
        {
            let since = results.records.partition_point(|record| record.finished < first.finished);
            let known: HashSet<_> =
                results.records[since..].iter().map(|record| record.id).collect();
            results
                .records
                .extend(new.iter().filter(|record| !known.contains(&record.id)).cloned());
            results.records[since..].sort_by_key(|record| record.finished);
            self.statistics = None;
        }
        self.merged = own.len();
        warnings
    }

    /// The results with their statistics, which are worked out only when something has changed.
    pub fn statistics(&mut self, filter: Filter) -> Option<(&Results, &Statistics)> {
        let results = self.results.as_ref()?;
        self.statistics.take_if(|(known, _)| *known != filter);
        let (_, statistics) = self
            .statistics
            .get_or_insert_with(|| (filter, Statistics::of(&results.records, filter)));
        Some((results, statistics))
    }
}

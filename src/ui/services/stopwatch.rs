//! Measures playing time, leaving out any in which the program did not run, as in sleep.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// A window with its clock hidden may have no frame for minutes, so a thread of its own takes
/// readings this often.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// A longer gap between readings means that the program was suspended.
const LONGEST_GAP: Duration = Duration::from_secs(3);

struct Readings {
    latest: Instant,
    counted: Duration,
}

impl Readings {
    fn add(&mut self, now: Instant) {
        let gap = now.saturating_duration_since(std::mem::replace(&mut self.latest, now));
        if gap <= LONGEST_GAP {
            self.counted += gap;
        }
    }
}

/// It runs until it is dropped.
pub struct Stopwatch {
    readings: Arc<Mutex<Readings>>,
    _keeps_thread: Sender<()>,
}

fn read(readings: &Mutex<Readings>) -> MutexGuard<'_, Readings> {
    let mut readings = readings.lock().unwrap_or_else(PoisonError::into_inner);
    readings.add(Instant::now());
    readings
}

impl Stopwatch {
    pub fn start() -> Self {
        let readings =
            Arc::new(Mutex::new(Readings { latest: Instant::now(), counted: Duration::ZERO }));
        let (shared, (sender, stopped)) = (readings.clone(), mpsc::channel());
        std::thread::spawn(move || {
            while stopped.recv_timeout(HEARTBEAT) == Err(RecvTimeoutError::Timeout) {
                drop(read(&shared));
            }
        });
        Self { readings, _keeps_thread: sender }
    }

    /// The time since the last lap.
    pub fn lap(&self) -> Duration {
        std::mem::take(&mut read(&self.readings).counted)
    }
}

#[test]
fn time_in_which_the_program_was_stopped_is_not_counted() {
    let start = Instant::now();
    let mut readings = Readings { latest: start, counted: Duration::ZERO };
    [1, 2, 22, 23].into_iter().for_each(|second| readings.add(start + Duration::from_secs(second)));
    assert_eq!(readings.counted, Duration::from_secs(3));
}

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

/// How far some work has got. Clones share one count.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<(AtomicUsize, AtomicUsize)>);

impl Progress {
    pub fn expect(&self, steps: usize) {
        self.0.1.store(steps, Ordering::Relaxed);
    }

    pub fn advance(&self, steps: usize) {
        self.0.0.fetch_add(steps, Ordering::Relaxed);
    }

    /// From 0 to 1.
    pub fn share(&self) -> f32 {
        let [done, all] = [&self.0.0, &self.0.1].map(|steps| steps.load(Ordering::Relaxed));
        (done as f32 / all.max(1) as f32).min(1.0)
    }
}

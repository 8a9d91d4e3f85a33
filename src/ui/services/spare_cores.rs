//! Every core but one, for the work that goes on while the window opens.
//!
//! Opening it takes longer than all of that work, and must never queue behind it.

use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

static POOL: LazyLock<Result<ThreadPool, ThreadPoolBuildError>> = LazyLock::new(|| {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    ThreadPoolBuilder::new().num_threads((cores - 1).max(1)).build()
});

pub fn run<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    match &*POOL {
        Ok(pool) => pool.install(work),
        Err(_) => work(),
    }
}

/// For work whose answer is kept by whatever gives it, so that the first frame need not wait.
pub fn warm_up<T>(work: impl FnOnce() -> T + Send + 'static) {
    if let Ok(pool) = &*POOL {
        pool.spawn(|| drop(work()));
    }
}

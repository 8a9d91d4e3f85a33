//! Work that runs off the interface thread.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::sync::{Arc, OnceLock};

use crate::ai::Cancel;

/// Asks for a frame from any thread. It exists before the window does, so work can start early.
#[derive(Clone, Default)]
pub struct Waker(Arc<OnceLock<egui::Context>>);

impl Waker {
    pub fn attach(&self, ctx: &egui::Context) {
        self.0.get_or_init(|| ctx.clone());
    }

    pub fn is_attached(&self) -> bool {
        self.0.get().is_some()
    }

    pub fn wake(&self) {
        if let Some(ctx) = self.0.get() {
            ctx.request_repaint();
        }
    }

    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Cancel) -> T + Send + 'static,
    ) -> Task<T> {
        let (sender, answer) = mpsc::channel();
        let (cancel, waker) = (Cancel::default(), self.clone());
        let task = Task { answer, cancel: cancel.clone() };
        let language = crate::text::language();
        std::thread::spawn(move || {
            crate::text::set_language(language);
            // The panic hook has logged it. The game itself is untouched, and must go on.
            let done = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| work(&cancel)));
            if sender.send(done.map_err(|_| Crashed)).is_ok() {
                waker.wake();
            }
        });
        task
    }
}

/// The work panicked.
#[derive(Debug)]
pub struct Crashed;

impl std::fmt::Display for Crashed {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&crate::text::t!(work_crashed))
    }
}

/// Dropping a task cancels it.
pub struct Task<T> {
    answer: Receiver<Result<T, Crashed>>,
    cancel: Cancel,
}

impl<T> Task<T> {
    /// The answer, once, when it is ready.
    pub fn poll(&self) -> Option<Result<T, Crashed>> {
        match self.answer.try_recv() {
            Ok(answer) => Some(answer),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(Crashed)),
        }
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// A task that may be running, with what it was started for.
pub type Pending<Key, T> = Option<(Key, Task<T>)>;

/// Empties `pending` if its task has finished.
pub fn take_finished<Key, T>(pending: &mut Pending<Key, T>) -> Option<(Key, Result<T, Crashed>)> {
    let answer = pending.as_ref()?.1.poll()?;
    pending.take().map(|(key, _)| (key, answer))
}

//! Decides one position on every core. Each thread searches in its own way, and the first to
//! decide stops the rest.

use std::thread;
use std::time::{Duration, Instant};

use super::beam;
use super::budget::{Budget, Stopped};
use super::fixed_cards::FixedCards;
use super::order::{Events, Guess, OrderSearch};
use super::verdict::{Proof, Verdict, verdict};
use crate::ai::Cancel;
use crate::rules::Position;

/// One thread has the wide beams, and every other thread an order search. These two limits bound
/// the memory of the rest.
const MOST_THREADS: usize = 8;
const WIDEST_SCOUT: usize = 2048;

/// [`super::solve`] with a thread for each core.
pub fn solve_on_all_cores(position: &Position, time_limit: Duration, cancel: &Cancel) -> Verdict {
    let Some(fixed) = &FixedCards::new(position) else { return Verdict::Unknown };
    let (deadline, decided) = (Instant::now().checked_add(time_limit), &Cancel::default());
    let threads = thread::available_parallelism().map_or(1, usize::from).clamp(2, MOST_THREADS);
    let events = &Events::of(fixed);
    let search = |place: usize| {
        let budget = &mut Budget::until(deadline, cancel).or_until(decided);
        let proof = match place {
            _ if place.is_multiple_of(2) => {
                OrderSearch::new(fixed, events, Guess(place)).run(budget)
            }
            1 => beam::first_win(fixed, beam::widths().chain(scout_widths(place)), budget)
                .map(Proof::Win),
            _ => beam::first_win(fixed, scout_widths(place), budget).map(Proof::Win),
        };
        proof.inspect(|_| decided.cancel()).ok()
    };
    let proof = thread::scope(|scope| {
        let others: Vec<_> = (1..threads).map(|place| scope.spawn(move || search(place))).collect();
        search(0).or_else(|| others.into_iter().find_map(|thread| thread.join().ok()?))
    });
    verdict(position, fixed, proof.ok_or(Stopped))
}

/// Widths that no other thread tries. A beam's luck changes wholly with its width.
fn scout_widths(place: usize) -> impl Iterator<Item = usize> {
    let growing = beam::widths().take_while(|&width| width < WIDEST_SCOUT);
    growing
        .chain((WIDEST_SCOUT..2 * WIDEST_SCOUT).step_by(MOST_THREADS))
        .map(move |width| width + place + 1)
}

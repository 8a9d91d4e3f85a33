//! All that the daily deal rests on. **What this folder computes must never change**, or players
//! on different releases would get different deals for one date.
//!
//! So it has its own cards, table and generator, counts only in whole numbers, and takes from the
//! rest of the program just the names of cards, moves and games, and the numbered deals. Others may
//! call it. A better player or a quicker maker of deals goes beside it, not in it.

mod band;
mod cards;
mod climbing;
mod crowd;
mod daily;
mod member;
mod player;
mod rated;
mod rng;
mod shuffle_stats;
mod table;
#[cfg(test)]
mod tests;

pub use band::Band;
pub use crowd::Playout;
pub use daily::daily_deal;
pub use member::Member;
pub use rated::{RatedDeals, WinnableDeal};

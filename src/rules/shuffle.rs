//! Turns a deal number into cards as PySolFC does. The mapping is fixed for ever.

use rand_mt::Mt;

use super::{CARD_COUNT, Card};

/// Numbers below this use the linear congruential generator.
const FIRST_TWISTER_DEAL: u128 = 32_000;

/// The cards of deal `number`, in dealing order.
pub(super) fn shuffled(number: u128) -> [Card; CARD_COUNT] {
    if number < FIRST_TWISTER_DEAL {
        shuffle_with(congruential(number as u64))
    } else {
        shuffle_with(twister(number))
    }
}

fn shuffle_with(mut pick_below: impl FnMut(usize) -> usize) -> [Card; CARD_COUNT] {
    let mut cards = std::array::from_fn(Card::from_index);
    for i in (1..CARD_COUNT).rev() {
        cards.swap(i, pick_below(i + 1));
    }
    cards.reverse();
    cards
}

fn congruential(mut state: u64) -> impl FnMut(usize) -> usize {
    move |bound| {
        state = (state * 214_013 + 2_531_011) % (1 << 33);
        ((state >> 16) & 0x7FFF) as usize % bound
    }
}

/// Python's `random.Random(seed)`, drawing 53-bit floats.
fn twister(seed: u128) -> impl FnMut(usize) -> usize {
    let word_count = (u128::BITS - seed.leading_zeros()).div_ceil(32);
    let mut generator = Mt::new_with_key((0..word_count).map(|word| (seed >> (32 * word)) as u32));
    move |bound| {
        let high = u64::from(generator.next_u32() >> 5);
        let low = u64::from(generator.next_u32() >> 6);
        let fraction = (high << 26 | low) as f64 / (1_u64 << 53) as f64;
        (fraction * bound as f64) as usize
    }
}

//! The AI's settings for each variant. A new variant does not compile until it has its own.

use crate::rules::Variant;

pub struct Tuning {
    /// The coach's network, as `weights_file` wraps it.
    pub weights: &'static [u8],
    /// A lost game is worth its share of cards in order, squared so many times.
    pub loss_squarings: u32,
    /// Whether the coach plays close plans on, with guesses at the unseen cards.
    pub tries_out_plans: bool,
    /// Whether the solver votes on the coach's move once few cards are unseen.
    pub takes_votes: bool,
    /// So many games of random moves must all lose an Easy deal, or its choices would not matter.
    pub random_games_lost: usize,
    /// Whether enough numbered deals can be won for Hard to be found among them.
    pub has_hard_shuffles: bool,
}

impl Tuning {
    pub fn of(variant: Variant) -> &'static Self {
        match variant {
            Variant::Alternation => &ALTERNATION,
            Variant::Breakwater => &BREAKWATER,
            Variant::Interchange => &INTERCHANGE,
        }
    }
}

static ALTERNATION: Tuning = Tuning {
    weights: include_bytes!("coach/weights/alternation.bin"),
    // At the 16th power only a near miss earns much, so the coach plays to win.
    loss_squarings: 4,
    tries_out_plans: true,
    takes_votes: true,
    random_games_lost: 0,
    has_hard_shuffles: true,
};

static BREAKWATER: Tuning = Tuning {
    weights: include_bytes!("coach/weights/breakwater.bin"),
    loss_squarings: 4,
    tries_out_plans: true,
    takes_votes: false,
    random_games_lost: 20,
    has_hard_shuffles: true,
};

static INTERCHANGE: Tuning = Tuning {
    weights: include_bytes!("coach/weights/interchange.bin"),
    loss_squarings: 1,
    tries_out_plans: false,
    takes_votes: false,
    random_games_lost: 0,
    has_hard_shuffles: false,
};

//! The AI's settings for each variant. A new variant does not compile until it has its own.

use crate::rules::Variant;

pub struct Tuning {
    /// The coach's network, as `weights_file` wraps it.
    pub weights: &'static [u8],
    pub course: Course,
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

/// How the coach is trained.
#[derive(Clone, Copy)]
pub struct Course {
    pub rounds: usize,
    /// The share of games with a head start falls from half to none over this many rounds.
    pub eased_rounds: usize,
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
    course: Course { rounds: 60_000, eased_rounds: 1500 },
    // At the 16th power only a near miss earns much, so the coach plays to win.
    loss_squarings: 4,
    tries_out_plans: true,
    takes_votes: true,
    random_games_lost: 0,
    has_hard_shuffles: true,
};

static BREAKWATER: Tuning = Tuning {
    weights: include_bytes!("coach/weights/breakwater.bin"),
    course: Course { rounds: 15_000, eased_rounds: 500 },
    loss_squarings: 4,
    tries_out_plans: true,
    takes_votes: false,
    random_games_lost: 20,
    has_hard_shuffles: true,
};

/// Shuffled games are never won, so head starts last to the end of training.
static INTERCHANGE: Tuning = Tuning {
    weights: include_bytes!("coach/weights/interchange.bin"),
    course: Course { rounds: 3000, eased_rounds: 15_000 },
    loss_squarings: 1,
    tries_out_plans: false,
    takes_votes: false,
    random_games_lost: 0,
    has_hard_shuffles: false,
};

//! What sets one member of the crowd apart from another.

use super::rng::Rng;

/// How much a player likes a move. Turning the stock is worth 0.
pub type Appeal = i32;

/// The widest difference between players. Half of the crowd belong to each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum School {
    /// They send up every card that can go, and make every move before they turn the stock.
    Eager,
    /// They may hold a card back, or keep a gap for later.
    Wary,
}

/// One of the crowd. The number settles their habits, slips and tie-breaks.
#[derive(Clone, Copy, Debug)]
pub struct Member(pub u64);

impl Member {
    /// A random one for a `place` in a row, along which the two schools take turns.
    pub(super) fn pick(place: usize, rng: &mut Rng) -> Self {
        Self(u64::from(rng.bits()) << 1 | place as u64 & 1)
    }

    pub(super) fn school(self) -> School {
        if self.0.is_multiple_of(2) { School::Eager } else { School::Wary }
    }
}

pub struct Temperament {
    /// Out of 256 moves, how many go unnoticed.
    pub slips: u8,
    /// The most that a whim adds to a move.
    pub whim: Appeal,
    pub turning_a_card: Appeal,
    pub emptying_a_column: Appeal,
    pub uncovering: Appeal,
    pub playing_the_waste: Appeal,
    /// Of uncovering a card that can then move.
    pub looking_ahead: Appeal,
    /// Of sending up a card that is not safe. Below 0, it is kept while the stock lasts.
    pub going_home: Appeal,
    /// Whether they choose among cards that can go up, or take whichever they see first.
    pub weighs_home_moves: bool,
    /// Of using up an empty column, and what each rank of the card adds to that.
    pub filling_a_gap: Appeal,
    pub filling_high: Appeal,
    /// Whether they fill a gap only when no other move is left on the table.
    pub keeps_gaps_for_last: bool,
    /// Of parting a run to free a card for a foundation: onto a parent, and into a gap.
    pub splitting: Appeal,
    pub splitting_into_a_gap: Appeal,
}

impl Temperament {
    pub fn draw(school: School, rng: &mut Rng) -> Self {
        let mut between =
            |least: Appeal, most: Appeal| least + rng.below((most - least + 1) as usize) as Appeal;
        let wary = Self {
            slips: between(3, 24) as u8,
            whim: between(4, 50),
            turning_a_card: between(25, 90),
            emptying_a_column: between(20, 100),
            uncovering: between(0, 35),
            playing_the_waste: between(10, 60),
            looking_ahead: between(-15, 45).max(0),
            going_home: between(-25, 110),
            weighs_home_moves: true,
            filling_a_gap: between(-70, -5),
            filling_high: between(0, 4),
            keeps_gaps_for_last: between(0, 1) > 0,
            splitting: between(-20, 40),
            splitting_into_a_gap: between(-45, 20),
        };
        match school {
            School::Wary => wary,
            School::Eager => Self {
                whim: between(3, 24),
                going_home: between(140, 500),
                weighs_home_moves: between(0, 2) == 0,
                turning_a_card: between(100, 150),
                emptying_a_column: between(70, 170),
                uncovering: between(40, 70),
                playing_the_waste: [30, 30, 80, 170][between(0, 3) as usize],
                filling_a_gap: between(-12, 0),
                filling_high: between(-2, 1).max(0),
                looking_ahead: between(-40, 40).max(0),
                keeps_gaps_for_last: true,
                ..wary
            },
        }
    }
}

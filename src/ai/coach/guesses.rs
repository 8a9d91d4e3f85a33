//! Ways for the unseen cards to lie, made from the view alone.

use crate::ai::cards::Face;
use crate::ai::stable_rng::{Mt, StableRng};
use crate::ai::view::{Hidden, View};

/// Fixed, so that the same view always gets the same guesses.
const SEED: u32 = 55;

/// An endless series of guesses. Over as many as there are unseen cards, each card takes each
/// place once (a Latin square), which evens out luck sooner than separate shuffles would.
pub(super) struct Guesses<'a> {
    view: &'a View,
    rng: Mt,
    cards: Vec<Face>,
    /// For each unseen place, where in `cards` its card is.
    picks: Vec<usize>,
    dealt: usize,
}

impl<'a> Guesses<'a> {
    pub fn new(view: &'a View) -> Self {
        let cards = view.unseen();
        Self { view, rng: Mt::new(SEED), picks: (0..cards.len()).collect(), cards, dealt: 0 }
    }

    pub fn deal(&mut self) -> Hidden {
        let count = self.cards.len();
        if self.dealt.is_multiple_of(count) {
            self.rng.shuffle(&mut self.cards);
            self.rng.shuffle(&mut self.picks);
        }
        self.dealt += 1;
        let cards = self.picks.iter().map(|pick| self.cards[(pick + self.dealt) % count]);
        Hidden::guess(self.view, cards)
    }
}

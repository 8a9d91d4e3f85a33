//! Makes a shuffle more forgiving by hill climbing: a swap of two cards stays if a small panel of
//! the crowd then gets at least as far.

use super::looks::{Cards, Looks};
use crate::ai::cards::Face;
use crate::ai::crowd::{Member, Trial};
use crate::ai::stable_rng::{StableRng, Xoshiro};
use crate::ai::view::{Hidden, View};
use crate::rules::{CARD_COUNT, Variant};

/// The panel grows with its rate, since a loss is then rarer and tells less.
const SMALLEST_PANEL: usize = 4;
const PANEL_GROWTH: usize = 32;
/// It is replaced after this many tries, so that the deal suits the crowd and not the panel.
const TRIES_PER_PANEL: u32 = 250;
/// After this many tries, a new shuffle is quicker.
const PATIENCE: u32 = 60_000;

/// How one member of the panel did.
#[derive(Clone, Copy)]
struct Game {
    member: Member,
    /// 0 for a win.
    shortfall: usize,
    /// A card that was in their way at the end.
    blocker: Option<Face>,
}

pub struct Climber {
    variant: Variant,
    cards: Cards,
    panel: Vec<Game>,
    tries: u32,
}

impl Climber {
    pub fn new(variant: Variant, rng: &mut Xoshiro) -> Self {
        let mut climber = Self {
            variant,
            cards: Looks::of(variant).usual_shuffle(rng),
            panel: Vec::new(),
            tries: 0,
        };
        climber.renew_panel(rng);
        climber
    }

    pub fn cards(&self) -> Cards {
        self.cards
    }

    pub fn trial(&self) -> Trial {
        trial_of(self.variant, &self.cards)
    }

    /// In percent. It flatters the deal, which has been fitted to the panel.
    pub fn panel_rate(&self) -> usize {
        100 * self.panel.iter().filter(|game| game.shortfall == 0).count() / self.panel.len().max(1)
    }

    pub fn go_back_to(&mut self, cards: Cards, rng: &mut Xoshiro) {
        self.cards = cards;
        self.renew_panel(rng);
    }

    /// Tries one swap. Returns whether it was a gain.
    pub fn step(&mut self, rng: &mut Xoshiro) -> bool {
        self.tries += 1;
        if self.tries > PATIENCE {
            *self = Self::new(self.variant, rng);
        } else if self.tries.is_multiple_of(TRIES_PER_PANEL) {
            self.renew_panel(rng);
        }
        let mut cards = self.cards;
        cards.swap(self.suspect(rng), rng.below(CARD_COUNT));
        if cards == self.cards || !Looks::of(self.variant).are_usual(&cards) {
            return false;
        }
        let (trial, mut panel) = (trial_of(self.variant, &cards), self.panel.clone());
        let (mut before, mut after) = (0, 0);
        panel.rotate_left(rng.below(self.panel.len()));
        // Most swaps do harm, so the first sign of it ends the trial.
        for game in &mut panel {
            before += game.shortfall;
            *game = play(&trial, game.member, rng);
            after += game.shortfall;
            if after > before {
                return false;
            }
        }
        (self.cards, self.panel) = (cards, panel);
        after < before
    }

    /// The place of a card to move: half the time, one that stopped a member.
    fn suspect(&self, rng: &mut Xoshiro) -> usize {
        let blocker = self.panel[rng.below(self.panel.len())].blocker.filter(|_| rng.below(2) == 0);
        let mut copies = (0..CARD_COUNT).filter(|&place| Some(self.cards[place]) == blocker);
        copies.nth(rng.below(2)).unwrap_or_else(|| rng.below(CARD_COUNT))
    }

    fn renew_panel(&mut self, rng: &mut Xoshiro) {
        let (size, trial) = (SMALLEST_PANEL + PANEL_GROWTH * self.panel_rate() / 100, self.trial());
        self.panel = (0..size).map(|place| play(&trial, Member::pick(place, rng), rng)).collect();
    }
}

fn trial_of(variant: Variant, cards: &Cards) -> Trial {
    let (view, hidden) = Hidden::deal(variant, cards);
    Trial { view, hidden }
}

fn play(trial: &Trial, member: Member, rng: &mut Xoshiro) -> Game {
    let end = trial.play(member, drop);
    Game {
        member,
        shortfall: end.disorder() + (CARD_COUNT - end.cards_home()).div_ceil(2),
        blocker: blocker(&end, rng),
    }
}

/// The waste's top card, or the head of a column's top run.
fn blocker(end: &View, rng: &mut Xoshiro) -> Option<Face> {
    let Some(pile) = end.columns.get(rng.below(end.columns.len() * 2)) else {
        return end.waste.last().copied();
    };
    pile.windows(2).rev().find(|pair| !end.rule().builds(pair[1], pair[0])).map(|pair| pair[1])
}

//! Makes a shuffle more forgiving by hill climbing: a swap of two cards stays if a small panel of
//! the crowd then gets at least as far.

use super::cards::{CARD_COUNT, DealOrder, Face, Rule};
use super::rng::Rng;
use super::shuffle_stats::ShuffleStats;
use super::table::{Table, Visible};
use super::{Member, Playout};

/// The panel grows with its rate, since a loss is then rarer and tells less.
const SMALLEST_PANEL: usize = 4;
const PANEL_GROWTH: usize = 32;
/// It is replaced after this many tries, so that the deal suits the crowd and not the panel.
const TRIES_PER_PANEL: u32 = 250;
/// After this many tries, a new shuffle is quicker.
const PATIENCE: u32 = 60_000;

/// How one member of the panel did.
#[derive(Clone, Copy)]
struct Outing {
    member: Member,
    /// 0 for a win.
    shortfall: usize,
    /// A card that was in their way at the end.
    blocker: Option<Face>,
}

pub struct Climber {
    rule: Rule,
    cards: DealOrder,
    panel: Vec<Outing>,
    tries: u32,
}

impl Climber {
    pub fn new(rule: Rule, rng: &mut Rng) -> Self {
        let mut climber = Self {
            rule,
            cards: ShuffleStats::of(rule).usual_shuffle(rng),
            panel: Vec::new(),
            tries: 0,
        };
        climber.renew_panel(rng);
        climber
    }

    pub fn cards(&self) -> DealOrder {
        self.cards
    }

    pub fn playout(&self) -> Playout {
        Playout(Table::opening(self.rule, &self.cards))
    }

    /// In percent. It flatters the deal, which has been fitted to the panel.
    pub fn panel_rate(&self) -> usize {
        100 * self.panel.iter().filter(|outing| outing.shortfall == 0).count()
            / self.panel.len().max(1)
    }

    pub fn go_back_to(&mut self, cards: DealOrder, rng: &mut Rng) {
        self.cards = cards;
        self.renew_panel(rng);
    }

    /// Tries one swap. Returns whether it was a gain.
    pub fn step(&mut self, rng: &mut Rng) -> bool {
        self.tries += 1;
        if self.tries > PATIENCE {
            *self = Self::new(self.rule, rng);
        } else if self.tries.is_multiple_of(TRIES_PER_PANEL) {
            self.renew_panel(rng);
        }
        let mut cards = self.cards;
        cards.swap(self.suspect(rng), rng.below(CARD_COUNT));
        if cards == self.cards || !ShuffleStats::of(self.rule).are_usual(&cards) {
            return false;
        }
        let (playout, mut panel) = (Playout(Table::opening(self.rule, &cards)), self.panel.clone());
        let (mut before, mut after) = (0, 0);
        panel.rotate_left(rng.below(self.panel.len()));
        // Most swaps do harm, so the first sign of it ends the try.
        for outing in &mut panel {
            before += outing.shortfall;
            *outing = play(&playout, outing.member, rng);
            after += outing.shortfall;
            if after > before {
                return false;
            }
        }
        (self.cards, self.panel) = (cards, panel);
        after < before
    }

    /// The place of a card to move: half the time, one that stopped a member.
    fn suspect(&self, rng: &mut Rng) -> usize {
        let blocker = self.panel[rng.below(self.panel.len())].blocker.filter(|_| rng.below(2) == 0);
        let mut copies = (0..CARD_COUNT).filter(|&place| Some(self.cards[place]) == blocker);
        copies.nth(rng.below(2)).unwrap_or_else(|| rng.below(CARD_COUNT))
    }

    fn renew_panel(&mut self, rng: &mut Rng) {
        let (size, playout) =
            (SMALLEST_PANEL + PANEL_GROWTH * self.panel_rate() / 100, self.playout());
        self.panel = (0..size).map(|place| play(&playout, Member::pick(place, rng), rng)).collect();
    }
}

fn play(playout: &Playout, member: Member, rng: &mut Rng) -> Outing {
    let end = playout.play(member, drop);
    Outing {
        member,
        shortfall: end.disorder() + end.cards_out().div_ceil(2),
        blocker: blocker(&end, rng),
    }
}

/// The waste's top card, or the head of a column's top run.
fn blocker(end: &Visible, rng: &mut Rng) -> Option<Face> {
    let Some(pile) = end.columns.get(rng.below(end.columns.len() * 2)) else {
        return end.waste.faces().last().copied();
    };
    pile.faces()
        .windows(2)
        .rev()
        .find(|pair| !end.rule.builds(pair[1], pair[0]))
        .map(|pair| pair[1])
}

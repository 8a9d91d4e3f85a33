//! Looks for a win by following the most promising subtrees through the stock, card by card.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::board::{Board, Step};
use super::budget::{Budget, Stopped};
use super::diversity::DiversityPenalty;
use super::fixed_cards::FixedCards;
use super::hashing::Seen;
use super::score::{Cost, Scorer};
use super::subtree::{BoardId, Explorer, Link, Subtree};

const NARROWEST: usize = 8;
const WIDEST: usize = 1 << 15;
/// The last stock card is followed by the whole ending, which gets this many times the width.
const ENDING_SHARE: usize = 4;
/// For each doubling of the width, subtrees look this many boards further for a better member.
const PATIENCE_PER_DOUBLING: u32 = 3;
const SEEN_SLOTS_PER_WIDTH: usize = 64;
const DIVERSITY_SLOTS_PER_WIDTH: usize = 64;
/// Bounds the memory for the subtrees of one stock card.
const MOST_SUBTREES: usize = (32 << 20) / size_of::<Subtree>();

/// The widths that are worth trying, each twice the last.
pub(super) fn widths() -> impl Iterator<Item = usize> {
    (NARROWEST.ilog2()..=WIDEST.ilog2()).map(|power| 1 << power)
}

/// Tries each width in turn. Running out of widths stops it, as running out of budget does.
pub(super) fn first_win(
    fixed: &FixedCards,
    widths: impl Iterator<Item = usize>,
    budget: &mut Budget,
) -> Result<Vec<Step>, Stopped> {
    for width in widths {
        if let Some(steps) = search(fixed, width, budget)? {
            return Ok(steps);
        }
    }
    Err(Stopped)
}

/// Keeps `width` subtrees for each stock card.
pub(super) fn search(
    fixed: &FixedCards,
    width: usize,
    budget: &mut Budget,
) -> Result<Option<Vec<Step>>, Stopped> {
    let scorer = Scorer::new(fixed);
    let mut beam = Beam::new(fixed, &scorer, width);
    let start = Board::new(fixed);
    let mut kept = vec![beam.explorer.explore(start, None, budget)?];
    let mut turned = start.talon.reachable().peekable();
    while !beam.explorer.is_finished()
        && let Some(index) = turned.next()
    {
        beam.turn_card(index, kept, budget)?;
        let share = if turned.peek().is_some() { 1 } else { ENDING_SHARE };
        kept = beam.play_waste(width * share, budget)?;
    }
    Ok(beam.explorer.winning_steps())
}

/// The subtrees that have turned the stock equally far, and so can be compared.
struct Beam<'a> {
    fixed: &'a FixedCards,
    scorer: &'a Scorer<'a>,
    explorer: Explorer<'a>,
    subtrees: Vec<Subtree>,
    /// Places in `subtrees`, the cheapest first.
    queue: BinaryHeap<Reverse<(Cost, usize)>>,
    diversity: DiversityPenalty,
}

impl<'a> Beam<'a> {
    fn new(fixed: &'a FixedCards, scorer: &'a Scorer, width: usize) -> Self {
        let patience = PATIENCE_PER_DOUBLING * width.ilog2();
        let seen = Seen::new(width * SEEN_SLOTS_PER_WIDTH);
        Self {
            fixed,
            scorer,
            explorer: Explorer::new(fixed, scorer, patience, seen),
            subtrees: Vec::new(),
            queue: BinaryHeap::new(),
            diversity: DiversityPenalty::new(width * DIVERSITY_SLOTS_PER_WIDTH),
        }
    }

    /// Starts afresh with the `kept` subtrees, and the stock turned up to `index`.
    fn turn_card(
        &mut self,
        index: u8,
        kept: Vec<Subtree>,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        self.subtrees.clear();
        self.queue.clear();
        self.diversity.clear();
        self.explorer.seen.clear();
        for mut subtree in kept {
            budget.spend()?;
            subtree.root.talon.draw_to(index);
            self.enter(subtree);
        }
        Ok(())
    }

    /// Takes the best subtrees, whose waste cards start new ones to compete with the rest.
    /// Returns those that go on to the next stock card.
    fn play_waste(&mut self, count: usize, budget: &mut Budget) -> Result<Vec<Subtree>, Stopped> {
        let (mut kept, mut members) = (Vec::new(), Vec::new());
        for _ in 0..count {
            let Some(Reverse((_, place))) = self.queue.pop() else { break };
            if self.explorer.is_finished() {
                break;
            }
            budget.spend()?;
            let subtree = self.subtrees[place].clone();
            let Some(top) = subtree.root.talon.waste_top() else {
                kept.push(subtree);
                continue;
            };
            self.explorer.list_members(&subtree, &mut members);
            if let Some(step) = subtree.root.safe_talon_step(self.fixed) {
                self.branch(&members[0], step, budget)?;
                continue;
            }
            for member @ (_, board) in &members {
                for step in board.talon_steps(self.fixed, top) {
                    self.branch(member, step, budget)?;
                }
            }
            kept.push(subtree);
        }
        Ok(kept)
    }

    fn branch(
        &mut self,
        &(from, board): &(BoardId, Board),
        step: Step,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        let root = board.after(self.fixed, step);
        if self.subtrees.len() < MOST_SUBTREES && self.explorer.seen.insert(root.key()) {
            let subtree = self.explorer.explore(root, Some(Link { from, step }), budget)?;
            self.enter(subtree);
        }
        Ok(())
    }

    fn enter(&mut self, mut subtree: Subtree) {
        // A distant column only comes a card nearer, so the easier game need not be played again.
        subtree.draws = if subtree.draws > 1 {
            subtree.draws - 1
        } else {
            let Some(draws) = subtree.root.draws_to_spare_a_column(self.fixed) else { return };
            draws
        };
        let talon = self.scorer.talon(subtree.root.talon, subtree.draws);
        let cost = subtree.cost + talon + self.diversity.join(subtree.likeness, subtree.root.talon);
        self.queue.push(Reverse((cost, self.subtrees.len())));
        self.subtrees.push(subtree);
    }
}

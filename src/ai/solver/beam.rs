//! Looks for a win by following the most promising families through the stock, card by card.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::board::{Board, Step};
use super::budget::{Budget, Stopped};
use super::crowd::Crowd;
use super::family::{BoardId, Explorer, Family, Link};
use super::hashing::Seen;
use super::layout::Layout;
use super::score::{Cost, Scorer};

const NARROWEST: usize = 8;
const WIDEST: usize = 1 << 15;
/// The last stock card is followed by the whole ending, which gets this many times the width.
const ENDING_SHARE: usize = 4;
/// For each doubling of the width, families look this many boards further for a better member.
const PATIENCE_PER_DOUBLING: u32 = 3;
/// A column that is first spare with so few stock cards left seldom opens the game up.
const TOO_LATE: usize = 4;
const SEEN_SLOTS_PER_WIDTH: usize = 64;
const CROWD_SLOTS_PER_WIDTH: usize = 64;
/// Bounds the memory for the families of one stock card.
const MOST_FAMILIES: usize = (32 << 20) / size_of::<Family>();

/// The widths that are worth trying, each twice the last.
pub(super) fn widths() -> impl Iterator<Item = usize> {
    (NARROWEST.ilog2()..=WIDEST.ilog2()).map(|power| 1 << power)
}

/// How far a search got.
pub(super) enum Ending {
    Won(Vec<Step>),
    SparedAColumn,
    /// No family had a column to spare until the stock was all but gone.
    Blocked,
}

/// Keeps `width` families for each stock card.
pub(super) fn search(
    layout: &Layout,
    width: usize,
    budget: &mut Budget,
) -> Result<Ending, Stopped> {
    let scorer = Scorer::new(layout);
    let mut beam = Beam::new(layout, &scorer, width);
    let start = Board::new(layout);
    let mut kept = vec![beam.explorer.found(start, None, budget)?];
    let mut turned = start.talon.reachable().peekable();
    while !beam.explorer.is_finished()
        && let Some(index) = turned.next()
    {
        beam.turn_card(index, kept, budget)?;
        let share = if turned.peek().is_some() { 1 } else { ENDING_SHARE };
        kept = beam.play_waste(width * share, budget)?;
    }
    let short_of_a_win =
        if beam.has_spared_a_column { Ending::SparedAColumn } else { Ending::Blocked };
    Ok(beam.explorer.winning_steps().map_or(short_of_a_win, Ending::Won))
}

/// The families that have turned the stock equally far, and so can be compared.
struct Beam<'a> {
    layout: &'a Layout,
    scorer: &'a Scorer<'a>,
    explorer: Explorer<'a>,
    families: Vec<Family>,
    /// Places in `families`, the cheapest first.
    queue: BinaryHeap<Reverse<(Cost, usize)>>,
    crowd: Crowd,
    stock_left: usize,
    has_spared_a_column: bool,
}

impl<'a> Beam<'a> {
    fn new(layout: &'a Layout, scorer: &'a Scorer, width: usize) -> Self {
        let patience = PATIENCE_PER_DOUBLING * width.ilog2();
        let seen = Seen::new(width * SEEN_SLOTS_PER_WIDTH);
        Self {
            layout,
            scorer,
            explorer: Explorer::new(layout, scorer, patience, seen),
            families: Vec::new(),
            queue: BinaryHeap::new(),
            crowd: Crowd::new(width * CROWD_SLOTS_PER_WIDTH),
            stock_left: layout.talon.len() - layout.waste_len,
            has_spared_a_column: false,
        }
    }

    /// Starts afresh with the `kept` families, and the stock turned up to `index`.
    fn turn_card(
        &mut self,
        index: u8,
        kept: Vec<Family>,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        self.stock_left = self.layout.talon.len() - 1 - usize::from(index);
        self.families.clear();
        self.queue.clear();
        self.crowd.clear();
        self.explorer.seen.clear();
        for mut family in kept {
            budget.spend()?;
            family.founder.talon.draw_to(index);
            self.enter(family);
        }
        Ok(())
    }

    /// Takes the best families, whose waste cards found new ones to compete with the rest.
    /// Returns those that go on to the next stock card.
    fn play_waste(&mut self, count: usize, budget: &mut Budget) -> Result<Vec<Family>, Stopped> {
        let (mut kept, mut members) = (Vec::new(), Vec::new());
        for _ in 0..count {
            let Some(Reverse((_, place))) = self.queue.pop() else { break };
            if self.explorer.is_finished() {
                break;
            }
            budget.spend()?;
            let family = self.families[place].clone();
            let Some(top) = family.founder.talon.waste_top() else {
                kept.push(family);
                continue;
            };
            self.explorer.list_members(&family, &mut members);
            if let Some(step) = family.founder.safe_talon_step(self.layout) {
                self.branch(&members[0], step, budget)?;
                continue;
            }
            for member @ (_, board) in &members {
                for step in board.talon_steps(self.layout, top) {
                    self.branch(member, step, budget)?;
                }
            }
            kept.push(family);
        }
        Ok(kept)
    }

    fn branch(
        &mut self,
        &(from, board): &(BoardId, Board),
        step: Step,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        let founder = board.after(self.layout, step);
        if self.families.len() < MOST_FAMILIES && self.explorer.seen.insert(founder.key()) {
            let family = self.explorer.found(founder, Some(Link { from, step }), budget)?;
            self.enter(family);
        }
        Ok(())
    }

    fn enter(&mut self, family: Family) {
        let Some(talon) = self.scorer.talon(&family.founder) else { return };
        self.has_spared_a_column |=
            self.stock_left > TOO_LATE && family.founder.places.spare_columns() > 0;
        let cost = family.cost + talon + self.crowd.join(family.likeness, family.founder.talon);
        self.queue.push(Reverse((cost, self.families.len())));
        self.families.push(family);
    }
}

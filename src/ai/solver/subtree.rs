//! Subtrees: a board together with the best boards that table steps lead to.
//!
//! Table steps can wait, and the patient board often wins where the greedy one has used up a place.
//! So a subtree keeps its root, but is judged by its best member.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::board::{Board, Step};
use super::budget::{Budget, Stopped};
use super::diversity::Likeness;
use super::fixed_cards::FixedCards;
use super::hashing::Seen;
use super::score::{self, Cost, Scorer};

/// Bounds the memory of a search, which gives up when its trail is this long.
const MOST_LINKS: usize = (60 << 20) / size_of::<Option<Link>>();

/// A board's place in the trail.
pub(super) type BoardId = u32;

/// How a board was reached.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) from: BoardId,
    pub(super) step: Step,
}

#[derive(Clone)]
pub(super) struct Subtree {
    pub(super) root: Board,
    /// The root first, and every other member after the one that it came from.
    members: Range<BoardId>,
    /// The cost of the best member's table, and its likeness.
    pub(super) cost: Cost,
    pub(super) likeness: Likeness,
    /// The stock cards to turn before a column can be spare, as last worked out.
    pub(super) draws: u8,
}

/// Explores subtrees, and remembers how each of their members was reached.
pub(super) struct Explorer<'a> {
    fixed: &'a FixedCards,
    scorer: &'a Scorer<'a>,
    /// A subtree stops growing after this many members that are no better than its best.
    patience: BoardId,
    /// Only the start has no link.
    trail: Vec<Option<Link>>,
    /// A board belongs to the first subtree that finds it, which keeps the subtrees different.
    pub(super) seen: Seen,
    winner: Option<BoardId>,
    candidates: Vec<(Board, Option<Link>)>,
    queue: BinaryHeap<Reverse<(Cost, usize)>>,
}

impl<'a> Explorer<'a> {
    pub(super) fn new(
        fixed: &'a FixedCards,
        scorer: &'a Scorer,
        patience: u32,
        seen: Seen,
    ) -> Self {
        Self {
            fixed,
            scorer,
            patience,
            trail: Vec::new(),
            seen,
            winner: None,
            candidates: Vec::new(),
            queue: BinaryHeap::new(),
        }
    }

    /// Whether it has found a win or run out of memory.
    pub(super) fn is_finished(&self) -> bool {
        self.winner.is_some() || self.trail.len() >= MOST_LINKS
    }

    /// Explores the table steps from `root`, best first.
    pub(super) fn explore(
        &mut self,
        root: Board,
        link: Option<Link>,
        budget: &mut Budget,
    ) -> Result<Subtree, Stopped> {
        self.candidates.clear();
        self.queue.clear();
        self.offer(root, link);
        let first = self.trail.len() as BoardId;
        let (mut best, mut best_cost, mut best_place) = (first, Cost::MAX, 0);
        while let Some(Reverse((cost, place))) = self.queue.pop() {
            budget.spend()?;
            let (id, (board, link)) = (self.trail.len() as BoardId, self.candidates[place]);
            self.trail.push(link);
            if cost < best_cost {
                (best, best_cost, best_place) = (id, cost, place);
            }
            if board.is_won() {
                self.winner = Some(id);
            }
            if self.is_finished() || id - best >= self.patience {
                break;
            }
            board.table_steps(self.fixed, |step| {
                let next = board.after(self.fixed, step);
                if self.seen.insert(next.key()) {
                    self.offer(next, Some(Link { from: id, step }));
                }
            });
        }
        let cost = best_cost + score::freedom(self.candidates.len());
        let likeness = Likeness::of(&self.candidates[best_place].0);
        Ok(Subtree { root, members: first..self.trail.len() as BoardId, cost, likeness, draws: 0 })
    }

    /// Rebuilds a subtree's boards, which would take far more memory to keep than their links.
    pub(super) fn list_members(&self, subtree: &Subtree, members: &mut Vec<(BoardId, Board)>) {
        let first = subtree.members.start;
        members.clear();
        members.push((first, subtree.root));
        for id in subtree.members.clone().skip(1) {
            if let Some(Link { from, step }) = self.link(id) {
                let (_, board) = members[(from - first) as usize];
                members.push((id, board.after(self.fixed, step)));
            }
        }
    }

    /// Every step from the start to the win, if one has been found.
    pub(super) fn winning_steps(&self) -> Option<Vec<Step>> {
        let last = self.link(self.winner?);
        let links: Vec<Link> = std::iter::successors(last, |link| self.link(link.from)).collect();
        let (mut board, mut steps) = (Board::new(self.fixed), Vec::new());
        for link in links.iter().rev() {
            board.advance(self.fixed, link.step, |step| steps.push(step));
        }
        Some(steps)
    }

    fn link(&self, id: BoardId) -> Option<Link> {
        self.trail[id as usize]
    }

    fn offer(&mut self, board: Board, link: Option<Link>) {
        self.queue.push(Reverse((self.scorer.table(&board), self.candidates.len())));
        self.candidates.push((board, link));
    }
}

//! Looks for a win by following the most promising boards through the stock, card by card.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::board::{Board, Step};
use super::budget::{Budget, Stopped};
use super::layout::Layout;
use super::memo::scramble;
use super::score::cost;

/// The last stage plays the whole ending, so it gets this many times the width.
const ENDING_SHARE: usize = 8;

#[derive(Clone, Copy)]
struct Node {
    board: Board,
    /// The place in the trail of the step before `step`.
    previous: Option<u32>,
    step: Option<Step>,
}

/// Winning steps, if keeping `width` boards for each stock card finds any.
pub(super) fn search(
    layout: &Layout,
    start: Board,
    width: usize,
    budget: &mut Budget,
) -> Result<Option<Vec<Step>>, Stopped> {
    let mut trail: Vec<(Option<u32>, Step)> = Vec::new();
    let mut kept = vec![Node { board: start, previous: None, step: None }];
    let last = layout.talon.len().saturating_sub(1) as u8;
    for stage in start.reach()..=last {
        let mut nodes = std::mem::take(&mut kept);
        let mut seen = HashSet::new();
        let mut queue = BinaryHeap::new();
        for (place, node) in nodes.iter_mut().enumerate() {
            budget.spend()?;
            node.board.draw_to(stage);
            if seen.insert(scramble(node.board.key())) {
                queue.push(Reverse((cost(layout, &node.board), place)));
            }
        }
        for _ in 0..if stage == last { width * ENDING_SHARE } else { width } {
            let Some(Reverse((_, place))) = queue.pop() else { break };
            budget.spend()?;
            let Node { board, mut previous, step } = nodes[place];
            if let Some(step) = step {
                trail.push((previous, step));
                previous = Some(trail.len() as u32 - 1);
            }
            if board.is_won() {
                let links = std::iter::successors(previous, |&link| trail[link as usize].0);
                let mut steps: Vec<Step> = links.map(|link| trail[link as usize].1).collect();
                steps.reverse();
                return Ok(Some(steps));
            }
            let mut offer = |step| {
                let mut board = board;
                board.play(layout, step);
                if seen.insert(scramble(board.key())) {
                    queue.push(Reverse((cost(layout, &board), nodes.len())));
                    nodes.push(Node { board, previous, step: Some(step) });
                }
            };
            if let Some(step) = board.safe_step(layout) {
                offer(step);
                continue;
            }
            board.column_steps(layout, &mut offer);
            if let Some(top) = board.reachable().next() {
                board.talon_steps(layout, top, &mut offer);
            }
            if stage != last {
                kept.push(Node { board, previous, step: None });
            }
        }
    }
    Ok(None)
}

//! Best-first search over the known cards, up to the next card that the player cannot foresee.

use std::collections::{BinaryHeap, HashSet};

use super::feature_groups::Feature;
use super::features::describe;
use super::network::{Network, chance, squared};
use crate::ai::tuning::Tuning;
use crate::ai::view::{Candidate, View};
use crate::rules::{CARD_COUNT, Move};

/// Once the stock is empty, each card home adds this to the log-odds that order the search, so
/// that it heads for the finish among positions that all look won.
const HOMEWARD_PULL: f32 = 0.1;
/// Priorities are whole numbers, so that they can be ordered. This many make one unit of log-odds.
const PRIORITY_SCALE: f32 = 65_536.0;
/// The most that a lost game is worth.
const CONSOLATION: f32 = 0.5;

/// What a game that stops at `view` is worth. A loss earns a little for its cards in order,
/// which gives the coach something to play for when it cannot win.
pub(super) fn final_value(view: &View) -> f32 {
    let share = 1.0 - view.disorder() as f32 / CARD_COUNT as f32;
    let merit = squared(share, Tuning::of(view.variant).loss_squarings);
    if view.is_won() { 1.0 } else { CONSOLATION * merit }
}

/// A line of play, of which only the first move and the end are kept.
#[derive(Clone)]
pub(super) struct Plan {
    pub first: Move,
    pub end: View,
    pub value: f32,
    /// Added to the value in choosing, so that a natural move wins a near tie.
    pub bias: f32,
}

impl Plan {
    pub fn appeal(&self) -> f32 {
        self.value + self.bias
    }
}

struct Node {
    view: View,
    /// The first move of the line that leads here.
    first: Move,
    /// The place of the node before, and the step from there. The root has none.
    origin: Option<(usize, Candidate)>,
    /// Whether a plan may end here. Only one that shows a card or makes progress is any use.
    may_end: bool,
    value: f32,
}

/// A search and its buffers, which are kept from one run to the next.
pub(super) struct Search<'a> {
    network: &'a Network,
    nodes: Vec<Node>,
    /// Priorities and places in `nodes`.
    frontier: BinaryHeap<(i32, usize)>,
    seen: HashSet<u64>,
    candidates: Vec<Candidate>,
    features: Vec<Feature>,
    work: usize,
}

impl<'a> Search<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self {
            network,
            nodes: Vec::new(),
            frontier: BinaryHeap::new(),
            seen: HashSet::new(),
            candidates: Vec::new(),
            features: Vec::new(),
            work: 0,
        }
    }

    /// The best plan among about `budget` positions. There is none only if the game is over.
    pub fn best_plan(&mut self, view: &View, budget: usize) -> Option<Plan> {
        self.explore(view, budget);
        self.best_end().map(plan)
    }

    /// The best plan for each first move, the best of them first.
    pub fn ranked_plans(&mut self, view: &View, budget: usize) -> Vec<Plan> {
        self.explore(view, budget);
        let mut best: Vec<&Node> = Vec::new();
        for node in self.ends() {
            match best.iter_mut().find(|rival| rival.first == node.first) {
                Some(rival) if node.value > rival.value => *rival = node,
                Some(_) => {}
                None => best.push(node),
            }
        }
        best.sort_by(|a, b| b.value.total_cmp(&a.value));
        best.into_iter().map(plan).collect()
    }

    /// The moves of the best plan that the last search found.
    pub fn best_line(&self) -> Vec<Move> {
        let steps =
            std::iter::successors(self.best_end().and_then(|end| end.origin), |&(before, _)| {
                self.nodes[before].origin
            });
        let mut line: Vec<Move> =
            steps.flat_map(|(_, step)| [step.then, Some(step.mv)]).flatten().collect();
        line.reverse();
        line
    }

    /// What a plan that ends at `view` is worth.
    pub fn value(&mut self, view: &View) -> f32 {
        describe(view, &mut self.features);
        chance(self.network.run(&self.features).log_odds)
    }

    /// How many positions all searches so far have scored.
    pub fn work(&self) -> usize {
        self.work
    }

    /// Whether a larger budget would have added nothing to the last search.
    pub fn was_exhaustive(&self) -> bool {
        self.frontier.is_empty()
    }

    fn ends(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().filter(|node| node.may_end)
    }

    fn best_end(&self) -> Option<&Node> {
        self.ends().reduce(|best, node| if node.value > best.value { node } else { best })
    }

    fn explore(&mut self, view: &View, budget: usize) {
        self.nodes.clear();
        self.frontier.clear();
        self.seen.clear();
        self.add(view.clone(), Move::Draw, None, view.stock > 0);
        // The best priority of an expanded position at which a plan may end.
        let mut summit = i32::MIN;
        while let Some(&(priority, index)) = self.frontier.peek() {
            // A plan ends by turning a stock card, so it must not stop while it is still improving.
            let improving = view.stock > 0 && priority > summit;
            let spent = self.nodes.len() >= budget && self.ends().next().is_some();
            if self.nodes[index].view.is_won() || spent && !improving {
                return;
            }
            self.frontier.pop();
            self.expand(index);
            if self.nodes[index].may_end {
                summit = summit.max(priority);
            }
        }
    }

    fn expand(&mut self, index: usize) {
        let node = &mut self.nodes[index];
        if node.view.stock == 0 {
            // The network's guess was about the moves from here, which now speak for themselves.
            node.value = final_value(&node.view);
        }
        let (view, first, may_end) = (node.view.clone(), node.first, node.may_end);
        let mut candidates = std::mem::take(&mut self.candidates);
        view.list_candidates(&mut candidates);
        if view.safe_move().is_some() {
            self.nodes[index].may_end = false;
        }
        for &step @ Candidate { mv, then } in &candidates {
            let mut next = view.after(mv);
            if let Some(home) = then {
                next.play(home);
            }
            if self.seen.insert(next.fingerprint()) {
                let may_end = may_end || then.is_some() || view.is_progress(mv);
                self.add(next, if index == 0 { mv } else { first }, Some((index, step)), may_end);
            }
        }
        self.candidates = candidates;
    }

    fn add(&mut self, view: View, first: Move, origin: Option<(usize, Candidate)>, may_end: bool) {
        let (mut priority, value) = if view.is_won() {
            (f32::INFINITY, final_value(&view))
        } else {
            describe(&view, &mut self.features);
            let log_odds = self.network.run(&self.features).log_odds;
            (log_odds, chance(log_odds))
        };
        if view.stock == 0 {
            priority += HOMEWARD_PULL * view.cards_home() as f32;
        }
        if view.turning().is_none() {
            self.frontier.push(((priority * PRIORITY_SCALE) as i32, self.nodes.len()));
        }
        self.work += 1;
        self.nodes.push(Node { view, first, origin, may_end, value });
    }
}

fn plan(node: &Node) -> Plan {
    Plan { first: node.first, end: node.view.clone(), value: node.value, bias: 0.0 }
}

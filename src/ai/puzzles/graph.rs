//! Every position that moves on the table lead to, whatever the order of its columns.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};

use super::Aim;
use crate::ai::cards::Face;
use crate::ai::view::View;
use crate::rules::{Column, Move, Source, Target};

/// A position's place in its graph. The start is 0.
pub(super) type Node = usize;

/// How many moves each position is from an aim, if that can be reached from it.
pub(super) type Distances = Vec<Option<u8>>;

pub(super) struct Graph {
    pub views: Vec<View>,
    /// A move is for the view that it leaves, and may lead to the next with its columns in another order.
    pub edges: Vec<Vec<(Move, Node)>>,
    nodes: HashMap<u64, Node>,
}

impl Graph {
    /// It stops at each card that turns, and at a win. `None` means that it has more than `most` positions.
    pub fn of(start: &View, most: usize) -> Option<Self> {
        let mut graph = Self {
            views: vec![start.clone()],
            edges: Vec::new(),
            nodes: [(start.fingerprint(), 0)].into(),
        };
        while let Some(view) = graph.views.get(graph.edges.len()).cloned() {
            let is_end = [Aim::Turn, Aim::Win].iter().any(|aim| aim.is_reached(start, &view));
            let moves = if is_end { Vec::new() } else { table_moves(&view) };
            let edges = moves.into_iter().map(|mv| (mv, graph.add(view.after(mv)))).collect();
            graph.edges.push(edges);
            if graph.views.len() > most {
                return None;
            }
        }
        Some(graph)
    }

    fn add(&mut self, view: View) -> Node {
        match self.nodes.entry(view.fingerprint()) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                self.views.push(view);
                *new.insert(self.views.len() - 1)
            }
        }
    }

    /// By those moves alone that are `allowed`.
    pub fn distances(&self, aim: Aim, allowed: impl Fn(&View, Move) -> bool) -> Distances {
        let mut before = vec![Vec::new(); self.views.len()];
        for (node, edges) in self.edges.iter().enumerate() {
            for &(_, next) in edges.iter().filter(|(mv, _)| allowed(&self.views[node], *mv)) {
                before[next].push(node);
            }
        }
        let reached =
            self.views.iter().map(|view| aim.is_reached(&self.views[0], view).then_some(0));
        let mut distances: Distances = reached.collect();
        let mut queue: VecDeque<Node> =
            (0..distances.len()).filter(|&node| distances[node].is_some()).collect();
        while let Some(node) = queue.pop_front() {
            for &earlier in &before[node] {
                if distances[earlier].is_none() {
                    distances[earlier] = distances[node].map(|moves| moves.saturating_add(1));
                    queue.push_back(earlier);
                }
            }
        }
        distances
    }

    /// The fewest moves to a column with which the aim can be reached.
    pub fn fewest_builds(&self, distances: &Distances) -> Option<usize> {
        let (mut queue, mut is_seen) = (VecDeque::from([(0, 0)]), vec![false; self.views.len()]);
        while let Some((node, builds)) = queue.pop_front() {
            if distances[node] == Some(0) {
                return Some(builds);
            }
            if std::mem::replace(&mut is_seen[node], true) {
                continue;
            }
            for &(mv, next) in &self.edges[node] {
                if is_build(mv) {
                    queue.push_back((next, builds + 1));
                } else {
                    queue.push_front((next, builds));
                }
            }
        }
        None
    }

    pub fn distance_after(&self, view: &View, mv: Move, distances: &Distances) -> Option<u8> {
        distances[*self.nodes.get(&view.after(mv).fingerprint())?]
    }

    pub fn shortest_line(&self, distances: &Distances) -> Option<Vec<Move>> {
        let (mut view, mut line) = (self.views[0].clone(), Vec::new());
        for left in (0..distances[0]?).rev() {
            let mv = table_moves(&view)
                .into_iter()
                .find(|&mv| self.distance_after(&view, mv, distances) == Some(left))?;
            view.play(mv);
            line.push(mv);
        }
        Some(line)
    }
}

pub(super) fn is_build(mv: Move) -> bool {
    matches!(mv, Move::Transfer { to: Target::Column(_), .. })
}

/// Every legal move but a turn of the stock, and those that only change the order of the columns.
pub(super) fn table_moves(view: &View) -> Vec<Move> {
    let (rule, mut moves) = (view.rule(), Vec::new());
    let gap = Column::ALL.into_iter().find(|column| view.columns[column.index()].is_empty());
    for from in Source::all() {
        let pile = view.pile(from);
        if pile.last().is_some_and(|&top| top != Face::DOWN && view.can_go_home(top)) {
            moves.push(Move::to_foundation(from));
        }
        for (&head, count) in
            pile.iter().rev().zip(1..).take_while(|(head, _)| **head != Face::DOWN)
        {
            let under = view.under(from, count);
            let takes = |to: &Column| match view.columns[to.index()].last() {
                Some(&top) => rule.builds(head, top),
                None => {
                    Some(*to) == gap
                        && rule.fills_empty_column(rule.group(head))
                        && (under.is_some() || from == Source::Waste)
                }
            };
            moves.extend(Column::ALL.into_iter().filter(takes).map(|to| Move::Transfer {
                from,
                to: Target::Column(to),
                count,
            }));
            if from == Source::Waste || !under.is_some_and(|under| rule.builds(head, under)) {
                break;
            }
        }
    }
    moves
}

//! Describes a view to the network as a list of facts.

use super::census::{Census, Place, Waiting};
use super::feature_groups::{
    COLUMN, DEMAND, FACE_DOWN, Feature, NEXT_HOME, RUN, RUN_EXITS, RUN_SUPPLY, SPACE, STOCK,
    TOP_RUN, TWINS, WASTE, WASTE_EXITS, WASTE_FLOW, WASTE_SUPPLY,
};
use super::underneath::Underneath;
use crate::ai::cards::{Face, KING};
use crate::ai::view::View;

/// Stock cards in one stage of the game.
const STAGE: usize = 8;
/// Ranks in one band.
const BAND: usize = 4;
/// Waste cards with this many over them lie deep.
const DEEP: usize = 6;

/// Replaces `features` with the facts about `view`.
pub(super) fn describe(view: &View, features: &mut Vec<Feature>) {
    let census = Census::of(view);
    features.clear();
    describe_totals(view, &census, features);
    describe_faces(view, &census, features);
    describe_columns(view, &census, features);
    describe_waste(view, &census, features);
}

fn describe_totals(view: &View, census: &Census, features: &mut Vec<Feature>) {
    let stock = usize::from(view.stock);
    let turning = usize::from(view.turning().is_some());
    features.extend([
        STOCK.row([stock, turning]),
        WASTE.row([view.waste.len()]),
        FACE_DOWN.row([census.face_down]),
        SPACE.row([view.empty_columns(), stock.div_ceil(STAGE), turning]),
    ]);
}

fn describe_faces(view: &View, census: &Census, features: &mut Vec<Feature>) {
    for (suit, &[high, low]) in view.foundations.0.iter().enumerate() {
        features.extend((low + 1..KING + 1).map(|rank| {
            let face = Face::new(rank, suit);
            let [near, far] = census.places(face).map(Place::index);
            TWINS.row([rank_index(face), far * (far + 1) / 2 + near])
        }));
        for (copy, height) in [high, low].into_iter().enumerate() {
            let [next, after] =
                [1, 2].map(|ahead| census.places(Face::new(height + ahead, suit))[copy].index());
            features.push(NEXT_HOME.row([copy, next, after]));
        }
    }
    let rule = view.rule();
    rule.examples().for_each(|face| {
        let count = census.count(rule.group(face));
        let open_parents = census.count(rule.parents(face)).open;
        let waiting = census.count(rule.children(face)).waiting;
        if open_parents > 0 || waiting != Waiting::Nothing {
            features.push(DEMAND.row([
                rank_index(face) / BAND,
                count.unseen.into(),
                open_parents.into(),
                waiting as usize,
                count.open.into(),
            ]));
        }
    });
}

fn describe_columns(view: &View, census: &Census, features: &mut Vec<Feature>) {
    let rule = view.rule();
    for (pile, &layers) in view.columns.iter().zip(&census.layers) {
        let Some(&top) = pile.last() else { continue };
        features.push(COLUMN.row([rank_index(top), layers - 1]));
        let mut underneath = Underneath::default();
        let (mut under, mut layers_under) = (Face::DOWN, 0);
        for &face in pile.iter() {
            let starts_layer = !rule.builds(face, under);
            if starts_layer && face != Face::DOWN {
                let (rank, layers_over) = (rank_index(face), layers - 1 - layers_under);
                features.push(RUN.row([rank, layers_over.div_ceil(2), layers_under]));
                let parents = census.count(rule.parents(face));
                let (supply, unseen) = (parents.supply as usize, parents.unseen.into());
                features.push(RUN_SUPPLY.row([layers_over, supply, unseen, layers_under]));
                if layers_under > 0 {
                    features.push(RUN_EXITS.row([
                        rank,
                        underneath.blockage(view, face),
                        underneath.spare_parents(rule, census, face),
                        layers_over,
                    ]));
                }
                if layers_over == 0 {
                    let base = base_index(under, layers_under);
                    let (open, distance) = (parents.open.into(), distance_from_home(view, top));
                    features.push(TOP_RUN.row([base, open, unseen, distance]));
                }
            }
            layers_under += usize::from(starts_layer);
            underneath.add(rule, face);
            under = face;
        }
    }
}

fn describe_waste(view: &View, census: &Census, features: &mut Vec<Feature>) {
    let rule = view.rule();
    let mut underneath = Underneath::default();
    features.extend(view.waste.iter().zip((0..view.waste.len()).rev()).map(|(&face, depth)| {
        let feature = WASTE_EXITS.row([
            rank_index(face),
            underneath.blockage(view, face),
            underneath.spare_parents(rule, census, face),
            depth / DEEP,
        ]);
        underneath.add(rule, face);
        feature
    }));
    let mut nearest = [u8::MAX; Face::LIMIT];
    features.extend(view.waste.iter().rev().zip(0_u8..).map(|(&face, depth)| {
        let parent = rule.parents(face);
        let gap = depth.checked_sub(nearest[parent.index()]);
        nearest[rule.group(face).index()] = depth;
        WASTE_FLOW.row([
            magnitude(depth),
            census.count(parent).supply as usize,
            gap.map_or(0, magnitude),
            distance_from_home(view, face),
        ])
    }));
    features.extend(view.waste.iter().rev().take(DEEP).zip(0..).map(|(&face, depth)| {
        let parents = census.count(rule.parents(face));
        let (supply, unseen) = (parents.supply as usize, parents.unseen.into());
        WASTE_SUPPLY.row([magnitude(depth), supply, unseen, rank_index(face) / BAND])
    }));
}

/// What a run lies on: nothing, a face-down card, the column's last layer, or more than that.
fn base_index(under: Face, layers_under: usize) -> usize {
    match layers_under {
        0 => 0,
        _ if under == Face::DOWN => 1,
        1 => 2,
        _ => 3,
    }
}

fn rank_index(face: Face) -> usize {
    usize::from(face.rank() - 1)
}

/// Roughly how many cards must go to the nearer foundation before this one.
fn distance_from_home(view: &View, face: Face) -> usize {
    let [high, low] = view.foundations.0[face.suit()];
    magnitude(face.rank().saturating_sub(1 + if face.rank() > high { high } else { low }))
}

/// 0, 1, 2 for two or three, 3 for four to seven, and so on.
fn magnitude(count: u8) -> usize {
    (u8::BITS - count.leading_zeros()) as usize
}

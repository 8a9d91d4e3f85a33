//! Describes a view to the network as a list of facts. No fact names a suit, so what is learned
//! about one suit holds for all.

use super::census::{Census, Place, Underneath, Waiting};
use super::pile::Face;
use super::view::View;

/// A family of facts. Each is a choice of `N` small numbers, and has a row of weights to itself.
struct Family<const N: usize> {
    first_row: usize,
    sizes: [usize; N],
}

impl<const N: usize> Family<N> {
    const fn then<const M: usize>(&self, sizes: [usize; M]) -> Family<M> {
        Family { first_row: self.end(), sizes }
    }

    const fn end(&self) -> usize {
        let (mut rows, mut axis) = (1, 0);
        while axis < N {
            rows *= self.sizes[axis];
            axis += 1;
        }
        self.first_row + rows
    }

    /// A number that is too large for its axis counts as the largest.
    #[inline(always)]
    fn row(&self, numbers: [usize; N]) -> Feature {
        let offset = (0..N)
            .fold(0, |row, axis| row * self.sizes[axis] + numbers[axis].min(self.sizes[axis] - 1));
        Feature((self.first_row + offset) as u16)
    }
}

const RANKS: usize = 13;
const PLACES: usize = Place::COUNT;

/// Cards in the stock; whether a card is about to turn.
const STOCK: Family<2> = Family { first_row: 0, sizes: [56, 2] };
/// Cards in the waste.
const WASTE: Family<1> = STOCK.then([40]);
/// Face-down cards.
const FACE_DOWN: Family<1> = WASTE.then([22]);
/// Empty columns; stage of the game; whether a card is about to turn.
const SPACE: Family<3> = FACE_DOWN.then([5, 8, 2]);
/// For each face: rank; where its two copies are.
const TWINS: Family<2> = SPACE.then([RANKS, PLACES * (PLACES + 1) / 2]);
/// For each foundation: higher or lower; where the next card is; where the one after it is.
const NEXT_HOME: Family<3> = TWINS.then([2, PLACES, PLACES]);
/// For each column: rank on top; runs and face-down cards in it.
const COLUMN: Family<2> = NEXT_HOME.then([RANKS + 1, 8]);
/// For each run: rank of its head; runs and face-down cards over it; those under it.
const RUN: Family<3> = COLUMN.then([RANKS, 4, 5]);
/// For each run that lies on something: rank of its head; how blocked its way home is; spare
/// parents; whether it is on top.
const RUN_EXITS: Family<4> = RUN.then([RANKS, 3, 4, 2]);
/// For each top run: what is under it; open parents; unseen parents; how far its top is from home.
const TOP_RUN: Family<4> = RUN_EXITS.then([4, 2, 4, 5]);
/// For each waste card: rank; how blocked its way home is; spare parents; whether it lies deep.
const WASTE_EXITS: Family<4> = TOP_RUN.then([RANKS, 3, 5, 2]);
/// For each waste card: depth; open parents; nearest parent over it; how far it is from home.
const WASTE_FLOW: Family<4> = WASTE_EXITS.then([6, 2, 4, 5]);
/// For each kind: band of ranks; unseen copies; open parents; what waits for it; whether it is open.
const DEMAND: Family<5> = WASTE_FLOW.then([3, 5, 3, Waiting::COUNT, 2]);

pub(super) const FEATURE_COUNT: usize = DEMAND.end();

/// One fact about a view.
#[derive(Clone, Copy)]
pub(super) struct Feature(u16);

impl Feature {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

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
    let empty = view.columns.iter().filter(|pile| pile.is_empty()).count();
    features.extend([
        STOCK.row([stock, turning]),
        WASTE.row([view.waste.len()]),
        FACE_DOWN.row([census.face_down]),
        SPACE.row([empty, stock.div_ceil(8), turning]),
    ]);
}

fn describe_faces(view: &View, census: &Census, features: &mut Vec<Feature>) {
    for (suit, &[high, low]) in view.foundations.iter().enumerate() {
        features.extend((low + 1..14).map(|rank| {
            let face = Face::new(suit, rank);
            let [near, far] = census.places(face).map(Place::index);
            TWINS.row([rank_index(face), far * (far + 1) / 2 + near])
        }));
        for (copy, height) in [high, low].into_iter().enumerate() {
            let [next, after] =
                [1, 2].map(|ahead| census.places(Face::new(suit, height + ahead))[copy].index());
            features.push(NEXT_HOME.row([copy, next, after]));
        }
    }
    let rule = view.rule();
    rule.examples().for_each(|face| {
        let tally = census.tally(rule.kind(face));
        let open_parents = census.tally(rule.parent(face)).open;
        let waiting = census.tally(rule.child(face)).waiting;
        if open_parents > 0 || waiting != Waiting::Nothing {
            features.push(DEMAND.row([
                rank_index(face) / 4,
                tally.unseen.into(),
                open_parents.into(),
                waiting as usize,
                tally.open.into(),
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
                if layers_under > 0 {
                    features.push(RUN_EXITS.row([
                        rank,
                        underneath.blockage(view, face),
                        underneath.spare_parents(rule, census, face),
                        layers_over,
                    ]));
                }
                if layers_over == 0 {
                    let parents = census.tally(rule.parent(face));
                    features.push(TOP_RUN.row([
                        if under == Face::DOWN {
                            layers_under.min(1)
                        } else {
                            layers_under.min(2) + 1
                        },
                        parents.open.into(),
                        parents.unseen.into(),
                        distance_from_home(view, top),
                    ]));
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
            depth / 6,
        ]);
        underneath.add(rule, face);
        feature
    }));
    let mut nearest = [u8::MAX; Face::LIMIT];
    features.extend(view.waste.iter().rev().zip(0_u8..).map(|(&face, depth)| {
        let parent = rule.parent(face);
        let gap = depth.checked_sub(nearest[parent.index()]);
        nearest[rule.kind(face).index()] = depth;
        WASTE_FLOW.row([
            magnitude(depth),
            census.tally(parent).open.into(),
            gap.map_or(0, magnitude),
            distance_from_home(view, face),
        ])
    }));
}

fn rank_index(face: Face) -> usize {
    usize::from(face.rank() - 1)
}

/// Roughly how many cards must go to the nearer foundation before this one.
fn distance_from_home(view: &View, face: Face) -> usize {
    let [high, low] = view.foundations[face.suit()];
    magnitude(face.rank().saturating_sub(1 + if face.rank() > high { high } else { low }))
}

/// 0, 1, 2 for two or three, 3 for four to seven, and so on.
fn magnitude(count: u8) -> usize {
    (u8::BITS - count.leading_zeros()) as usize
}

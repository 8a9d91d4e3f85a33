//! The facts that the network is told. None names a suit, so what is learned about one suit holds
//! for all. A layer is a run or a face-down card.

use super::census::{Place, Supply, Waiting};
use crate::ai::cards::KING;
use crate::ai::weights_file::Architecture;

/// A group of facts. Each is a choice of `N` small numbers, and has a row of weights to itself.
pub(super) struct FeatureGroup<const N: usize> {
    first_row: usize,
    sizes: [usize; N],
    /// Of the groups before it.
    earlier: Architecture,
}

impl<const N: usize> FeatureGroup<N> {
    const fn then<const M: usize>(&self, sizes: [usize; M]) -> FeatureGroup<M> {
        FeatureGroup { first_row: self.end(), sizes, earlier: self.architecture() }
    }

    const fn architecture(&self) -> Architecture {
        let (mut architecture, mut axis) = (self.earlier, 0);
        while axis < N {
            architecture = architecture.with(self.sizes[axis]);
            axis += 1;
        }
        architecture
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
    pub fn row(&self, numbers: [usize; N]) -> Feature {
        let offset = (0..N)
            .fold(0, |row, axis| row * self.sizes[axis] + numbers[axis].min(self.sizes[axis] - 1));
        Feature((self.first_row + offset) as u16)
    }
}

const RANKS: usize = KING as usize;
const PLACES: usize = Place::COUNT;

/// Cards in the stock; whether a card is about to turn.
pub(super) const STOCK: FeatureGroup<2> =
    FeatureGroup { first_row: 0, sizes: [56, 2], earlier: Architecture::EMPTY };
/// Cards in the waste.
pub(super) const WASTE: FeatureGroup<1> = STOCK.then([40]);
/// Face-down cards.
pub(super) const FACE_DOWN: FeatureGroup<1> = WASTE.then([22]);
/// Empty columns; stage of the game; whether a card is about to turn.
pub(super) const SPACE: FeatureGroup<3> = FACE_DOWN.then([5, 8, 2]);
/// For each face: rank; where its two copies are.
pub(super) const TWINS: FeatureGroup<2> = SPACE.then([RANKS, PLACES * (PLACES + 1) / 2]);
/// For each foundation: higher or lower; where the next card is; where the one after it is.
pub(super) const NEXT_HOME: FeatureGroup<3> = TWINS.then([2, PLACES, PLACES]);
/// For each column: rank on top; layers.
pub(super) const COLUMN: FeatureGroup<2> = NEXT_HOME.then([RANKS + 1, 8]);
/// For each run: rank of its head; pairs of layers over it; layers under it.
pub(super) const RUN: FeatureGroup<3> = COLUMN.then([RANKS, 4, 5]);
/// For each run that lies on something: rank of its head; how blocked its way home is; spare
/// parents; whether it is on top.
pub(super) const RUN_EXITS: FeatureGroup<4> = RUN.then([RANKS, 3, 4, 2]);
/// For each run: layers over it; supply of parents; unseen parents; layers under it.
pub(super) const RUN_SUPPLY: FeatureGroup<4> = RUN_EXITS.then([5, Supply::COUNT, 5, 3]);
/// For each top run: what is under it; open parents; unseen parents; how far its top is from home.
pub(super) const TOP_RUN: FeatureGroup<4> = RUN_SUPPLY.then([4, 2, 4, 5]);
/// For each waste card: rank; how blocked its way home is; spare parents; whether it lies deep.
pub(super) const WASTE_EXITS: FeatureGroup<4> = TOP_RUN.then([RANKS, 3, 5, 2]);
/// For each waste card: depth; supply of parents; nearest parent over it; how far it is from home.
pub(super) const WASTE_FLOW: FeatureGroup<4> = WASTE_EXITS.then([6, Supply::COUNT, 4, 5]);
/// For each waste card that is not deep: depth; supply of parents; unseen parents; band of ranks.
pub(super) const WASTE_SUPPLY: FeatureGroup<4> = WASTE_FLOW.then([4, Supply::COUNT, 5, 4]);
/// For each group: band of ranks; unseen copies; open parents; what waits for it; open copies.
pub(super) const DEMAND: FeatureGroup<5> = WASTE_SUPPLY.then([3, 5, 3, Waiting::COUNT, 2]);

pub(super) const FEATURE_COUNT: usize = DEMAND.end();
pub(super) const INPUTS: Architecture = DEMAND.architecture();

/// One fact about a view.
#[derive(Clone, Copy)]
pub(super) struct Feature(u16);

impl Feature {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

//! Counts where the cards of a view are, for the features to draw on.

use crate::ai::cards::{BuildRule, Face, Group, KING};
use crate::ai::view::{COLUMNS, View};

/// Where a card is, ordered roughly by how soon it can be played.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Place {
    Home,
    ColumnTop,
    TopRun,
    WasteTop,
    ColumnShallow,
    WasteShallow,
    Unseen,
    ColumnDeep,
    WasteMiddle,
    WasteDeep,
}

impl Place {
    pub const COUNT: usize = Self::WasteDeep as usize + 1;

    pub fn index(self) -> usize {
        self as usize
    }
}

/// The most useful thing that a parent would allow, for a card of some group.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Waiting {
    #[default]
    Nothing,
    ToLeaveWaste,
    ToUncover,
    ToEmptyColumn,
}

impl Waiting {
    pub const COUNT: usize = Self::ToEmptyColumn as usize + 1;
}

/// How soon a card of some group can be built on, the soonest last.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Supply {
    #[default]
    Remote,
    InAFewMoves,
    InOneMove,
    Now,
}

impl Supply {
    pub const COUNT: usize = Self::Now as usize + 1;

    /// For a card with nothing built on it, that takes `moves` to bring to the top of a column.
    fn after(moves: usize) -> Self {
        match moves {
            0 => Self::Now,
            1 => Self::InOneMove,
            2..=3 => Self::InAFewMoves,
            _ => Self::Remote,
        }
    }
}

/// What has become of the cards of one group.
#[derive(Clone, Copy, Default)]
pub(super) struct GroupCount {
    /// Not on a foundation.
    pub in_play: u8,
    pub unseen: u8,
    /// On top of a column.
    pub open: u8,
    pub supply: Supply,
    pub waiting: Waiting,
}

pub(super) struct Census {
    /// For each face, the nearer copy first.
    places: [[Place; 2]; Face::LIMIT],
    counts: [GroupCount; Face::LIMIT],
    /// For each column, its runs plus its face-down cards: the moves that it takes to empty it.
    pub layers: [usize; COLUMNS],
    pub face_down: usize,
}

impl Census {
    pub fn of(view: &View) -> Self {
        let rule = view.rule();
        let mut census = Self {
            places: [[Place::Unseen; 2]; Face::LIMIT],
            counts: [GroupCount::default(); Face::LIMIT],
            layers: [0; COLUMNS],
            face_down: 0,
        };
        for (suit, &[high, low]) in view.foundations.0.iter().enumerate() {
            for rank in low + 1..KING + 1 {
                let face = Face::new(rank, suit);
                let count = &mut census.counts[rule.group(face).index()];
                count.in_play += 1 + u8::from(rank > high);
                count.unseen = count.in_play;
                census.places[face.index()][0] =
                    if rank > high { Place::Unseen } else { Place::Home };
            }
        }
        for (column, pile) in view.columns.iter().enumerate() {
            census.layers[column] = census.count_column(rule, pile);
        }
        for (depth, &face) in view.waste.iter().rev().enumerate() {
            let place = match depth {
                0 => Place::WasteTop,
                1..=3 => Place::WasteShallow,
                4..=10 => Place::WasteMiddle,
                _ => Place::WasteDeep,
            };
            census.see(rule, face, place, Supply::after(depth + 1));
        }
        if let Some(&top) = view.waste.last() {
            census.wait(rule.group(top), Waiting::ToLeaveWaste);
        }
        census
    }

    /// Returns the number of layers.
    fn count_column(&mut self, rule: BuildRule, pile: &[Face]) -> usize {
        let mut layers = 0;
        let mut built_on = false;
        for (height, &face) in pile.iter().enumerate().rev() {
            let ends_layer = height == 0 || !rule.builds(face, pile[height - 1]);
            if face == Face::DOWN {
                self.face_down += 1;
            } else {
                let place = match layers {
                    0 if built_on => Place::TopRun,
                    0 => Place::ColumnTop,
                    1..=2 => Place::ColumnShallow,
                    _ => Place::ColumnDeep,
                };
                let supply = if built_on { Supply::Remote } else { Supply::after(layers) };
                self.see(rule, face, place, supply);
                if ends_layer && layers == 0 {
                    let aim = if height == 0 { Waiting::ToEmptyColumn } else { Waiting::ToUncover };
                    self.wait(rule.group(face), aim);
                }
            }
            layers += usize::from(ends_layer);
            built_on = !ends_layer;
        }
        layers
    }

    fn see(&mut self, rule: BuildRule, face: Face, place: Place, supply: Supply) {
        let places = &mut self.places[face.index()];
        let twin = if places[0] == Place::Unseen { places[1] } else { places[0] };
        *places = [place.min(twin), place.max(twin)];
        let count = &mut self.counts[rule.group(face).index()];
        count.unseen -= 1;
        count.open += u8::from(place == Place::ColumnTop);
        count.supply = supply.max(count.supply);
    }

    fn wait(&mut self, group: Group, aim: Waiting) {
        let waiting = &mut self.counts[group.index()].waiting;
        *waiting = aim.max(*waiting);
    }

    pub fn places(&self, face: Face) -> [Place; 2] {
        self.places[face.index()]
    }

    pub fn count(&self, group: Group) -> GroupCount {
        self.counts[group.index()]
    }
}

//! Names cards so that they cannot be mistaken, and remembers which, so that the table can light them.

use super::cards::short;
use super::{sentences, t};
use crate::ai::explain::{Claimant, Deed, Gain, Gains, Purpose, Spot};
use crate::rules::{Move, Position, Source, TableCard};

/// Some sentences, and the cards that they name.
#[derive(Clone, Debug, Default)]
pub struct Said {
    pub words: String,
    pub cards: Vec<TableCard>,
}

impl From<String> for Said {
    fn from(words: String) -> Self {
        Self { words, cards: Vec::new() }
    }
}

pub(super) struct Teller<'a> {
    /// The one that the reader sees.
    pub position: &'a Position,
    named: Vec<TableCard>,
}

impl<'a> Teller<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self { position, named: Vec::new() }
    }

    pub fn says<const N: usize>(self, parts: [Option<String>; N]) -> Said {
        Said { words: sentences(parts), cards: self.named }
    }

    /// Such as "J♠", with its place if it is hidden or buried, or its twin is in view.
    pub fn card(&mut self, held: TableCard) -> String {
        let (card, position) = (self.bare(held), self.position);
        let in_play = || {
            Source::all()
                .flat_map(|source| position.pile(source).iter().map(move |other| (source, other)))
        };
        let has_twin = in_play()
            .any(|(_, other)| other.face_up && other.card == held.card && other.id != held.id);
        match in_play().find(|(_, other)| other.id == held.id) {
            Some((Source::Column(column), other)) if !other.face_up => {
                t!(named_face_down, card = card, column = column.to_string())
            }
            Some((Source::Column(column), _)) if has_twin => {
                t!(named_in_column, card = card, column = column.to_string())
            }
            Some((Source::Waste, other)) if has_twin || position.waste().last() != Some(other) => {
                t!(named_in_waste, card = card)
            }
            None if position.stock().iter().any(|other| other.id == held.id) => {
                t!(named_in_stock, card = card)
            }
            _ => card,
        }
    }

    /// For a sentence that says where the card is.
    pub fn bare(&mut self, held: TableCard) -> String {
        self.named.push(held);
        short(held.card)
    }

    pub fn claimant(&mut self, claimant: Claimant) -> String {
        match claimant {
            Claimant::Sure(held) | Claimant::Waiting(held) => self.card(held),
            Claimant::Unseen(card) => t!(named_unseen, card = short(card)),
        }
    }

    /// Such as "putting the J♠ on the Q♥", of a move from `position`.
    pub fn deed(&mut self, position: &Position, mv: Move) -> String {
        let (Some(Deed { card, spot }), Move::Transfer { count, .. }) =
            (Deed::of(position, mv), mv)
        else {
            return t!(deed_draw);
        };
        let card = self.card(card);
        match spot {
            Spot::Home => t!(deed_home, card = card),
            Spot::Gap if count > 1 => t!(deed_run_gap, card = card),
            Spot::Gap => t!(deed_gap, card = card),
            Spot::On(parent) => t!(deed_build, card = card, parent = self.card(parent)),
        }
    }

    pub fn purpose(&mut self, purpose: Purpose) -> String {
        match purpose {
            Purpose::Safe => t!(reason_safe),
            Purpose::Leads(gains) => self.gains(gains),
            Purpose::Frees(card) => t!(reason_frees, card = self.card(card)),
            Purpose::OpensFoundation(card) => t!(reason_opens, card = self.card(card)),
            Purpose::OffersParent { parent, child } => {
                t!(reason_parent, parent = self.card(parent), card = self.claimant(child))
            }
            Purpose::OffersParentLater(card) => t!(reason_parent_later, card = self.card(card)),
            Purpose::DigsTowards(card) => t!(reason_digs, card = self.card(card)),
            Purpose::DigsTowardsLow(card) => t!(reason_digs_low, card = self.card(card)),
            Purpose::NearerEmpty(column) => t!(reason_nearer_empty, column = column.to_string()),
            Purpose::NearerHidden(column) => t!(reason_nearer_hidden, column = column.to_string()),
            Purpose::Uncovers(card) => t!(reason_uncovers, card = self.card(card)),
            Purpose::SavesFromWaste => t!(reason_saves),
            Purpose::ShortensWaste => t!(reason_shortens),
        }
    }

    fn gains(&mut self, gains: Gains) -> String {
        let first = self.gain(gains.first);
        match (gains.second.map(|second| self.gain(second)), gains.are_later) {
            (None, false) => t!(gains_one, first = first),
            (None, true) => t!(gains_one_later, first = first),
            (Some(second), false) => t!(gains_two, first = first, second = second),
            (Some(second), true) => t!(gains_two_later, first = first, second = second),
        }
    }

    fn gain(&mut self, gain: Gain) -> String {
        match gain {
            Gain::TurnsCard(column) => t!(gain_turns, column = column.to_string()),
            Gain::EmptiesColumn(column) => t!(gain_empties, column = column.to_string()),
            Gain::SendsHome(card) => t!(gain_home, card = self.card(card)),
            Gain::ClearsWaste(card) => t!(gain_waste, card = self.bare(card)),
            Gain::MakesPlace(card) => t!(gain_place, card = self.card(card)),
        }
    }
}

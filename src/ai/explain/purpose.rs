//! The best thing to say for a move on the table.

use super::claimant::{Claimant, is_only_parent};
use super::deed::{Deed, Spot};
use super::gains::Gains;
use crate::rules::{Column, Move, Position, Source, TableCard};

/// A card that lies deeper is no reason for a move.
const WITHIN_REACH: usize = 5;
/// A column with more cards is not nearly empty.
const NEARLY_EMPTY: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// No card can need this one on the table.
    Safe,
    /// The line brings these about, through this move.
    Leads(Gains),
    /// The move uncovers this card, and a foundation is ready for it.
    Frees(TableCard),
    /// The foundation is then ready for this card, which is within reach.
    OpensFoundation(TableCard),
    /// The move leaves `parent` uncovered in a column, and `child` has no other.
    OffersParent {
        parent: TableCard,
        child: Claimant,
    },
    /// The same, where the cards that need it lie deep in the waste.
    OffersParentLater(TableCard),
    /// There is then less on this card, for which a foundation is ready.
    DigsTowards(TableCard),
    /// The same, for a card that a foundation will soon want.
    DigsTowardsLow(TableCard),
    NearerEmpty(Column),
    NearerHidden(Column),
    Uncovers(TableCard),
    /// The next turn of the stock would have covered the card.
    SavesFromWaste,
    /// The stock is empty, and the waste has one card fewer.
    ShortensWaste,
}

impl Purpose {
    /// Of the first move of a legal `line`, in what it differs from a `rival` line.
    pub fn of(position: &Position, line: &[Move], rival: &[Move]) -> Option<Self> {
        let &mv @ Move::Transfer { from, .. } = line.first()? else { return None };
        let (deed, after) = (Deed::of(position, mv)?, position.after(mv).ok()?);
        if position.safe_moves().first() == Some(&mv) && !position.turns_a_card(mv) {
            return Some(Self::Safe);
        }
        // From the position before the move, in which a card that it turns is still face down.
        let left = &position.pile(from)[..after.pile(from).len()];
        let leads = Gains::of(position, line, rival).map(Self::Leads);
        // Another move of the same card leaves the same behind.
        if rival
            .first()
            .and_then(|&other| Deed::of(position, other))
            .is_some_and(|other| other.card == deed.card)
        {
            return leads;
        }
        let plain = || match (from, left) {
            (Source::Waste, _) if after.stock().is_empty() => Some(Self::ShortensWaste),
            (Source::Waste, _) => Some(Self::SavesFromWaste),
            (Source::Column(column), [.., hidden, under]) if under.face_up && !hidden.face_up => {
                Some(Self::NearerHidden(column))
            }
            _ => left.last().copied().filter(|under| under.face_up).map(Self::Uncovers),
        };
        leads
            .or_else(|| Self::at_once(position, &after, deed, from, left))
            .or_else(|| Self::further_down(position, &after, from, left))
            .or_else(plain)
    }

    /// Whether it says only what anyone can see.
    pub fn is_plain(self) -> bool {
        matches!(self, Self::SavesFromWaste | Self::ShortensWaste)
    }

    fn at_once(
        before: &Position,
        after: &Position,
        deed: Deed,
        from: Source,
        left: &[TableCard],
    ) -> Option<Self> {
        let under = left.last().copied().filter(|under| under.face_up);
        if let Some(under) = under.filter(|under| after.foundation_for(under.card).is_some()) {
            return Some(Self::Frees(under));
        }
        let near = Source::all().flat_map(|source| before.pile(source).iter().rev().take(3));
        let mut opened =
            near.filter(|held| held.face_up && before.foundation_for(held.card).is_none());
        if let Some(&next) = opened.find(|held| after.foundation_for(held.card).is_some()) {
            return Some(Self::OpensFoundation(next));
        }
        let parent = match (from, deed.spot) {
            (Source::Column(_), _) => under?,
            (Source::Waste, Spot::Home) => return None,
            (Source::Waste, _) => deed.card,
        };
        match Claimant::of(after, parent, deed.card) {
            // Nearly every card from the waste could take one that is still to come.
            Some(Claimant::Unseen(_)) | None if from == Source::Waste => None,
            Some(child) => Some(Self::OffersParent { parent, child }),
            None => after
                .waste()
                .iter()
                .any(|held| is_only_parent(after, parent, held.card))
                .then_some(Self::OffersParentLater(parent)),
        }
    }

    fn further_down(
        before: &Position,
        after: &Position,
        from: Source,
        left: &[TableCard],
    ) -> Option<Self> {
        let ranks_to_go = |held: &TableCard| {
            let (rank, heights) =
                (held.card.rank().number(), after.foundation_heights(held.card.suit()));
            heights
                .into_iter()
                .filter_map(|height| rank.checked_sub(height + 1))
                .min()
                .unwrap_or(u8::MAX)
        };
        let near = left.iter().rev().take(WITHIN_REACH).filter(|held| held.face_up);
        match (near.min_by_key(|held| ranks_to_go(held)), from) {
            (Some(held), _) if ranks_to_go(held) == 0 => Some(Self::DigsTowards(*held)),
            (_, Source::Column(column))
                if (1..=NEARLY_EMPTY).contains(&left.len())
                    && left.iter().all(|held| held.face_up) =>
            {
                Some(Self::NearerEmpty(column))
            }
            (Some(held), _) if ranks_to_go(held) == 1 && is_next_needed(before, *held) => {
                Some(Self::DigsTowardsLow(*held))
            }
            _ => None,
        }
    }
}

/// Whether the card below it in its suit is in view in a column, and its twin is not.
fn is_next_needed(position: &Position, held: TableCard) -> bool {
    let in_columns = Column::ALL.into_iter().flat_map(|column| position.column(column));
    let same_suit = in_columns
        .filter(|other| other.face_up && **other != held && other.card.suit() == held.card.suit());
    let ranks: Vec<u8> = same_suit.map(|other| other.card.rank().number()).collect();
    let rank = held.card.rank().number();
    ranks.contains(&(rank - 1)) && !ranks.contains(&rank)
}

/// What becomes of the last empty column, if a line starts by filling it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GapUse {
    Spent,
    /// The line has an empty column again, before any unseen card.
    Borrowed,
}

impl GapUse {
    pub fn of(position: &Position, line: &[Move]) -> Option<Self> {
        let mut position = position.clone();
        let had_one = position.empty_columns() > 0;
        let mut has_gap = line
            .iter()
            .map_while(|&mv| position.play(mv).ok().map(|()| position.empty_columns() > 0));
        let fills_last = had_one && !has_gap.next()?;
        fills_last.then(|| if has_gap.any(|has| has) { Self::Borrowed } else { Self::Spent })
    }
}

//! Which moves are legal, and why the others are not.

use super::{Building, Card, Column, IllegalMove, Move, Position, Rank, Source, Target};

impl Position {
    /// Whether a move is legal, without playing it.
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        let Move::Transfer { from, to, count } = mv else {
            return if self.stock().is_empty() { Err(IllegalMove::StockEmpty) } else { Ok(()) };
        };
        let head = self.head_of_run(from, count)?;
        match to {
            Target::Column(column) if from == Source::Column(column) => {
                Err(IllegalMove::SameColumn)
            }
            Target::Column(column) => self.check_column_takes(column, head),
            Target::Foundation if count > 1 => Err(IllegalMove::RunToFoundation),
            Target::Foundation => {
                self.foundation_for(head).map(drop).ok_or(IllegalMove::NoFoundation(head))
            }
        }
    }

    /// Every legal move, pointless ones too.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for from in Source::all() {
            if self.top(from).is_some_and(|top| self.foundation_for(top).is_some()) {
                moves.push(Move::to_foundation(from));
            }
            for (count, head) in (1..=self.run_length(from)).zip(self.pile(from).iter().rev()) {
                let takers = Column::ALL.into_iter().filter(|&column| {
                    from != Source::Column(column)
                        && self.check_column_takes(column, head.card).is_ok()
                });
                moves.extend(takers.map(|column| Move::Transfer {
                    from,
                    to: Target::Column(column),
                    count,
                }));
            }
        }
        if !self.stock().is_empty() {
            moves.push(Move::Draw);
        }
        moves
    }

    /// How many cards can leave a pile together.
    pub(crate) fn run_length(&self, source: Source) -> u8 {
        let pile = self.pile(source);
        if pile.is_empty() || source == Source::Waste {
            return u8::from(!pile.is_empty());
        }
        let links = pile.windows(2).rev().take_while(|pair| {
            pair[0].face_up && self.variant().builds(pair[1].card, pair[0].card)
        });
        links.count() as u8 + 1
    }

    /// The highest of the top `count` cards of a pile, if they can move together.
    pub(crate) fn head_of_run(&self, from: Source, count: u8) -> Result<Card, IllegalMove> {
        let pile = self.pile(from);
        if count == 0 || pile.is_empty() {
            Err(IllegalMove::NothingToMove)
        } else if count <= self.run_length(from) {
            Ok(pile[pile.len() - usize::from(count)].card)
        } else if from == Source::Waste {
            Err(IllegalMove::BuriedInWaste)
        } else {
            Err(IllegalMove::NotARun)
        }
    }

    pub(crate) fn check_column_takes(&self, column: Column, head: Card) -> Result<(), IllegalMove> {
        let variant = self.variant();
        match self.top(Source::Column(column)) {
            None if variant.fills_empty_column(head) => Ok(()),
            None => Err(IllegalMove::NeedsKing),
            Some(top) if variant.builds(head, top) => Ok(()),
            Some(top) if Rank::new(head.rank().number() + 1) != Some(top.rank()) => {
                Err(IllegalMove::WrongRank)
            }
            Some(_) => match variant.rules().building {
                Building::OtherColour => Err(IllegalMove::WrongColour),
                Building::SameSuit | Building::AnySuit => Err(IllegalMove::WrongSuit),
            },
        }
    }
}

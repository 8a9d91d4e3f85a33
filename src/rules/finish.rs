//! Endings that play themselves. They follow fixed priorities and never take a move back, so an ending
//! that needs a search, or a plan, is left to the player.

use super::{Column, Move, Position, Source, Target};

/// Parking more than this to reach one card is a plan.
const MOST_PARKED: usize = 4;

/// Which of the cards that can be reached goes home next.
#[derive(Clone, Copy)]
enum Priority {
    Nearest,
    Lowest,
}

impl Position {
    /// The rest of the game, if plain moves win it.
    pub(crate) fn finishing_moves(&self) -> Option<Vec<Move>> {
        self.finish_without_parking().or_else(|| {
            let is_open = self.stock().is_empty()
                && Column::ALL
                    .iter()
                    .flat_map(|&column| self.column(column))
                    .all(|held| held.face_up);
            let priorities: &[Priority] =
                if is_open { &[Priority::Nearest, Priority::Lowest] } else { &[] };
            priorities.iter().find_map(|&priority| self.finish_by(priority))
        })
    }

    fn finish_without_parking(&self) -> Option<Vec<Move>> {
        let mut position = self.clone();
        let moves = position.play_while(|position| {
            let homeward = || position.lowest_homeward(|_| true);
            position.next_safe_move().or_else(homeward).or(Some(Move::Draw))
        });
        position.is_won().then_some(moves)
    }

    fn finish_by(&self, priority: Priority) -> Option<Vec<Move>> {
        let (mut position, mut moves) = (self.clone(), Vec::new());
        loop {
            moves.extend(position.play_while(Self::next_safe_move));
            if position.is_won() {
                return Some(moves);
            }
            let way = position.next_way_home(priority)?;
            position.play_all(&way).ok()?;
            moves.extend(way);
        }
    }

    fn next_way_home(&self, priority: Priority) -> Option<Vec<Move>> {
        let cards = Source::all().flat_map(|from| {
            self.pile(from).iter().enumerate().map(move |(height, held)| (from, height, held.card))
        });
        cards
            .filter(|&(.., card)| self.foundation_for(card).is_some())
            .filter_map(|(from, height, card)| {
                Some((usize::from(card.rank().number()), self.way_home(from, height)?))
            })
            .min_by_key(|(rank, way)| match priority {
                Priority::Nearest => (way.len(), *rank),
                Priority::Lowest => (*rank, way.len()),
            })
            .map(|(_, way)| way)
    }

    /// Parks whatever lies on the card at `height`, and sends it home.
    fn way_home(&self, from: Source, height: usize) -> Option<Vec<Move>> {
        let (mut position, mut way) = (self.clone(), Vec::new());
        for _ in 0..=MOST_PARKED {
            let above = position.pile(from).len() - 1 - height;
            if above == 0 {
                way.push(Move::to_foundation(from));
                return Some(way);
            }
            let parking = position.park(from, position.run_length(from).min(above as u8))?;
            position.play(parking).ok()?;
            way.push(parking);
        }
        None
    }

    /// On a parent if there is one, which keeps the empty columns.
    fn park(&self, from: Source, count: u8) -> Option<Move> {
        let to = |column| Move::Transfer { from, to: Target::Column(column), count };
        let places = Column::ALL.into_iter().filter(|&column| self.check(to(column)).is_ok());
        places.min_by_key(|&column| self.column(column).is_empty()).map(to)
    }
}

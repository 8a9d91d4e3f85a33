//! A crowd of quick, fallible model players, who measure how forgiving a position is.

use super::member::Member;
use super::player::Player;
use super::table::{Table, Visible};
use crate::rules::{Move, Position};

/// A position, ready to be played out many times.
#[derive(Clone)]
pub struct Playout(pub(super) Table);

impl Playout {
    pub fn of(position: &Position) -> Self {
        Self(Table::of(position))
    }

    /// Where a member's game ends. Each move is reported on the way.
    pub(super) fn play(&self, member: Member, mut report: impl FnMut(Move)) -> Visible {
        let mut table = self.0.clone();
        let mut player = Player::new(member, &table.visible);
        while let Some(choice) = player.choose(&table.visible) {
            for mv in [Some(choice.mv), choice.then].into_iter().flatten() {
                table.play(mv);
                player.notice(mv, &table.visible);
                report(mv);
            }
        }
        table.visible
    }

    pub fn moves_of(&self, member: Member) -> Vec<Move> {
        let mut moves = Vec::new();
        self.play(member, |mv| moves.push(mv));
        moves
    }

    pub fn is_won_by(&self, member: Member) -> bool {
        self.play(member, drop).cards_out() == 0
    }

    /// The cards that a member leaves neither home nor built on a parent.
    pub fn disorder_left_by(&self, member: Member) -> usize {
        self.play(member, drop).disorder()
    }

    /// How many of `count` members, numbered from `first`, win.
    pub fn wins(&self, first: Member, count: u32) -> u32 {
        (0..count)
            .map(|place| u32::from(self.is_won_by(Member(first.0.wrapping_add(place.into())))))
            .sum()
    }
}

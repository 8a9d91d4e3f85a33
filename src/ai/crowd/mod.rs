//! A crowd of quick, fallible model players, who measure how forgiving a position is.
//!
//! Each chooses from a [`View`], so none sees a hidden card. The daily deals are made with them,
//! so how they play must never change: `ai::daily`'s test holds them to that.

mod habits;
mod player;

use self::habits::School;
use self::player::Player;
use super::stable_rng::StableRng;
use super::view::{Hidden, View};
use crate::rules::{Move, Position};

/// One of the crowd. The number settles their habits, slips and tie-breaks.
#[derive(Clone, Copy, Debug)]
pub struct Member(pub u64);

impl Member {
    /// A random one for a `place` in a row, along which the two schools take turns.
    pub fn pick(place: usize, rng: &mut impl StableRng) -> Self {
        Self(u64::from(rng.bits()) << 1 | place as u64 & 1)
    }

    fn school(self) -> School {
        if self.0.is_multiple_of(2) { School::Eager } else { School::Wary }
    }
}

/// A position, ready to be played many times.
#[derive(Clone)]
pub struct Trial {
    pub(super) view: View,
    pub(super) hidden: Hidden,
}

impl Trial {
    pub fn of(position: &Position) -> Self {
        Self { view: View::of(position), hidden: Hidden::of(position) }
    }

    /// Where a member's game ends. Each move is reported on the way.
    pub fn play(&self, member: Member, mut report: impl FnMut(Move)) -> View {
        let Self { mut view, mut hidden } = self.clone();
        let mut player = Player::new(member, &view);
        while let Some(choice) = player.choose(&view) {
            for mv in [Some(choice.mv), choice.then].into_iter().flatten() {
                view.play(mv);
                if mv == Move::Draw || view.turning().is_some() {
                    hidden.show_next(&mut view);
                }
                player.notice(mv, &view);
                report(mv);
            }
        }
        view
    }

    pub fn is_won_by(&self, member: Member) -> bool {
        self.play(member, drop).is_won()
    }

    /// How many of `count` members, numbered from `first`, win.
    pub fn wins(&self, first: Member, count: u32) -> u32 {
        (0..count)
            .map(|place| u32::from(self.is_won_by(Member(first.0.wrapping_add(place.into())))))
            .sum()
    }
}

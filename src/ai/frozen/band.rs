//! Tells, in as few games as it can, whether the crowd's rate on a deal lies in a range.

use std::cmp::Ordering;

use super::rng::Rng;
use super::{Member, Playout};

/// Rates in percent, both ends included.
#[derive(Clone, Copy, Debug)]
pub struct Band {
    pub least: u32,
    pub most: u32,
}

/// How many games have been played at each look. The last decides.
const LOOKS: [u32; 6] = [6, 16, 40, 100, 240, 500];
/// How far either school's rate may lie from the crowd's, in points.
const SCHOOL_LEEWAY: u32 = 12;

impl Band {
    /// Where the rate of fresh members lies, and one of them who won. A deal that suits only one
    /// school of players counts as below the band.
    pub(super) fn compare(self, playout: &Playout, rng: &mut Rng) -> (Ordering, Option<Member>) {
        let (mut played, mut by_school, mut winner) = (0, [0_u32; 2], None);
        for games in LOOKS {
            for place in played..games as usize {
                let member = Member::pick(place, rng);
                if playout.is_won_by(member) {
                    (by_school[place % 2], winner) = (by_school[place % 2] + 1, Some(member));
                }
            }
            played = games as usize;
            let wins = by_school[0] + by_school[1];
            // About one and a half standard errors, in hundredths of a win.
            let margin = |rate: u32| {
                if games == LOOKS[LOOKS.len() - 1] {
                    0
                } else {
                    (games * rate * (100 - rate)).isqrt() * 3 / 2
                }
            };
            if 100 * wins + margin(self.least) < self.least * games {
                return (Ordering::Less, winner);
            } else if 100 * wins > self.most * games + margin(self.most) {
                return (Ordering::Greater, winner);
            } else if 100 * by_school[0].abs_diff(by_school[1])
                > SCHOOL_LEEWAY * games + margin(self.least)
            {
                return (Ordering::Less, winner);
            }
        }
        (Ordering::Equal, winner)
    }
}

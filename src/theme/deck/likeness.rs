//! Tells pictures apart by how they look, where their names cannot.

use std::collections::HashMap;

use resvg::tiny_skia::Pixmap;

use super::answers::RankOrder;
use crate::rules::Suit;
use crate::theme::PixelSize;

/// A card so small that its size, format and compression no longer show.
pub struct Thumbnail(Vec<[u8; 3]>);

/// Two colours that differ by more in some channel are plainly not the same.
const PLAIN_DIFFERENCE: u8 = 64;

fn difference(one: [u8; 3], other: [u8; 3]) -> u8 {
    (0..3).map(|channel| one[channel].abs_diff(other[channel])).fold(0, u8::max)
}

impl Thumbnail {
    pub fn size() -> PixelSize {
        PixelSize::new(30.0, 42.0)
    }

    /// What is clear counts as white paper.
    pub fn of(picture: &Pixmap) -> Self {
        let on_paper = picture.pixels().iter().map(|pixel| {
            [pixel.red(), pixel.green(), pixel.blue()]
                .map(|channel| channel + (u8::MAX - pixel.alpha()))
        });
        Self(on_paper.collect())
    }

    /// The mean difference of their pixels, from 0 to 255.
    pub fn distance(&self, other: &Self) -> f32 {
        let differences =
            self.0.iter().zip(&other.0).map(|(&one, &other)| f32::from(difference(one, other)));
        differences.sum::<f32>() / self.0.len() as f32
    }

    fn is_copy_of(&self, other: &Self) -> bool {
        self.distance(other) < 2.0
    }

    /// The share of it that is not its commonest colour. A court card has far more than an Ace.
    fn ink(&self) -> f32 {
        let mut counts = HashMap::<[u8; 3], usize>::new();
        for pixel in &self.0 {
            *counts.entry(pixel.map(|channel| channel | 0x1f)).or_default() += 1;
        }
        let paper =
            counts.into_iter().max_by_key(|&(colour, count)| (count, colour)).unwrap_or_default().0;
        self.0.iter().filter(|&&pixel| difference(pixel, paper) > PLAIN_DIFFERENCE).count() as f32
            / self.0.len() as f32
    }
}

/// Whether ranks from 1 to 14 end with a Tarock pack's four courts, or with a picture that is none
/// of the pack's. `None` if the pictures leave it open.
pub fn order_of_fourteen(numbered: impl Fn(Suit, u32) -> Option<Thumbnail>) -> Option<RankOrder> {
    let in_each_suit = |number| -> Option<Vec<Thumbnail>> {
        Suit::ALL.iter().map(|&suit| numbered(suit, number)).collect()
    };
    let Some(last) = in_each_suit(14) else { return Some(RankOrder::AceToKing) };
    let aces = in_each_suit(1)?;
    let repeats_aces = last.iter().zip(&aces).all(|(last, ace)| last.is_copy_of(ace));
    // A back, a blank or a joker serves more than one suit. A King never does.
    let is_shared =
        (1..last.len()).any(|suit| last[..suit].iter().any(|other| other.0 == last[suit].0));
    if repeats_aces || is_shared {
        return Some(RankOrder::AceToKing);
    }
    let Some(twelfth) = in_each_suit(12) else { return Some(RankOrder::WithKnights) };
    let courts = [in_each_suit(11)?, twelfth, in_each_suit(13)?];
    let least_ink = |suit: usize| courts.iter().map(|court| court[suit].ink()).fold(1.0, f32::min);
    if (0..4).all(|suit| last[suit].ink() < least_ink(suit) / 2.0) {
        return Some(RankOrder::AceToKing);
    }
    let is_court = |suit: usize| {
        last[suit].ink() > 2.0 * aces[suit].ink() && bears_suit(&last[suit], suit, &courts)
    };
    (0..4).all(is_court).then_some(RankOrder::WithKnights)
}

/// Whether a picture has the marks that a suit's courts share with each other, and not with those of
/// the other suit of their colour.
fn bears_suit(picture: &Thumbnail, suit: usize, courts: &[Vec<Thumbnail>; 3]) -> bool {
    let near = |one, other| difference(one, other) <= PLAIN_DIFFERENCE / 2;
    let is_mark = |&at: &usize| {
        let own = courts[0][suit].0[at];
        courts.iter().all(|court| {
            near(court[suit].0[at], own)
                && difference(court[suit ^ 1].0[at], own) > PLAIN_DIFFERENCE
        })
    };
    let marks: Vec<usize> = (0..picture.0.len()).filter(is_mark).collect();
    let borne = marks.iter().filter(|&&at| near(picture.0[at], courts[0][suit].0[at])).count();
    marks.len() >= 3 && 10 * borne >= 9 * marks.len()
}

/// Whether ranks from 1 to 13 plainly have their courts at 10 to 12, so that 13 is the Ace.
pub fn has_ace_last(numbered: impl Fn(Suit, u32) -> Option<Thumbnail>) -> bool {
    [Suit::Clubs, Suit::Hearts].into_iter().all(|suit| {
        let ink = |number| numbered(suit, number).map_or(0.0, |picture| picture.ink());
        let last = ink(13);
        (10..=12).all(|court| ink(court) > 2.0 * last) && ink(9) > last && ink(10) > 1.3 * ink(9)
    })
}

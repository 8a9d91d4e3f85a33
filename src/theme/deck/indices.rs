//! Lends our ranks and pips to a deck of pictures: for its chips, and for its covered cards if
//! those cannot be told apart.

use std::collections::HashMap;

use resvg::tiny_skia::Pixmap;

use super::composed::Composed;
use super::{DeckArt, STRIP_HEIGHT, finish};
use crate::rules::{Card, Colour, Rank, Suit};
use crate::theme::folder::ThemeFolder;
use crate::theme::{PixelSize, Rgb, Side, ThemeError};

/// The share of the strip that a legible pip changes, and that tells two ranks apart.
const LEGIBLE_PIP: f32 = 0.02;
const LEGIBLE_RANK: f32 = 0.003;
/// The share of a rank's height that the next card may cover.
const MOST_HIDDEN: f32 = 0.3;
/// In a picture of fewer pixels, a rank that can be read is taller than the strip.
pub const LEAST_LEGIBLE_HEIGHT: f32 = 56.0;

/// An index is in the same place on every card, so that is where two suits of one colour must
/// differ at every rank, and two ranks in every suit.
pub fn are_needed(art: &DeckArt) -> bool {
    let picture = |rank, suit| art.picture(Side::Card(Card::new(rank, suit)));
    let hides_suits =
        [[Suit::Clubs, Suit::Spades], [Suit::Hearts, Suit::Diamonds]].into_iter().any(|suits| {
            let pairs: Vec<_> =
                Rank::all().map(|rank| suits.map(|suit| picture(rank, suit))).collect();
            finish::strip_difference(&pairs) < LEGIBLE_PIP
        });
    let mut rank_pairs = Rank::all().flat_map(|one| {
        Rank::all().filter(move |&other| one < other).map(move |other| [one, other])
    });
    hides_suits
        || cuts_ranks_off(art)
        || rank_pairs.any(|ranks| {
            let in_suit = |suit| finish::strip_difference(&[ranks.map(|rank| picture(rank, suit))]);
            Suit::ALL.into_iter().all(|suit| in_suit(suit) < LEGIBLE_RANK)
        })
}

/// Whether the strip shows too little of a tall rank to read it by. The Fours to Nines of a suit
/// have the same pips near the corner, so the first rows in which they differ there are the rank's.
fn cuts_ranks_off(art: &DeckArt) -> bool {
    let ranks = Rank::all().filter(|rank| (4..=9).contains(&rank.number()));
    let cards: Vec<&Pixmap> =
        ranks.map(|rank| art.picture(Side::Card(Card::new(rank, Suit::Spades)))).collect();
    let (width, height) = (cards[0].width() as f32, cards[0].height() as f32);
    let differs = |x: u32, y: u32| {
        let greens = || cards.iter().filter_map(|card| Some(card.pixel(x, y)?.green()));
        greens().max().zip(greens().min()).is_some_and(|(most, least)| most - least > 128)
    };
    let is_rank = |y: &u32| (0..(width * 0.25) as u32).any(|x| differs(x, *y));
    let rows: Vec<u32> =
        (0..(height / 2.0) as u32).skip_while(|y| !is_rank(y)).take_while(is_rank).collect();
    let hidden = rows.iter().filter(|&&y| y as f32 > height * STRIP_HEIGHT).count();
    hidden as f32 > rows.len() as f32 * MOST_HIDDEN
}

pub fn render(art: &DeckArt, size: PixelSize) -> Result<Vec<Pixmap>, ThemeError> {
    lend(art, "four-colour", |lender, card, ink| lender.render_index(card, ink, size))
}

pub fn render_chips(art: &DeckArt, size: PixelSize) -> Result<Vec<Pixmap>, ThemeError> {
    lend(art, "large-print", |lender, card, ink| lender.render_chip(card, ink, size))
}

/// One for each card, in the deck's own colour for its suit where that is plain.
fn lend(
    art: &DeckArt,
    lender: &str,
    draw: impl Fn(&Composed, Card, Suit) -> Result<Pixmap, ThemeError>,
) -> Result<Vec<Pixmap>, ThemeError> {
    let lender = Composed::load(ThemeFolder::built_in("cards").subfolder(lender))?;
    let inks = Suit::ALL.map(|suit| {
        Rank::new(9).and_then(|nine| ink_of(art.picture(Side::Card(Card::new(nine, suit)))))
    });
    let index = |card: Card| {
        let ink = if card.suit().colour() == Colour::Red { Suit::Hearts } else { Suit::Spades };
        let mut index = draw(&lender, card, ink)?;
        if let Some(ink) = inks[card.suit().index()] {
            recolour(&mut index, ink);
        }
        Ok(index)
    };
    Card::all().map(index).collect()
}

/// The colour of the pips, if the card is light paper with pips of one strong colour. Black does
/// not count, as it may be only the outline of a red suit's pips.
fn ink_of(card: &Pixmap) -> Option<Rgb> {
    const READABLE: f32 = 3.5;
    let mut counts = HashMap::<[u8; 3], usize>::new();
    for pixel in card.pixels().iter().filter(|pixel| pixel.is_opaque()) {
        *counts
            .entry([pixel.red(), pixel.green(), pixel.blue()].map(|channel| channel & 0xe0 | 0x10))
            .or_default() += 1;
    }
    let is_coloured =
        |[red, green, blue]: [u8; 3]| red.max(green).max(blue) - red.min(green).min(blue) >= 0x60;
    let is_readable = |colour: &Rgb| colour.contrast(Rgb::WHITE) >= READABLE;
    let (inks, paper): (Vec<_>, Vec<_>) = counts
        .into_iter()
        .partition(|&(colour, _)| is_coloured(colour) || is_readable(&Rgb(colour)));
    let total =
        |colours: &[([u8; 3], usize)]| colours.iter().map(|(_, count)| count).sum::<usize>();
    let &(ink, count) = inks.iter().max_by_key(|&&(colour, count)| (count, colour))?;
    // The edges of coloured pips are paler shades of them.
    let rivals = inks.iter().filter(|(colour, _)| is_readable(&Rgb(*colour)) && *colour != ink);
    if !is_coloured(ink)
        || total(&paper) <= total(&inks)
        || count <= rivals.map(|(_, count)| count).sum()
    {
        return None;
    }
    // Gold is darkened until a small index in it can be read.
    (0..10_u8).map(|step| Rgb(ink).towards(Rgb::BLACK, f32::from(step) / 20.0)).find(is_readable)
}

/// The index is dark on white, so its green says how much ink each pixel has.
fn recolour(index: &mut Pixmap, ink: Rgb) {
    for pixel in
        index.data_mut().as_chunks_mut::<4>().0.iter_mut().filter(|pixel| pixel[3] == u8::MAX)
    {
        let Rgb([red, green, blue]) =
            Rgb::WHITE.towards(ink, (f32::from(u8::MAX - pixel[1]) / 220.0).min(1.0));
        *pixel = [red, green, blue, u8::MAX];
    }
}

use alternation::internal::{PixelSize, Rgb};
use alternation::rules::{Card, Colour};
use image::{ImageFormat, RgbImage};

use super::{colour_at, encoded, library, small};
use crate::{put, scratch};

#[test]
fn every_built_in_deck_shows_rank_and_suit_in_its_strip_and_its_colours_in_greyscale() {
    let config = scratch();
    let decks = library(config.path()).decks();
    assert_eq!(decks.len(), 8);
    for deck in decks {
        let art = library(config.path()).render_deck(&deck.id, small()).unwrap();
        assert_eq!(art.warning, None);
        let strips: Vec<Vec<Rgb>> = art.pictures[..52]
            .iter()
            .map(|face| {
                (2..17).flat_map(|y| (4..42).map(move |x| Rgb(colour_at(face, x, y)))).collect()
            })
            .collect();
        for (place, strip) in strips.iter().enumerate() {
            let differences = |other: &Vec<Rgb>| {
                strip.iter().zip(other).filter(|(one, other)| one.contrast(**other) > 1.5).count()
            };
            assert!(
                strips[..place].iter().all(|other| differences(other) >= 4),
                "{}, face {place}",
                deck.id
            );
        }
        // The ink is what stands out most from the paper, where the rank is.
        let ink = |strip: &Vec<Rgb>| {
            *strip
                .chunks(38)
                .flat_map(|row| &row[..12])
                .max_by(|one, other| one.contrast(strip[37]).total_cmp(&other.contrast(strip[37])))
                .unwrap()
        };
        let inks = |colour| {
            Card::all()
                .zip(&strips)
                .step_by(13)
                .filter(move |(card, _)| card.suit().colour() == colour)
                .map(|(_, strip)| ink(strip))
        };
        for (black, red) in
            inks(Colour::Black).flat_map(|black| inks(Colour::Red).map(move |red| (black, red)))
        {
            assert!(black.contrast(red) > 1.5, "{}: {black} and {red}", deck.id);
        }
    }
}

#[test]
fn slots_and_words_stand_out_on_every_background() {
    let config = scratch();
    let busy = RgbImage::from_fn(160, 90, |x, y| {
        image::Rgb([if (x / 8 + y / 8) % 2 == 0 { 0 } else { 255 }; 3])
    });
    put(&config.path().join("backgrounds/busy.png"), encoded(&busy, ImageFormat::Png));
    let library = library(config.path());
    assert_eq!(library.backgrounds().len(), 12);
    for (entry, plain) in library
        .backgrounds()
        .iter()
        .flat_map(|entry| [Rgb::BLACK, Rgb::WHITE, Rgb([119; 3])].map(|plain| (entry, plain)))
    {
        let backdrop =
            library.render_background(&entry.id, plain, PixelSize::new(160.0, 90.0)).unwrap();
        let inks = [backdrop.ink.line, backdrop.ink.halo.unwrap_or(backdrop.ink.line)];
        let shaded = |colour: Rgb| colour.towards(Rgb::BLACK, backdrop.ink.shade);
        let hides = |&colour: &Rgb| {
            inks.iter().all(|ink| ink.contrast(colour) < 3.0)
                || backdrop.ink.text.is_some_and(|text| text.contrast(shaded(colour)) < 4.5)
        };
        let colours = backdrop
            .pixmap
            .pixels()
            .iter()
            .map(|pixel| Rgb([pixel.red(), pixel.green(), pixel.blue()]));
        let hiding = colours.filter(hides).count();
        assert!(
            backdrop.warning.is_none() && hiding <= backdrop.pixmap.pixels().len() / 50,
            "{}",
            entry.id
        );
    }
}

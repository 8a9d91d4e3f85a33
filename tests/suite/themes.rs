use std::io::{Cursor, Write};
use std::path::Path;

use alternation::internal::{Library, PixelSize, Rgb, ThemeId};
use alternation::rules::{Card, Colour};
use image::{ImageEncoder, ImageFormat, RgbImage};
use proptest::prelude::*;
use resvg::tiny_skia::Pixmap;

use crate::{put, scratch, seeded};

fn id(text: &str) -> ThemeId {
    text.to_owned().try_into().unwrap()
}

fn library(config: &Path) -> Library {
    Library::new(config, vec![config.join("share")])
}

fn small() -> PixelSize {
    PixelSize::new(70.0, 98.0)
}

fn encoded(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn colour_at(picture: &Pixmap, x: u32, y: u32) -> [u8; 3] {
    picture.pixel(x, y).map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).unwrap()
}

fn refusal(config: &Path, deck: &str) -> String {
    library(config).render_deck(&id(deck), small()).err().expect("the deck is refused").to_string()
}

/// Each of a deck's 53 pictures is one colour, whose red is four times its place.
fn assert_faces_in_order(config: &Path, deck: &str) {
    let art = library(config).render_deck(&id(deck), small()).unwrap();
    let places: Vec<u8> =
        art.pictures.iter().map(|picture| (colour_at(picture, 35, 49)[0] + 1) / 4).collect();
    assert_eq!(places, (0..53).collect::<Vec<u8>>(), "{deck}");
    assert_eq!(art.indices.len(), 52, "a deck with no suits in its strip borrows indices");
}

fn write_pictures(
    folder: &Path,
    [width, height]: [u32; 2],
    back: &str,
    name: impl Fn(Card) -> String,
) {
    for (file, place) in Card::all().map(name).chain([back.to_owned()]).zip(0_u8..) {
        let bytes = match ImageFormat::from_path(&file) {
            Ok(format) => encoded(&RgbImage::from_pixel(width, height, image::Rgb([place * 4, 0, 0])), format),
            Err(_) => format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 5 7'><path d='M0 0h5v7H0' fill='rgb({},0,0)'/></svg>", place * 4).into(),
        };
        put(&folder.join(file), bytes);
    }
}

fn words(card: Card) -> (String, &'static str) {
    let rank = match card.rank().number() {
        number @ 11.. => ["jack", "queen", "king"][usize::from(number) - 11].to_owned(),
        number => number.to_string(),
    };
    (rank, ["club", "spade", "heart", "diamond"][card.suit() as usize])
}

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

#[test]
fn pictures_are_found_as_people_name_them() {
    let config = scratch();
    let themes = config.path().join("themes");
    write_pictures(&themes.join("short"), [50, 70], "back.png", |card| format!("{card}.png"));
    write_pictures(&themes.join("tens"), [50, 70], "Back.JPG", |card| {
        card.to_string().replace('T', "10").to_lowercase() + ".jpg"
    });
    write_pictures(&themes.join("pysol"), [50, 70], "back01.gif", |card| {
        format!("{:02}{}.gif", card.rank().number(), &words(card).1[..1])
    });
    write_pictures(&themes.join("words"), [50, 70], "back.svg", |card| {
        format!("{}_of_{}s.svg", words(card).0, words(card).1).replace("1_", "ace_")
    });
    for deck in ["short", "tens", "pysol", "words"] {
        ["COPYRIGHT", "joker.png", "shade.gif", "._AS.png"]
            .iter()
            .for_each(|extra| put(&themes.join(deck).join(extra), "ignored"));
        assert_faces_in_order(config.path(), &format!("user:{deck}"));
    }
    std::fs::remove_file(themes.join("short/QH.png")).unwrap();
    assert!(
        refusal(config.path(), "user:short")
            .ends_with("short: there is no picture of the Queen of Hearts (such as QH.png)")
    );
    put(&themes.join("pysol/07d.gif"), "GIF89a");
    assert!(refusal(config.path(), "user:pysol").contains("07d.gif: "));
}

#[test]
fn the_size_of_a_decks_pictures_does_not_change_the_layout() {
    let config = scratch();
    let shapes = [[71, 96], [355, 480]].map(|size| {
        write_pictures(&config.path().join("themes/deck"), size, "back.png", |card| {
            format!("{card}.png")
        });
        let art = library(config.path()).render_deck(&id("user:deck"), small()).unwrap();
        (art.shape, art.pictures[0].width(), art.pictures[0].height())
    });
    assert_eq!(shapes[0], shapes[1]);
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

#[test]
fn decks_installed_for_aisleriot_and_kde_are_listed_and_drawn() {
    let drawing = |name: fn(String, &str) -> String| {
        let cells = Card::all().map(|card| {
            (
                name(words(card).0, words(card).1),
                card.rank().number() - 1,
                [0, 3, 2, 1][card.suit() as usize],
            )
        });
        let element = |((id, column, row), place): ((String, u8, u8), u8)| {
            format!(
                "<g id='{id}' transform='translate({} {})'><rect width='10' height='14' fill='rgb({},0,0)'/></g>",
                column * 10,
                row * 14,
                place * 4
            )
        };
        let elements: String = cells.chain([("back".into(), 2, 4)]).zip(0..).map(element).collect();
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='260' height='140' viewBox='0 0 130 70'>{elements}</svg>"
        )
    };
    let config = scratch();
    let share = config.path().join("share");
    let defined = drawing(|rank, suit| format!("{rank}_{suit}"));
    put(
        &share.join("aisleriot/cards/plain.svgz"),
        gzipped(drawing(|rank, suit| format!("{suit}_{rank}")).as_bytes()),
    );
    put(
        &share.join("carddecks/svg-plain/all.svg"),
        defined.replacen("<g", "<defs><g", 1).replace("</svg>", "</defs></svg>"),
    );
    put(
        &share.join("carddecks/svg-plain/index.desktop"),
        "[KDE Backdeck]\nName[de]=Schlicht\nName=Very Plain\nSVG=all.svg\n",
    );
    let titles: Vec<String> =
        library(config.path()).decks().into_iter().skip(8).map(|entry| entry.title).collect();
    assert_eq!(titles, ["Plain", "Very Plain"]);
    ["aisleriot:plain", "kde:svg-plain"]
        .iter()
        .for_each(|deck| assert_faces_in_order(config.path(), deck));
}

#[test]
fn a_photo_keeps_its_proportions_and_its_orientation() {
    /// EXIF data that says "turn a quarter clockwise".
    const QUARTER_TURN: &[u8] = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    // Red, green and blue from left to right, so from top to bottom once it is upright.
    let photo = RgbImage::from_fn(90, 30, |x, _| {
        image::Rgb(std::array::from_fn(|channel| if x / 30 == channel as u32 { 255 } else { 0 }))
    });
    let mut bytes = Vec::new();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new(&mut bytes);
    encoder.set_exif_metadata(QUARTER_TURN.to_vec()).unwrap();
    encoder.write_image(&photo, 90, 30, image::ExtendedColorType::Rgb8).unwrap();
    let config = scratch();
    put(&config.path().join("backgrounds/photo.jpg"), bytes);
    let shown = library(config.path())
        .render_background(&id("user:photo.jpg"), Rgb::BLACK, PixelSize::new(30.0, 60.0))
        .unwrap()
        .pixmap;
    let strongest =
        [5, 19, 41, 55].map(|y| colour_at(&shown, 15, y).iter().position(|&channel| channel > 200));
    assert_eq!(strongest, [0, 1, 1, 2].map(Some));
}

#[test]
fn a_theme_past_the_limits_is_refused() {
    let config = scratch();
    let mut header = encoded(&RgbImage::new(8, 8), ImageFormat::Gif);
    header[6..10].fill(0x7f);
    put(&config.path().join("backgrounds/vast.gif"), header);
    let error = library(config.path())
        .render_background(&id("user:vast.gif"), Rgb::BLACK, small())
        .err()
        .unwrap();
    assert!(
        error
            .to_string()
            .contains("vast.gif: 32639 × 32639 is more than the limit of 200 megapixels"),
        "{error}"
    );
    let cards = config.path().join("share/aisleriot/cards");
    put(&cards.join("bomb.svgz"), gzipped(&vec![b' '; 65 << 20]));
    assert!(
        refusal(config.path(), "aisleriot:bomb")
            .ends_with("it unpacks to more than the limit of 64 MiB")
    );
    put(
        &cards.join("deep.svg"),
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg'>{}{}</svg>",
            "<g>".repeat(50_000),
            "</g>".repeat(50_000)
        ),
    );
    assert!(refusal(config.path(), "aisleriot:deep").contains("deep.svg: "));
}

#[test]
fn a_theme_reads_nothing_outside_its_folder() {
    let config = scratch();
    let (deck, secret) = (config.path().join("themes/nosy"), config.path().join("secret.png"));
    let red = encoded(&RgbImage::from_pixel(5, 7, image::Rgb([255, 0, 0])), ImageFormat::Png);
    [&secret, &deck.join("own.png")].iter().for_each(|path| put(path, &red));
    put(&deck.join("theme.ron"), "(based_on: \"modern\")");
    let back_shows = |link: &str| {
        put(
            &deck.join("back.svg"),
            format!(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 5 7'><image href='{link}' width='5' height='7'/></svg>"
            ),
        );
        colour_at(
            &library(config.path()).render_deck(&id("user:nosy"), small()).unwrap().pictures[52],
            35,
            49,
        ) == [255, 0, 0]
    };
    assert!(
        back_shows("own.png")
            && !back_shows("../../secret.png")
            && !back_shows(secret.to_str().unwrap())
    );
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&secret, deck.join("link.png")).unwrap();
        assert!(!back_shows("link.png"));
    }
    assert!(ThemeId::try_from("user:../nosy".to_owned()).is_err());
}

#[test]
fn a_manifest_edited_by_hand_keeps_its_good_values_and_names_the_bad() {
    let config = scratch();
    let text = "\u{feff}( // Mine\r\nname: \"Mine\",\r\nbased_on: \"modern\",\r\nrank: (x: 30,\r\n size: 9000),\r\npalette: {\r\n\"hearts\": \"pink\"},\r\n)";
    put(&config.path().join("themes/mine/theme.ron"), text);
    let warning = library(config.path())
        .render_deck(&id("user:mine"), small())
        .unwrap()
        .warning
        .unwrap()
        .to_string();
    assert!(
        warning.contains("line 5: rank: size: 9000 is not between")
            && warning.contains("line 7: palette: hearts"),
        "{warning}"
    );
    assert_eq!(library(config.path()).decks()[8].title, "Mine");
    put(&config.path().join("themes/mine/theme.ron"), text.replace("modern", "modem"));
    assert!(
        refusal(config.path(), "user:mine").contains("line 3: based_on: there is no built-in deck")
    );
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_mangled_manifest_is_drawn_or_refused_by_name(place: prop::sample::Index, cut in 0..30_usize, junk in "[(){}\\[\\]:,\"0-9e.-]{0,4}") {
        let mut text = include_str!("../data/version-1/themes/mine/theme.ron").replace("\"classic\"", "\"pixel\"");
        let start = place.index(text.len());
        text.replace_range(start..text.len().min(start + cut), &junk);
        let config = scratch();
        put(&config.path().join("themes/mine/theme.ron"), text);
        match library(config.path()).render_deck(&id("user:mine"), PixelSize::new(10.0, 14.0)) {
            Ok(art) => prop_assert_eq!(art.pictures.len(), 53),
            Err(error) => prop_assert!(error.to_string().contains("mine")),
        }
    }
}

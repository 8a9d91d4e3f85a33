use std::path::Path;

use alternation::internal::{PixelSize, Rgb};
use alternation::rules::Card;
use image::{ImageEncoder, ImageFormat, RgbImage};

use super::{colour_at, encoded, gzipped, id, library, refusal, small};
use crate::{put, scratch};

/// Each of a deck's 53 pictures is one colour, whose red is four times its place.
pub fn assert_faces_in_order(config: &Path, deck: &str) {
    let art = library(config).render_deck(&id(deck), small()).unwrap();
    let places: Vec<u8> =
        art.pictures.iter().map(|picture| (colour_at(picture, 35, 49)[0] + 1) / 4).collect();
    assert_eq!(places, (0..53).collect::<Vec<u8>>(), "{deck}");
    assert_eq!(art.indices.len(), 52, "a deck with no suits in its strip borrows indices");
}

pub fn write_pictures(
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

pub fn words(card: Card) -> (String, &'static str) {
    let rank = match card.rank().number() {
        number @ 11.. => ["jack", "queen", "king"][usize::from(number) - 11].to_owned(),
        number => number.to_string(),
    };
    (rank, ["club", "spade", "heart", "diamond"][card.suit() as usize])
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
        "[Author]\nName=Ada\n\n[KDE Backdeck]\n# Name=Old\nName[de]=Schlicht\nName=Very Plain\nSVG=all.svg\n",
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
fn a_large_photo_gets_a_screen_sized_copy_that_follows_its_changes() {
    let config = scratch();
    let copies = || -> Vec<_> {
        let entries = std::fs::read_dir(config.path().join("background-copies")).unwrap();
        entries.map(|entry| entry.unwrap().path()).collect()
    };
    let shown = || {
        let backdrop =
            library(config.path()).render_background(&id("user:big.png"), Rgb::BLACK, small());
        colour_at(&backdrop.unwrap().pixmap, 30, 30)
    };
    let photo = |width, grey| {
        let picture = RgbImage::from_pixel(width, 2400, image::Rgb([grey; 3]));
        put(&config.path().join("backgrounds/big.png"), encoded(&picture, ImageFormat::Png));
    };
    photo(3840, 200);
    assert_eq!(shown(), [200; 3]);
    let copy = image::load_from_memory(&std::fs::read(&copies()[0]).unwrap()).unwrap();
    assert_eq!((copy.width(), copy.height()), (2560, 1600));
    put(&copies()[0], encoded(&RgbImage::from_pixel(99, 99, image::Rgb([7; 3])), ImageFormat::Png));
    assert_eq!(shown(), [7; 3], "the copy is used in place of the photo");
    photo(3900, 100);
    assert_eq!((shown(), copies().len()), ([100; 3], 1));
}

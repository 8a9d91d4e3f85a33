//! Decks and pictures in the forms in which people download them.

use std::io::{Cursor, Write};
use std::path::Path;

use alternation::internal::{PixelSize, Rgb};
use alternation::rules::Card;
use image::{ImageEncoder, ImageFormat, RgbImage};

use super::own::{assert_faces_in_order, words, write_pictures};
use super::{colour_at, encoded, id, library, refusal, small};
use crate::{put, scratch};

const SIZE: [u32; 2] = [50, 70];

fn suit(card: Card) -> &'static str {
    words(card).1
}

fn short(card: Card) -> String {
    format!("{card}.png")
}

fn pysol(number: u8, card: Card) -> String {
    format!("{number:02}{}.bmp", &suit(card)[..1])
}

pub fn warning(config: &Path, deck: &str) -> String {
    let art = library(config).render_deck(&id(deck), small()).unwrap();
    art.warning.map(|warning| warning.to_string()).unwrap_or_default()
}

pub fn zipped(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn names_are_read_as_a_set() {
    type Naming = fn(Card) -> String;
    let namings: [(&str, Naming); 9] = [
        ("back.png", |card| {
            format!("800px-English_pattern_{}_of_{}s.svg.png", words(card).0, suit(card))
        }),
        ("1B.png", |card| short(card).replace('T', "0")),
        ("BACK.png", |card| {
            format!("{}-{}-{}.png", suit(card), card.rank().number(), words(card).0).to_uppercase()
        }),
        ("cover.png", |card| {
            format!("{}_{}.png", (card.rank().number() + 11) % 13 + 2, suit(card))
        }),
        ("deck2_back@2x.png", |card| format!("deck2_{card}@2x.png")),
        ("cardBack_blue1.png", |card| {
            format!(
                "card{}s{}.png",
                suit(card).replacen(|_| true, &suit(card)[..1].to_uppercase(), 1),
                words(card).0
            )
        }),
        ("back.ppm", |card| format!("{}{}.ppm", words(card).0, suit(card))),
        ("Backs/red.png", |card| format!("{}s/{}.png", suit(card), words(card).0)),
        ("PNG/Backs/Red.png", |card| format!("PNG/Cards (large)/{card}.png")),
    ];
    let config = scratch();
    for (place, (back, name)) in namings.into_iter().enumerate() {
        let (folder, deck) =
            (config.path().join(format!("themes/{place}")), format!("user:{place}"));
        write_pictures(&folder, SIZE, back, name);
        ["Preview.png", "joker_2.png"].iter().for_each(|extra| put(&folder.join(extra), "ignored"));
        assert_faces_in_order(config.path(), &deck);
        assert_eq!(warning(config.path(), &deck), "");
    }
}

#[test]
fn nothing_is_guessed_in_silence() {
    let config = scratch();
    let folder = config.path().join("themes/deck");
    write_pictures(&folder, SIZE, "back.png", short);
    put(&folder.join("queen_of_hearts.png"), "another");
    assert!(
        warning(config.path(), "user:deck").contains("QH.png is used and not queen_of_hearts.png")
    );
    std::fs::rename(folder.join("7C.png"), folder.join("7_8_clubs.png")).unwrap();
    assert!(
        refusal(config.path(), "user:deck").ends_with("could each mean two cards: 7_8_clubs.png")
    );
}

#[test]
fn pysol_sets_have_their_own_name_back_and_courts_and_other_games_are_left_out() {
    let config = scratch();
    let sets = config.path().join("share/games/pysolfc");
    let tarock =
        |card: Card| pysol(card.rank().number() + u8::from(card.rank().number() > 11), card);
    for (set, pack) in [("tarock", 3), ("hex", 5)] {
        write_pictures(&sets.join(set), SIZE, "back02.bmp", tarock);
        ["12c", "12s", "12h", "12d", "01z", "back01"]
            .iter()
            .for_each(|extra| put(&sets.join(set).join(format!("{extra}.bmp")), "ignored"));
        let text = format!(
            "PySol solitaire cardset;4; .bmp; {pack};78;1\r\nid; Old Vienna\r\n50 70 8\r\n9 9 7 7\r\nback02.bmp\r\nback01.bmp;back02.bmp\r\n"
        );
        put(&sets.join(set).join("config.txt"), text);
    }
    let (decks, left_out) = library(config.path()).decks_and_other_sets();
    assert_eq!((decks.len(), decks[8].title.as_str(), left_out), (9, "Old Vienna", 1));
    assert_faces_in_order(config.path(), "pysol:tarock");
    assert_eq!(warning(config.path(), "pysol:tarock"), "");
    std::fs::remove_file(sets.join("tarock/config.txt")).unwrap();
    std::fs::remove_file(sets.join("tarock/back01.bmp")).unwrap();
    std::fs::create_dir(config.path().join("themes")).unwrap();
    std::fs::rename(sets.join("tarock"), config.path().join("themes/bare")).unwrap();
    assert_faces_in_order(config.path(), "user:bare");
    assert_eq!(warning(config.path(), "user:bare"), "", "its twelfth files are no pictures");
}

#[test]
fn the_sharpest_whole_pack_in_a_zip_is_used_and_a_zip_that_leads_outside_is_refused() {
    let config = scratch();
    let pack = |folder: &'static str, height: u32, red: u8, count: usize| {
        let picture = encoded(
            &RgbImage::from_pixel(height * 5 / 7, height, image::Rgb([red, 0, 0])),
            ImageFormat::Png,
        );
        Card::all()
            .take(count)
            .map(move |card| (format!("Pack/png/{folder}/{card}.png"), picture.clone()))
    };
    put(
        &config.path().join("themes/pack.zip"),
        zipped(
            pack("1x", 70, 10, 52).chain(pack("2x", 140, 20, 52)).chain(pack("3x", 210, 30, 51)),
        ),
    );
    let art = library(config.path()).render_deck(&id("user:pack.zip"), small()).unwrap();
    let classic = library(config.path()).render_deck(&id("classic"), small()).unwrap();
    assert_eq!(colour_at(&art.pictures[51], 35, 49), [20, 0, 0]);
    assert!(art.pictures[52] == classic.pictures[52], "a deck with no back gets ours");
    for (name, cause) in
        [("../AS.png".to_owned(), "leads outside"), ("a/".repeat(20) + "AS.png", "12 folders deep")]
    {
        put(&config.path().join("themes/bad.zip"), zipped([(name, Vec::new())]));
        assert!(refusal(config.path(), "user:bad.zip").contains(cause));
    }
}

#[test]
fn one_svg_is_a_deck_wherever_its_cards_lie_and_may_embed_another() {
    let config = scratch();
    let ids =
        Card::all().map(|card| format!("{}_{}", suit(card), words(card).0)).chain(["back".into()]);
    let card = |(name, place): (String, u32)| {
        let inner = format!(
            "%3Csvg xmlns='http://www.w3.org/2000/svg' width='10' height='14'%3E%3Crect width='10' height='14' fill='rgb({},0,0)'/%3E%3C/svg%3E",
            place * 4
        );
        format!(
            "<g id='{name}'><image x='{}' width='10' height='14' href=\"data:image/svg+xml,{inner}\"/></g>",
            place * 11
        )
    };
    let cards: String = ids.zip(0..).map(card).collect();
    put(
        &config.path().join("themes/row.svg"),
        format!("<svg xmlns='http://www.w3.org/2000/svg' width='583' height='14'>{cards}</svg>"),
    );
    assert_faces_in_order(config.path(), "user:row.svg");
}

#[test]
fn square_cards_keep_their_shape() {
    let config = scratch();
    write_pictures(&config.path().join("themes/square"), [80, 80], "back.png", short);
    let art = library(config.path()).render_deck(&id("user:square"), small()).unwrap();
    let card = &art.pictures[0];
    let inked =
        (0..card.height()).filter(|&y| colour_at(card, card.width() / 2, y) == [0, 0, 0]).count();
    assert_eq!(inked, card.width() as usize);
    assert_eq!(colour_at(&art.pictures[52], 35, 4), [208, 0, 0], "the back fills its card");
}

#[test]
fn an_added_index_takes_a_suits_own_colour_but_never_turns_black() {
    let config = scratch();
    for card in Card::all() {
        let ink = if suit(card) == "spade" { [200, 0, 0] } else { [0, 0, 0] };
        let picture = RgbImage::from_fn(50, 70, |_, y| {
            image::Rgb(if (30..40).contains(&y) { ink } else { [255; 3] })
        });
        put(
            &config.path().join("themes/odd").join(short(card)),
            encoded(&picture, ImageFormat::Png),
        );
    }
    let art = library(config.path()).render_deck(&id("user:odd"), small()).unwrap();
    let is_red = |index: &resvg::tiny_skia::Pixmap| {
        index.pixels().iter().any(|pixel| pixel.red() > 150 && pixel.green() < 80)
    };
    assert_eq!([0, 13, 26, 39].map(|ace| is_red(&art.indices[ace])), [false, true, true, true]);
}

#[test]
fn a_tile_is_tiled_a_strip_is_stretched_and_wide_colour_is_converted() {
    let config = scratch();
    let shown = |name: &str, bytes: Vec<u8>| {
        put(&config.path().join("backgrounds").join(name), bytes);
        library(config.path())
            .render_background(
                &id(&format!("user:{name}")),
                Rgb::BLACK,
                PixelSize::new(400.0, 300.0),
            )
            .unwrap()
            .pixmap
    };
    let tile = shown(
        "tile.gif",
        encoded(
            &RgbImage::from_fn(45, 45, |x, _| image::Rgb([x as u8 * 5, 0, 0])),
            ImageFormat::Gif,
        ),
    );
    assert_eq!([7, 52, 367].map(|x| colour_at(&tile, x, 200)), [[35, 0, 0]; 3]);
    let strip = shown(
        "strip.png",
        encoded(
            &RgbImage::from_fn(16, 1024, |_, y| image::Rgb([(y / 4) as u8, 0, 0])),
            ImageFormat::Png,
        ),
    );
    assert!(colour_at(&strip, 200, 0)[0] < 3 && colour_at(&strip, 200, 299)[0] > 252);
    let mut p3 = Vec::new();
    let mut encoder = image::codecs::png::PngEncoder::new(&mut p3);
    encoder.set_icc_profile(moxcms::ColorProfile::new_display_p3().encode().unwrap()).unwrap();
    encoder.write_image(&[200, 80, 60], 1, 1, image::ExtendedColorType::Rgb8).unwrap();
    let [red, green, blue] = colour_at(&shown("p3.png", p3), 5, 5);
    assert!(red > 210 && green < 75 && blue < 56, "{red} {green} {blue}");
}

#[test]
fn a_zip_may_start_with_a_root_folder_and_be_twelve_folders_deep() {
    let (config, loose) = (scratch(), scratch());
    write_pictures(loose.path(), SIZE, "back.png", short);
    let names = Card::all().map(short).chain(["back.png".into()]);
    let files = names
        .map(|name| ("a/".repeat(12) + &name, std::fs::read(loose.path().join(name)).unwrap()));
    put(
        &config.path().join("themes/deep.zip"),
        zipped([("/".to_owned(), Vec::new())].into_iter().chain(files)),
    );
    assert_faces_in_order(config.path(), "user:deep.zip");
}

/// Only Linux keeps names that are not Unicode.
#[cfg(target_os = "linux")]
#[test]
fn names_and_titles_in_latin_1_are_read_and_an_empty_title_gives_way_to_the_name() {
    use std::os::unix::ffi::OsStrExt;
    let config = scratch();
    let (themes, latin) =
        (config.path().join("themes"), |name: &'static [u8]| std::ffi::OsStr::from_bytes(name));
    let folder = themes.join(latin(b"Jeu fran\xe7ais"));
    write_pictures(&folder, SIZE, "back.png", short);
    std::fs::rename(folder.join("AC.png"), folder.join(latin(b"carr\xe9_AC.png"))).unwrap();
    put(&themes.join("a/config.txt"), b"PySol;4\nid;Fran\xe7ais\n");
    put(&themes.join("blank/index.desktop"), "[KDE Backdeck]\nName= \n");
    put(&themes.join("empty/theme.ron"), "(name: \"\")");
    let titles: Vec<String> =
        library(config.path()).decks().into_iter().skip(8).map(|entry| entry.title).collect();
    assert_eq!(titles, ["Jeu français", "Français", "Blank", "Empty"]);
    assert_faces_in_order(config.path(), "user:Jeu français");
}

#[test]
fn a_rank_that_is_too_tall_for_the_strip_gets_an_index() {
    let config = scratch();
    let lent = [17, 42].map(|size| {
        for card in Card::all() {
            let (rank, pip) = (&card.to_string()[..1], card.suit() as u8 * 9 + 40);
            put(
                &config.path().join(format!("themes/bold/{card}.svg")),
                format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 71 100'><path d='M0 0h71v100H0' fill='#fff'/>\
                <text x='3' y='{}' font-size='{size}' font-weight='bold'>{rank}</text><rect x='{}' y='3' width='8' height='12'/></svg>", size * 3 / 4 + 3, pip - 10),
            );
        }
        library(config.path()).render_deck(&id("user:bold"), PixelSize::new(140.0, 196.0)).unwrap().indices.len()
    });
    assert_eq!(lent, [0, 52]);
}

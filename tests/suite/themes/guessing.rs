//! Decks whose files allow more than one reading. A wrong card must never be drawn.

use std::path::Path;

use alternation::internal::{Answers, Folder, Grid, RankOrder, could_be_a_deck, import_deck};
use alternation::rules::{Card, Suit};
use image::{ImageFormat, Rgb, RgbImage};

use super::downloaded::{warning, zipped};
use super::own::{assert_faces_in_order, write_pictures};
use super::{colour_at, encoded, id, library, refusal, small};
use crate::{put, scratch};

const LETTERS: [char; 4] = ['c', 's', 'h', 'd'];

/// A card with its `place` in the red of its centre, its suit's mark in a corner, and a figure of
/// some `height`.
fn face(place: usize, suit: Option<usize>, height: u32) -> RgbImage {
    RgbImage::from_fn(50, 70, |x, y| match () {
        () if x == 0 || y == 0 => Rgb([0; 3]),
        () if suit.is_some_and(|suit| x / 8 == suit as u32 + 1) && (2..8).contains(&y) => {
            Rgb([0; 3])
        }
        () if x.abs_diff(25) < (height / 2).clamp(5, 16) && y.abs_diff(35) < height / 2 => {
            Rgb([place as u8 * 4, 0, 0])
        }
        () => Rgb([255; 3]),
    })
}

fn face_of(card: Card) -> RgbImage {
    let rank = u32::from(card.rank().number());
    let place = Card::all().position(|other| other == card).unwrap();
    face(place, Some(card.suit() as usize), if rank > 10 { 50 } else { 9 + rank })
}

fn put_png(path: &Path, picture: &RgbImage) {
    put(path, encoded(picture, ImageFormat::Png));
}

/// Numbers each card by `number`, and gives each suit one `extra` picture.
fn write_numbered(
    folder: &Path,
    number: fn(u8) -> u8,
    extra: u8,
    picture: impl Fn(usize) -> RgbImage,
) {
    for card in Card::all() {
        put_png(
            &folder.join(format!(
                "{}{}.png",
                LETTERS[card.suit() as usize],
                number(card.rank().number())
            )),
            &face_of(card),
        );
    }
    for (suit, letter) in LETTERS.iter().enumerate() {
        put_png(&folder.join(format!("{letter}{extra}.png")), &picture(suit));
    }
    put_png(&folder.join("back.png"), &face(52, None, 60));
}

fn import(config: &Path, original: &Path, answers: Answers) -> String {
    import_deck(&library(config), original, answers, &Folder::at(config)).unwrap().to_string()
}

/// The places of its 52 faces.
fn places(config: &Path, deck: &str) -> Vec<usize> {
    let art = library(config).render_deck(&id(deck), small()).unwrap();
    art.pictures[..52]
        .iter()
        .map(|picture| (usize::from(colour_at(picture, 35, 49)[0]) + 1) / 4)
        .collect()
}

fn in_order() -> Vec<usize> {
    (0..52).collect()
}

#[test]
fn the_pictures_say_what_a_fourteenth_rank_is() {
    type ForSuit = fn(usize) -> RgbImage;
    let fourteenths: [(&str, ForSuit); 3] = [
        ("ace again", |suit| face_of(Card::all().nth(suit * 13).unwrap())),
        ("another ace", |suit| face(60, Some(suit), 18)),
        ("two jokers", |suit| face(60 + suit % 2, None, 50)),
    ];
    let config = scratch();
    let themes = config.path().join("themes");
    for (name, picture) in fourteenths {
        write_numbered(&themes.join(name), |rank| rank, 14, picture);
    }
    write_numbered(
        &themes.join("tarock"),
        |rank| rank + u8::from(rank > 11),
        12,
        |suit| face(60, Some(suit), 50),
    );
    write_numbered(
        &themes.join("ace last"),
        |rank| (rank + 11) % 13 + 1,
        99,
        |_| face(60, None, 9),
    );
    for name in ["ace again", "another ace", "two jokers", "tarock", "ace last"] {
        let added = import(config.path(), &themes.join(name), Answers::default());
        for deck in [format!("user:{name}"), added] {
            assert_eq!(
                (places(config.path(), &deck), warning(config.path(), &deck)),
                (in_order(), String::new()),
                "{deck}"
            );
        }
    }
}

#[test]
fn where_the_pictures_leave_the_courts_open_ours_stand_in_until_the_player_says() {
    let config = scratch();
    let folder = config.path().join("themes/open");
    write_numbered(&folder, |rank| rank + u8::from(rank > 11), 12, |suit| face(60, Some(suit), 50));
    for (suit, letter) in LETTERS.iter().enumerate() {
        put_png(&folder.join(format!("{letter}14.png")), &face(suit * 13 + 12, None, 50));
    }
    assert!(warning(config.path(), "user:open").contains("Knight"));
    let [open, classic] = ["user:open", "classic"]
        .map(|deck| library(config.path()).render_deck(&id(deck), small()).unwrap());
    assert!(
        open.pictures[11..13] == classic.pictures[11..13]
            && open.pictures[10] != classic.pictures[10]
    );
    let added = import(
        config.path(),
        &folder,
        Answers { ranks: RankOrder::WithKnights, ..Answers::default() },
    );
    assert_eq!(places(config.path(), &added), in_order());
}

/// Hearts, spades, diamonds and clubs, each from the Two to the Ace.
pub fn grid() -> RgbImage {
    let mut sheet = RgbImage::new(50 * 13, 70 * 4);
    for card in Card::all() {
        let (column, row) = ((card.rank().number() + 11) % 13, [3, 1, 0, 2][card.suit() as usize]);
        image::imageops::replace(&mut sheet, &face_of(card), i64::from(column) * 50, row * 70);
    }
    sheet
}

#[test]
fn the_player_says_which_row_or_number_is_which_and_elsewhere_the_refusal_names_that() {
    let (config, suits) = (scratch(), [Suit::Hearts, Suit::Spades, Suit::Diamonds, Suit::Clubs]);
    let themes = config.path().join("themes");
    put_png(&themes.join("sheet.png"), &grid());
    put(
        &themes.join("sheet.zip"),
        zipped([("a/all.png".into(), encoded(&grid(), ImageFormat::Png))]),
    );
    for card in Card::all() {
        let (row, place) = (
            suits.iter().position(|&suit| suit == card.suit()).unwrap(),
            usize::from(card.rank().number() + 11) % 13,
        );
        let names = [
            format!("pairs/{row}_{}", place + 1),
            format!("swapped/card-{place}-{}", row + 1),
            format!("run/{:02}", row * 13 + place + 1),
            format!("turns/{}", place * 4 + row),
            format!("zero/{}{place}", LETTERS[card.suit() as usize]),
        ];
        names.iter().for_each(|name| put_png(&themes.join(format!("{name}.png")), &face_of(card)));
    }
    for name in ["sheet.png", "sheet.zip", "pairs", "swapped", "run", "turns", "zero"] {
        assert!(
            refusal(config.path(), &format!("user:{name}")).contains("do not say which card"),
            "{name}"
        );
        let answers = Answers {
            grid: None,
            deck: 0,
            suits,
            ranks: RankOrder::TwoToAce,
            suits_take_turns: name == "turns",
        };
        assert_eq!(
            places(config.path(), &import(config.path(), &themes.join(name), answers)),
            in_order(),
            "{name}"
        );
    }
    put_png(
        &themes.join("view.png"),
        &RgbImage::from_fn(650, 280, |x, y| Rgb([(x / 3) as u8, (y * 7) as u8, 0])),
    );
    assert_eq!(
        ["sheet.png", "view.png"].map(|file| could_be_a_deck(&themes.join(file))),
        [true, false]
    );
}

#[test]
fn names_are_read_in_every_language_of_the_game() {
    let config = scratch();
    for (place, (pattern, courts, suits, back)) in [
        ("R_S", "as valet dame roi", "trefle pique coeur carreau", "dos"),
        ("R de S", "As V D R", "Tre\u{300}fle Pique Cœur Carreau", "dos"),
        ("SR", "ass bube dame könig", "kreuz pik herz karo", "Rückseite"),
        ("R-de-S", "as jota reina rey", "tréboles picas corazones diamantes", "dorso"),
        ("R_di_S", "asso fante donna re", "fiori picche cuori quadri", "retro"),
        ("R_de_S", "ás valete dama rei", "paus espadas copas ouros", "verso"),
        ("S/R", "aas boer vrouw heer", "klaveren schoppen harten ruiten", "achterkant"),
        ("R S", "as walet dama król", "trefl pik kier karo", "rewers"),
        ("R_S", "Туз Валет Дама Король", "треф пик червей бубен", "рубашка"),
        ("SのR", "エース ジャック クイーン キング", "クラブ スペード ハート ダイヤ", "裏"),
        ("SR", "A J Q K", "梅花 黑桃 红桃 方块", "背面"),
        ("S_का_R", "इक्का गुलाम बेगम बादशाह", "चिड़ी हुकुम पान ईंट", "पीछे"),
    ]
    .into_iter()
    .enumerate()
    {
        let name = |card: Card| {
            let rank = match card.rank().number() {
                rank @ 2..=10 => rank.to_string(),
                court => {
                    courts.split(' ').nth(usize::from(court.saturating_sub(10))).unwrap().to_owned()
                }
            };
            let suit = suits.split(' ').nth(card.suit() as usize).unwrap();
            pattern.replace('R', "\0").replace('S', suit).replace('\0', &rank) + ".png"
        };
        write_pictures(
            &config.path().join(format!("themes/{place}")),
            [50, 70],
            &format!("{back}.png"),
            name,
        );
        assert_faces_in_order(config.path(), &format!("user:{place}"));
    }
}

#[test]
fn each_deck_in_a_zip_is_offered_and_another_size_of_one_is_not() {
    let config = scratch();
    let pack = |folder: &'static str, width, height| {
        Card::all().map(move |card| {
            let picture =
                image::imageops::resize(&face_of(card), width, height, image::imageops::Triangle);
            (format!("Decks/{folder}/{card}.png"), encoded(&picture, ImageFormat::Png))
        })
    };
    let zip = config.path().join("themes/two.zip");
    put(
        &zip,
        zipped(pack("Plain", 100, 140).chain(pack("Small", 50, 70)).chain(pack("Tall", 100, 170))),
    );
    let decks = library(config.path()).decks().split_off(8);
    assert_eq!(
        decks.iter().map(|deck| deck.title.as_str()).collect::<Vec<_>>(),
        ["Two, Tall", "Two, Plain"]
    );
    let shape = |deck: &str| library(config.path()).render_deck(&id(deck), small()).unwrap().shape;
    let added = import(config.path(), &zip, Answers { deck: 1, ..Answers::default() });
    assert!(
        shape(&added) == shape(&decks[1].id.to_string()) && shape(&added) != shape("user:two.zip")
    );
}

#[test]
fn the_pictures_that_a_drawing_links_to_are_added_with_it() {
    let (config, downloads) = (scratch(), scratch());
    let (mut sheet, one_by_one) = (String::new(), downloads.path().join("each"));
    for (card, place) in Card::all().zip(0..) {
        let ((rank, suit), link) = (super::own::words(card), format!("art/{place}x.png"));
        let image = |x: usize| format!("<image x='{x}' width='50' height='70' href='./{link}'/>");
        sheet += &format!("<g id='{suit}_{rank}'>{}</g>", image(place * 60));
        put(
            &one_by_one.join(format!("{card}.svg")),
            format!(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 50 70'>{}</svg>",
                image(0)
            ),
        );
        [downloads.path(), &one_by_one]
            .iter()
            .for_each(|folder| put_png(&folder.join(&link), &face_of(card)));
    }
    put(
        &downloads.path().join("all.svg"),
        format!("<svg xmlns='http://www.w3.org/2000/svg' width='3120' height='70'>{sheet}</svg>"),
    );
    let added = ["all.svg", "each"]
        .map(|name| import(config.path(), &downloads.path().join(name), Answers::default()));
    drop(downloads);
    assert_eq!(added.map(|deck| places(config.path(), &deck)), [in_order(), in_order()]);
}

/// The pack in the order of [`Card::all`], with backs in every other cell.
fn sheet(grid: Grid) -> RgbImage {
    let mut sheet = RgbImage::new(50 * grid.columns, 70 * grid.rows);
    let mut faces = Card::all().map(face_of);
    for (row, column) in
        (0..grid.rows).flat_map(|row| (0..grid.columns).map(move |column| (row, column)))
    {
        let is_face = row >= grid.skipped_rows
            && (grid.skipped_columns..grid.skipped_columns + 13).contains(&column);
        let cell = is_face.then(|| faces.next()).flatten().unwrap_or_else(|| face(60, None, 60));
        image::imageops::replace(&mut sheet, &cell, (50 * column).into(), (70 * row).into());
    }
    sheet
}

#[test]
fn a_sheet_is_cut_as_the_player_says() {
    let config = scratch();
    for [columns, rows, skipped_columns, skipped_rows] in
        [[14, 4, 1, 0], [13, 5, 0, 1], [13, 6, 0, 0], [10, 6, 0, 0]]
    {
        let grid = Grid { columns, rows, skipped_columns, skipped_rows };
        let path = config.path().join(format!("{columns} by {rows}.png"));
        put_png(&path, &sheet(grid));
        // Six rows of thirteen can be seen.
        let answers = Answers {
            suits: Suit::ALL,
            grid: Some(grid).filter(|_| (columns, rows) != (13, 6)),
            ..Answers::default()
        };
        let deck = import(config.path(), &path, answers);
        assert_eq!(places(config.path(), &deck), Vec::from_iter(0..52), "{grid:?}");
    }
}

#[test]
fn a_drawing_of_all_the_cards_with_no_ids_is_cut_like_a_picture() {
    let config = scratch();
    let card = |place: usize| {
        let (x, y, red) = (place % 13 * 50, place / 13 * 70, place * 4);
        format!("<rect x='{x}' y='{y}' width='50' height='70' fill='rgb({red},0,0)'/>")
    };
    let (cards, path): (String, _) = ((0..52).map(card).collect(), config.path().join("cards.svg"));
    put(
        &path,
        format!("<svg xmlns='http://www.w3.org/2000/svg' width='650' height='280'>{cards}</svg>"),
    );
    let deck = import(config.path(), &path, Answers { suits: Suit::ALL, ..Answers::default() });
    assert_eq!(places(config.path(), &deck), Vec::from_iter(0..52));
}

#[test]
fn a_link_is_a_url_and_one_that_cannot_be_read_is_named() {
    let config = scratch();
    let folder = config.path().join("linked");
    for (place, card) in Card::all().enumerate() {
        put_png(&folder.join(format!("card art/{place}é.png")), &face_of(card));
        let image = format!("<image href='card%20art/{place}%C3%A9.png' width='50' height='70'/>");
        let drawing =
            format!("<svg xmlns='http://www.w3.org/2000/svg' width='50' height='70'>{image}</svg>");
        put(&folder.join(format!("{card}.svg")), drawing);
    }
    let deck = import(config.path(), &folder, Answers::default());
    assert_eq!(places(config.path(), &deck), Vec::from_iter(0..52));
    let own = config.path().join("themes/own");
    std::fs::rename(&folder, &own).unwrap();
    std::fs::remove_file(own.join("card art/30é.png")).unwrap();
    let art = library(config.path()).render_deck(&id("user:own"), small()).unwrap();
    assert!(art.warning.unwrap().to_string().contains("30é.png"));
}

#[test]
fn a_back_has_the_shape_of_the_faces() {
    let config = scratch();
    let folder = config.path().join("themes/app");
    for card in Card::all() {
        put_png(&folder.join(format!("cards/{card}.png")), &face_of(card));
    }
    put_png(&folder.join("cards/facedown.png"), &face(55, None, 60));
    for button in ["backButton.png", "cards/back.png"] {
        put_png(&folder.join(button), &RgbImage::new(60, 30));
    }
    let art = library(config.path()).render_deck(&id("user:app"), small()).unwrap();
    assert_eq!(colour_at(&art.pictures[52], 35, 49), [220, 0, 0]);
}

#[test]
fn names_in_an_old_code_page_are_read_in_a_zip_and_in_a_folder() {
    use encoding_rs::{GBK, IBM866, WINDOWS_1251};
    let russian = ["туз валет дама король", "треф пик червей бубен"];
    let config = scratch();
    for (encoding, [courts, suits]) in
        [(IBM866, russian), (WINDOWS_1251, russian), (GBK, ["A J Q K", "梅花 黑桃 红桃 方块"])]
    {
        let name = |card: Card| {
            let number = card.rank().number();
            let court =
                [1, 11, 12, 13].iter().zip(courts.split(' ')).find(|(own, _)| **own == number);
            let rank = court.map_or(number.to_string(), |(_, word)| word.into());
            let suit = suits.split(' ').nth(card.suit() as usize).unwrap();
            encoding.encode(&format!("{rank} {suit}.png")).0.into_owned()
        };
        // The library writes only UTF-8 names, so each is put in afterwards, over one as long.
        let stand_in =
            |card: Card| format!("{card:#<0$}", name(card).len(), card = format!("<{card}>"));
        let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        for card in Card::all() {
            zip.start_file(stand_in(card), zip::write::SimpleFileOptions::default()).unwrap();
            std::io::Write::write_all(&mut zip, &encoded(&face_of(card), ImageFormat::Png))
                .unwrap();
        }
        let mut bytes = zip.finish().unwrap().into_inner();
        for (old, new) in Card::all().map(|card| (stand_in(card), name(card))) {
            while let Some(start) = bytes.windows(old.len()).position(|part| part == old.as_bytes())
            {
                bytes[start..start + new.len()].copy_from_slice(&new);
            }
        }
        let mut downloads = vec![config.path().join(format!("{}.zip", encoding.name()))];
        put(&downloads[0], bytes);
        #[cfg(target_os = "linux")]
        for card in Card::all() {
            let file: std::ffi::OsString = std::os::unix::ffi::OsStringExt::from_vec(name(card));
            put_png(&config.path().join(encoding.name()).join(file), &face_of(card));
        }
        downloads
            .extend(Some(config.path().join(encoding.name())).filter(|folder| folder.exists()));
        for download in downloads {
            let deck = import(config.path(), &download, Answers::default());
            assert_eq!(places(config.path(), &deck), Vec::from_iter(0..52), "{deck}");
        }
    }
}

#[test]
fn diamonds_in_gold_get_a_golden_index() {
    let config = scratch();
    for card in Card::all() {
        let ink = [[0; 3], [0; 3], [200, 16, 32], [224, 176, 32]][card.suit() as usize];
        let pip = |x: u32, y: u32| x.abs_diff(50) < 20 && y.abs_diff(80) < 30;
        let picture =
            RgbImage::from_fn(100, 140, |x, y| Rgb(if pip(x, y) { ink } else { [255; 3] }));
        put_png(&config.path().join(format!("themes/gold/{card}.png")), &picture);
    }
    let art = library(config.path()).render_deck(&id("user:gold"), small()).unwrap();
    let [heart, diamond] = [26, 39].map(|ace| {
        let opaque = art.indices[ace].pixels().iter().filter(|pixel| pixel.is_opaque());
        opaque.map(|pixel| pixel.green()).min().unwrap()
    });
    assert!(heart < 40 && diamond > 100, "{heart} {diamond}");
}

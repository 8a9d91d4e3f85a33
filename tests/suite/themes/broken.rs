use alternation::internal::{PixelSize, Rgb, ThemeId};
use image::{ImageFormat, RgbImage};
use proptest::prelude::*;

use super::{colour_at, encoded, gzipped, id, library, refusal, small};
use crate::{put, scratch, seeded};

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
    assert!(
        refusal(config.path(), "aisleriot:deep")
            .contains("deep.svg: the drawing has groups more than 128 deep")
    );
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
        let mut text = include_str!("../../data/version-1/themes/mine/theme.ron").replace("\"classic\"", "\"pixel\"");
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

use super::{Language, card, count, in_language, t, with_tenths};
use crate::rules::Card;

fn language(tag: &str) -> Language {
    Language::for_locales([tag])
}

#[test]
fn a_locale_gets_its_language_or_else_english() {
    let cases: [(&[&str], &str); 12] = [
        (&["de-AT"], "de"),
        (&["pt-PT"], "pt-BR"),
        (&["es-419"], "es"),
        (&["zh-CN"], "zh-Hans"),
        (&["zh-Hans-HK"], "zh-Hans"),
        (&["zh-TW"], "en"),
        (&["sv-SE"], "en"),
        (&["sv", "nl-BE", "fr"], "nl"),
        (&["C", "de-DE"], "en"),
        (&["en-GB", "ja"], "en"),
        (&["", "no locale!"], "en"),
        (&[], "en"),
    ];
    for (locales, tag) in cases {
        assert_eq!(Language::for_locales(locales.iter().copied()).tag(), tag, "{locales:?}");
    }
    assert!(Language::all().all(|own| language(own.tag()) == own));
}

#[test]
fn cards_take_their_case_and_counts_their_plural() {
    let queen: Card = "QH".parse().unwrap();
    in_language(language("ru"), || {
        assert!(t!(refuse_no_place, card = card(queen)).contains("даму"));
        let counts = [1, 3, 11, 21].map(|moves| t!(move_count, moves = moves));
        assert_eq!(counts, ["1 ход", "3 хода", "11 ходов", "21 ход"]);
    });
    assert_eq!(t!(refuse_no_place, card = card(queen)), "No place for the Queen of Hearts");
}

#[test]
fn numbers_are_written_as_the_language_writes_them() {
    let figures = || [count(999), count(1_002_034), with_tenths(3.96)];
    assert_eq!(figures(), ["999", "1,002,034", "4.0"]);
    assert_eq!(in_language(language("de"), figures), ["999", "1.002.034", "4,0"]);
}

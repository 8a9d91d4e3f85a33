//! Legal RON must read as the `ron` crate reads it.

use proptest::prelude::*;
use serde::Deserialize;

use super::{Document, ron_options};
use crate::game::tests::seeded;

#[derive(Debug, PartialEq, Deserialize)]
struct Sample {
    name: String,
    mark: Option<char>,
    words: Vec<String>,
}

fn read(text: &str) -> Option<Sample> {
    let mut document = Document::parse(text);
    let (name, mark, words) =
        (document.get("name")?, document.get("mark")?, document.get("words")?);
    document.finish().is_empty().then_some(Sample { name, mark, words })
}

#[test]
fn comments_raw_strings_and_attributes_read_as_ron_has_them() {
    for (start, name) in [
        ("#![enable(implicit_some)]\n(name: \"Plain\"", "Plain"),
        ("(/* a /* b */ name: \"Wrong\", */ name: \"Right\"", "Right"),
        ("(name: r#\"The 7\" deck\"#", "The 7\" deck"),
        ("(name: \"Two\nlines\"", "Two\nlines"),
    ] {
        assert_eq!(read(&format!("{start}, mark: None, words: [])")).unwrap().name, name);
    }
}

#[test]
fn an_enabled_extension_applies_to_every_field() {
    #[derive(Debug, PartialEq, Deserialize)]
    struct Width(u8);
    assert_eq!(Document::parse("#![enable(unwrap_newtypes)] (a: 7)").get("a"), Some(Width(7)));
}

fn string() -> impl Strategy<Value = String> {
    let content = || r#"([a-c ,:()\[\]'"\\é\n]|/\*|\*/|//|name:){0,8}"#;
    prop_oneof![
        content().prop_map(|text| format!("{text:?}")),
        content().prop_map(|text| format!("{text:?}").replace("\\n", "\n")),
        content().prop_map(|text| format!("r#\"{text}\"#")),
    ]
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn whatever_ron_reads_is_read_alike(
        header in r"(#!\[enable\((implicit_some|unwrap_newtypes)\)\])?",
        title in "(Sample)?",
        key in "(r#)?name",
        name in string(),
        mark in r#"None|'[a,:()\]"é]'|Some\('(\\'|\\\\|\\u\{41\}|\))'\)"#,
        word in string(),
        comma in ",?",
        gaps in prop::collection::vec(r#"( |\n|\u{200e}|// "name: \(\n|/\* /\* " \*/ mark: 1, \*/){0,2}"#, 20),
    ) {
        let parts = [
            &header, &title, "(", &key, ":", &name, ",", "mark", ":", &mark, ",", "words", ":", "[",
            &word, &comma, "]", &comma, ")", "",
        ];
        let text: String = gaps.iter().zip(parts).flat_map(|(gap, part)| [gap, part]).collect();
        if let Ok(expected) = ron_options().from_str::<Sample>(&text) {
            prop_assert_eq!(read(&text), Some(expected), "{}", text);
        }
    }
}

//! Every translation is held to the English file.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use super::{Language, card, count, in_language, t, with_tenths};
use crate::rules::Card;

const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a message refers to.
#[derive(Debug, Default)]
struct Uses {
    variables: BTreeSet<&'static str>,
    choices: BTreeSet<&'static str>,
    forms: BTreeSet<&'static str>,
    attributes: BTreeSet<&'static str>,
}

impl Uses {
    fn pattern(&mut self, pattern: &Pattern<&'static str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) =
                expression;
            self.inline(inline);
            let Expression::Select { variants, .. } = expression else { continue };
            for variant in variants {
                if let VariantKey::Identifier { name } = variant.key {
                    self.choices
                        .extend(Some(name).filter(|name| !PLURAL_CATEGORIES.contains(name)));
                }
                self.pattern(&variant.value);
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&'static str>) {
        use InlineExpression::*;
        match inline {
            VariableReference { id } => drop(self.variables.insert(id.name)),
            StringLiteral { .. } | NumberLiteral { .. } => {}
            FunctionReference { id, arguments } => {
                let ("FORM", [name, StringLiteral { value }]) = (id.name, &*arguments.positional)
                else {
                    panic!("the only function is FORM($card, \"attribute\"): {inline:?}");
                };
                self.inline(name);
                self.forms.insert(value);
            }
            _ => panic!("a message cannot refer to another: {inline:?}"),
        }
    }
}

fn messages(language: Language) -> BTreeMap<&'static str, Uses> {
    let resource = fluent_syntax::parser::parse(language.source())
        .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", language.tag()));
    let mut messages = BTreeMap::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let mut uses = Uses::default();
        uses.pattern(message.value.as_ref().unwrap());
        for attribute in &message.attributes {
            uses.attributes.insert(attribute.id.name);
            uses.pattern(&attribute.value);
        }
        let id = message.id.name;
        assert!(messages.insert(id, uses).is_none(), "{}: {id} is given twice", language.tag());
    }
    messages
}

fn language(tag: &str) -> Language {
    Language::for_locales([tag])
}

#[test]
fn every_language_has_every_message_with_every_argument() {
    let english = messages(Language::ENGLISH);
    assert!(Language::all().count() >= 12);
    for language in Language::all() {
        let (tag, translated) = (language.tag(), messages(language));
        for (id, wanted) in &english {
            let uses = translated.get(id).unwrap_or_else(|| panic!("{tag} lacks {id}"));
            assert_eq!(uses.variables, wanted.variables, "the arguments of {id} in {tag}");
            assert!(uses.choices.is_superset(&wanted.choices), "{id} in {tag} lacks a variant");
            assert!(
                uses.forms.is_subset(&translated["card_name"].attributes),
                "{id} in {tag}: no such form"
            );
        }
        let spare: Vec<_> = translated.keys().filter(|id| !english.contains_key(*id)).collect();
        assert!(spare.is_empty(), "{tag} has messages that English lacks: {spare:?}");
    }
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

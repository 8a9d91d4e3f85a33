//! Every translation is held to the English file.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use include_dir::{Dir, File, include_dir};

static TEXTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/text");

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

fn messages(file: &'static File) -> BTreeMap<&'static str, Uses> {
    let tag = file.path().display();
    let resource = fluent_syntax::parser::parse(file.contents_utf8().unwrap())
        .unwrap_or_else(|(_, errors)| panic!("{tag}: {errors:?}"));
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
        assert!(messages.insert(id, uses).is_none(), "{tag}: {id} is given twice");
    }
    messages
}

#[test]
fn every_language_has_every_message_with_every_argument() {
    let english = messages(TEXTS.get_file("en.ftl").unwrap());
    assert!(TEXTS.files().count() >= 12);
    for file in TEXTS.files() {
        let (tag, translated) = (file.path().display(), messages(file));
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

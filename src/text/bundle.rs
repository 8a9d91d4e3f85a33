//! Formats messages in the language of the calling thread.
//!
//! Every thread starts in English, which is how the commands stay the same in every locale.

use std::cell::RefCell;
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::{Language, cards};

#[expect(non_camel_case_types, reason = "each type has its message's name")]
pub mod messages {
    use super::{FluentValue, format};
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    /// The bundle is loaded by the first message, since most threads format none.
    static CURRENT: RefCell<(Language, Option<Rc<Bundle>>)> = const { RefCell::new((Language::ENGLISH, None)) };
}

pub fn language() -> Language {
    CURRENT.with_borrow(|(language, _)| *language)
}

pub fn set_language(language: Language) {
    CURRENT.set((language, None));
}

/// Formats some messages in another language than the thread's.
pub fn in_language<T>(language: Language, words: impl FnOnce() -> T) -> T {
    let own = CURRENT.replace((language, None));
    let words = words();
    CURRENT.set(own);
    words
}

/// The tests refuse a file with a syntax error or a message given twice.
fn load(language: Language) -> Bundle {
    let mut bundle = FluentBundle::new(vec![language.identifier()]);
    // egui would draw the marks that isolate right-to-left text as boxes.
    bundle.set_use_isolating(false);
    let added = bundle.add_function("FORM", |arguments, _| cards::form(arguments));
    debug_assert!(added.is_ok(), "the bundle was empty");
    bundle.add_resource_overriding(
        FluentResource::try_new(language.source().into()).unwrap_or_else(|(read, _)| read),
    );
    bundle
}

fn format(id: &str, arguments: Vec<(&str, FluentValue)>) -> String {
    format_form(id, None, arguments)
}

/// A message's attribute, or its value if it has no such attribute.
pub(super) fn format_form(
    id: &str,
    attribute: Option<&str>,
    arguments: Vec<(&str, FluentValue)>,
) -> String {
    let bundle = CURRENT.with_borrow_mut(|(language, bundle)| {
        bundle.get_or_insert_with(|| load(*language).into()).clone()
    });
    let pattern = bundle.get_message(id).and_then(|message| {
        let attribute = attribute.and_then(|name| message.get_attribute(name));
        attribute.map(|attribute| attribute.value()).or(message.value())
    });
    let arguments: FluentArgs = arguments.into_iter().collect();
    pattern.map_or_else(
        || id.to_owned(),
        |pattern| bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned(),
    )
}

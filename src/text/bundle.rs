//! Formats messages in the language of the calling thread.
//!
//! Every thread starts in English, which is how the commands stay the same in every locale.

use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::Rc;

use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use intl_memoizer::{IntlLangMemoizer, concurrent};

use super::Language;
use crate::rules::Card;

#[expect(non_camel_case_types, reason = "each type has its message's name")]
pub mod messages {
    use super::{FluentValue, format};
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    /// The bundle is loaded by the first message, since most threads format none.
    #[allow(clippy::missing_const_for_thread_local, reason = "it is const, which clippy misses with MinGW")]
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
    let added = bundle.add_function("FORM", |arguments, _| form(arguments));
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
fn format_form(id: &str, attribute: Option<&str>, arguments: Vec<(&str, FluentValue)>) -> String {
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

/// Fluent's `FORM($card, "accusative")`: that attribute of the card's name.
fn form<'a>(arguments: &[FluentValue<'a>]) -> FluentValue<'a> {
    let [name, FluentValue::String(form)] = arguments else { return FluentValue::Error };
    if let FluentValue::Custom(name) = name
        && let Some(CardName(card)) = name.as_ref().as_any().downcast_ref()
    {
        let parts = vec![("rank", card.rank().number().into()), ("suit", card.suit().key().into())];
        return format_form("card_name", Some(form), parts).into();
    }
    name.clone()
}

/// An argument that stays a card until a message asks for one of its forms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct CardName(pub Card);

impl CardName {
    fn plain(self) -> Cow<'static, str> {
        let (rank, suit) = (self.0.rank().number().into(), self.0.suit().key().into());
        messages::card_name { rank, suit }.text().into()
    }
}

impl FluentType for CardName {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(*self)
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.plain()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.plain()
    }
}

/// A message with its arguments, as in `t!(refuse_no_place, card = name)`. `build.rs` makes a type of
/// each message, so the compiler checks both.
macro_rules! t {
    ($id:ident $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::messages::$id { $($name: $value.into()),* }.text()
    };
}
pub(crate) use t;

/// Items such as "hint, check", joined as the language lists things.
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().reduce(|list, item| t!(list, list = list, item = item)).unwrap_or_default()
}

/// Those that there are, one after the other.
pub fn sentences(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    let joined = sentences
        .into_iter()
        .flatten()
        .reduce(|first, next| t!(sentences, first = first, next = next));
    joined.unwrap_or_default()
}

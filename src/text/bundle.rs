//! Loads the Fluent file, and formats its messages.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

#[expect(non_camel_case_types, reason = "each type has its message's name")]
pub mod messages {
    use super::{FluentValue, format};
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

thread_local! {
    static BUNDLE: FluentBundle<FluentResource> = load("en", include_str!("../../assets/text/en.ftl"));
}

/// The build has already refused a file with a syntax error or a message given twice.
fn load(language: &str, source: &str) -> FluentBundle<FluentResource> {
    let language: unic_langid::LanguageIdentifier = language.parse().unwrap_or_default();
    let mut bundle = FluentBundle::new(vec![language]);
    // egui would draw the marks that isolate right-to-left text as boxes.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(
        FluentResource::try_new(source.into()).unwrap_or_else(|(read, _)| read),
    );
    bundle
}

fn format(id: &str, arguments: Vec<(&str, FluentValue)>) -> String {
    let arguments: FluentArgs = arguments.into_iter().collect();
    BUNDLE.with(|bundle| match bundle.get_message(id).and_then(|message| message.value()) {
        Some(pattern) => {
            bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
        }
        None => id.to_owned(),
    })
}

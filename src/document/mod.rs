//! Reads files that people may have edited or that a disk may have damaged.
//!
//! A RON struct is split into its fields before any is parsed, so one bad value costs only itself.

mod fields;
mod file;
mod problem;
#[cfg(test)]
mod tests;
mod tokens;

use std::fmt;

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use fields::Field;
pub use file::{ReadError, SizeLimit, decode_text, list_folder, read_limited};
pub use problem::{Flaw, Problem, excerpt};
pub use tokens::ron_options;

/// Stores a field as the text that players see and type, given as `#[serde(with = "AsText")]`.
pub type AsText = serde_with::As<serde_with::DisplayFromStr>;

/// The same for a value that is read on its own.
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "T: fmt::Display + std::str::FromStr<Err: fmt::Display>")]
pub struct Text<T>(#[serde(with = "AsText")] pub T);

/// Each format counts its own versions, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Version(pub u64);

/// The fields of one RON struct, and what has been found wrong with them so far.
pub struct Document<'a> {
    text: &'a str,
    /// With the extensions that the file enables.
    options: ron::Options,
    fields: Vec<Field<'a>>,
    asked_for: Vec<&'static str>,
    problems: Vec<Problem>,
}

impl<'a> Document<'a> {
    pub fn parse(text: &'a str) -> Self {
        Self::with_options(text, ron_options())
    }

    fn with_options(text: &'a str, options: ron::Options) -> Self {
        let header = ron::Deserializer::from_str(text);
        let enabled = header.map_or(Extensions::empty(), |header| header.extensions());
        let (fields, problems) = fields::split(text);
        Self {
            text,
            options: options.with_default_extension(enabled),
            fields,
            asked_for: Vec::new(),
            problems,
        }
    }

    /// A file that names no version has the first.
    pub fn version(&mut self) -> Version {
        self.get("version").unwrap_or(Version(1))
    }

    /// A field's value. A bad value is a problem; a missing one is not.
    pub fn get<T: DeserializeOwned>(&mut self, name: &'static str) -> Option<T> {
        self.asked_for.push(name);
        let field = self.field(name)?;
        let parsed = self.options.from_str(field.value).map_err(|error| {
            let line = field.line + error.span.end.line.saturating_sub(1);
            let flaw = Flaw::Unparsed(excerpt(error.code));
            self.problems.push(Problem { line, field: Some(name.into()), flaw });
        });
        parsed.ok()
    }

    /// A field that must be there.
    pub fn require<T: DeserializeOwned>(&mut self, name: &'static str) -> Option<T> {
        if self.field(name).is_none() {
            self.complain(name, Flaw::Missing);
        }
        self.get(name)
    }

    /// Replaces `value` if the field is there and good.
    pub fn fill<T: DeserializeOwned>(&mut self, name: &'static str, value: &mut T) {
        if let Some(read) = self.get(name) {
            *value = read;
        }
    }

    /// A list that must be there, or as many of its items as a broken one still holds.
    pub fn list<T: DeserializeOwned>(&mut self, name: &'static str) -> Vec<T> {
        self.require(name)
            .unwrap_or_else(|| self.salvage(self.field(name).map_or("", |field| field.value)))
    }

    /// The same for a file's only list, whose items are looked for all through a broken file.
    pub fn only_list<T: DeserializeOwned>(&mut self, name: &'static str) -> Vec<T> {
        self.require(name).unwrap_or_else(|| self.salvage(self.text))
    }

    fn salvage<T: DeserializeOwned>(&self, text: &str) -> Vec<T> {
        fields::whole_items(text)
            .into_iter()
            .filter_map(|item| self.options.from_str(item).ok())
            .collect()
    }

    /// Reads a field that is itself a struct, with the same care.
    pub fn within(&mut self, name: &'static str, read: impl FnOnce(&mut Document)) {
        self.asked_for.push(name);
        let Some(field) = self.field(name) else {
            return;
        };
        let mut inner = Document::with_options(field.value, self.options.clone());
        read(&mut inner);
        self.problems.extend(inner.finish().into_iter().map(|problem| Problem {
            line: field.line + problem.line - 1,
            field: Some(problem.field.map_or(name.into(), |inner| format!("{name}: {inner}"))),
            flaw: problem.flaw,
        }));
    }

    /// Notes a problem with a field that parsed but makes no sense.
    pub fn complain(&mut self, name: &str, flaw: Flaw) {
        self.complain_at(name, "", flaw);
    }

    /// The same, on the line where `part` stands in the field's value.
    pub fn complain_at(&mut self, name: &str, part: &str, flaw: Flaw) {
        let line = self.field(name).map_or(1, |field| {
            let before = field.value.split_once(part).map_or("", |(before, _)| before);
            field.line + before.matches('\n').count()
        });
        self.problems.push(Problem { line, field: Some(name.into()), flaw });
    }

    /// Every problem in line order, fields that nobody asked for included.
    pub fn finish(mut self) -> Vec<Problem> {
        for field in self.fields.iter().filter(|field| !self.asked_for.contains(&field.name)) {
            let flaw = Flaw::UnknownField(excerpt(field.name));
            self.problems.push(Problem { line: field.line, field: None, flaw });
        }
        self.problems.sort_by_key(|problem| problem.line);
        self.problems
    }

    fn field(&self, name: &str) -> Option<Field<'a>> {
        self.fields.iter().find(|field| field.name == name).copied()
    }
}

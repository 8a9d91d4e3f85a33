//! Cuts RON into words, literals and punctuation, leaving out white space and comments.

use ron::extensions::Extensions;

/// A word, a literal or one other character.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub offset: usize,
    pub line: usize,
}

impl Token<'_> {
    pub fn is_word(&self) -> bool {
        self.text.starts_with(is_word_char)
    }
}

/// Where a string ends if its line has no closing quote.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Strings {
    /// At the next quote, as RON has it.
    RunOn,
    /// With the line, so that a lost quote cannot swallow other fields.
    EndWithLine,
}

pub fn of(text: &str) -> Vec<Token<'_>> {
    let tokens = cut(text, Strings::RunOn);
    let runs_on = tokens.iter().any(|token| token.text.contains('\n'));
    if runs_on && ron_options().from_str::<serde::de::IgnoredAny>(text).is_err() {
        cut(text, Strings::EndWithLine)
    } else {
        tokens
    }
}

fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// RON counts the marks of writing direction as white space.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200e}' | '\u{200f}')
}

fn cut(text: &str, strings: Strings) -> Vec<Token<'_>> {
    let (mut tokens, mut offset, mut line) = (Vec::new(), 0, 1);
    while let Some(first) = text[offset..].chars().next() {
        let rest = &text[offset..];
        let (length, kept) = match first {
            '/' if rest.starts_with("//") => (rest.find('\n').unwrap_or(rest.len()), false),
            '/' if rest.starts_with("/*") => (comment_length(rest), false),
            '"' => (string_length(rest, strings), true),
            '\'' => (char_length(rest), true),
            _ if is_word_char(first) => {
                (raw_string_length(rest).unwrap_or_else(|| word_length(rest)), true)
            }
            _ => (first.len_utf8(), !is_blank(first)),
        };
        let token = Token { text: &rest[..length], offset, line };
        offset += length;
        line += token.text.bytes().filter(|&byte| byte == b'\n').count();
        tokens.extend(kept.then_some(token));
    }
    tokens
}

fn word_length(text: &str) -> usize {
    let word = text.strip_prefix("r#").unwrap_or(text);
    text.len() - word.trim_start_matches(is_word_char).len()
}

/// Block comments nest.
fn comment_length(text: &str) -> usize {
    let (bytes, mut depth, mut index) = (text.as_bytes(), 1, 2);
    while depth > 0 && index < bytes.len() {
        (depth, index) = match bytes[index..] {
            [b'/', b'*', ..] => (depth + 1, index + 2),
            [b'*', b'/', ..] => (depth - 1, index + 2),
            _ => (depth, index + 1),
        };
    }
    index
}

fn string_length(text: &str, strings: Strings) -> usize {
    let mut escaped = false;
    for (index, byte) in text.bytes().enumerate().skip(1) {
        match byte {
            b'\n' if strings == Strings::EndWithLine => return index,
            b'"' if !escaped => return index + 1,
            _ => escaped = byte == b'\\' && !escaped,
        }
    }
    text.len()
}

/// Of `r"…"`, `r#"…"#` and the like, if that is what the text starts with.
fn raw_string_length(text: &str) -> Option<usize> {
    let fenced = text.strip_prefix("br").or_else(|| text.strip_prefix('r'))?;
    let quoted = fenced.trim_start_matches('#');
    let content = quoted.strip_prefix('"')?;
    let closing = format!("\"{}", &fenced[..fenced.len() - quoted.len()]);
    Some(text.len() - content.len() + content.find(&closing)? + closing.len())
}

/// A character can be a quote or a bracket. Any other apostrophe stands alone.
fn char_length(text: &str) -> usize {
    match text.as_bytes() {
        [_, b'\\', b'"' | b'\'' | b'\\', b'\'', ..] => 4,
        [_, b' '..=b'~', b'\'', ..] => 3,
        _ => 1,
    }
}

/// How deep brackets may nest. The formats need three levels.
pub const NESTING_LIMIT: usize = 32;

pub fn ron_options() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(NESTING_LIMIT)
}

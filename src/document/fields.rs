//! Finds the fields of a RON struct without trusting its punctuation.

use super::{NESTING_LIMIT, Problem};

/// No format has a tenth as many fields, and a file with more is not worth reading on.
const FIELD_LIMIT: usize = 256;

#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub name: &'a str,
    pub value: &'a str,
    pub line: usize,
}

/// A word, a string or one other character.
#[derive(Clone, Copy)]
struct Token<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl Token<'_> {
    fn is_word(&self) -> bool {
        self.text.starts_with(is_word_char)
    }
}

fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

pub fn split(text: &str) -> (Vec<Field<'_>>, Vec<Problem>) {
    let tokens: Vec<Token> = tokens(text).collect();
    let mut fields: Vec<Field> = Vec::new();
    let mut problems = Vec::new();
    let mut complain = |line: usize, message: &str| {
        let problem = Problem { line, message: message.to_owned() };
        if problems.last() != Some(&problem) && problems.len() < FIELD_LIMIT {
            problems.push(problem);
        }
    };
    let mut rest = match tokens.as_slice() {
        [] => return (fields, vec![Problem { line: 1, message: "the file is empty".into() }]),
        [open, rest @ ..] if open.text == "(" => rest,
        [name, open, rest @ ..] if name.is_word() && open.text == "(" => rest,
        all => {
            complain(all[0].line, "the opening bracket is missing");
            all
        }
    };
    loop {
        rest = match rest {
            [] => {
                complain(tokens[tokens.len() - 1].line, "the file is cut off");
                break;
            }
            [close] if close.text == ")" => break,
            [next, ..] if fields.len() == FIELD_LIMIT => {
                complain(next.line, "far too many fields");
                break;
            }
            [comma, after @ ..] if comma.text == "," => after,
            [name, _, after @ ..] if starts_field(rest) => {
                let (value, after) = after.split_at(value_length(after, name.line));
                if fields.iter().any(|field| field.name == name.text) {
                    complain(name.line, "a field is given twice, and the first is used");
                }
                let line = value.first().unwrap_or(name).line;
                fields.push(Field { name: name.text, value: span(text, value), line });
                after
            }
            [stray, after @ ..] => {
                complain(stray.line, "expected name: value");
                after
            }
        };
    }
    (fields, problems)
}

/// The complete strings in `text`, without their quotes.
pub fn quoted_strings(text: &str) -> impl Iterator<Item = &str> {
    tokens(text).filter_map(|token| token.text.strip_prefix('"')?.strip_suffix('"'))
}

fn starts_field(tokens: &[Token]) -> bool {
    matches!(tokens, [name, colon, ..] if name.is_word() && colon.text == ":")
}

/// How many tokens belong to a value. One whose brackets never close ends with its `line`.
fn value_length(tokens: &[Token], line: usize) -> usize {
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate() {
        match token.text {
            "(" | "[" | "{" if depth == NESTING_LIMIT => break,
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" | "," if depth == 0 => return index,
            ")" | "]" | "}" => depth -= 1,
            _ if depth == 0 && starts_field(&tokens[index..]) => return index,
            _ => {}
        }
    }
    tokens.iter().take_while(|token| token.line == line).count()
}

fn span<'a>(text: &'a str, tokens: &[Token]) -> &'a str {
    match (tokens.first(), tokens.last()) {
        (Some(first), Some(last)) => &text[first.offset..last.offset + last.text.len()],
        _ => "",
    }
}

/// Skips white space and comments.
fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let (mut offset, mut line) = (0, 1);
    std::iter::from_fn(move || {
        loop {
            let rest = &text[offset..];
            let first = rest.chars().next()?;
            let (length, kept) = match first {
                '/' if rest.starts_with("//") => (rest.find('\n').unwrap_or(rest.len()), false),
                '/' if rest.starts_with("/*") => {
                    (rest[2..].find("*/").map_or(rest.len(), |end| end + 4), false)
                }
                '"' => (string_length(rest), true),
                _ if is_word_char(first) => {
                    (rest.find(|c| !is_word_char(c)).unwrap_or(rest.len()), true)
                }
                _ => (first.len_utf8(), !first.is_whitespace()),
            };
            let token = Token { text: &rest[..length], offset, line };
            offset += length;
            line += token.text.bytes().filter(|&byte| byte == b'\n').count();
            if kept {
                return Some(token);
            }
        }
    })
}

/// A string with no closing quote ends with its line, so that it cannot swallow other fields.
fn string_length(text: &str) -> usize {
    let mut escaped = false;
    for (index, byte) in text.bytes().enumerate().skip(1) {
        match byte {
            b'\n' => return index,
            b'"' if !escaped => return index + 1,
            _ => escaped = byte == b'\\' && !escaped,
        }
    }
    text.len()
}

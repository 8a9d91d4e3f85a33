//! Finds the fields of a RON struct without trusting its punctuation.

use super::tokens::{self, NESTING_LIMIT, Token};
use super::{Flaw, Problem};

/// No format has a tenth as many fields, and a file with more is not worth reading on.
const FIELD_LIMIT: usize = 256;

#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub name: &'a str,
    pub value: &'a str,
    pub line: usize,
}

pub fn split(text: &str) -> (Vec<Field<'_>>, Vec<Problem>) {
    let tokens = tokens::of(text);
    let mut fields: Vec<Field> = Vec::new();
    let mut problems = Vec::new();
    let mut complain = |line: usize, flaw: Flaw| {
        let problem = Problem { line, field: None, flaw };
        if problems.last() != Some(&problem) && problems.len() < FIELD_LIMIT {
            problems.push(problem);
        }
    };
    let mut rest = match after_attributes(&tokens) {
        [] => return (fields, vec![Problem { line: 1, field: None, flaw: Flaw::Empty }]),
        [open, rest @ ..] if open.text == "(" => rest,
        [name, open, rest @ ..] if name.is_word() && open.text == "(" => rest,
        all => {
            complain(all[0].line, Flaw::NoOpeningBracket);
            all
        }
    };
    loop {
        rest = match rest {
            [] => {
                complain(tokens[tokens.len() - 1].line, Flaw::CutOff);
                break;
            }
            [close] if close.text == ")" => break,
            [next, ..] if fields.len() == FIELD_LIMIT => {
                complain(next.line, Flaw::TooManyFields);
                break;
            }
            [comma, after @ ..] if comma.text == "," => after,
            [name, _, after @ ..] if starts_field(rest) => {
                let (value, after) = after.split_at(value_length(after, name.line));
                let key = name.text.trim_start_matches("r#");
                if fields.iter().any(|field| field.name == key) {
                    complain(name.line, Flaw::RepeatedField);
                }
                let line = value.first().unwrap_or(name).line;
                fields.push(Field { name: key, value: span(text, value), line });
                after
            }
            [stray, after @ ..] => {
                complain(stray.line, Flaw::NotAField);
                after
            }
        };
    }
    (fields, problems)
}

/// The complete strings and structs in a broken list, however little of the list itself is left.
pub fn whole_items(text: &str) -> Vec<&str> {
    let (tokens, mut items, mut opened) = (tokens::of(text), Vec::new(), None);
    for (index, token) in tokens.iter().enumerate() {
        match token.text {
            "(" => opened = Some(index),
            ")" => items.extend(opened.take().map(|start| span(text, &tokens[start..=index]))),
            string if string.starts_with('"') => items.push(string),
            _ => {}
        }
    }
    items
}

/// Skips each `#![…]` at the start.
fn after_attributes<'a, 'b>(mut tokens: &'a [Token<'b>]) -> &'a [Token<'b>] {
    while tokens.iter().take(3).map(|token| token.text).eq(["#", "!", "["])
        && let Some(end) = tokens.iter().position(|token| token.text == "]")
    {
        tokens = &tokens[end + 1..];
    }
    tokens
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

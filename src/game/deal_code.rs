//! One word that names a deal, at the end of a shared result.
//!
//! It is the game, a slash, and then a date, a deal's number, or a letter for each of the 104 cards.
//! It has no character that a chat takes for markup.

use std::fmt;

use jiff::civil::Date;

use super::Record;
use crate::rules::{CARD_COUNT, Card, Deal, Variant, WrittenDeal};

/// For the cards of a pack, in the order of [`Card::all`].
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// No word of a sender's own is this long, and no mail wraps a line this soon.
const LETTERS_OF_A_CODE: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DealCode {
    Daily(Variant, Date),
    Deal(Variant, Deal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    CutShort,
    Changed,
    Several,
}

impl DealCode {
    pub fn of(record: &Record) -> Self {
        match record.origin.date() {
            Some(date) => Self::Daily(record.variant, date),
            None => Self::Deal(record.variant, record.deal.clone()),
        }
    }

    /// The code in a message, if it has one. The rest may say anything, in any language.
    pub fn find_in(message: &str) -> Result<Option<Self>, CodeError> {
        let mut found = None;
        for (slash, _) in message.match_indices('/') {
            let name = message[..slash].rsplit(|c: char| !c.is_ascii_alphabetic()).next();
            if let Some(Ok(variant)) = name.map(str::parse)
                && let Some(code) = Self::read(variant, &message[slash + 1..])?
                && found.replace(code.clone()).is_some_and(|earlier| earlier != code)
            {
                return Err(CodeError::Several);
            }
        }
        Ok(found)
    }

    /// From the start of `text`.
    fn read(variant: Variant, text: &str) -> Result<Option<Self>, CodeError> {
        // A long word may be wrapped, and each of its lines quoted.
        let is_break = |c: char| c.is_whitespace() || matches!(c, '>' | '\u{200b}' | '\u{ad}');
        let text = text.trim_start_matches(is_break);
        let word =
            text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next().unwrap_or_default();
        if word.starts_with(|c: char| c.is_ascii_digit()) {
            let code = if word.contains('-') {
                word.parse().ok().map(|date| Self::Daily(variant, date))
            } else {
                word.parse().ok().map(|number| Self::Deal(variant, Deal::Numbered(number)))
            };
            return code.map(Some).ok_or(CodeError::Changed);
        }
        let letters = text.chars().filter(|&c| !is_break(c)).take(CARD_COUNT);
        let cards: Vec<Card> =
            letters.map_while(|letter| Card::all().nth(LETTERS.find(letter)?)).collect();
        match WrittenDeal::try_from(cards.as_slice()) {
            Ok(written) => Ok(Some(Self::Deal(variant, Deal::Written(written)))),
            Err(_) if word.len() < LETTERS_OF_A_CODE => Ok(None),
            Err(_) if cards.len() < CARD_COUNT => Err(CodeError::CutShort),
            Err(_) => Err(CodeError::Changed),
        }
    }
}

impl fmt::Display for DealCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Daily(variant, date) => write!(f, "{variant}/{date}"),
            Self::Deal(variant, Deal::Numbered(number)) => write!(f, "{variant}/{number}"),
            Self::Deal(variant, deal) => {
                let letters: String = deal
                    .cards()
                    .iter()
                    .filter_map(|card| LETTERS.chars().nth(card.index()))
                    .collect();
                write!(f, "{variant}/{letters}")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn codes() -> [DealCode; 3] {
        let numbered: Deal = "1000".parse().unwrap();
        let written = WrittenDeal::try_from(numbered.cards().as_slice()).unwrap();
        [
            DealCode::Daily(Variant::Interchange, jiff::civil::date(2027, 1, 3)),
            DealCode::Deal(Variant::Breakwater, numbered),
            DealCode::Deal(Variant::Alternation, Deal::Written(written)),
        ]
    }

    #[test]
    fn a_code_is_found_however_a_chat_leaves_it() {
        for code in codes() {
            let text = code.to_string();
            let capitalised = text[..1].to_uppercase() + &text[1..];
            for message in [
                format!("I play alternation/breakwater, 62/104.\r\n{text}\r\nYour turn"),
                format!("> [12:01] Ann: 🥇 _{text}_.\n> > {text}"),
                format!("\u{feff}```\n“{capitalised}”\n```"),
                format!("同じカード：{text}です"),
                text.replace('/', "/\n> "),
            ] {
                assert_eq!(DealCode::find_in(&message), Ok(Some(code.clone())), "{message}");
            }
        }
        let [.., written] = codes();
        let text = written.to_string();
        let wrapped = format!("> {}\r\n> {} and so on", &text[..70], &text[70..]);
        assert_eq!(DealCode::find_in(&wrapped), Ok(Some(written)));
    }

    #[test]
    fn a_harmed_or_doubtful_code_is_refused_with_its_cause() {
        let [daily, _, written] = codes().map(|code| code.to_string());
        for (message, cause) in [
            (written[..90].to_owned(), CodeError::CutShort),
            (written.to_lowercase(), CodeError::Changed),
            (daily.replace("-01-", "-13-"), CodeError::Changed),
            (format!("{daily} {written}"), CodeError::Several),
        ] {
            assert_eq!(DealCode::find_in(&message), Err(cause), "{message}");
        }
    }

    /// Messages outlive releases.
    #[test]
    fn the_codes_never_change() {
        let written = "alternation/cgXwJfQWEmVIqxCTKzAadkmsYOBBMfrDZpdZtxFHLiLIuKYGeFEM\
                       CnnkPRatoVhSRqyvyNwOUzJlrXbcNoTjjpDAsUGgHeuWbQvPilhS";
        assert_eq!(
            codes().map(|code| code.to_string()),
            ["interchange/2027-01-03", "breakwater/1000", written]
        );
    }
}

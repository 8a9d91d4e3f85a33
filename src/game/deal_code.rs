//! One word that names a deal, at the end of a shared result.
//!
//! It is the game, a slash, and then a date, a deal's number, or a letter for each of the 104 cards.
//! It has no character that a chat takes for markup.

use std::fmt;

use jiff::civil::Date;

use super::Record;
use crate::rules::{CARD_COUNT, Card, Deal, Variant, WrittenDeal, plain};

/// For the cards of a pack, in the order of [`Card::all`].
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// No word of a sender's own is this long, and no mail wraps a line this soon.
const LETTERS_OF_A_CODE: usize = 20;
const SEAL: char = '§';
/// With no vowels, it spells nothing.
const SEAL_LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";
const SEAL_LENGTH: usize = 5;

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

    /// A word that only this code has, for a message to carry ahead of it. Harm to the code is then
    /// found out, and harm to the word leaves a code that is whole.
    pub fn seal(&self) -> String {
        let mut checksum = flate2::Crc::new();
        checksum.update(self.to_string().as_bytes());
        let base = SEAL_LETTERS.len() as u32;
        let letter =
            |place| SEAL_LETTERS[(checksum.sum() / base.pow(place) % base) as usize] as char;
        [SEAL].into_iter().chain((0..SEAL_LENGTH as u32).map(letter)).collect()
    }

    /// The code in a message, if it has one. The rest may say anything, in any language.
    pub fn find_in(message: &str) -> Result<Option<Self>, CodeError> {
        // Markdown puts a backslash before a hyphen.
        let message = plain(message).replace('\\', "");
        let seals: Vec<String> = message.split(SEAL).skip(1).filter_map(seal_at).collect();
        let (mut found, mut refusal) = (Vec::new(), None);
        for (slash, _) in message.match_indices('/') {
            let name = message[..slash].rsplit(|c: char| !c.is_ascii_alphabetic()).next();
            let Some(Ok(variant)) = name.map(str::parse) else { continue };
            match Self::read(variant, &message[slash + 1..]) {
                Ok(Some((code, _))) if found.contains(&code) => {}
                Ok(Some((code, _))) if seals.contains(&code.seal()) => found.push(code),
                Ok(Some((code, End::Clear))) if seals.is_empty() => found.push(code),
                Ok(Some(_)) => refusal = Some(CodeError::Changed),
                Ok(None) => {}
                Err(error) => refusal = Some(error),
            }
            if found.len() > 1 {
                return Err(CodeError::Several);
            }
        }
        match (found.pop(), refusal) {
            (None, Some(error)) => Err(error),
            (None, None) if !seals.is_empty() => Err(CodeError::CutShort),
            (code, _) => Ok(code),
        }
    }

    /// From the start of `text`.
    fn read(variant: Variant, text: &str) -> Result<Option<(Self, End)>, CodeError> {
        // A long word may be wrapped, and each of its lines quoted.
        let is_break = |c: char| c.is_whitespace() || c == '>';
        let text = text.trim_start_matches(is_break);
        if text.starts_with(|c: char| c.is_ascii_digit()) {
            return Self::read_digits(variant, text).map(Some).ok_or(CodeError::Changed);
        }
        let word = text.chars().take(CARD_COUNT).take_while(char::is_ascii_alphanumeric).count();
        let letters = text.chars().filter(|&c| !is_break(c)).take(CARD_COUNT);
        let cards: Vec<Card> =
            letters.map_while(|letter| Card::all().nth(LETTERS.find(letter)?)).collect();
        match WrittenDeal::try_from(cards.as_slice()) {
            Ok(written) => Ok(Some((Self::Deal(variant, Deal::Written(written)), End::Clear))),
            Err(_) if word < LETTERS_OF_A_CODE => Ok(None),
            Err(_) if cards.len() < CARD_COUNT => Err(CodeError::CutShort),
            Err(_) => Err(CodeError::Changed),
        }
    }

    fn read_digits(variant: Variant, text: &str) -> Option<(Self, End)> {
        let length = text.find(|c: char| !c.is_ascii_alphanumeric() && !"-./".contains(c));
        let (word, rest) = text.split_at(length.unwrap_or(text.len()));
        let parts: Vec<&str> = word.trim_end_matches(['.', '/']).split(['-', '.', '/']).collect();
        match parts[..] {
            [number] => {
                let code = Self::Deal(variant, Deal::Numbered(number.parse().ok()?));
                Some((code, if may_go_on(rest) { End::Doubtful } else { End::Clear }))
            }
            [year, _, _] if year.len() == 4 => {
                Some((Self::Daily(variant, parts.join("-").parse().ok()?), End::Clear))
            }
            _ => None,
        }
    }
}

/// Whether a code is sure to end where it was read to.
enum End {
    Clear,
    Doubtful,
}

/// Whether the text after a number could be more of it: digits close by, or a line of only digits.
fn may_go_on(rest: &str) -> bool {
    let mut lines = rest.splitn(3, '\n');
    let is_near = lines.next().unwrap_or_default().chars().take(4).any(char::is_numeric);
    let next =
        lines.next().unwrap_or_default().trim_matches(|c: char| c.is_whitespace() || c == '>');
    is_near || !next.is_empty() && next.chars().all(|c| c.is_ascii_digit() || c == '-')
}

/// The seal whose letters some text starts with.
fn seal_at(text: &str) -> Option<String> {
    let letters = text.get(..SEAL_LENGTH)?.to_ascii_uppercase();
    letters.bytes().all(|letter| SEAL_LETTERS.contains(&letter)).then(|| format!("{SEAL}{letters}"))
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

    #[test]
    fn a_date_is_read_whatever_parts_it_and_a_number_never_up_to_an_odd_character() {
        let day = DealCode::Daily(Variant::Alternation, jiff::civil::date(2026, 12, 21));
        for dash in ["\u{2011}", "–", "−", "/", ".", "\\-", "\u{200e}-", "－"] {
            let message =
                format!("\u{202a}alternation/2026{dash}12{dash}21\u{202c} alternation/1.0");
            assert_eq!(DealCode::find_in(&message), Ok(Some(day.clone())), "{message}");
        }
        for rest in [
            "_12_21",
            " 12 21",
            "年12月21日",
            " - 12 - 21",
            "\n> -12-21",
            "\n34",
            "-",
            "-12",
            ",000",
        ] {
            let found = DealCode::find_in(&format!("alternation/2026{rest}"));
            assert_eq!(found, Err(CodeError::Changed), "{rest}");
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
        assert_eq!(codes()[1].seal(), "§RHJCX");
    }
}

//! Why typed or pasted text was refused.

use super::{illegal_move, t};
use crate::game::{CodeError, TranscriptError};
use crate::rules::{IllegalLine, NotationError, ParseCause};

fn parse_cause(cause: ParseCause) -> String {
    match cause {
        ParseCause::NoSuit => t!(cause_no_suit),
        ParseCause::NoRank => t!(cause_no_rank),
        ParseCause::NoSource => t!(cause_no_source),
        ParseCause::NoTarget => t!(cause_no_target),
        ParseCause::NotALength => t!(cause_not_a_length),
        ParseCause::SeveralLines => t!(cause_several_lines),
        ParseCause::NotWhole => t!(cause_not_whole),
        ParseCause::BadGroups => t!(cause_bad_groups),
        ParseCause::OutOfRange => t!(cause_out_of_range),
    }
}

pub fn notation_error(error: &NotationError) -> String {
    match error {
        NotationError::Card { item, place, cause } => {
            t!(bad_card, place = *place, item = item, cause = parse_cause(*cause))
        }
        NotationError::Move { item, place, cause } => {
            t!(bad_move, place = *place, item = item, cause = parse_cause(*cause))
        }
        NotationError::DealNumber { item, cause } => {
            t!(bad_deal_number, item = item, cause = parse_cause(*cause))
        }
        NotationError::CardCount(cards) => t!(bad_card_count, cards = *cards),
        NotationError::ThirdCopy { card, place } => {
            t!(bad_third_copy, place = *place, item = card.to_string())
        }
        NotationError::Variant(item) => t!(bad_variant, item = item),
    }
}

pub fn transcript_error(error: &TranscriptError) -> String {
    match *error {
        TranscriptError::NoDeal => t!(paste_no_deal),
        TranscriptError::TooLarge(limit) => t!(file_too_large, mebibytes = limit.mebibytes),
        TranscriptError::UnknownName(line) => t!(paste_unknown_name, line = line),
        TranscriptError::Repeated(line) => t!(paste_repeated, line = line),
        TranscriptError::Notation(ref error) => notation_error(error),
        TranscriptError::Illegal(IllegalLine { mv, place, cause }) => {
            t!(bad_line, place = place, item = mv.to_string(), cause = illegal_move(cause))
        }
    }
}

pub fn code_error(error: CodeError) -> String {
    match error {
        CodeError::CutShort => t!(paste_code_cut),
        CodeError::Changed => t!(paste_code_changed),
        CodeError::Several => t!(paste_several_codes),
    }
}

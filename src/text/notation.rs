//! Why typed or pasted text was refused.

use super::{illegal_move, t};
use crate::game::TranscriptError;
use crate::rules::{IllegalLine, NotationError, Slip};

fn slip(cause: &str) -> String {
    match cause.parse() {
        Ok(Slip::NoSuit) => t!(slip_no_suit),
        Ok(Slip::NoRank) => t!(slip_no_rank),
        Ok(Slip::NoSource) => t!(slip_no_source),
        Ok(Slip::NoTarget) => t!(slip_no_target),
        Ok(Slip::NotALength) => t!(slip_not_a_length),
        Ok(Slip::SeveralLines) => t!(slip_several_lines),
        Ok(Slip::NotWhole) => t!(slip_not_whole),
        Ok(Slip::BadGroups) => t!(slip_bad_groups),
        Ok(Slip::OutOfRange) => t!(slip_out_of_range),
        Err(_) => cause.to_owned(),
    }
}

pub fn notation_error(error: &NotationError) -> String {
    match error {
        NotationError::Card { item, place, cause } => {
            t!(bad_card, place = *place, item = item, cause = slip(cause))
        }
        NotationError::Move { item, place, cause } => {
            t!(bad_move, place = *place, item = item, cause = slip(cause))
        }
        NotationError::DealNumber { item, cause } => {
            t!(bad_deal_number, item = item, cause = slip(cause))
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

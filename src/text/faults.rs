//! What is wrong with a file or a theme. The commands print these too, so they are `Display`.

use std::fmt::{self, Display, Formatter};

use super::{card, list, t};
use crate::document::{Flaw, Problem, ReadError, Version};
use crate::store::{Condition, Fault, SaveFailure};
use crate::theme::{Cause, Side, ThemeError};

/// The first few of some items.
fn first_few(
    mut items: impl ExactSizeIterator<Item = String>,
    join: fn(Vec<String>) -> String,
) -> String {
    let shown = join(items.by_ref().take(4).collect());
    match items.len() {
        0 => shown,
        more => t!(list_and_more, list = shown, more = more),
    }
}

fn problems(problems: &[Problem]) -> String {
    first_few(problems.iter().map(problem), |parts| parts.join("; "))
}

fn problem(Problem { line, field, flaw }: &Problem) -> String {
    let flaw = match flaw {
        Flaw::Empty => t!(flaw_empty),
        Flaw::NoOpeningBracket => t!(flaw_no_opening_bracket),
        Flaw::CutOff => t!(flaw_cut_off),
        Flaw::TooManyFields => t!(flaw_too_many_fields),
        Flaw::RepeatedField => t!(flaw_repeated_field),
        Flaw::NotAField => t!(flaw_not_a_field),
        Flaw::UnknownField(name) => t!(flaw_unknown_field, name = name),
        Flaw::Missing => t!(flaw_missing),
        Flaw::BadStep(place) => t!(flaw_bad_step, place = *place),
        Flaw::DoesNotWin => t!(flaw_does_not_win),
        Flaw::NoSuchDeck(name) => t!(flaw_no_such_deck, name = name),
        Flaw::TooManyMarks(most) => t!(flaw_too_many_marks, most = *most),
        Flaw::NotDealt => t!(flaw_not_dealt),
        Flaw::Unparsed(diagnostic) => diagnostic.clone(),
    };
    match field {
        Some(field) => t!(problem_in_field, line = *line, field = field, flaw = flaw),
        None => t!(problem, line = *line, flaw = flaw),
    }
}

fn read_error(error: &ReadError) -> String {
    match error {
        ReadError::TooLarge(limit) => t!(file_too_large, mebibytes = limit.mebibytes),
        ReadError::NotAFile => t!(file_not_ordinary),
        ReadError::Io { message, .. } => message.clone(),
    }
}

fn side(side: Side) -> String {
    match side {
        Side::Card(face) => t!(side_face, card = card(face)),
        Side::Back => t!(side_back),
    }
}

fn cause(cause: &Cause) -> String {
    match cause {
        Cause::Unread(error) => read_error(error),
        Cause::Absent(None) => t!(theme_absent),
        Cause::Absent(Some(warning)) => t!(theme_absent_after, warning = warning.to_string()),
        Cause::Outside => t!(theme_outside),
        Cause::Newer(Version(version)) => t!(theme_newer, version = *version),
        Cause::Problems(found) => problems(found),
        Cause::NotAPicture => t!(theme_not_a_picture),
        Cause::NoPixels => t!(theme_no_pixels),
        &Cause::TooManyPixels { width, height, megapixels } => {
            t!(theme_too_many_pixels, width = width, height = height, megapixels = megapixels)
        }
        Cause::UnpacksTooLarge(limit) => t!(theme_unpacks_too_large, mebibytes = limit.mebibytes),
        Cause::EntitiesTooLarge(limit) => t!(theme_entities_too_large, mebibytes = limit.mebibytes),
        Cause::TooIntricate { depth } => t!(theme_too_intricate, depth = *depth),
        Cause::UnclosedVariable => t!(theme_unclosed_variable),
        Cause::NoColour(name) => t!(theme_no_colour, name = name),
        Cause::NoEntry(key) => t!(theme_no_entry, key = *key),
        Cause::NoElement(id, shown) => t!(theme_no_element, id = id, side = side(*shown)),
        Cause::NoPictures(sides) => {
            let example = |&missing: &Side| {
                let stem =
                    if let Side::Card(card) = missing { card.to_string() } else { "back".into() };
                t!(side_with_example, side = side(missing), file = format!("{stem}.png"))
            };
            t!(theme_no_pictures, sides = first_few(sides.iter().map(example), list))
        }
        Cause::UnclearNames(files) => {
            t!(theme_unclear_names, files = first_few(files.iter().cloned(), super::list))
        }
        Cause::TwoForOneCard(pairs) => {
            let pairs =
                pairs.iter().map(|[used, other]| t!(theme_used_not, used = used, other = other));
            t!(theme_two_for_one, pairs = first_few(pairs, super::list))
        }
        Cause::CourtsUnknown => t!(theme_courts_unknown),
        Cause::OrderUnknown => t!(theme_order_unknown),
        Cause::NotCopied => t!(theme_not_copied),
        Cause::NotPlayingCards => t!(theme_not_playing_cards),
        Cause::NotADeck => t!(theme_not_a_deck),
        Cause::TooManyFiles(most) => t!(theme_too_many_files, most = *most),
        Cause::MemberOutside(name) => t!(theme_member_outside, name = name),
        Cause::MemberTooDeep(name, depth) => t!(theme_member_too_deep, name = name, depth = *depth),
        Cause::Library(diagnostic) => diagnostic.clone(),
    }
}

impl Display for ThemeError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Missing(id) => t!(theme_missing, id = id.to_string()),
            Self::Broken { file, cause: why } => {
                t!(theme_broken, file = file.to_string_lossy(), cause = cause(why))
            }
        })
    }
}

impl std::error::Error for ThemeError {}

impl Display for Fault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let path = self.path.to_string_lossy();
        let fault = match &self.condition {
            Condition::Damaged(found) => t!(fault_damaged, path = path, problems = problems(found)),
            Condition::Refused(error) | Condition::Unreadable(error) => {
                t!(fault_unread, path = path, cause = read_error(error))
            }
            Condition::Newer(Version(version)) => t!(fault_newer, path = path, version = *version),
        };
        f.write_str(&match self.kept_as.as_ref().and_then(|place| place.file_name()) {
            Some(name) => t!(fault_repaired, fault = fault, name = name.to_string_lossy()),
            None => fault,
        })
    }
}

impl Display for SaveFailure {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::DiskFull => t!(saving_disk_full),
            Self::NoHome => t!(saving_no_home),
            Self::GameInUse => t!(saving_game_in_use),
            Self::WriterStopped => t!(saving_writer_stopped),
            Self::System(message) => message.clone(),
        })
    }
}

//! Tells which card each picture is. Names are read as a set, since what one means depends on the
//! rest: words that most share mean nothing, and the numbers in use say what 0, 12 and 14 are.

use std::collections::{BTreeSet, HashMap};

use super::Side;
use super::name_words::{Reading, words};
use crate::rules::{Card, Rank};
use crate::theme::Cause;

/// A whole pack, by file.
pub struct FaceFiles {
    /// In the order of [`Card::all`].
    pub files: Vec<String>,
    /// A choice that the player should be told of.
    pub doubt: Option<Cause>,
}

/// Why some pictures are not a pack, and how many cards short they are.
pub struct Shortfall {
    pub missing: usize,
    pub cause: Cause,
}

/// What the numbers in names stand for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Numbering {
    Usual,
    ZeroIsTen,
    AceIsFourteen,
    /// 12 is the Knight.
    Tarock,
}

impl Numbering {
    fn of(readings: &[(&String, Reading)]) -> Result<Self, Cause> {
        let bare = readings
            .iter()
            .filter(|(_, reading)| reading.suits.len() == 1 && reading.ranks.is_empty());
        let numbers: Vec<u32> = bare.filter_map(|(_, reading)| reading.only_number()).collect();
        // In three suits at least, so that a stray file decides nothing.
        let has = |number| numbers.iter().filter(|&&own| own == number).count() >= 3;
        Ok(match () {
            () if has(15) => return Err(Cause::NotPlayingCards),
            () if has(14) && has(1) => Self::Tarock,
            () if has(14) => Self::AceIsFourteen,
            () if has(0) && !has(10) => Self::ZeroIsTen,
            () => Self::Usual,
        })
    }

    fn rank(self, number: u32) -> Option<Rank> {
        Rank::new(match (self, u8::try_from(number).ok()?) {
            (Self::ZeroIsTen, 0) => 10,
            (Self::AceIsFourteen, 14) => 1,
            (Self::Tarock, 12) => return None,
            (Self::Tarock, court @ (13 | 14)) => court - 1,
            (_, number) => number,
        })
    }

    /// Every card that a name could mean.
    fn cards(self, reading: &Reading) -> BTreeSet<usize> {
        let repeats_a_word = |&number: &u32| {
            let is_high =
                |rank: &Rank| matches!((rank.number(), number), (1, 14) | (12, 13) | (13, 14));
            reading.ranks.iter().any(is_high)
        };
        let numbered = reading
            .numbers
            .iter()
            .filter(|number| !repeats_a_word(number))
            .filter_map(|&number| self.rank(number));
        let ranks = reading.ranks.iter().copied().chain(numbered);
        ranks
            .flat_map(|rank| reading.suits.iter().map(move |&suit| Card::new(rank, suit).index()))
            .collect()
    }
}

/// `is_tarock` if the set itself says so.
pub fn faces(pictures: &[String], is_tarock: bool) -> Result<FaceFiles, Shortfall> {
    let mut readings = read_all(pictures);
    readings.retain(|(_, reading)| !reading.is_back);
    let numbering = Numbering::of(&readings).map_err(|cause| Shortfall { missing: 0, cause })?;
    // Of two files for a card, the one named like most others wins, and then the plainer.
    let mut alike = HashMap::<Vec<String>, usize>::new();
    readings
        .iter()
        .for_each(|(_, reading)| *alike.entry(reading.other_words.clone()).or_default() += 1);
    readings.sort_by_key(|(file, reading)| {
        (std::cmp::Reverse(alike[&reading.other_words]), file.len())
    });
    let (mut found, mut unclear, mut doubles) =
        (vec![None::<&String>; Card::all().count()], Vec::new(), Vec::new());
    for (file, reading) in readings {
        let cards = Vec::from_iter(numbering.cards(&reading));
        match cards[..] {
            [] => {}
            [card] => match found[card] {
                Some(used) => doubles.push([used.clone(), file.clone()]),
                None => found[card] = Some(file),
            },
            _ => unclear.push((file, cards)),
        }
    }
    let missing: Vec<Side> =
        Card::all().filter(|card| found[card.index()].is_none()).map(Side::Card).collect();
    if !missing.is_empty() {
        let count = missing.len();
        unclear.retain(|(_, cards)| cards.iter().any(|&card| found[card].is_none()));
        let unclear: Vec<String> = unclear.into_iter().map(|(file, _)| file.clone()).collect();
        let cause = if unclear.len() < count {
            Cause::NoPictures(missing)
        } else {
            Cause::UnclearNames(unclear)
        };
        return Err(Shortfall { missing: count, cause });
    }
    let knight = (numbering == Numbering::Tarock && !is_tarock).then_some(Cause::KnightAssumed);
    let doubt = knight.or((!doubles.is_empty()).then_some(Cause::TwoForOneCard(doubles)));
    Ok(FaceFiles { files: found.into_iter().flatten().cloned().collect(), doubt })
}

/// The plainest name first: `back.png`, not `back2.png`.
pub fn backs(pictures: &[String]) -> Vec<String> {
    let backs = read_all(pictures).into_iter().filter(|(_, reading)| reading.is_back);
    let mut backs: Vec<String> = backs.map(|(file, _)| file.clone()).collect();
    backs.sort_by_key(String::len);
    backs
}

fn read_all(pictures: &[String]) -> Vec<(&String, Reading)> {
    /// A suit's word is in a quarter of the names, so one that is in half of a pack's is no card's.
    const SHARED_BY_AT_LEAST: usize = 26;
    let named: Vec<(&String, Vec<String>)> =
        pictures.iter().map(|file| (file, words(file))).collect();
    let mut uses = HashMap::<&String, usize>::new();
    for word in named.iter().flat_map(|(_, words)| BTreeSet::from_iter(words)) {
        *uses.entry(word).or_default() += 1;
    }
    uses.retain(|_, &mut count| count >= SHARED_BY_AT_LEAST && 5 * count > 2 * pictures.len());
    let read = |words: &Vec<String>| {
        let mut own = words.clone();
        // Only once, as `deck2_2H` is a Two.
        for shared in uses.keys() {
            if let Some(place) = own.iter().position(|word| word == *shared) {
                own.remove(place);
            }
        }
        Reading::of(&own)
    };
    named.iter().map(|(file, words)| (*file, read(words))).collect()
}

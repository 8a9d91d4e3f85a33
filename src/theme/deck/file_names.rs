//! Tells which card each picture is. Names are read as a set, since what one means depends on the
//! rest: words that most share mean nothing, and the numbers in use say what 0, 12 and 14 are.

use std::collections::{BTreeSet, HashMap};

use super::answers::{Answers, Questions, RankOrder};
use super::likeness::{self, Thumbnail};
use super::name_words::{Reading, words};
use super::vocabulary::Vocabulary;
use crate::rules::{Card, Rank, Suit};
use crate::theme::{Cause, Side};

/// A whole pack, by file.
pub struct FaceFiles {
    /// In the order of [`Card::all`].
    pub files: Vec<String>,
    /// A choice that the player should be told of.
    pub doubt: Option<Cause>,
    /// Where these are open, the files follow the answers that were given.
    pub questions: Questions,
}

/// Why some pictures are not a pack, and how many cards short they are.
pub struct Shortfall {
    pub missing: usize,
    pub cause: Cause,
}

/// What the numbers in names stand for.
#[derive(Clone, Copy)]
struct Numbering {
    first: u32,
    order: RankOrder,
    zero_is_ten: bool,
}

impl Numbering {
    /// With the orders that it could have had instead, if only the player can tell.
    fn of(
        readings: &[(&String, Reading)],
        clues: &Clues,
    ) -> Result<(Self, &'static [RankOrder]), Cause> {
        use RankOrder::*;
        let bare: Vec<(&String, Suit, u32)> = readings
            .iter()
            .filter(|(_, reading)| reading.suits.len() == 1 && reading.ranks.is_empty())
            .filter_map(|(file, reading)| Some((*file, reading.suits[0], reading.only_number()?)))
            .collect();
        // In three suits at least, so that a stray file decides nothing.
        let has = |number| bare.iter().filter(|&&(.., own)| own == number).count() >= 3;
        let picture = |suit, number| {
            let (file, ..) = bare.iter().find(|found| (found.1, found.2) == (suit, number))?;
            (clues.thumbnail)(file)
        };
        const FOURTEEN: &[RankOrder] = &[AceToKing, WithKnights];
        let (first, order, orders): (_, _, &[_]) = match () {
            () if has(15) => return Err(Cause::NotPlayingCards),
            () if has(14) && clues.is_tarock => (1, Some(WithKnights), &[]),
            () if has(14) && has(1) => (1, likeness::order_of_fourteen(picture), FOURTEEN),
            () if has(14) => (2, Some(TwoToAce), &[]),
            () if has(0) && has(12) && !has(13) => (0, None, RankOrder::OF_THIRTEEN),
            () if has(13) && has(1) && likeness::has_ace_last(picture) => (1, Some(TwoToAce), &[]),
            () => (1, Some(AceToKing), &[]),
        };
        let answered =
            if orders.contains(&clues.answers.ranks) { clues.answers.ranks } else { AceToKing };
        let numbering =
            Self { first, order: order.unwrap_or(answered), zero_is_ten: has(0) && !has(10) };
        Ok((numbering, if order.is_none() { orders } else { &[] }))
    }

    fn rank(self, number: u32) -> Option<Rank> {
        if self.zero_is_ten && number == 0 {
            Rank::new(10)
        } else {
            self.order.rank(number.checked_sub(self.first)?)
        }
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

/// What there is to go by, besides the names.
pub struct Clues<'a> {
    /// The set itself says so.
    pub is_tarock: bool,
    pub thumbnail: &'a dyn Fn(&str) -> Option<Thumbnail>,
    pub answers: Answers,
}

/// In the first language that makes a whole pack of them, or else by their numbers alone.
pub fn faces(pictures: &[String], clues: &Clues) -> Result<FaceFiles, Shortfall> {
    let mut nearest = Shortfall { missing: usize::MAX, cause: Cause::NotADeck };
    for vocabulary in Vocabulary::all() {
        match faces_among(read_all(pictures, vocabulary), clues) {
            Ok(faces) => return Ok(faces),
            Err(shortfall) if shortfall.missing < nearest.missing => nearest = shortfall,
            Err(_) => {}
        }
    }
    if nearest.cause == Cause::NotPlayingCards {
        return Err(nearest);
    }
    by_numbers(pictures, clues.answers).ok_or(nearest)
}

/// For names with a number for the suit and one for the rank, or with one run of 52 numbers.
fn by_numbers(pictures: &[String], answers: Answers) -> Option<FaceFiles> {
    let mut readings = read_all(pictures, &Vocabulary::all()[0]);
    readings.retain(|(_, reading)| !reading.is_back);
    let mut by_numbers: HashMap<Vec<u32>, &String> = HashMap::new();
    for (file, reading) in readings {
        by_numbers.entry(reading.numbers).or_insert(file);
    }
    // The numbers of a row and a place in it, for each way of counting from 0 or 1.
    type Naming = fn(u32, u32) -> Vec<u32>;
    let in_one_run: Naming = if answers.suits_take_turns {
        |row, place| vec![place * 4 + row]
    } else {
        |row, place| vec![row * 13 + place]
    };
    let namings: [Naming; 3] =
        [|row, place| vec![row, place], |row, place| vec![place, row], in_one_run];
    let starts = [[0, 0], [0, 1], [1, 0], [1, 1], [0, 2], [1, 2], [2, 0], [2, 1]];
    namings.into_iter().flat_map(|naming| starts.map(|start| (naming, start))).find_map(
        |(naming, start)| {
            let mut files = vec![String::new(); Card::all().count()];
            for (suit, row) in answers.suits.into_iter().zip(0..) {
                for place in 0..13 {
                    let numbers: Vec<u32> = naming(row, place)
                        .iter()
                        .zip(start)
                        .map(|(number, start)| number + start)
                        .collect();
                    files[Card::new(answers.ranks.rank(place)?, suit).index()] =
                        (*by_numbers.get(&numbers)?).clone();
                }
            }
            let turns = naming(0, 0).len() == 1;
            Some(FaceFiles {
                files,
                doubt: None,
                questions: Questions {
                    suits: true,
                    ranks: RankOrder::OF_THIRTEEN,
                    turns,
                    grid: None,
                },
            })
        },
    )
}

fn faces_among(
    mut readings: Vec<(&String, Reading)>,
    clues: &Clues,
) -> Result<FaceFiles, Shortfall> {
    readings.retain(|(_, reading)| !reading.is_back);
    let (numbering, orders) =
        Numbering::of(&readings, clues).map_err(|cause| Shortfall { missing: 0, cause })?;
    // Of two files for a card, the one named like most others wins, and then the plainer.
    let mut alike = HashMap::<Vec<String>, usize>::new();
    for (_, reading) in &readings {
        *alike.entry(reading.other_words.clone()).or_default() += 1;
    }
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
    let doubt = (!doubles.is_empty()).then_some(Cause::TwoForOneCard(doubles));
    let questions = Questions { ranks: orders, ..Questions::default() };
    Ok(FaceFiles { files: found.into_iter().flatten().cloned().collect(), doubt, questions })
}

/// The plainest name first: `back.png`, not `back2.png`.
pub fn backs(pictures: &[String], faces: &[String]) -> Vec<String> {
    let backs_in = |vocabulary| {
        let backs =
            read_all(pictures, vocabulary).into_iter().filter(|(_, reading)| reading.is_back);
        // "Dos" is a back in French, and a Two in Spanish.
        let backs: Vec<String> =
            backs.map(|(file, _)| file.clone()).filter(|file| !faces.contains(file)).collect();
        (!backs.is_empty()).then_some(backs)
    };
    let mut backs = Vocabulary::all().iter().find_map(backs_in).unwrap_or_default();
    backs.sort_by_key(String::len);
    backs
}

fn read_all<'a>(pictures: &'a [String], vocabulary: &Vocabulary) -> Vec<(&'a String, Reading)> {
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
        Reading::of(&own, vocabulary)
    };
    named.iter().map(|(file, words)| (*file, read(words))).collect()
}

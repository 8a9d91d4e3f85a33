//! What reviews say of an ordinary model player's games.

use alternation::Judgement;
use alternation::internal::{Cancel, Grade, Member, PlayedLine, Playout, Progress, Review};
use alternation::rules::{Move, Position};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::{ordinary, percent, report, score};

fn review(opening: &Position, moves: Vec<Move>) -> Option<(PlayedLine, Review)> {
    let line = PlayedLine::new(opening, moves).ok()?;
    let review = Review::of(&line, &Progress::default(), &Cancel::default());
    Some((line, review))
}

fn mistakes(review: &Review) -> f64 {
    review.count(Judgement::Mistake) as f64
}

fn after(position: &Position, mv: Move) -> Position {
    let mut next = position.clone();
    next.play(mv).map_or_else(|_| position.clone(), |()| next)
}

/// A won game and a lost one of each deal.
pub fn marks(openings: &[Position]) {
    let game = |opening, is_won| {
        let mut games = (0..200).map(|seed| ordinary::play(opening, seed));
        review(opening, games.find(|(_, end)| end.is_won() == is_won)?.0)
    };
    let pairs: Vec<_> = openings
        .iter()
        .filter_map(|opening| game(opening, true).zip(game(opening, false)))
        .collect();
    report("mistakes in a win", pairs.iter().map(|((_, won), _)| mistakes(won)));
    report("mistakes in a loss", pairs.iter().map(|(_, (_, lost))| mistakes(lost)));
    let has_fatal = |review: &Review| review.marks.values().any(|mark| mark.grade == Grade::Fatal);
    report(
        "losses with the losing move marked",
        pairs.iter().map(|(_, (_, lost))| score(has_fatal(lost))),
    );
    let (mut costly, mut gains) = (Vec::new(), Vec::new());
    for (line, review) in pairs.iter().flat_map(|(won, lost)| [won, lost]) {
        for (place, (position, played)) in line.turns().enumerate() {
            let Some(mark) = review.marks.get(&place) else { continue };
            let [before, after_it] =
                [place, place + 1].map(|place| review.outlooks[place].percent());
            costly.push(score(before >= after_it + 3 || mark.grade == Grade::Fatal));
            let [better, played] = [mark.better(), played].map(|mv| {
                let next = after(position, mv);
                percent(20, |&seed| ordinary::play(&next, 1000 + seed).1.is_won())
            });
            gains.push(better - played);
        }
    }
    report("marks that cost 3 points or the win", costly.into_iter());
    report("points that the ordinary player gains by the better move", gains.into_iter());
}

/// A random move is put into each game, at the first place where that costs 20 points.
pub fn blunders(openings: &[Position]) {
    let outlook =
        |position: &Position| f64::from(Playout::of(position).wins(Member(5 << 40), 400)) / 4.0;
    let mut called = Vec::new();
    for (opening, seed) in openings.iter().zip(0..) {
        let (mut rng, own) = (StdRng::seed_from_u64(seed), ordinary::play(opening, seed).0);
        let Ok(line) = PlayedLine::new(opening, own.clone()) else { continue };
        let turns: Vec<_> = line.turns().enumerate().take(160).collect();
        let blunder = (0..300).find_map(|_| {
            let &(place, (position, played)) = turns.choose(&mut rng)?;
            let mv = *position.legal_moves().choose(&mut rng).filter(|&&mv| mv != played)?;
            (outlook(position) - outlook(&after(position, mv)) >= 20.0)
                .then(|| (place, mv, after(position, mv)))
        });
        let Some((place, mv, next)) = blunder else { continue };
        let moves = [&own[..place], &[mv], &ordinary::play(&next, seed).0].concat();
        let judgement = review(opening, moves)
            .and_then(|(_, review)| Some(review.marks.get(&place)?.judgement));
        called.push(judgement);
    }
    report(
        "called mistakes",
        called.iter().map(|&called| score(called == Some(Judgement::Mistake))),
    );
    report("called luck", called.iter().map(|&called| score(called == Some(Judgement::Unlucky))));
}

pub fn sloppiness(openings: &[Position]) {
    for slips in [0, 5, 15] {
        let games = openings
            .iter()
            .filter_map(|opening| review(opening, ordinary::play_with_slips(opening, 0, slips).0));
        report(
            &format!("mistakes of a player who overlooks {slips}% of moves"),
            games.map(|(_, review)| mistakes(&review)),
        );
    }
}

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::{Judgement, Outlook, PlayedLine, Proved, Review, count_mistakes};
use crate::ai::Cancel;
use crate::ai::coach::play_out;
use crate::ai::frozen::{Member, Playout};
use crate::ai::winnable::winnable_deal;
use crate::game::Level;
use crate::rules::{Card, Column, Deal, Move, Position, Variant, WrittenDeal};

fn medium(variant: Variant) -> Deal {
    winnable_deal(variant, Level::Medium, 5, &Cancel::default()).unwrap().deal
}

fn lost_by_the_crowd(opening: &Position) -> Vec<Move> {
    let mut lines = (0..).map(|member| Playout::of(opening).moves_of(Member(member)));
    lines.find(|line| !opening.is_won_by(line)).unwrap()
}

#[test]
fn the_coach_makes_no_mistakes_in_games_won_or_lost() {
    for (variant, cancel) in Variant::ALL.map(|variant| (variant, Cancel::default())) {
        for deal in [medium(variant), "1".parse().unwrap()] {
            let opening = Position::new(variant, &deal);
            let line = PlayedLine::new(&opening, play_out(&opening, &cancel)).unwrap();
            assert_eq!(count_mistakes(&line, &cancel), 0, "{variant} {deal}");
        }
    }
}

#[test]
fn turning_the_whole_stock_is_a_story_of_mistakes_that_ends_in_a_proved_loss() {
    let opening = Position::new(Variant::Interchange, &medium(Variant::Interchange));
    let line = PlayedLine::new(&opening, vec![Move::Draw; opening.stock().len()]).unwrap();
    let review = Review::of(&line, &Cancel::default());
    assert!((25..=60).contains(&review.outlooks[0].percent()), "{review:?}");
    assert_eq!(review.outlooks.last(), Some(&Outlook::NONE));
    assert_eq!(
        [0, line.moves.len()].map(|place| review.proofs.at(place)),
        [Some(Proved::Winnable), Some(Proved::Lost)]
    );
    assert!(review.count(Judgement::Mistake) > 0);
    for (&place, mark) in &review.marks {
        assert!(mark.better != Move::Draw && line.positions[place].check(mark.better).is_ok());
    }
}

#[test]
fn shuffling_the_cards_that_were_unseen_never_changes_whether_a_move_is_a_mistake() {
    let (mut rng, cancel, mut mistakes) = (StdRng::seed_from_u64(1), Cancel::default(), 0);
    for variant in Variant::ALL {
        let deal = medium(variant);
        let opening = Position::new(variant, &deal);
        let mut moves = lost_by_the_crowd(&opening);
        moves.truncate(40);
        let mut end = opening.clone();
        end.play_all(&moves).unwrap();
        // Careless draws make sure that there are mistakes to compare.
        moves.extend(vec![Move::Draw; end.stock().len().min(10)]);
        let line = PlayedLine::new(&opening, moves.clone()).unwrap();
        let last = &line.positions[moves.len() - 1];
        let face_down =
            Column::ALL.iter().flat_map(|&column| last.column(column)).filter(|card| !card.face_up);
        let places: Vec<usize> =
            face_down.chain(last.stock()).map(|card| card.id.index()).collect();
        let mut cards: Vec<Card> = deal.cards().to_vec();
        let mut unseen: Vec<Card> = places.iter().map(|&place| cards[place]).collect();
        unseen.shuffle(&mut rng);
        places.iter().zip(unseen).for_each(|(&place, card)| cards[place] = card);
        let written: WrittenDeal =
            cards.iter().map(|card| format!("{card} ")).collect::<String>().parse().unwrap();
        let shuffled =
            PlayedLine::new(&Position::new(variant, &Deal::Written(written)), moves).unwrap();
        let [real, other] = [line, shuffled].map(|line| {
            let marks = Review::of(&line, &cancel).marks.into_iter();
            marks
                .filter(|(_, mark)| mark.judgement == Judgement::Mistake)
                .map(|(place, _)| place)
                .collect::<Vec<_>>()
        });
        assert_eq!(real, other, "{variant}");
        mistakes += real.len();
    }
    assert!(mistakes > 0);
}

//! Runs the coach and the solver for the game on the table.
//!
//! All work and all answers belong to one position, and are dropped the moment it changes.

use std::time::{Duration, Instant};

use crate::ai::coach::{Advice, View, advise};
use crate::ai::inquiry::{Inquiry, TurningPoint};
use crate::ai::solver::Verdict;
use crate::game::{Game, GameId, Help};
use crate::rules::{Move, Status};
use crate::ui::model::review::{Mistake, Review};
use crate::ui::services::task::{Pending, Waker, take_finished};

const TIME_TO_ANSWER: Duration = Duration::from_secs(15);
const TIME_FOR_EACH_PROBE: Duration = Duration::from_secs(3);
const TIME_FOR_INDICATOR: Duration = Duration::from_secs(4);
/// Lines found earlier answer at once when the player follows one, or undoes back onto it.
const REMEMBERED_WINS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Hint,
    CanItBeWon,
    ShowWin,
    FindMistake,
}

pub enum Answer {
    Hint(Option<Advice>),
    Verdict(Verdict),
    Review(Box<Review>),
    Remark(String),
}

enum Finding {
    Advice(Option<Advice>),
    Verdict(Verdict),
    TurningPoint(TurningPoint),
}

#[derive(Clone, Copy)]
pub struct Asked {
    pub question: Question,
    since: Instant,
    allowed: Duration,
}

impl Asked {
    /// The share of the allowed time that has passed.
    pub fn progress(self) -> f32 {
        self.since.elapsed().div_duration_f32(self.allowed).min(1.0)
    }
}

pub struct Analysis {
    waker: Waker,
    /// The game and the moves that everything below is about.
    subject: Option<(GameId, Vec<Move>)>,
    found_wins: Vec<Vec<Move>>,
    asking: Pending<Asked, Finding>,
    pub answer: Option<Answer>,
    checking: Pending<(), Verdict>,
    /// What the live indicator shows.
    pub outlook: Option<Verdict>,
    /// The player has closed the notice that this position is stuck, or only needs Finish.
    pub notice_closed: bool,
}

impl Analysis {
    pub fn new(waker: Waker) -> Self {
        Self {
            waker,
            subject: None,
            found_wins: Vec::new(),
            asking: None,
            answer: None,
            checking: None,
            outlook: None,
            notice_closed: false,
        }
    }

    pub fn asked(&self) -> Option<Asked> {
        self.asking.as_ref().map(|(asked, _)| *asked)
    }

    pub fn is_busy(&self) -> bool {
        self.asking.is_some() || self.checking.is_some()
    }

    pub fn review(&self) -> Option<&Review> {
        if let Some(Answer::Review(review)) = &self.answer { Some(review) } else { None }
    }

    pub fn dismiss(&mut self) {
        (self.asking, self.answer) = (None, None);
    }

    /// Closes what is shown: the work or its answer, or else the notice under them.
    pub fn put_away(&mut self) {
        self.notice_closed |= self.asking.is_none() && self.answer.is_none();
        self.dismiss();
    }

    /// Forgets whatever was about another position. Returns whether the position is a new one.
    pub fn follow(&mut self, game: &Game) -> bool {
        let subject = Some((game.id(), game.history().line()));
        if subject == self.subject {
            return false;
        }
        if self.subject.as_ref().is_none_or(|(id, _)| *id != game.id()) {
            self.found_wins.clear();
        }
        self.dismiss();
        (self.subject, self.checking, self.outlook) = (subject, None, None);
        self.notice_closed = false;
        true
    }

    pub fn ask(&mut self, question: Question, game: &Game) {
        let (inquiry, view) = (self.inquiry(game), View::of(game.position()));
        let allowed = match question {
            Question::FindMistake => TIME_FOR_EACH_PROBE * inquiry.most_probes(),
            _ => TIME_TO_ANSWER,
        };
        let task = self.waker.spawn(move |cancel| match question {
            Question::Hint => Finding::Advice(advise(&view)),
            Question::CanItBeWon | Question::ShowWin => {
                Finding::Verdict(inquiry.verdict(allowed, cancel))
            }
            Question::FindMistake => {
                Finding::TurningPoint(inquiry.turning_point(TIME_FOR_EACH_PROBE, cancel))
            }
        });
        (self.asking, self.answer) =
            (Some((Asked { question, since: Instant::now(), allowed }, task)), None);
    }

    /// Takes in an answer that has arrived. Returns whether one has.
    pub fn receive(&mut self, game: &Game) -> bool {
        let Some((asked, finding)) = take_finished(&mut self.asking) else {
            return false;
        };
        self.answer = Some(match finding {
            Ok(Finding::Advice(advice)) => Answer::Hint(advice),
            Ok(Finding::Verdict(verdict)) => {
                self.remember(game, &verdict);
                match verdict {
                    Verdict::Winnable(line) if asked.question == Question::ShowWin => {
                        Answer::Review(
                            Review::new(game.position().clone(), game.move_count(), line, None)
                                .into(),
                        )
                    }
                    verdict => Answer::Verdict(verdict),
                }
            }
            Ok(Finding::TurningPoint(point)) => explain(point, game),
            Err(crashed) => Answer::Remark(format!("No answer: {crashed}.")),
        });
        true
    }

    /// The help that the player is being given at this moment.
    pub fn help_shown(&self) -> Option<Help> {
        match &self.answer {
            Some(Answer::Hint(Some(_))) => Some(Help::Hint),
            Some(Answer::Review(_)) => Some(Help::Solution),
            Some(Answer::Verdict(Verdict::Winnable(_) | Verdict::Unwinnable)) => Some(Help::Check),
            _ => self
                .outlook
                .as_ref()
                .filter(|outlook| **outlook != Verdict::Unknown)
                .map(|_| Help::Check),
        }
    }

    /// Keeps the live indicator up to date while it is `wanted`.
    pub fn poll_outlook(&mut self, game: &Game, wanted: bool) {
        if !wanted || game.status() == Status::Won {
            (self.checking, self.outlook) = (None, None);
        } else if let Some(((), verdict)) = take_finished(&mut self.checking) {
            let verdict = verdict.unwrap_or(Verdict::Unknown);
            self.remember(game, &verdict);
            self.outlook = Some(verdict);
        } else if self.outlook.is_none() && self.checking.is_none() {
            let inquiry = self.inquiry(game);
            self.checking = Some((
                (),
                self.waker.spawn(move |cancel| inquiry.verdict(TIME_FOR_INDICATOR, cancel)),
            ));
        }
    }

    fn inquiry(&self, game: &Game) -> Inquiry {
        let known_wins = game.setup().known_win.iter().chain(&self.found_wins).cloned().collect();
        Inquiry {
            opening: game.history().opening().clone(),
            played: game.history().line(),
            known_wins,
        }
    }

    fn remember(&mut self, game: &Game, verdict: &Verdict) {
        if let Verdict::Winnable(rest) = verdict {
            self.found_wins.insert(0, [game.history().line().as_slice(), rest].concat());
            self.found_wins.truncate(REMEMBERED_WINS);
        }
    }
}

fn explain(TurningPoint { last_winnable, first_lost }: TurningPoint, game: &Game) -> Answer {
    let Some((length, line)) = last_winnable else {
        return match first_lost {
            Some(0) => Answer::Remark("Nowhere: this deal could never be won.".into()),
            Some(lost) => Answer::Remark(format!(
                "It was lost by move {lost}. Before that, no win was found and none was ruled out."
            )),
            None => Answer::Remark(
                "No win was found from any position of this game, and none was ruled out.".into(),
            ),
        };
    };
    let (played, mut start) = (game.history().line(), game.history().opening().clone());
    let (Some(&mistake), Ok(())) = (played.get(length), start.play_all(&played[..length])) else {
        return Answer::Verdict(Verdict::Winnable(line));
    };
    let number = length + 1;
    let explanation = match first_lost {
        Some(lost) if lost == number => format!("Move {number} lost the game."),
        Some(lost) => format!(
            "A win is known until move {number}. After it the outcome is unknown, and by move {lost} the game was lost."
        ),
        None => format!(
            "A win is known until move {number}. Later positions are only unknown: they may be winnable too."
        ),
    };
    Answer::Review(
        Review::new(start, length, line, Some(Mistake { played: mistake, explanation })).into(),
    )
}

//! Runs the coach and the solver for the game on the table.
//!
//! All work and all answers belong to one position, and are dropped the moment it changes.

mod question;

use std::time::{Duration, Instant};

pub use self::question::{Answer, Arrival, Asked, PATIENCE, Question};
use self::question::{Finding, TIME_TO_ANSWER};
use super::exercise::Exercise;
use super::shell::{Event, Shell};
use crate::ai::advice::{Advice, Basis, Comparison, Guidance, compare_guided, guide};
use crate::ai::inquiry::Inquiry;
use crate::ai::review::{PlayedLine, last_winnable};
use crate::ai::solver::Verdict;
use crate::game::{Game, GameId, Help};
use crate::rules::{Move, Status};
use crate::text;
use crate::ui::services::task::{Pending, Task, Waker, take_finished};

const TIME_FOR_INDICATOR: Duration = Duration::from_secs(4);
/// Lines found earlier answer at once when the player follows one, or undoes back onto it.
const REMEMBERED_WINS: usize = 16;

#[cfg_attr(test, derive(strum::EnumCount))]
pub enum AnalysisAction {
    Ask(Question),
    /// The move that the player is pointing at, if any, while a hint shows.
    Compare(Option<Move>),
    /// Puts away the work or its answer, or else the notice about the position that is under them.
    Dismiss,
}

pub struct Analysis {
    waker: Waker,
    /// The game and the moves that everything below is about.
    subject: Option<(GameId, Vec<Move>)>,
    found_wins: Vec<Vec<Move>>,
    asking: Pending<Asked, Finding>,
    /// For a player who takes hints, the next is worked out while they think.
    hint_ahead: Option<Task<Finding>>,
    has_hinted: bool,
    pub answer: Option<Answer>,
    comparing: Pending<(), Comparison>,
    /// Of another move with the hint that is shown.
    pub comparison: Option<Comparison>,
    checking: Pending<(), Verdict>,
    /// What the live indicator shows.
    pub indicator: Option<Verdict>,
    /// The player has closed the notice that this position is stuck, or only needs Finish.
    pub notice_closed: bool,
    /// The last game that the player has been told has no win from any of its moves.
    pub hopeless: Option<GameId>,
}

impl Analysis {
    pub fn new(waker: Waker) -> Self {
        Self {
            waker,
            subject: None,
            found_wins: Vec::new(),
            asking: None,
            hint_ahead: None,
            has_hinted: false,
            answer: None,
            comparing: None,
            comparison: None,
            checking: None,
            indicator: None,
            notice_closed: false,
            hopeless: None,
        }
    }

    pub fn asked(&self) -> Option<Asked> {
        self.asking.as_ref().map(|(asked, _)| *asked)
    }

    #[cfg(feature = "internal")]
    pub fn is_busy(&self) -> bool {
        self.asking.is_some() || self.comparing.is_some() || self.checking.is_some()
    }

    pub fn hinted_move(&self) -> Option<Move> {
        match self.answer {
            Some(Answer::Hint(Some(Advice { mv, .. }))) => Some(mv),
            _ => None,
        }
    }

    pub fn says_it_is_lost(&self) -> bool {
        matches!(self.answer, Some(Answer::Verdict(Verdict::Unwinnable) | Answer::NoWinLeft))
    }

    fn dismiss(&mut self) {
        (self.asking, self.answer, self.comparing, self.comparison) = (None, None, None, None);
    }

    pub(super) fn update(
        &mut self,
        action: AnalysisAction,
        game: &Game,
        practice: Option<&Exercise>,
        shell: &mut Shell,
    ) {
        match (action, practice.and_then(|practice| practice.goal.lesson_at(game.position()))) {
            (AnalysisAction::Ask(Question::Hint), Some(lesson)) if self.answer.is_none() => {
                let advice =
                    Advice::along(game.position(), lesson.mark.line.clone(), &[lesson.played]);
                self.answer = Some(Answer::Hint(Some(advice)));
                shell.events.push(Event::Answered);
            }
            (AnalysisAction::Ask(question), _) => self.ask(question, game),
            (AnalysisAction::Compare(mv), _) => self.compare(mv, game),
            (AnalysisAction::Dismiss, _) => {
                self.notice_closed |= self.asking.is_none() && self.answer.is_none();
                self.dismiss();
            }
        }
    }

    /// Work is dropped when a layer comes or goes, so that no late answer can act under another.
    pub(super) fn follow_event(&mut self, event: &Event) {
        if let Event::GameShown | Event::Paused | Event::ReplayChanged | Event::Jumped = event {
            self.dismiss();
        }
    }

    /// Forgets whatever was about another position.
    pub fn follow(&mut self, game: &Game) {
        let subject = Some((game.id(), game.history().line()));
        if subject == self.subject {
            return;
        }
        match (self.subject.take(), self.hint_ahead.take().and_then(|task| task.poll())) {
            (Some((id, _)), _) if id != game.id() => self.found_wins.clear(),
            // A hint that was not asked for has still found a win to start from.
            (Some((_, line)), Some(Ok(Finding::Hint(Guidance::Winning(_, win))))) => {
                self.remember(&line, &win)
            }
            _ => {}
        }
        self.dismiss();
        (self.subject, self.checking, self.indicator) = (subject, None, None);
        self.notice_closed = false;
        let takes_hints = self.has_hinted || game.has_had(Help::Hint);
        self.hint_ahead =
            (takes_hints && game.status() == Status::Playing).then(|| self.find_hint(game, 0));
    }

    fn find_hint(&self, game: &Game, rank: usize) -> Task<Finding> {
        let (inquiry, is_guided) = (self.inquiry(game), game.setup().promises_a_win());
        self.waker.spawn(move |cancel| {
            Finding::Hint(if is_guided {
                guide(&inquiry, rank, cancel)
            } else {
                Guidance::Unsure(Advice::blind(&inquiry.position, rank))
            })
        })
    }

    fn ask(&mut self, question: Question, game: &Game) {
        let inquiry = self.inquiry(game);

        self.has_hinted |= question == Question::Hint;
        let task = match (question, &self.answer) {
            (Question::Hint, Some(Answer::Hint(Some(advice)))) => {
                self.find_hint(game, advice.rank + 1)
            }
            (Question::Hint, _) => {
                self.hint_ahead.take().unwrap_or_else(|| self.find_hint(game, 0))
            }
            (Question::WayBack, _) => {
                let line = PlayedLine::of(game.history());
                self.waker.spawn(move |cancel| {
                    Finding::WayBack(last_winnable(&line, &inquiry.known_wins, cancel))
                })
            }
            (Question::CanItBeWon | Question::ShowWin, _) => self
                .waker
                .spawn(move |cancel| Finding::Verdict(inquiry.verdict(TIME_TO_ANSWER, cancel))),
        };
        self.dismiss();
        self.asking = Some((Asked { question, since: Instant::now() }, task));
    }

    fn compare(&mut self, other: Option<Move>, game: &Game) {
        (self.comparing, self.comparison) = (None, None);
        if let (Some(Answer::Hint(Some(advice))), Some(other)) = (&self.answer, other)
            && other != advice.mv
            && game.position().check(other).is_ok()
        {
            let is_guided = game.setup().promises_a_win() && advice.basis != Basis::NoWinFound;
            let (inquiry, advice) = (self.inquiry(game), advice.clone());
            let task = self.waker.spawn(move |cancel| {
                if is_guided {
                    compare_guided(&inquiry, &advice, other, cancel)
                } else {
                    advice.compare(&inquiry.position, other)
                }
            });
            self.comparing = Some(((), task));
        }
    }

    pub(super) fn poll_comparison(&mut self, game: &Game, shell: &mut Shell) {
        if let Some(((), Ok(comparison))) = take_finished(&mut self.comparing) {
            self.comparison = Some(comparison);
            shell.events.push(Event::Said(text::comparison(game.position(), comparison).words));
        }
    }

    pub fn receive(&mut self, game: &Game) -> Option<Arrival> {
        let (asked, finding) = take_finished(&mut self.asking)?;
        self.answer = Some(match finding {
            Ok(Finding::Hint(Guidance::Winning(advice, win))) => {
                self.remember(&game.history().line(), &win);
                Answer::Hint(Some(advice))
            }
            Ok(Finding::Hint(Guidance::Unsure(advice))) => Answer::Hint(advice),
            Ok(Finding::Hint(Guidance::Lost)) => Answer::NoWinLeft,
            Ok(Finding::Verdict(verdict)) => {
                self.remember_verdict(game, &verdict);
                match verdict {
                    Verdict::Winnable(line) if asked.question == Question::ShowWin => {
                        return Some(Arrival::Win(line));
                    }
                    verdict => Answer::Verdict(verdict),
                }
            }
            Ok(Finding::WayBack(Some(length))) => return Some(Arrival::WayBack(length)),
            Ok(Finding::WayBack(None)) => {
                self.hopeless = Some(game.id());
                Answer::NoWayBack
            }
            Err(crashed) => Answer::Crashed(crashed),
        });
        Some(Arrival::Answer)
    }

    /// The help that the player is being given at this moment.
    pub fn help_shown(&self) -> Option<Help> {
        let is_decided = |verdict: &Verdict| *verdict != Verdict::Unknown;
        match &self.answer {
            Some(Answer::Hint(Some(_)) | Answer::NoWinLeft) => Some(Help::Hint),
            Some(Answer::Verdict(verdict)) if is_decided(verdict) => Some(Help::Check),
            _ => self.indicator.as_ref().is_some_and(is_decided).then_some(Help::Check),
        }
    }

    /// Keeps the live indicator up to date while it is `wanted`.
    pub fn poll_indicator(&mut self, game: &Game, wanted: bool) {
        if !wanted || game.status() == Status::Won {
            (self.checking, self.indicator) = (None, None);
        } else if let Some(((), verdict)) = take_finished(&mut self.checking) {
            let verdict = verdict.unwrap_or(Verdict::Unknown);
            self.remember_verdict(game, &verdict);
            self.indicator = Some(verdict);
        } else if self.indicator.is_none() && self.checking.is_none() {
            let inquiry = self.inquiry(game);
            self.checking = Some((
                (),
                self.waker.spawn(move |cancel| inquiry.verdict(TIME_FOR_INDICATOR, cancel)),
            ));
        }
    }

    fn inquiry(&self, game: &Game) -> Inquiry {
        let known_wins = self.found_wins.iter().chain(&game.setup().known_win).cloned().collect();
        Inquiry {
            opening: game.history().opening().clone(),
            played: game.history().line(),
            position: game.position().clone(),
            known_wins,
        }
    }

    fn remember_verdict(&mut self, game: &Game, verdict: &Verdict) {
        if let Verdict::Winnable(rest) = verdict {
            self.remember(&game.history().line(), rest);
        }
    }

    fn remember(&mut self, played: &[Move], rest: &[Move]) {
        let win = [played, rest].concat();
        self.found_wins.retain(|known| *known != win);
        self.found_wins.insert(0, win);
        self.found_wins.truncate(REMEMBERED_WINS);
    }
}

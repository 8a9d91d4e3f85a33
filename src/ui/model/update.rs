//! Hands each action to its feature, and each feature's events to the others.

use super::Model;
use super::action::Action;
use super::analysis::{AnalysisAction, Question};
use super::exercise::ExerciseAction;
use super::games::{Games, GamesAction, Sight};
use super::layers::Layer;
use super::learn::LearnAction;
use super::play::{self, PlayAction};
use super::replay::{Replay, ReplayAction, Stride, Subject};
use super::results::ResultsAction;
use super::review::{ReviewAction, Walkthrough};
use super::shell::{Dialog, Event, Shell};
use crate::game::{DealKey, Game, Help};
use crate::rules::Variant;

impl Model {
    pub fn update(&mut self, action: impl Into<Action>) {
        let action = action.into();
        if !self.permits(&action) {
            return;
        }
        if let Some(command) = self.asks_first(&action) {
            return self.shell.panels.dialog = Some(Dialog::ConfirmHelp(command));
        }
        let (shell, top) = (&mut self.shell, self.layers.0.last_mut());
        match (action, top.and_then(Layer::exercise_mut)) {
            (Action::Play(PlayAction::Restart), None) if self.games.own().record().is_some() => {
                self.update(GamesAction::TryAgain)
            }
            (Action::Play(action), _) => self.play(action),
            (Action::Refuse(refusal), _) => refusal.tell(shell),
            (Action::Games(action), _) => {
                self.with_games(|games, sight, shell| games.update(action, sight, shell))
            }
            (Action::Analysis(AnalysisAction::Ask(Question::Hint)), Some(exercise))
                if exercise.is_question() =>
            {
                exercise.update(ExerciseAction::Nudge, shell);
            }
            (Action::Analysis(action), _) => {
                let game = self.layers.played_game(self.games.own());
                self.analysis.update(action, game, self.layers.practice(), shell);
            }
            (Action::Replay(action), _) => self.replay(action),
            (Action::Review(action), _) => self.review(action),
            (Action::Exercise(action), Some(exercise)) => exercise.update(action, shell),
            (Action::Exercise(_), None) => {}
            (Action::Mistakes(action), _) => self.mistakes.update(action, shell),
            (Action::Learn(action), _) => self.learn(action),
            (Action::Results(action), _) => {
                let shows_waiting_days = matches!(action, ResultsAction::ShowCalendar);
                self.results.update(action, shell);
                if shows_waiting_days {
                    self.update(GamesAction::LookAgain);
                    self.look_up_days();
                }
            }
            (Action::Themes(action), _) => self.themes.update(action, shell),
            (Action::Tips(action), _) => self.tips.update(action, shell),
            (Action::Shell(action), _) => shell.update(action),
            (Action::Pause, _) => self.cover(Layer::Pause, Event::Paused),
            (Action::Unpause, _) => self.uncover(Event::Unpaused),
        }
        self.follow();
    }

    /// Has each feature follow what the others have done.
    pub(super) fn follow(&mut self) {
        while !self.shell.events.is_empty() {
            let event = self.shell.events.remove(0);
            if let Event::GameShown = event {
                self.layers.0.clear();
            }
            if !matches!(event, Event::Said(_)) {
                self.shell.panels.unseen_is_latest = matches!(event, Event::UnseenToggled);
            }
            self.analysis.follow_event(&event);
            self.tips.follow_event(&event, self.games.own(), &mut self.shell);
            self.events.push(event);
        }
        self.analysis.follow(self.layers.played_game(self.games.own()));
        if let Some(help) = self.layers.top().and_then(Layer::help).or(self.analysis.help_shown()) {
            self.note_help(help);
        }
        if let Some(Layer::Review(reviewed)) = self.layers.top()
            && reviewed.findings.review.proofs.first_lost == Some(0)
        {
            self.analysis.hopeless = Some(reviewed.game.id());
        }
        match self.layers.0.last_mut() {
            Some(Layer::Drill(drill)) => self.mistakes.follow(drill, &self.shell),
            Some(Layer::Puzzle(round)) => self.learning.follow(round, &self.shell),
            _ => {}
        }
        for record in std::mem::take(&mut self.games.session.new_results) {
            self.results.cache.add_own(record.clone());
            self.tips.follow_result(&record, self.results.cache.records(), &mut self.shell);
        }
    }

    /// The calendar offers gold only for a deal whose answer has not been shown.
    pub(super) fn look_up_days(&mut self) {
        let wins =
            Variant::ALL.into_iter().flat_map(|variant| self.calendar(variant).wins.into_values());
        let lesser = wins.filter(|win| self.gold_is_in_reach(win));
        let deals = lesser.map(|win| DealKey::of(win.variant, &win.deal)).collect();
        self.games.answers.look_up(deals, &self.shell);
    }

    pub(super) fn note_help(&mut self, help: Help) {
        self.with_games(|games, sight, shell| games.note_help(help, sight, shell));
    }

    pub(super) fn with_games(&mut self, act: impl FnOnce(&mut Games, Sight, &mut Shell)) {
        let is_covered = self.layers.top().is_some();
        let sight = Sight {
            is_covered,
            shown: self.layers.shown_game(),
            reviewed: self.layers.reviewed_game().map(Game::id),
            is_told_it_is_lost: !is_covered && self.analysis.says_it_is_lost(),
            records: self.results.cache.records(),
        };
        act(&mut self.games, sight, &mut self.shell);
    }

    pub(super) fn play(&mut self, action: PlayAction) {
        match self.layers.0.last_mut().and_then(Layer::exercise_mut) {
            Some(exercise) => exercise.play(action, &mut self.shell),
            None => self
                .games
                .session
                .change(&mut self.shell, |game, shell| play::update(action, game, shell)),
        }
    }

    pub(super) fn cover(&mut self, layer: Layer, event: Event) {
        self.layers.0.push(layer);
        self.shell.turn_to(event);
    }

    pub(super) fn watch(&mut self, replay: Replay) {
        self.cover(Layer::Replay(replay.into()), Event::ReplayChanged);
    }

    fn uncover(&mut self, event: Event) {
        self.layers.0.pop();
        self.shell.turn_to(event);
    }

    fn replay(&mut self, action: ReplayAction) {
        let is_practice = self.layers.practice().is_some();
        match (action, self.layers.0.last_mut()) {
            (ReplayAction::WatchCoach, _) => {
                self.watch(Replay::of_coach(self.position(), &self.shell))
            }
            (ReplayAction::ShowOwnMoves, _) => self.watch(Replay::of_own_moves(self.game())),
            (ReplayAction::Step(Stride::NextMark), Some(Layer::Puzzle(_))) => {
                self.learn(LearnAction::Next)
            }
            (ReplayAction::Close, _) => self.uncover(Event::Jumped),
            (ReplayAction::AskToTakeOver, Some(Layer::Replay(replay)))
                if !is_practice && let Some(outcome) = replay.taking_over(self.games.own()) =>
            {
                self.shell.panels.dialog = Some(Dialog::ConfirmTakeOver(outcome));
            }
            (ReplayAction::AskToTakeOver | ReplayAction::TakeOver, Some(Layer::Replay(replay))) => {
                let action = match (&replay.subject, replay.line.shown()) {
                    (Subject::OwnMoves(_), kept) => PlayAction::BackTo(kept.len()),
                    (Subject::Win | Subject::Coach(_), moves) => {
                        PlayAction::TakeOver(moves.to_vec())
                    }
                };
                self.shell.panels.dialog = None;
                self.layers.0.pop();
                self.play(action);
            }
            (_, Some(top)) => top.transport(action, &mut self.shell),
            (_, None) => {}
        }
    }

    fn learn(&mut self, action: LearnAction) {
        self.results.cache.read_once(&self.shell);
        let variant = self.game().variant();
        if let Some(round) =
            self.learning.update(action, variant, self.layers.round(), &mut self.shell)
        {
            // A review that led to a lesson is there again afterwards.
            self.layers.0.retain(|layer| matches!(layer, Layer::Review(_)));
            self.shell.panels.dialog = None;
            self.cover(Layer::Puzzle(round.into()), Event::ReplayChanged);
        }
    }

    fn review(&mut self, action: ReviewAction) {
        match (action, self.layers.0.last_mut()) {
            (ReviewAction::Open, Some(_)) => self.uncover(Event::ReplayChanged),
            (ReviewAction::Open, None) => {
                let review = Walkthrough::new(self.games.own().clone(), &self.shell);
                self.cover(Layer::Review(review.into()), Event::ReplayChanged);
            }
            (ReviewAction::OpenResult(record), _) => Walkthrough::fetch(*record, &mut self.shell),
            (ReviewAction::Practise, Some(Layer::Review(review))) => {
                let practice = review.practice();
                self.cover(Layer::Practice(practice.into()), Event::Jumped);
            }
            (ReviewAction::Practise, _) => {}
            (ReviewAction::EndPractice, _) => {
                self.layers.0.clear();
                self.shell.turn_to(Event::Jumped);
            }
        }
    }
}

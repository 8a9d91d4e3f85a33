//! Opens and drives a replay, and hands its position over to the game.

use super::Model;
use super::play::{PlayAction, Refusal};
use super::replay::{Replay, Stride, Subject};
use super::shell::event::Event;
use super::shell::panels::{Dialog, TakeOver};
use crate::game::Help;
use crate::rules::Move;
use crate::text;
use crate::ui::services::Seconds;

/// From one move of a playing replay to the next, at normal speed.
const STEP: Seconds = 0.9;

impl Model {
    pub(super) fn watch_coach(&mut self) {
        let mut replay = Replay::of_coach(self.position().clone());
        replay.play_or_pause(self.shell.next_step());
        self.open_replay(replay);
    }

    pub(super) fn show_own_moves(&mut self) {
        let history = self.game().history();
        let mut replay = Replay::new(Subject::OwnMoves, history.opening().clone(), history.line());
        replay.step(Stride::Last);
        self.show_replay(Some(replay), Event::ReplayChanged);
    }

    /// For a line of the computer's, from the game's position.
    pub(super) fn open_replay(&mut self, replay: Replay) {
        self.note_help(if matches!(replay.subject, Subject::Coach(_)) {
            Help::Coach
        } else {
            Help::Solution
        });
        self.show_replay(Some(replay), Event::ReplayChanged);
    }

    /// With none, the table goes back to the game or the practice under the replay.
    pub(super) fn show_replay(&mut self, replay: Option<Replay>, event: Event) {
        let mode = self.take_mode().with_replay(replay.map(Box::new));
        self.enter(mode, event);
    }

    /// `change` is also given the time now.
    pub(super) fn change_replay(&mut self, change: impl FnOnce(&mut Replay, Seconds)) {
        if let Some(replay) = self.mode.replay_mut() {
            change(replay, self.shell.now);
            self.shell.events.push(Event::ReplayChanged);
            self.follow_drill();
        }
    }

    pub(super) fn answer(&mut self, mv: Move) {
        let Some(lesson) = self.mode.replay_mut().and_then(|replay| replay.lesson.as_mut()) else {
            return;
        };
        if lesson.is_asking()
            && let Err(cause) = lesson.answer(mv, &self.shell.waker)
        {
            Refusal::Illegal(cause).tell(&mut self.shell);
        }
    }

    pub(super) fn show_better_move(&mut self) {
        self.change_replay(|replay, _| {
            if let Some(lesson) = &mut replay.lesson {
                lesson.show();
            }
        });
    }

    pub(super) fn watch_better_line(&mut self) {
        let step = self.replay_step();
        self.change_replay(|replay, now| {
            if let Some(lesson) = &mut replay.lesson
                && lesson.is_answered()
            {
                lesson.watch(now + step);
            }
        });
    }

    pub(super) fn poll_replay(&mut self) {
        let step = self.replay_step();
        // A question about the position on show must not be about another by the time it is answered.
        let (Some(replay), None, None) =
            (self.mode.replay_mut(), &self.shell.panels.dialog, &self.shell.wait)
        else {
            return;
        };
        let is_reviewed = replay.poll_review(&self.shell.waker);
        if is_reviewed
            && let Some(reviewed) = replay.reviewed()
            && !reviewed.has_failed
        {
            self.shell
                .events
                .push(Event::Said(text::review_summary(&reviewed.review, reviewed.game.status())));
        }
        if replay.poll(self.shell.now, step, &self.shell.waker) || is_reviewed {
            self.shell.events.push(Event::ReplayChanged);
            self.follow_drill();
        }
    }

    fn replay_step(&self) -> Seconds {
        STEP * self.shell.settings.animation.pace().max(0.5)
    }

    pub(super) fn ask_to_take_over(&mut self) {
        let Some(replay) = self.replay() else { return };
        match replay.subject {
            Subject::Review(_) => return self.practise(),
            Subject::Drill(_) => {
                return self.change_replay(|replay, _| replay.step(Stride::NextMark));
            }
            Subject::OwnMoves => {
                return self.leave_replay_with(PlayAction::BackTo(replay.moves_shown().len()));
            }
            _ if replay.moves_shown().is_empty() || self.mode.practice().is_some() => {
                return self.take_over();
            }
            Subject::Win | Subject::Coach(_) => {}
        }
        let outcome = if self.game().tally().deciding_steps.is_some() {
            TakeOver::Unchanged
        } else if replay.position().finishing_moves().is_some() {
            TakeOver::NotAWin { leaving_loses: self.game().leaving_loses() }
        } else {
            TakeOver::Helped
        };
        self.shell.panels.dialog = Some(Dialog::ConfirmTakeOver(outcome));
    }

    /// The moves shown are the computer's, and each can be undone by itself.
    pub(super) fn take_over(&mut self) {
        let Some(replay) = self.replay() else { return };
        let (Subject::Win | Subject::Coach(_)) = replay.subject else { return };
        let moves = replay.moves_shown().to_vec();
        self.shell.panels.dialog = None;
        self.leave_replay_with(PlayAction::TakeOver(moves));
    }
}

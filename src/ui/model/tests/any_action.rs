//! Every action, in any order, in two windows that come and go.

use std::collections::{BTreeSet, HashMap};
use std::mem::{Discriminant, discriminant};

use proptest::prelude::*;
use proptest::sample::Index;
use strum::VariantArray;
use tempfile::TempDir;

use super::{SUNDAY, open};
use crate::game::tests::{play_to_finish, seeded, winnable};
use crate::game::{
    Author, DealKey, DealKind, Game, GameId, Help, History, NextGame, Record, Tally, Transcript,
};
use crate::rules::{Move, Position, Status, Variant};
use crate::store::{Folder, Results, Settings, all_games};
use crate::theme::{Entry, ThemeId};
use crate::ui::model::play::PlayAction;
use crate::ui::model::{
    Action, AnalysisAction, Answer, Command, Dialog, DrawerTab, ExerciseAction, GamesAction, Layer,
    MistakesAction, Model, Refusal, Replay, ReplayAction, ResultsAction, ReviewAction, ShellAction,
    Stride, Subject, ThemesAction, TipsAction, Topic,
};

#[derive(Clone, Copy, Debug, VariantArray)]
enum Kind {
    Command,
    Play,
    Refuse,
    Announce,
    Paste,
    AskToStart,
    Start,
    PlayDaily,
    Share,
    StopWaiting,
    LookForGames,
    SwitchVariant,
    ResumeGame,
    Unpause,
    ChangeSettings,
    ShowDialog,
    ShowDrawer,
    DismissAdvice,
    Warn,
    WithdrawWarnings,
    DismissWarning,
    DismissSuggestion,
    CloseTip,
    SkipTips,
    ShowTipsAgain,
    StepReplay,
    PlayOrPauseReplay,
    Answer,
    ShowBetterMove,
    WatchBetterLine,
    Drill,
    CloseReplay,
    AskToTakeOver,
    TakeOver,
    ReviewResult,
    Practise,
    EndPractice,
    CountMistakes,
    Import,
    AddDeck,
    SeeDeckAgain,
    RemoveTheme,
    PutThemeBack,
    ExportResults,
    ResetResults,
    RestoreResults,
    CopyOwnGame,
    QuitAnyway,
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Do(Kind),
    /// The player thinks better of it, if it asks or waits.
    Cancel(Kind),
    /// Waiting for the solver would be slow, so its answer is handed over.
    SeeWin,
    OtherWindow,
    Restart,
    CloseWindow,
}

fn any_step() -> impl Strategy<Value = Step> {
    use Kind::*;
    let one_of = |kinds: &'static [Kind]| prop::sample::select(kinds);
    prop_oneof![
        10 => Just(Step::Do(Play)),
        10 => Just(Step::Do(Command)),
        10 => one_of(Kind::VARIANTS).prop_map(Step::Do),
        10 => one_of(&[AskToStart, Start, Start, PlayDaily, SwitchVariant, ResumeGame, ReviewResult, AskToTakeOver, Practise, Unpause]).prop_map(Step::Do),
        5 => one_of(&[Command, Paste, AskToStart, PlayDaily, SwitchVariant, ReviewResult, AskToTakeOver]).prop_map(Step::Cancel),
        4 => prop::sample::select(&[Step::SeeWin, Step::OtherWindow, Step::OtherWindow, Step::Restart, Step::CloseWindow][..]),
    ]
}

/// A game that is three moves short of Finish.
fn near_win() -> Game {
    let (mut game, line) = winnable();
    play_to_finish(&mut game, Author::Player, &line);
    (0..3).for_each(|_| game.undo());
    Game::resume(
        game.id(),
        game.setup().clone(),
        game.history().clone(),
        Tally { started: true, ..Tally::default() },
    )
}

/// `None` where no control could make that action now.
fn action(kind: Kind, pick: Index, model: &Model) -> Option<Action> {
    fn one<T>(pick: Index, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items = Vec::from_iter(items);
        (!items.is_empty()).then(|| items.swap_remove(pick.index(items.len())))
    }
    let record = || one(pick, model.records());
    let nowhere = || model.shell.store.folder().root().join("nothing");
    Some(match kind {
        Kind::Command => one(
            pick,
            Command::VARIANTS.iter().chain(&[Command::NewGame, Command::Review, Command::Finish]),
        )?
        .to_owned()
        .into(),
        Kind::Play => {
            let on_line = winnable().1.get(model.game().move_count()).copied();
            one(
                pick,
                [on_line, on_line, Some(Move::Draw), one(pick, model.position().legal_moves())]
                    .into_iter()
                    .flatten(),
            )?
            .into()
        }
        Kind::Refuse => Action::Refuse(Refusal::NothingHeld),
        Kind::Announce => ShellAction::Announce(String::new()).into(),
        Kind::Paste => GamesAction::Paste(one(
            pick,
            [
                "hello".into(),
                "deal: 3\nmoves: d d".into(),
                Transcript::of(model.game()).to_string(),
            ],
        )?)
        .into(),
        Kind::AskToStart => {
            let again =
                record().map(|record| NextGame::again(record.variant, record.deal, record.origin));
            let fresh = [
                NextGame::Dealt(DealKind::Random),
                NextGame::Given(near_win().into()),
                NextGame::Given(near_win().into()),
            ];
            GamesAction::AskToStart(one(pick, fresh.into_iter().chain(again))?).into()
        }
        Kind::Start => match &model.shell.panels.dialog {
            Some(Dialog::ConfirmLoss(next)) => GamesAction::Start(next.clone()).into(),
            _ => return None,
        },
        Kind::PlayDaily => {
            GamesAction::PlayDaily(one(pick, [SUNDAY, SUNDAY.yesterday().ok()?])?).into()
        }
        Kind::Share => ResultsAction::Share(record()?.into()).into(),
        Kind::StopWaiting => ShellAction::StopWaiting.into(),
        Kind::LookForGames => GamesAction::LookAgain.into(),
        Kind::SwitchVariant => GamesAction::SwitchVariant(one(pick, Variant::ALL)?).into(),
        Kind::ResumeGame => GamesAction::Resume(one(pick, model.unfinished_games())?.id()).into(),
        Kind::Unpause => Action::Unpause,
        Kind::ChangeSettings => ShellAction::ChangeSettings(
            Settings { auto_foundations: pick.index(2) == 0, ..model.shell.settings.clone() }
                .into(),
        )
        .into(),
        Kind::ShowDialog => ShellAction::ShowDialog(None).into(),
        Kind::ShowDrawer => {
            ShellAction::ShowDrawer(one(pick, [None, Some(DrawerTab::Cards)])?).into()
        }
        Kind::DismissAdvice => AnalysisAction::Dismiss.into(),
        Kind::Warn => ShellAction::Warn(Topic::Font, "A warning".into()).into(),
        Kind::WithdrawWarnings => ShellAction::WithdrawWarnings(Topic::Font).into(),
        Kind::DismissWarning => ShellAction::DismissWarning("A warning".into()).into(),
        Kind::DismissSuggestion => TipsAction::DismissSuggestion.into(),
        Kind::CloseTip => TipsAction::Close.into(),
        Kind::SkipTips => TipsAction::Skip.into(),
        Kind::ShowTipsAgain => TipsAction::ShowAgain.into(),
        Kind::StepReplay => ReplayAction::Step(one(
            pick,
            [Stride::First, Stride::Back, Stride::Forward, Stride::Last, Stride::NextMark],
        )?)
        .into(),
        Kind::PlayOrPauseReplay => ReplayAction::PlayOrPause.into(),
        Kind::Answer => one(pick, model.position().legal_moves())?.into(),
        Kind::ShowBetterMove => ExerciseAction::ShowAnswer.into(),
        Kind::WatchBetterLine => ExerciseAction::WatchLine.into(),
        Kind::Drill => MistakesAction::Drill(model.records()).into(),
        Kind::CloseReplay => ReplayAction::Close.into(),
        Kind::AskToTakeOver => ReplayAction::AskToTakeOver.into(),
        Kind::TakeOver => ReplayAction::TakeOver.into(),
        Kind::ReviewResult => ReviewAction::OpenResult(record()?.into()).into(),
        Kind::Practise => ReviewAction::Practise.into(),
        Kind::EndPractice => ReviewAction::EndPractice.into(),
        Kind::CountMistakes => MistakesAction::Count(record()?.into()).into(),
        Kind::Import => ThemesAction::OpenDropped(nowhere()).into(),
        Kind::AddDeck => ThemesAction::AddDeck(nowhere(), Default::default()).into(),
        Kind::SeeDeckAgain => ThemesAction::SeeDeckAgain(nowhere(), Default::default()).into(),
        Kind::RemoveTheme => ThemesAction::Remove(Entry {
            id: ThemeId::plain(),
            title: String::new(),
            path: Some(nowhere()),
        })
        .into(),
        Kind::PutThemeBack => ThemesAction::PutBack.into(),
        Kind::ExportResults => ResultsAction::Export.into(),
        Kind::ResetResults => ResultsAction::Reset.into(),
        Kind::RestoreResults => ResultsAction::Restore.into(),
        Kind::CopyOwnGame => GamesAction::CopyOwn.into(),
        Kind::QuitAnyway => ShellAction::QuitAnyway.into(),
    })
}

/// What a window has on its table, and under it.
#[derive(Debug, PartialEq)]
struct Tabletop {
    top: Option<Discriminant<Layer>>,
    shown: Position,
    games: [(GameId, History, Option<Record>); 2],
    settings: Settings,
}

impl Tabletop {
    fn of(model: &Model) -> Self {
        let game = |game: &Game| (game.id(), game.history().clone(), game.tally().result.clone());
        Self {
            top: model.layers.top().map(discriminant),
            shown: model.position().clone(),
            games: [game(model.game()), game(model.games.own())],
            settings: model.shell.settings.clone(),
        }
    }
}

/// The game that an action may bring to its end, if any.
fn may_end(action: &Action, model: &Model) -> Option<GameId> {
    let own = model.games.own();
    let is_in_view = model.layers.reviewed_game().is_none_or(|shown| shown.id() == own.id());
    let is_played = model.layers.reviewed_game().is_none();
    let is_over = own.status() != Status::Playing
        || own.tally().deciding_steps.is_some()
        || matches!(model.analysis.answer, Some(Answer::Verdict(_)));
    let ends = match action {
        Action::Games(GamesAction::Start(_)) => is_in_view,
        Action::Games(GamesAction::AskToStart(_) | GamesAction::Paste(_) | GamesAction::New) => {
            is_in_view && is_over
        }
        Action::Play(
            PlayAction::Move(_) | PlayAction::Finish | PlayAction::Redo | PlayAction::SendSafeCards,
        ) => is_played,
        _ => false,
    };
    ends.then_some(own.id())
}

/// All that has been seen to happen.
#[derive(Default)]
struct Ledger {
    unfinished: BTreeSet<GameId>,
    results: HashMap<GameId, Record>,
    /// Games that have had a win in hand.
    won: BTreeSet<GameId>,
    help: HashMap<DealKey, BTreeSet<Help>>,
}

impl Ledger {
    fn check_disk(&mut self, folder: &Folder, may_end: Option<GameId>) {
        let games = all_games(folder);
        self.won.extend(
            games
                .iter()
                .filter(|game| game.is_in_progress() && !game.leaving_loses())
                .map(Game::id),
        );
        for record in Results::read(folder).records {
            if !self.results.contains_key(&record.id) {
                assert_eq!(Some(record.id), may_end, "it got a result");
                assert!(record.is_win() || !self.won.contains(&record.id), "a win became a loss");
                self.results.insert(record.id, record);
            }
        }
        let unfinished: BTreeSet<GameId> =
            games.iter().filter(|game| game.is_unfinished()).map(Game::id).collect();
        for &gone in self.unfinished.difference(&unfinished) {
            assert_eq!(Some(gone), may_end, "it lost its file");
        }
        self.unfinished = unfinished;
    }

    /// A window hears of another's help when it next saves its game.
    fn check_help(&mut self, model: &Model, has_saved: bool) {
        let own = model.games.own();
        let known = self.help.entry(own.setup().key()).or_default();
        assert!(!has_saved || own.tally().help.is_superset(known), "{known:?} in {own:?}");
        known.extend(&own.tally().help);
        let seen = match model.layers.top() {
            Some(Layer::Replay(replay)) => match replay.subject {
                Subject::Win => Some(Help::Solution),
                Subject::Coach(_) => Some(Help::Coach),
                Subject::OwnMoves => None,
            },
            Some(Layer::Review(_) | Layer::Drill(_)) => Some(Help::Review),
            _ => None,
        };
        self.help.entry(model.game().setup().key()).or_default().extend(seen);
    }
}

/// Waits for the disk and for deals, but not for the coach, the solver or a review.
fn catch_up(model: &mut Model) {
    loop {
        model.shell.store.flush();
        model.poll(model.shell.now + 0.5);
        if model.shell.wait.is_none() && !model.games.session.waiting.is_busy() {
            model.shell.store.flush();
            return model.poll(model.shell.now);
        }
    }
}

/// Returns the game that it may have ended.
fn perform(model: &mut Model, action: Action, cancels: bool) -> Option<GameId> {
    let (before, may_end) = (Tabletop::of(model), may_end(&action, model));
    let had_dialog = model.shell.panels.dialog.is_some();
    let is_refused = !model.permits(&action)
        || match &action {
            Action::Play(PlayAction::Move(mv)) => model.position().check(*mv).is_err(),
            Action::Games(GamesAction::Paste(text)) => text == "hello",
            _ => false,
        };
    model.update(action);
    let is_cancelled = cancels
        && (model.shell.wait.is_some() || model.shell.panels.dialog.is_some() && !had_dialog);
    if is_cancelled {
        model.update(ShellAction::StopWaiting);
        model.update(ShellAction::ShowDialog(None));
    }
    if is_refused || is_cancelled {
        assert_eq!(Tabletop::of(model), before);
        return None;
    }
    may_end
}

fn show_win(model: &mut Model, pick: Index) {
    let line = winnable().1;
    let rest = line.get(model.game().move_count()..).unwrap_or_default();
    if model.is_in_play() && model.position().is_won_by(rest) {
        model.watch(Replay::of_win(model.position(), rest.to_vec()));
        model.update(ReplayAction::Step(Stride::To(pick.index(rest.len() + 1))));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(10) })]

    #[test]
    fn no_game_ends_unseen_no_cancelled_action_counts_and_no_help_is_forgotten(
        steps in prop::collection::vec((any_step(), any::<Index>()), 300),
    ) {
        let config = TempDir::new().unwrap();
        let folder = Folder::at(config.path());
        let (mut windows, mut ledger) = ([None, None], Ledger::default());
        for (step, pick) in steps {
            let (model, mut may_end) = (windows[0].get_or_insert_with(|| open(&config)), None);
            let before = (model.games.own().id(), model.games.own().history().clone());
            match step {
                Step::Do(kind) | Step::Cancel(kind) => {
                    let Some(action) = action(kind, pick, model) else { continue };
                    may_end = perform(model, action, matches!(step, Step::Cancel(_)));
                }
                Step::SeeWin => show_win(model, pick),
                Step::OtherWindow => windows.swap(0, 1),
                Step::Restart => windows[0] = None,
                Step::CloseWindow => windows[1] = None,
            }
            let model = windows[0].get_or_insert_with(|| open(&config));
            model.results.cache.read_once(&model.shell);
            catch_up(model);
            let has_changed = (model.games.own().id(), model.games.own().history().clone()) != before;
            ledger.check_help(model, has_changed && !matches!(step, Step::OtherWindow));
            ledger.check_disk(&folder, may_end);
        }
        drop(windows);
        let mut model = open(&config);
        while Results::read(&folder).has_backup {
            model.act(ResultsAction::Restore);
        }
        let pages: String = crate::document::list_folder(&config.path().join("results")).iter().flat_map(std::fs::read_to_string).collect();
        prop_assert_eq!((pages.matches("(id:").count(), model.records().len()), (ledger.results.len(), ledger.results.len()));
        let reachable: BTreeSet<GameId> = model.unfinished_games().chain([model.games.own()]).map(Game::id).collect();
        prop_assert!(reachable.is_superset(&ledger.unfinished));
    }
}

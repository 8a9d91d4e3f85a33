//! Every action, in any order, in two windows that come and go.

use std::collections::{BTreeSet, HashMap};
use std::mem::{Discriminant, discriminant};

use jiff::civil::Date;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use strum::{EnumCount, VariantArray};
use tempfile::TempDir;

use super::{SUNDAY, open};
use crate::ai::puzzles::Idea;
use crate::game::tests::{play_to_finish, seeded, winnable};
use crate::game::{
    Author, DealKey, DealKind, Game, GameId, Help, History, Medal, NextGame, Record, Standing,
    Tally, Transcript,
};
use crate::rules::{Move, Position, Status, Variant};
use crate::stats::Calendar;
use crate::store::{Folder, Results, Settings, all_games};
use crate::theme::{Entry, ThemeId};
use crate::ui::model::play::PlayAction;
use crate::ui::model::{
    Action, AnalysisAction, Answer, Command, Dialog, DrawerTab, ExerciseAction, GamesAction, Layer,
    LearnAction, MistakesAction, Model, Question, Refusal, Replay, ReplayAction, ResultsAction,
    ReviewAction, ShellAction, Stride, ThemesAction, TipsAction, Topic,
};

#[derive(Clone, Copy, Debug)]
enum Step {
    Do(Choice),
    /// The player thinks better of it, if it asks or waits.
    Cancel(Choice),
    /// Waiting for the solver would be slow, so its answer is handed over.
    SeeWin,
    OtherWindow,
    Restart,
    CloseWindow,
}

/// What the player's next action is picked from.
#[derive(Clone, Copy, Debug)]
enum Choice {
    Moves,
    Commands,
    Games,
    /// What closes the dialog or the layer that is up, or goes on from it.
    Replies,
    Everything,
}

fn any_step() -> impl Strategy<Value = Step> {
    use Choice::*;
    prop_oneof![
        40 => select(&[Moves, Commands, Games, Replies, Everything][..]).prop_map(Step::Do),
        5 => select(&[Commands, Games, Replies][..]).prop_map(Step::Cancel),
        4 => select(&[Step::SeeWin, Step::OtherWindow, Step::OtherWindow, Step::Restart, Step::CloseWindow][..]),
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
        Tally::default(),
        Standing::Playing,
    )
}

fn one<T>(pick: Index, items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut items = Vec::from_iter(items);
    (!items.is_empty()).then(|| items.swap_remove(pick.index(items.len())))
}

/// One for each of a feature's actions, or none where no control could make that now.
fn each<A: EnumCount + Into<Action>, const N: usize>(actions: [Option<A>; N]) -> Vec<Action> {
    const { assert!(N == A::COUNT) };
    actions.into_iter().flatten().map(A::into).collect()
}

fn games(pick: Index, model: &Model) -> Vec<Action> {
    use GamesAction::*;
    let again =
        one(pick, model.records()).map(|old| NextGame::again(old.variant, old.deal, old.origin));
    let near = || Some(NextGame::Given(near_win().into()));
    let next = one(pick, [Some(NextGame::Dealt(DealKind::Random)), near(), near(), again]);
    let own = Transcript::of(model.game()).to_string();
    each([
        Some(New),
        next.flatten().map(AskToStart),
        agreement(model),
        one(pick, ["hello".into(), "deal: 3\nmoves: d d".into(), own]).map(Paste),
        one(pick, [SUNDAY, SUNDAY.yesterday().unwrap()])
            .map(|day| PlayDaily(model.game().variant(), day)),
        one(pick, Variant::ALL).map(SwitchVariant),
        one(pick, model.unfinished_games()).map(|game| Resume(game.id())),
        Some(BackToOwn),
        Some(TryAgain),
        Some(AcceptHelp),
        Some(ShowUnfinished),
        Some(LookAgain),
        Some(CopyShown),
        Some(CopyOwn),
        Some(Quit),
    ])
}

fn agreement(model: &Model) -> Option<GamesAction> {
    let Some(Dialog::ConfirmLoss(next)) = &model.shell.panels.dialog else { return None };
    Some(GamesAction::Start(next.clone()))
}

fn replies(pick: Index, model: &Model) -> Vec<Action> {
    use ReplayAction::*;
    use ReviewAction::*;
    let strides = [Stride::First, Stride::Back, Stride::Forward, Stride::Last, Stride::NextMark];
    let step = Step(*pick.get(&strides));
    let result = one(pick, model.records()).map(|record| OpenResult(record.into()));
    let mut all = Vec::from_iter(
        [
            each(
                [step, PlayOrPause, Close, WatchCoach, ShowOwnMoves, AskToTakeOver, TakeOver]
                    .map(Some),
            ),
            each([Some(Open), result, Some(Practise), Some(EndPractice)]),
            each(
                [ExerciseAction::ShowAnswer, ExerciseAction::Nudge, ExerciseAction::WatchLine]
                    .map(Some),
            ),
            vec![Action::Unpause],
        ]
        .into_iter()
        .flatten(),
    );
    all.retain(|action| model.permits(action));
    if let Some(Dialog::ConfirmHelp(_)) = model.shell.panels.dialog {
        return vec![GamesAction::AcceptHelp.into()];
    }
    agreement(model).map_or(all, |yes| vec![yes.into()])
}

fn the_rest(pick: Index, model: &Model) -> Vec<Action> {
    use {PlayAction::*, ResultsAction::*, ShellAction::*, ThemesAction::*};
    let record = || one(pick, model.records()).map(Box::new);
    let (nowhere, answers) =
        (|| model.shell.store.folder().root().join("nothing"), Default::default());
    let entry = Entry { id: ThemeId::plain(), title: String::new(), path: Some(nowhere()) };
    let settings =
        Settings { auto_foundations: pick.index(2) == 0, ..model.shell.settings.clone() };
    let (warning, cards) = (|| "A warning".to_owned(), DrawerTab::Cards);
    let (back, none) = (BackTo(pick.index(model.game().move_count() + 1)), TakeOver(Vec::new()));
    let all = [
        each(
            [
                PlayAction::Move(crate::rules::Move::Draw),
                SendSafeCards,
                Finish,
                Undo,
                Redo,
                Restart,
                BackToDraw,
                back,
                none,
            ]
            .map(Some),
        ),
        each(
            [
                LearnAction::Open,
                LearnAction::Puzzle,
                LearnAction::Lesson(Idea::Twins),
                LearnAction::Next,
            ]
            .map(Some),
        ),
        each(
            [
                AnalysisAction::Ask(Question::Hint),
                AnalysisAction::Compare(one(pick, model.position().legal_moves())),
                AnalysisAction::Dismiss,
            ]
            .map(Some),
        ),
        each([record().map(MistakesAction::Count), Some(MistakesAction::Drill(model.records()))]),
        each([
            Some(ShowStatistics),
            Some(ShowCalendar),
            record().map(Share),
            record().map(ShareMoves),
            Some(Export),
            Some(Reset),
            Some(Restore),
        ]),
        // No test opens a real file dialog.
        each([
            None,
            Some(OpenDropped(nowhere())),
            Some(SeeDeckAgain(nowhere(), answers)),
            Some(AddDeck(nowhere(), answers)),
            Some(Remove(entry)),
            Some(PutBack),
        ]),
        each({
            use TipsAction::*;
            [Close, Skip, ShowAgain, DismissSuggestion].map(Some)
        }),
        each(
            [
                Announce(String::new()),
                ChangeSettings(settings.into()),
                Mute,
                ShowDialog(None),
                ShowDrawer(None),
                ToggleDrawer(cards),
                ToggleUnseen,
                Warn(Topic::Font, warning()),
                WithdrawWarnings(Topic::Font),
                DismissWarning(warning()),
                Request(crate::ui::model::Request::Paste),
                StopWaiting,
                QuitAnyway,
            ]
            .map(Some),
        ),
        vec![Refusal::NothingHeld.into(), Action::Pause],
        replies(pick, model),
    ];
    all.into_iter().flatten().collect()
}

fn choices(choice: Choice, pick: Index, model: &Model) -> Vec<Action> {
    match choice {
        Choice::Moves => {
            let on_line = winnable().1.get(model.game().move_count()).copied();
            let moves =
                [on_line, on_line, Some(Move::Draw), one(pick, model.position().legal_moves())];
            moves.into_iter().flatten().map(Action::from).collect()
        }
        Choice::Commands => {
            let often = [Command::NewGame, Command::Review, Command::Finish];
            Command::VARIANTS.iter().chain(&often).map(|&command| command.into()).collect()
        }
        Choice::Games => games(pick, model),
        Choice::Replies => replies(pick, model),
        Choice::Everything => the_rest(pick, model),
    }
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
        let game = |game: &Game| (game.id(), game.history().clone(), game.record().cloned());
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
        || own.record().is_some()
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
    medals: HashMap<(Variant, Date), Medal>,
    answers: HashMap<DealKey, BTreeSet<Help>>,
}

impl Ledger {
    fn check_disk(&mut self, folder: &Folder, may_end: Option<GameId>) {
        let games = all_games(folder);
        for record in Results::read(folder).records {
            if !self.results.contains_key(&record.id) {
                assert_eq!(Some(record.id), may_end, "it got a result");
            }
            let first = self.results.entry(record.id).or_insert(record.clone());
            assert_eq!(
                Record { origin: record.origin, ..first.clone() },
                record,
                "a result changed"
            );
        }
        let unfinished: BTreeSet<GameId> =
            games.iter().filter(|game| game.is_unfinished()).map(Game::id).collect();
        for &gone in self.unfinished.difference(&unfinished) {
            assert_eq!(Some(gone), may_end, "it lost its file");
        }
        self.unfinished = unfinished;
    }

    /// A window hears of an answer that another has shown when it gets the focus or a new game.
    fn check_help(&mut self, model: &Model, has_changed: bool) {
        let own = model.games.own();
        let known = self.answers.entry(own.setup().key()).or_default();
        assert!(
            !has_changed || known.iter().all(|&help| own.has_had(help)),
            "{known:?} in {own:?}"
        );
        let seen = model.layers.top().and_then(Layer::help).filter(|help| help.shows_answer());
        self.answers.entry(model.game().setup().key()).or_default().extend(seen);
    }

    /// A win that is celebrated is on record as its card shows it, and no medal ever goes down.
    fn check_card(&mut self, model: &Model) {
        if let Some(shown) = model.game().record().filter(|_| model.shows_win()) {
            assert_eq!(Record { origin: shown.origin, ..self.results[&shown.id].clone() }, *shown);
        }
        let records = Vec::from_iter(self.results.values().cloned());
        for variant in Variant::ALL {
            let calendar = Calendar::of(&records, [], variant);
            for day in [SUNDAY, SUNDAY.yesterday().unwrap()] {
                assert!(calendar.medal(day) >= self.medals.get(&(variant, day)).copied());
                self.medals.extend(calendar.medal(day).map(|medal| ((variant, day), medal)));
            }
        }
    }
}

/// Waits for the disk and for deals, but not for the coach, the solver or a review.
fn catch_up(model: &mut Model) {
    loop {
        model.shell.store.flush();
        model.poll(model.shell.now + 0.5);
        if model.shell.wait.is_none()
            && !model.games.session.waiting.is_busy()
            && !model.games.answers.is_busy()
        {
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
        steps in prop::collection::vec((any_step(), any::<[Index; 2]>()), 300),
    ) {
        let config = TempDir::new().unwrap();
        let folder = Folder::at(config.path());
        let (mut windows, mut ledger) = ([None, None], Ledger::default());
        for (step, [which, pick]) in steps {
            let (model, mut may_end) = (windows[0].get_or_insert_with(|| open(&config)), None);
            let before = (model.games.own().id(), model.games.own().history().clone());
            match step {
                Step::Do(kind) | Step::Cancel(kind) => {
                    let Some(action) = one(which, choices(kind, pick, model)) else { continue };
                    may_end = perform(model, action, matches!(step, Step::Cancel(_)));
                }
                Step::SeeWin => show_win(model, pick),
                Step::OtherWindow => {
    windows.swap(0, 1);
    windows[0].iter_mut().for_each(|focused| focused.update(GamesAction::LookAgain));
}
                Step::Restart => windows[0] = None,
                Step::CloseWindow => windows[1] = None,
            }
            let model = windows[0].get_or_insert_with(|| open(&config));
            model.results.cache.read_once(&model.shell);
            catch_up(model);
            let has_changed = (model.games.own().id(), model.games.own().history().clone()) != before;
            ledger.check_help(model, has_changed && !matches!(step, Step::OtherWindow));
            ledger.check_disk(&folder, may_end);
            ledger.check_card(model);
        }
        drop(windows);
        let mut model = open(&config);
        while Results::read(&folder).has_backup {
            model.act(ResultsAction::Restore);
        }
        let pages: String = crate::document::list_folder(&config.path().join("results")).unwrap().iter().flat_map(std::fs::read_to_string).collect();
        prop_assert_eq!((pages.matches("(id:").count(), model.records().len()), (ledger.results.len(), ledger.results.len()));
        let reachable: BTreeSet<GameId> = model.unfinished_games().chain([model.games.own()]).map(Game::id).collect();
        prop_assert!(reachable.is_superset(&ledger.unfinished));
    }
}

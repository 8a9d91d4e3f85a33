//! The program's own work, with no display and no graphics driver.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use alternation::internal::{App, Folder, Library, Pile, Start};
use alternation::rules::{Card, Column, Deal, Status, Variant, WrittenDeal};
use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, vec2};
use tempfile::tempdir;

use crate::{report, resident_mib};

struct Window {
    app: App,
    ctx: Context,
    events: Vec<Event>,
}

impl Window {
    /// Returns when the cards can be painted.
    fn open(config: &Path, start: Start) -> Self {
        fs::write(
            config.join("settings.ron"),
            "(new_deals: Random, animation: Off, tips_left: [])",
        )
        .unwrap();
        fs::write(config.join("window.ron"), "(width: 1920, height: 1080)").unwrap();
        let app = App::new(Folder::at(config), Library::new(config, Vec::new()), start);
        let mut window = Self { app, ctx: Context::default(), events: Vec::new() };
        window.app.attach(&window.ctx);
        window.run_until(|window| window.ctx.tex_manager().read().num_allocated() > 53);
        window
    }

    /// Input, layout, painting and tessellation.
    fn frame(&mut self) {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0)));
        let input = RawInput {
            screen_rect,
            events: std::mem::take(&mut self.events),
            ..RawInput::default()
        };
        let mut output = self.ctx.run_ui(input, |ui| self.app.show(ui));
        output.textures_delta.clear();
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
    }

    fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        self.frame();
        while !is_done(self) {
            std::thread::sleep(Duration::from_millis(2));
            self.frame();
        }
    }

    fn settle(&mut self) {
        self.run_until(|window| !window.app.is_busy());
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.events.extend([true, false].map(|pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        }));
        // After a key that may open a panel, the next key waits for two more frames.
        (0..3).for_each(|_| self.frame());
        self
    }
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

pub fn decks() {
    let config = tempdir().unwrap();
    let mut window = Window::open(config.path(), Start::default());
    window.settle();
    let decks = Library::new(config.path(), Vec::new()).decks();
    let mut times = vec![Vec::new(); decks.len()];
    for change in 1..=13 * decks.len() {
        let place = change % decks.len();
        times[place].push(timed(|| {
            window.app.choose_deck(decks[place].id.clone());
            window.settle();
        }));
        if [16, 56, 104].contains(&change) {
            println!("  resident after {change} changes: {} MiB", resident_mib(std::process::id()));
        }
    }
    for (deck, times) in decks.iter().zip(times) {
        report(&format!("change to {}", deck.id), times);
    }
}

pub fn drag() {
    // The King of Spades tops column 1, and the stock starts with a run to build on it.
    let run: Vec<Card> = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"
        .split(' ')
        .map(|card| card.parse().unwrap())
        .collect();
    let mut cards: Vec<Card> =
        Card::all().filter(|card| !run.contains(card)).chain(Card::all()).collect();
    cards.insert(42, run[0]);
    cards.splice(49..49, run[1..].iter().copied());
    let (config, deal) =
        (tempdir().unwrap(), Deal::Written(WrittenDeal::try_from(cards.as_slice()).unwrap()));
    let mut window = Window::open(config.path(), Start { variant: None, deal: Some(deal) });
    for key in [[Key::D, Key::W, Key::Num1].repeat(12), [Key::D].repeat(43)].concat() {
        window.press(Modifiers::NONE, key);
    }
    window.settle();
    window.app.flush();
    let pos = window.app.layout().run(Pile::Column(Column::ALL[0]), 12).next().unwrap().rect.min
        + vec2(20.0, 5.0);
    window.events.push(Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed: true,
        modifiers: Modifiers::NONE,
    });
    let frame = |step: u16| {
        window.events.push(Event::PointerMoved(pos + vec2(f32::from(step % 700) + 30.0, -40.0)));
        timed(|| window.frame())
    };
    report("frame, dragging 12 cards, 43 in the waste", (0..2000).map(frame));
}

pub fn hints() {
    for variant in Variant::ALL {
        let mut times = Vec::new();
        for number in 1..=10 {
            let (config, deal) = (tempdir().unwrap(), number.to_string().parse().ok());
            let mut window = Window::open(config.path(), Start { variant: Some(variant), deal });
            window.settle();
            let mut before = None;
            while window.app.position().status() == Status::Playing
                && before.replace(window.app.position().clone()).as_ref()
                    != Some(window.app.position())
            {
                times.push(timed(|| window.press(Modifiers::NONE, Key::H).settle()));
                window.press(Modifiers::NONE, Key::Enter);
            }
        }
        report(&format!("H to a hint on the table, {variant}"), times);
    }
}

fn write_records(config: &Path, count: usize) {
    let record = |number: usize| {
        let (variant, result) =
            (Variant::ALL[number % 3], if number.is_multiple_of(4) { "Won" } else { "Lost" });
        let finished = jiff::Timestamp::from_second(1_700_000_000 + 600 * number as i64).unwrap();
        format!(
            "(id:\"{number:016x}\",finished:\"{finished}\",game:\"{variant}\",deal:\"{number}\",kind:Easy,result:{result},\
             cards_home:{},moves:200,seconds:500,undos:3,help:[Hint]),\n",
            number % 105
        )
    };
    fs::create_dir(config.join("results")).unwrap();
    for (page, records) in (1..=count).map(record).collect::<Vec<_>>().chunks(250).enumerate() {
        fs::write(
            config.join(format!("results/{:06}.ron", page + 1)),
            format!("(version: 1, results: [\n{}])", records.concat()),
        )
        .unwrap();
    }
}

pub fn records() {
    for count in [10, 100_000] {
        let config = tempdir().unwrap();
        write_records(config.path(), count);
        let (mut starting, mut reading, mut opening, mut recording) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for _ in 0..15 {
            let start = Instant::now();
            let mut window = Window::open(config.path(), Start::default());
            starting.push(start.elapsed());
            reading.push(timed(|| window.settle()));
            opening.push(timed(|| window.press(Modifiers::COMMAND, Key::I).frame()));
            window.settle();
            window
                .press(Modifiers::NONE, Key::Escape)
                .press(Modifiers::NONE, Key::D)
                .press(Modifiers::COMMAND, Key::N)
                .frame();
            window.frame();
            window.app.flush();
            recording.push(timed(|| window.press(Modifiers::NONE, Key::Enter).app.flush()));
        }
        report(&format!("{count} records: start to cards"), starting);
        report(&format!("{count} records: then in the background"), reading);
        report(&format!("{count} records: open the statistics"), opening);
        report(&format!("{count} records: record a result"), recording);
        let lost =
            alternation::internal::Results::read(&Folder::at(config.path())).records.len() - count;
        assert_eq!(lost, 15, "each round must have recorded a result");
    }
}

use std::path::Path;
use std::time::Duration;

use alternation::internal::{App, Folder, Library, Pile, Results, Start};
use alternation::rules::{Column, Deal, Move, Position, Source, Target, Variant, parse_moves};
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

use crate::put;

pub const CTRL: Modifiers = Modifiers::COMMAND;

pub struct Window {
    pub harness: Harness<'static, App>,
    folder: Folder,
}

pub fn column(number: usize) -> Pile {
    Pile::Column(Column::ALL[number - 1])
}

/// The opening position of a deal of Alternation, after some moves.
pub fn after(deal: &Deal, moves: &str) -> Position {
    let mut position = Position::new(Variant::Alternation, deal);
    position.play_all(&parse_moves(moves).unwrap()).unwrap();
    position
}

/// Writes settings. Deals are random and nothing moves, unless `fields` says otherwise.
pub fn configure(config: &Path, fields: &str) {
    let defaults = ["new_deals: Random", "animation: Off", "tips_left: []"]
        .into_iter()
        .filter(|field| !fields.contains(&field[..9]));
    put(
        &config.join("settings.ron"),
        format!("({}, {fields})", defaults.collect::<Vec<_>>().join(", ")),
    );
}

impl Window {
    pub fn resume(config: &Path) -> Self {
        Self::open(config, Start::default(), vec2(1000.0, 700.0), 1.0)
    }

    pub fn deal(config: &Path, variant: Variant, deal: &Deal) -> Self {
        Self::open(
            config,
            Start { variant: Some(variant), deal: Some(deal.clone()) },
            vec2(1000.0, 700.0),
            1.0,
        )
    }

    pub fn open(config: &Path, start: Start, size: Vec2, scale: f32) -> Self {
        let mut window = Self::open_unsettled(config, start, size, scale);
        window.settle();
        window
    }

    pub fn open_unsettled(config: &Path, start: Start, size: Vec2, scale: f32) -> Self {
        Self::open_with(config, start, size, scale, |_| ())
    }

    /// `prepare` does what only a real desktop would, before the first frame.
    pub fn open_with(
        config: &Path,
        start: Start,
        size: Vec2,
        scale: f32,
        prepare: impl FnOnce(&mut App),
    ) -> Self {
        if !config.join("settings.ron").exists() {
            configure(config, "");
        }
        let folder = Folder::at(config);
        let mut app = App::new(folder.clone(), Library::new(config, Vec::new()), start);
        prepare(&mut app);
        let builder = Harness::builder()
            .with_size(size)
            .with_pixels_per_point(scale)
            .with_step_dt(1.0 / 60.0);
        // Paths are in any script, and the system's fonts are not loaded here.
        let harness = builder.allow_missing_glyphs().build_eframe(|creation| {
            app.attach(&creation.egui_ctx);
            app
        });
        Self { harness, folder }
    }

    /// Runs frames until no work is under way and nothing moves.
    pub fn settle(&mut self) -> &mut Self {
        for _ in 0..50_000 {
            self.harness.step();
            if self.harness.state().is_busy() {
                std::thread::sleep(Duration::from_millis(3));
            } else if !self.repaint_delay().is_zero() {
                return self;
            }
        }
        panic!("the window never came to rest");
    }

    pub fn repaint_delay(&self) -> Duration {
        self.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay
    }

    /// Runs one frame, and returns what it asked of the window system.
    pub fn frame(&mut self) -> Vec<egui::ViewportCommand> {
        self.harness.step();
        self.harness.output().viewport_output[&egui::ViewportId::ROOT].commands.clone()
    }

    /// What the window system says of the window.
    pub fn viewport(&mut self) -> &mut egui::ViewportInfo {
        self.harness.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default()
    }

    /// Where the last control of that name is.
    pub fn place_of(&self, name: &str) -> Rect {
        self.harness.get_all_by_label(name).last().unwrap().rect()
    }

    /// Lets time pass in the window, with no waiting.
    pub fn skip(&mut self, seconds: f64) -> &mut Self {
        self.harness.input_mut().time = Some(self.harness.ctx.input(|input| input.time) + seconds);
        self.settle()
    }

    pub fn position(&self) -> &Position {
        self.harness.state().position()
    }

    /// Each result on the disk, as "won" or "lost" and the help that it had.
    pub fn results(&self) -> Vec<String> {
        self.harness.state().flush();
        let records = Results::read(&self.folder).records;
        records
            .iter()
            .map(|record| {
                format!("{} {}", record.outcome.key(), record.help_keys()).trim().to_owned()
            })
            .collect()
    }

    /// Adds to the input of the next frame.
    pub fn queue(&mut self, event: Event) -> &mut Self {
        self.harness.input_mut().events.push(event);
        self
    }

    pub fn queue_key(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        for pressed in [true, false] {
            self.queue(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
        }
        self
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.chord(Modifiers::NONE, key)
    }

    pub fn chord(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.queue_key(modifiers, key).settle()
    }

    /// Types all the keys within one frame.
    pub fn type_keys(&mut self, keys: &str) -> &mut Self {
        for letter in keys.to_uppercase().chars().filter(|letter| *letter != ' ') {
            self.queue_key(Modifiers::NONE, Key::from_name(&letter.to_string()).unwrap());
        }
        self.settle()
    }

    /// Plays moves by their typed keys.
    pub fn type_moves(&mut self, moves: &[Move]) -> &mut Self {
        let (mut position, mut keys) = (self.position().clone(), String::new());
        for &mv in moves {
            let text = mv.to_string();
            if let Move::Transfer {
                from: Source::Column(source),
                to: Target::Column(target),
                count,
            } = mv
                && position.column(target).is_empty()
            {
                let pairs = position.column(source).windows(2).rev();
                let links = pairs
                    .take_while(|pair| {
                        pair[0].face_up && position.variant().builds(pair[1].card, pair[0].card)
                    })
                    .count();
                keys += &text[..1].repeat(links + 1 - usize::from(count));
            }
            keys += text.split('x').next().unwrap();
            position.play(mv).unwrap();
        }
        self.type_keys(&keys)
    }

    /// Where a pile's card at `depth` lies, 1 being the top one; or its slot, if it is empty.
    pub fn rect(&self, pile: Pile, depth: u8) -> Rect {
        let layout = self.harness.state().layout();
        layout.run(pile, depth).next().map_or(layout.geometry.slot(pile), |place| place.rect)
    }

    /// Whether a ring is painted round a pile's top card.
    pub fn is_ringed(&self, pile: Pile) -> bool {
        let card = self.rect(pile, 1);
        self.harness.output().shapes.iter().any(|clipped| match &clipped.shape {
            egui::Shape::Rect(shape) => shape.rect == card && !shape.stroke.is_empty(),
            _ => false,
        })
    }

    /// A point on that card which no other covers.
    pub fn spot(&self, pile: Pile, depth: u8) -> Pos2 {
        self.rect(pile, depth).center_top() + vec2(0.0, 3.0)
    }

    pub fn button(&mut self, button: PointerButton, pos: Pos2, pressed: bool) -> &mut Self {
        self.queue(Event::PointerMoved(pos)).queue(Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        });
        self.harness.step();
        self
    }

    /// Takes three frames, and does not wait for the cards.
    pub fn drag(&mut self, from: Pos2, to: Pos2) -> &mut Self {
        self.button(PointerButton::Primary, from, true)
            .queue(Event::PointerMoved(from.lerp(to, 0.5)))
            .harness
            .step();
        self.button(PointerButton::Primary, to, false)
    }

    pub fn click_at(&mut self, point: Pos2) -> &mut Self {
        // As soon as a finger can, which is later than a worn button bounces.
        self.harness.run_steps(2);
        self.drag(point, point)
    }

    /// Scrolls to the last control of that name, and clicks it with the pointer.
    pub fn click(&mut self, name: &str) -> &mut Self {
        self.harness.get_all_by_label(name).last().unwrap().scroll_to_me();
        self.settle().harness.get_all_by_label(name).last().unwrap().click();
        self.settle()
    }

    /// Everything that a screen reader could say, a line for each node.
    pub fn text(&self) -> String {
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        let words = |node: egui_kittest::kittest::AccessKitNode| match node.role() {
            egui::accesskit::Role::Label => node.value(),
            _ => node.label().or(node.value()),
        };
        nodes.filter_map(words).map(|text| text + "\n").collect()
    }

    /// What a screen reader was last told.
    pub fn speech(&self) -> String {
        let region = self.harness.get_by_role(egui::accesskit::Role::Status);
        region.accesskit_node().label().unwrap_or_default().trim().to_owned()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.text().contains(text)
    }

    /// Whether some words are not shown. They must be words that could be, or this could never fail.
    #[track_caller]
    pub fn lacks(&self, text: &str) -> bool {
        assert!(
            include_str!("../../../assets/text/en.ftl").contains(text),
            "no message has \"{text}\""
        );
        !self.shows(text)
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        assert!(self.shows(text), "\"{text}\" is not in:\n{}", self.text());
        self
    }

    /// Each text that is painted, with the part of the window that it may show in.
    fn painted_texts(&self) -> Vec<(&egui::epaint::TextShape, Rect)> {
        let (screen, mut found) = (self.harness.ctx.content_rect(), Vec::new());
        let mut shapes: Vec<_> = self
            .harness
            .output()
            .shapes
            .iter()
            .map(|clipped| (&clipped.shape, clipped.clip_rect.intersect(screen)))
            .collect();
        while let Some((shape, room)) = shapes.pop() {
            match shape {
                egui::Shape::Vec(inner) => shapes.extend(inner.iter().map(|shape| (shape, room))),
                egui::Shape::Text(text) => found.push((text, room)),
                _ => {}
            }
        }
        found
    }

    pub fn painted_words(&self) -> String {
        self.painted_texts().iter().map(|(text, _)| format!("{}\n", text.galley.text())).collect()
    }

    /// The words that are cut short, or run off the side of what they are painted on.
    pub fn clipped_words(&self) -> Vec<String> {
        let clipped = self.painted_texts().into_iter().filter(|(text, room)| {
            let (ink, room) = (text.visual_bounding_rect(), room.expand(1.0));
            let overflows = ink.left() < room.left() || ink.right() > room.right();
            text.galley.elided || overflows && ink.intersects(room)
        });
        clipped.map(|(text, _)| text.galley.text().to_owned()).collect()
    }

    /// Every picture painted, in order, with the size of its texture in pixels.
    pub fn pictures(&self) -> Vec<(Rect, [usize; 2])> {
        let textures = self.harness.ctx.tex_manager();
        let picture = |clipped: &egui::epaint::ClippedShape| match &clipped.shape {
            egui::Shape::Mesh(mesh) => {
                Some((mesh.calc_bounds(), textures.read().meta(mesh.texture_id)?.resolution))
            }
            _ => None,
        };
        self.harness.output().shapes.iter().filter_map(picture).collect()
    }
}
